#include "frontend-cli/input/options.h"

#include "base/string_view.h"
#include "os/parallel_for.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_GENERATED_LEVELS = 1'000'000,
    MAX_MEMORY_MIB = 1 << 20,
    MAX_SECONDS = 1'000'000'000,
    FIRST_LONG_CODE = 256, /* getopt code of the first long option; lower codes are short options */
    OPERAND_CODE = 1,
    HELP_COLUMN = 22
};

static const struct {
    const char *name;
    char short_name;
    const char *argument; /* the argument's name in the help text; nullptr for a flag */
    uint64_t min, max;    /* range of an integer argument; `max` is 0 for any other argument */
    const char *help;
} OPTIONS[OPTION_ID_COUNT] = {
    [OPTION_SEED] = {"seed", 0, "N", 0, UINT64_MAX, "the seed, or the first of several"},
    [OPTION_THROWS] = {"throws", 0, "K", 1, MB_GENERATOR_MAX_THROWS, "the par"},
    [OPTION_WITH] = {"with", 0, "KIND,...", 0, 0, "kinds that the level must have, or ghost"},
    [OPTION_COUNT] = {"count", 0, "N", 1, MAX_GENERATED_LEVELS,
                      "generate N levels from consecutive seeds"},
    [OPTION_TICK] = {"tick", 0, "N", 0, MB_MAX_REPLAY_TICKS, "after this many ticks (default 0)"},
    [OPTION_LEVEL] = {"level", 0, "LEVEL", 0, 0, "play the inputs on this level"},
    [OPTION_LEVELS] = {"levels", 0, "DIR", 0, 0, "each level under DIR needs a winning replay"},
    [OPTION_FROM] = {"from", 0, "REPLAY", 0, 0, "continue from the end of this replay"},
    [OPTION_TRACE] = {"trace", 0, nullptr, 0, 0, "list the events by tick"},
    [OPTION_UPDATE] = {"update", 0, nullptr, 0, 0, "rewrite the replays that still win"},
    [OPTION_SCORE] = {"score", 0, nullptr, 0, 0,
                      "score against --levels; a missing win is no failure"},
    [OPTION_OUTPUT] = {"output", 'o', "PATH", 0, 0, "write the result to PATH"},
    [OPTION_SECONDS] = {"seconds", 0, "S", 0, 0,
                        "time for each level (default 10; none with --states)"},
    [OPTION_STATES] = {"states", 0, "N", 0, INT64_MAX,
                       "a budget that gives one answer on every machine"},
    [OPTION_MEMORY] = {"memory", 0, "MIB", 1, MAX_MEMORY_MIB,
                       "for all jobs together (default 512)"},
    [OPTION_JOBS] = {"jobs", 'j', "N", 1, PARALLEL_FOR_MAX_THREADS,
                     "the number of files to process in parallel"},
    [OPTION_STRICT] = {"strict", 0, nullptr, 0, 0, "apply the stricter check described above"},
    [OPTION_QUIET] = {"quiet", 'q', nullptr, 0, 0, "print only failures and the closing summary"},
    [OPTION_FORMAT] = {"format", 0, "NAME", 0, 0, "text or json; for checks also junit or github"},
    [OPTION_JSON] = {"json", 0, nullptr, 0, 0, "print one JSON object a line for each file"},
    [OPTION_HELP] = {"help", 'h', nullptr, 0, 0, "print this help"},
    [OPTION_VERSION] = {"version", 0, nullptr, 0, 0, "print the version"},
};

static bool parse_kind_list(cli_options *options, const char *list) {
    string_view token;
    while (string_view_read_token(&list, &token)) {
        mb_error error;
        if (string_view_is_keyword(token, mb_recipe_get_kind_name(MB_RECIPE_GHOST))) {
            options->kind_mask |= MB_RECIPE_GHOST;
            continue;
        }
        mb_kind kind = mb_kind_named(token.bytes, token.length, &error);
        if (kind == MB_NO_KIND) {
            return print_error("--with: %s", format_core_error(&error).text);
        }
        options->kind_mask |= 1U << kind;
    }
    return true;
}

static bool parse_seconds(cli_options *options, const char *text) {
    char *end = nullptr;
    options->seconds = strtod(text, &end);
    bool is_decimal = !*end && !text[strspn(text, "0123456789.e-")];
    return (is_decimal && options->seconds >= 0 && options->seconds <= MAX_SECONDS) ||
           print_error("--seconds takes a number such as 10 or 0.5, not \"%s\"", text);
}

static bool parse_format(cli_options *options, const char *text) {
    static const char *const NAMES[FORMAT_TYPE_COUNT] = {"text", "json", "junit", "github"};
    int index = string_view_find_keyword(string_view_from_string(text), NAMES, FORMAT_TYPE_COUNT);
    if (index < 0) {
        return print_error("--format takes text, json, junit or github, not \"%s\"", text);
    }
    options->format.type = (format_type)index;
    return true;
}

