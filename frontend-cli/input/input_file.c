#include "frontend-cli/input/input_file.h"

#include "base/ini.h"
#include "frontend-cli/input/container.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED_WARNINGS = 10, MAX_LISTED_ERRORS = 1000 };

static bool is_code_or_link(const char *argument) {
    return strncmp(argument, "mb1.", strlen("mb1.")) == 0 || strstr(argument, "#mb1.");
}

static bool read_content(input_file *file, file_report *report) {
    container_member member;
    error_info member_error;
    if (!container_read_member(file->path, &member, &member_error)) {
        return report_add_error(report, file->path, "%s", member_error.english.text);
    }
    if (member.is_member) {
        file->content = member.content;
        file->is_read_only = true;
        report->set_line = member.set_line;
        report->set_path_length = member.set_path_length;
        return true;
    }
    if (is_code_or_link(file->path) && !path_is_regular_file(file->path)) {
        text_buffer code = {};
        text_buffer_append_string(&code, file->path);
        file->content = (file_content){code.bytes, code.length};
        file->is_read_only = true;
        return file->content.bytes || report_add_error(report, file->path, "out of memory");
    }
    int error = file_read_stream(file->path, MB_MAX_REPLAY_BYTES, &file->content);
    if (error == EFBIG) {
        return report_add_error(
            report, file->path,
            "the file is too large: the limit is %d MiB for a level and %d MiB for a replay",
            MB_MAX_LEVEL_BYTES / MIB_BYTES, MB_MAX_REPLAY_BYTES / MIB_BYTES);
    }
    return !error || report_add_error(report, file->path, "%s", os_get_error_message(error));
}

/* Reports every error of the text `file`, of which `first_error` is the first. */
static bool report_all_errors(const input_file *file, const mb_error *first_error,
                              file_report *report) {
    mb_error *errors = malloc((MAX_LISTED_ERRORS + 1) * sizeof *errors);
    size_t count = errors ? mb_description_list_errors(file->content.bytes, file->content.length,
                                                       errors, MAX_LISTED_ERRORS + 1)
                          : 0;
    bool has_more = count > MAX_LISTED_ERRORS;
    report_add_core_errors(report, file->path, count ? errors : first_error,
                           count ? count - has_more : 1);
    if (has_more) {
        report_add_warning(report, "only the first %d errors are listed", MAX_LISTED_ERRORS);
    }
    free(errors);
    return false;
}

static bool parse_content(input_file *file, required_content required, file_report *report) {
    mb_replay *replay = &file->replay;
    const file_content *content = &file->content;
    mb_error error;
    bool succeeded = true;
    /* The suffix selects the parser, so that a .tkl file with a corrupt header gets a .tkl error.
     */
    if (path_has_suffix(file->path, ".tkl")) {
        succeeded = mb_tkl_read(&replay->description, content->bytes, content->length, nullptr,
                                nullptr, &error);
        replay->has_level = succeeded;
    } else if (!mb_replay_read(replay, content->bytes, content->length, &error)) {
        return report_all_errors(file, &error, report);
    }
    if (!succeeded ||
        (replay->has_level && !mb_level_init(&file->level, &replay->description.layout, &error))) {
        return report_add_core_error(report, file->path, &error);
    }
    if (required == REQUIRE_LEVEL && !replay->has_level) {
        error = mb_error_of(MB_ERROR_NO_LEVEL);
        error.line = 1;
        return report_add_core_error(report, file->path, &error);
    }
    return required != REQUIRE_INPUTS || replay->inputs ||
           report_add_error(report, file->path,
                            "this is a level, not a replay: it has no [inputs]");
}

static bool load_file(input_file *file, const char *path, required_content required,
                      file_report *report) {
    *file = (input_file){.path = path};
    if (read_content(file, report) && parse_content(file, required, report)) {
        return true;
    }
    input_file_close(file);
    return false;
}

static void report_parser_warnings(const input_file *file, file_report *report) {
    mb_error warnings[MAX_LISTED_WARNINGS];
    size_t count = mb_description_list_warnings(file->content.bytes, file->content.length, warnings,
                                                MAX_LISTED_WARNINGS);
    for (size_t i = 0; i < count && i < MAX_LISTED_WARNINGS; i++) {
        report->line = warnings[i].line;
        report_add_warning(report, "line %d: %s", warnings[i].line,
                           format_core_error(&warnings[i]).text);
    }
    report->line = 0;
    if (count > MAX_LISTED_WARNINGS) {
        report_add_warning(report, "%zu more lines are ambiguous", count - MAX_LISTED_WARNINGS);
    }
}

bool input_file_open(input_file *file, const char *path, required_content required,
                     file_report *report) {
    if (!load_file(file, path, required, report)) {
        return false;
    }
    report_parser_warnings(file, report);
    return true;
}

bool input_file_open_silently(input_file *file, const char *path, required_content required) {
    file_report discarded_report = {.path = path};
    bool succeeded = load_file(file, path, required, &discarded_report);
    report_discard(&discarded_report);
    return succeeded;
}

void input_file_close(input_file *file) {
    file_content_free(&file->content);
    mb_replay_free(&file->replay);
    file->path = nullptr;
}

typedef struct key_search {
    const char *key;
    int32_t line;
} key_search;

static bool match_key(void *user_data, const ini_entry *entry) {
    key_search *search = user_data;
    search->line = entry->key && strcmp(entry->key, search->key) == 0 ? entry->line : 0;
    return search->line == 0;
}

int32_t input_file_find_key_line(const input_file *file, const char *key) {
    key_search search = {.key = key};
    ini_read(file->content.bytes, file->content.length, match_key, &search);
    return search.line;
}

bool input_file_open_option(input_file *file, const cli_options *options, option_id id,
                            required_content required) {
    const char *path = options->values[id];
    if (!path) {
        *file = (input_file){};
        return true;
    }
    file_report report = report_begin(options->format, path);
    if (input_file_open(file, path, required, &report)) {
        report_end_with_warnings_only(&report);
        return true;
    }
    report_end(&report);
    return false;
}

const input_file *select_level_file(const input_file *replay_file, const input_file *override_file,
                                    file_report *report) {
    if (override_file->path) {
        return override_file;
    }
    if (!replay_file->replay.has_level) {
        report_add_error(report, replay_file->path,
                         "this file holds inputs but no level: name one with --level");
        return nullptr;
    }
    return replay_file;
}

exit_status run_with_replay_and_level(const cli_options *options, required_content required,
                                      replay_command_function run) {
    input_file override_file;
    if (!input_file_open_option(&override_file, options, OPTION_LEVEL, REQUIRE_LEVEL)) {
        return STATUS_BAD_INPUT;
    }
    file_report report = report_begin(options->format, options->paths.paths[0]);
    input_file replay_file;
    if (input_file_open(&replay_file, report.path, required, &report)) {
        const input_file *level_file = select_level_file(&replay_file, &override_file, &report);
        if (level_file) {
            run(&report, options, &replay_file, level_file);
        }
        input_file_close(&replay_file);
    }
    input_file_close(&override_file);
    return report_end(&report);
}
