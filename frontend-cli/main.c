#include "base/string_view.h"
#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/container.h"
#include "frontend-cli/output/run_log.h"
#include "os/process.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define OPTION_BIT(name) (1U << OPTION_##name)
enum {
    COMMON_OPTIONS = OPTION_BIT(FORMAT) | OPTION_BIT(JSON) | OPTION_BIT(HELP) | OPTION_BIT(VERSION),
    /* Commands that accept CHECK_OPTIONS have a closing summary and the junit and github
     * formats. */
    CHECK_OPTIONS = OPTION_BIT(STRICT) | OPTION_BIT(QUIET) | OPTION_BIT(JOBS)
};

typedef struct command_desc {
    const char *name, *usage, *summary, *details;
    size_t min_path_count, max_path_count;
    uint32_t option_mask;
    exit_status (*run)(const cli_options *options);
} command_desc;

static const command_desc COMMANDS[] = {
    {"check", "LEVEL... [--jobs N]", "Validate levels",
     "Warns when walking alone wins. A directory stands for the levels below it.\n"
     "--strict fails on warnings.",
     1, SIZE_MAX, CHECK_OPTIONS, run_check_command},
    {"show", "FILE [--tick N] [--level LEVEL]", "Draw the two sides as aligned lanes of text",
     "Each slot is drawn above the one beneath it. With --tick, a replay is played that\nfar; in a "
     "level, the player stands still that long.",
     1, 1, OPTION_BIT(TICK) | OPTION_BIT(LEVEL), run_show_command},
    {"replay", "REPLAY [--level LEVEL] [--trace] [-o OUT]",
     "Play a replay and print the final state",
     "Warns of presses that were ignored. -o writes it with fresh results and checks.", 1, 1,
     OPTION_BIT(LEVEL) | OPTION_BIT(TRACE) | OPTION_BIT(QUIET) | OPTION_BIT(OUTPUT),
     run_replay_command},
    {"verify", "PATH... [--level LEVEL] [--levels DIR] [--update] [--score] [--jobs N]",
     "Check replays against what they recorded",
     "One that recorded nothing must win. A directory stands for the .replay files below it.\n"
     "--strict fails a win that is over par.",
     1, SIZE_MAX,
     OPTION_BIT(LEVEL) | OPTION_BIT(LEVELS) | OPTION_BIT(UPDATE) | OPTION_BIT(SCORE) |
         CHECK_OPTIONS,
     run_verify_command},
    {"solve",
     "LEVEL... [-o REPLAY or DIR] [--from REPLAY] [--seconds S]\n       [--states N] [--memory "
     "MIB] [--jobs N]",
     "Find the fewest throws, and print the plan",
     "A stated par that is proved wrong is a failure. Ctrl-C gives the best so far.\n"
     "--strict exits 3 for a par that is not proved.",
     0, SIZE_MAX,
     OPTION_BIT(OUTPUT) | OPTION_BIT(FROM) | OPTION_BIT(SECONDS) | OPTION_BIT(STATES) |
         OPTION_BIT(MEMORY) | CHECK_OPTIONS,
     run_solve_command},
    {"generate", "--seed N --throws K [--with KIND,...] [--count N -o DIR]\n       [--jobs N]",
     "Make a new level whose par is K", "A seed gives the same level on every machine.", 0, 0,
     OPTION_BIT(SEED) | OPTION_BIT(THROWS) | OPTION_BIT(WITH) | OPTION_BIT(COUNT) |
         OPTION_BIT(OUTPUT) | OPTION_BIT(JOBS) | OPTION_BIT(QUIET),
     run_generate_command},
    {"share", "FILE... [--level LEVEL] [--jobs N]", "Print a level or a replay as a one-line code",
     "A directory stands for the levels below it. A .txt file of such lines is a level set.", 1,
     SIZE_MAX, OPTION_BIT(LEVEL) | OPTION_BIT(JOBS), run_share_command},
    {"import", "STAGE.tkl", "Print a stage of the original game as a level file",
     "It also takes the level out of a replay.", 1, 1, 0, run_import_command},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_overview(FILE *stream) {
    fputs("Usage: mobyrinth-cli COMMAND [OPTION]... [FILE]...\n\nCommands:\n", stream);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        fprintf(stream, "  %-9s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    }
    fputs("\nA level may also be a replay, a .tkl stage, a share code or a link; - is standard\n"
          "input. A .zip archive or a .txt level set stands wherever a directory does.\n"
          "Every command takes --format, --json and --help. --version prints the version.\n\n"
          "Exit status: 0 success, 1 the answer is no, 2 bad input or usage,\n"
          "3 no answer within the budget.\n",
          stream);
}

static void print_help(const command_desc *command) {
    printf("Usage: mobyrinth-cli %s %s\n\n%s.\n%s\n\nOptions:\n", command->name, command->usage,
           command->summary, command->details);
    options_print_help(command->option_mask | COMMON_OPTIONS);
}

static const command_desc *find_command(const char *name) {
    const char *names[COMMAND_COUNT];
    for (int i = 0; i < COMMAND_COUNT; i++) {
        names[i] = COMMANDS[i].name;
    }
    int index = string_view_find_keyword(string_view_from_string(name), names, COMMAND_COUNT);
    if (index < 0) {
        print_error(
            "unknown command \"%s\"; did you mean \"%s\"?", name,
            string_view_find_nearest_keyword(string_view_from_string(name), names, COMMAND_COUNT));
        return nullptr;
    }
    return &COMMANDS[index];
}

static bool validate_path_count(const command_desc *command, size_t path_count) {
    const char *message = path_count < command->min_path_count ? "needs a file"
                          : command->max_path_count == 0       ? "takes no file"
                          : command->option_mask & OPTION_BIT(LEVEL)
                              ? "takes one file, and its level after --level"
                              : "takes one file";
    return (path_count >= command->min_path_count && path_count <= command->max_path_count) ||
           print_error("%s %s; see mobyrinth-cli %s --help", command->name, message, command->name);
}

static bool is_check_command(const command_desc *command) {
    return (command->option_mask & CHECK_OPTIONS) == CHECK_OPTIONS;
}

static bool validate_format(const command_desc *command, const cli_options *options) {
    format_type type = options->format.type;
    return type == FORMAT_TEXT || type == FORMAT_JSON || is_check_command(command) ||
           print_error("%s has no format %s; check, verify and solve have it", command->name,
                       options->values[OPTION_FORMAT]);
}

static exit_status run_command(const command_desc *command, cli_options options) {
    run_log log = {.command = command->name};
    options.format.log = &log;
    exit_status status = command->run(&options);
    container_close_all();
    report_format format = options.format;
    run_log_print_document(&log, format, status);
    bool has_summary = format.is_quiet || format.type == FORMAT_GITHUB ||
                       format.type == FORMAT_JUNIT ||
                       (format.type == FORMAT_TEXT && is_check_command(command) &&
                        (log.file_count > 1 || options.values[OPTION_LEVELS]));
    if (has_summary && log.file_count > 0) {
        run_log_print_summary(&log, format);
    }
    return run_log_close(&log) || print_error("out of memory") ? status : STATUS_BAD_INPUT;
}

static exit_status dispatch_command(const cli_options *options) {
    if (options->values[OPTION_VERSION]) {
        printf("mobyrinth-cli %s (rules %d, generator %d)\n", mb_version(), MB_RULES_VERSION,
               MB_GENERATOR_VERSION);
        return STATUS_OK;
    }
    const char *name = options->command;
    bool is_help_requested = options->values[OPTION_HELP];
    if (name && strcmp(name, "help") == 0) {
        is_help_requested = true;
        name = options->paths.count ? options->paths.paths[0] : nullptr;
    }
    if (!name) {
        print_overview(is_help_requested ? stdout : stderr);
        return is_help_requested ? STATUS_OK : STATUS_BAD_INPUT;
    }
    const command_desc *command = find_command(name);
    if (command && is_help_requested) {
        print_help(command);
        return STATUS_OK;
    }
    bool is_usable = command && options_validate(options, command->option_mask | COMMON_OPTIONS) &&
                     validate_path_count(command, options->paths.count) &&
                     validate_format(command, options);
    return is_usable ? run_command(command, *options) : STATUS_BAD_INPUT;
}

/* Returns the options of the first command that `arguments` names, and the common options. */
static uint32_t find_accepted_options(int argument_count, char **arguments) {
    for (int i = 1; i < argument_count; i++) {
        for (int j = 0; j < COMMAND_COUNT; j++) {
            if (string_view_is_keyword(string_view_from_string(arguments[i]), COMMANDS[j].name)) {
                return COMMANDS[j].option_mask | COMMON_OPTIONS;
            }
        }
    }
    return COMMON_OPTIONS;
}

int main(int argument_count, char **arguments) {
    process_init(&argument_count, &arguments);
    cli_options options;
    exit_status status = options_parse(&options, argument_count, arguments)
                             ? dispatch_command(&options)
                             : STATUS_BAD_INPUT;
    if (options.unknown_option_index) {
        options_print_unknown(arguments[options.unknown_option_index],
                              find_accepted_options(argument_count, arguments));
    }
    path_list_free(&options.paths);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_error("cannot write to standard output: %s", strerror(errno));
        status = STATUS_BAD_INPUT;
    }
    return (int)status;
}