static bool parse_option_value(cli_options *options, option_id id, const char *text) {
    if (text && !*text) {
        return print_error("--%s needs %s", OPTIONS[id].name, OPTIONS[id].argument);
    }
    if (text && options->values[id] && id != OPTION_WITH) {
        return print_error("--%s is given twice", OPTIONS[id].name);
    }
    /* Opening /dev/stdout as a path would replace a file that the shell is appending to. */
    bool is_stdout = id == OPTION_OUTPUT && text && strcmp(text, "/dev/stdout") == 0;
    options->values[id] = text = is_stdout ? "-" : text ? text : "";
    uint64_t *number = &options->numbers[id];
    if (OPTIONS[id].max &&
        !(string_view_parse_unsigned(string_view_from_string(text), 10, number) &&
          *number >= OPTIONS[id].min && *number <= OPTIONS[id].max)) {
        return print_error("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                           OPTIONS[id].name, OPTIONS[id].min, OPTIONS[id].max, text);
    }
    return id == OPTION_WITH     ? parse_kind_list(options, text)
           : id == OPTION_FORMAT ? parse_format(options, text)
                                 : id != OPTION_SECONDS || parse_seconds(options, text);
}

static bool add_operand(cli_options *options, const char *text) {
    if (!options->command) {
        options->command = text;
        return true;
    }
    return path_list_add(&options->paths, text) == 0 || print_error("out of memory");
}

static int find_option_by_code(int code) {
    for (int id = 0; id < OPTION_ID_COUNT; id++) {
        if (code == FIRST_LONG_CODE + id || (code && code == OPTIONS[id].short_name)) {
            return id;
        }
    }
    return MB_NONE;
}

static bool handle_invalid_option(cli_options *options) {
    int id = find_option_by_code(optopt);
    if (id != MB_NONE) {
        const char *argument = OPTIONS[id].argument;
        return print_error("--%s %s", OPTIONS[id].name,
                           argument ? "needs a value" : "takes no value");
    }
    if (optopt) {
        return print_error("unknown option -%c", optopt);
    }
    options->unknown_option_index = optind - 1;
    return false;
}

void options_print_unknown(const char *argument, uint32_t option_mask) {
    const char *names[OPTION_ID_COUNT];
    int name_count = 0;
    for (int id = 0; id < OPTION_ID_COUNT; id++) {
        if (option_mask >> id & 1U) {
            names[name_count++] = OPTIONS[id].name;
        }
    }
    const char *name = argument + strspn(argument, "-");
    print_error("unknown option %s; did you mean --%s?", argument,
                string_view_find_nearest_keyword((string_view){name, strcspn(name, "=")}, names,
                                                 name_count));
}

/* Makes --json and --format json equivalent, and fills the rest of options->format. */
static bool resolve_format(cli_options *options) {
    report_format *format = &options->format;
    if (options->values[OPTION_JSON]) {
        if (options->values[OPTION_FORMAT] && format->type != FORMAT_JSON) {
            return print_error("--json contradicts --format %s", options->values[OPTION_FORMAT]);
        }
        format->type = FORMAT_JSON;
    }
    options->values[OPTION_JSON] = format->type == FORMAT_JSON ? "" : nullptr;
    const char *output = options->values[OPTION_OUTPUT];
    format->is_stdout_reserved = output && is_standard_stream(output);
    format->is_quiet = options->values[OPTION_QUIET];
    return true;
}

bool options_parse(cli_options *options, int argument_count, char **arguments) {
    struct option long_options[OPTION_ID_COUNT + 1] = {{}};
    for (int id = 0; id < OPTION_ID_COUNT; id++) {
        int has_argument = OPTIONS[id].argument ? required_argument : no_argument;
        long_options[id] =
            (struct option){OPTIONS[id].name, has_argument, nullptr, FIRST_LONG_CODE + id};
    }
    *options = (cli_options){};
    opterr = 0;
    bool succeeded = true;
    for (int code = 0; succeeded && (code = getopt_long(argument_count, arguments, "-o:j:hq",
                                                        long_options, nullptr)) != -1;) {
        int id = find_option_by_code(code);
        succeeded = code == OPERAND_CODE ? add_operand(options, optarg)
                    : id == MB_NONE      ? handle_invalid_option(options)
                                         : parse_option_value(options, (option_id)id, optarg);
    }
    for (; succeeded && optind < argument_count; optind++) { /* the operands after "--" */
        succeeded = add_operand(options, arguments[optind]);
    }
    return succeeded && resolve_format(options);
}

bool options_validate(const cli_options *options, uint32_t option_mask) {
    int stdin_use_count = 0;
    for (int id = 0; id < OPTION_ID_COUNT; id++) {
        const char *value = options->values[id];
        if (value && !(option_mask >> id & 1U)) {
            return print_error("%s has no option --%s", options->command, OPTIONS[id].name);
        }
        stdin_use_count += value && id != OPTION_OUTPUT && is_standard_stream(value);
    }
    for (size_t i = 0; i < options->paths.count; i++) {
        stdin_use_count += is_standard_stream(options->paths.paths[i]);
    }
    if (options->format.type != FORMAT_TEXT && options->format.is_stdout_reserved) {
        const char *name = options->values[OPTION_FORMAT];
        return print_error("%s%s and -o - cannot share standard output",
                           name ? "--format " : "--json", name ? name : "");
    }
    return stdin_use_count <= 1 || print_error("standard input can be read only once");
}

void options_print_help(uint32_t option_mask) {
    for (int id = 0; id < OPTION_ID_COUNT; id++) {
        if (option_mask >> id & 1U) {
            const char *argument = OPTIONS[id].argument;
            int width = OPTIONS[id].short_name ? printf("  -%c, ", OPTIONS[id].short_name)
                                               : printf("      ");
            width += printf("--%s %s", OPTIONS[id].name, argument ? argument : "");
            printf("%*s %s\n", HELP_COLUMN - width, "", OPTIONS[id].help);
        }
    }
}
