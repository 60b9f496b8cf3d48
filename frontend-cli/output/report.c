#include "frontend-cli/output/report.h"

#include "base/utf8.h"
#include "frontend-cli/output/json.h"
#include "frontend-cli/output/run_log.h"
#include "os/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ERASE_LINE "\r\x1b[K"
#define WRAP_OFF "\x1b[?7l"
#define WRAP_ON "\x1b[?7h"

static bool is_progress_visible; /* is_progress_visible is guarded by the lock of stderr. */

/* Appends `format` and the enclosing function's variadic arguments to `buffer`. */
#define APPEND_VARIADIC_FORMAT(buffer, format)                                                     \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        text_buffer_append_vformat(buffer, format, arguments);                                     \
        va_end(arguments);                                                                         \
    } while (0)

exit_status combine_exit_statuses(exit_status first, exit_status second) {
    static const int RANKS[] = {[STATUS_NO_ANSWER] = 1, [STATUS_NO] = 2, [STATUS_BAD_INPUT] = 3};
    return RANKS[first] > RANKS[second] ? first : second;
}

file_report report_begin(report_format format, const char *path) {
    file_report report = {.path = path, .format = format};
    if (format.type == FORMAT_JSON) {
        report.json = cJSON_CreateObject();
        report.result_lines.failed = !report.json;
        json_add_string(report.json, "file", path);
    }
    return report;
}

static void write_standard_error(const char *text) {
    stream_acquire_lock(stderr);
    fprintf(stderr, "%s%s", is_progress_visible ? ERASE_LINE : "", text);
    is_progress_visible = false;
    stream_release_lock(stderr);
}

/* Records the diagnostic `text`, whose message starts at the byte `message_offset`. */
static void add_diagnostic(file_report *report, bool is_failure, const char *path, int32_t line,
                           const text_buffer *text, size_t message_offset) {
    if (text->failed || !ARRAY_RESERVE(&report->diagnostics, 1)) {
        report->standard_error.failed = true;
        return;
    }
    bool is_in_set = report->set_line > 0 && strcmp(path, report->path) == 0;
    report_diagnostic diagnostic = {.is_failure = is_failure,
                                    .line = is_in_set ? report->set_line : line};
    text_buffer_append_bytes(&diagnostic.path, path,
                             is_in_set ? report->set_path_length : strlen(path));
    text_buffer_append_string(&diagnostic.message, text_buffer_get_string(text) + message_offset);
    text_buffer_append_string(&diagnostic.text, text_buffer_get_string(text));
    report->diagnostics.items[report->diagnostics.count++] = diagnostic;
}

/* A verdict such as "unsolvable" sets the status and a result line, but adds no failure. */
static void add_implicit_failure(file_report *report) {
    for (size_t i = 0; i < report->diagnostics.count; i++) {
        if (report->diagnostics.items[i].is_failure) {
            return;
        }
    }
    const char *headline = text_buffer_get_string(&report->headline);
    size_t length = strlen(report->path);
    bool has_path =
        strncmp(headline, report->path, length) == 0 && strncmp(headline + length, ": ", 2) == 0;
    add_diagnostic(report, true, report->path, report->line, &report->headline,
                   has_path ? length + 2 : 0);
}

/* Appends what the format of `report` prints for it to `output` and `errors`. */
static void format_report(const file_report *report, text_buffer *output, text_buffer *errors) {
    report_format format = report->format;
    if (format.type == FORMAT_GITHUB) {
        append_github_annotations(output, report);
        return;
    }
    if (!format.is_quiet || report->status != STATUS_OK) {
        if (format.type == FORMAT_TEXT) {
            text_buffer_append_string(format.is_stdout_reserved ? errors : output,
                                      text_buffer_get_string(&report->result_lines));
        }
        text_buffer_append_string(errors, text_buffer_get_string(&report->standard_error));
        if (report->json) {
            char *line = cJSON_PrintUnformatted(report->json);
            output->failed |= !line;
            text_buffer_append_format(output, "%s\n", line ? line : "");
            cJSON_free(line);
        }
    }
    text_buffer_append_string(output, text_buffer_get_string(&report->file_content));
}

static exit_status print_report(file_report *report, bool is_counted) {
    if (report->status != STATUS_OK) {
        add_implicit_failure(report);
    }
    text_buffer output = {};
    text_buffer errors = {};
    format_report(report, &output, &errors);
    if (errors.length) {
        /* The flush preserves the output order if both streams share a destination. */
        fflush(stdout);
    }
    write_standard_error(text_buffer_get_string(&errors));
    fputs(text_buffer_get_string(&output), stdout);
    if (output.failed || errors.failed || report->result_lines.failed ||
        report->file_content.failed || report->standard_error.failed) {
        print_error("out of memory");
        report->status = STATUS_BAD_INPUT;
    }
    if (is_counted) {
        run_log_add_report(report->format.log, report);
    }
    text_buffer_free(&output);
    text_buffer_free(&errors);
    report_discard(report);
    return report->status;
}

exit_status report_end(file_report *report) {
    return print_report(report, true);
}

exit_status report_end_with_warnings_only(file_report *report) {
    bool has_failed = report->status != STATUS_OK;
    if (!has_failed) {
        cJSON_Delete(report->json);
        report->json = nullptr;
    }
    return print_report(report, has_failed);
}

void report_discard(file_report *report) {
    for (size_t i = 0; i < report->diagnostics.count; i++) {
        text_buffer_free(&report->diagnostics.items[i].path);
        text_buffer_free(&report->diagnostics.items[i].message);
        text_buffer_free(&report->diagnostics.items[i].text);
    }
    free(report->diagnostics.items);
    cJSON_Delete(report->json);
    text_buffer_free(&report->headline);
    text_buffer_free(&report->result_lines);
    text_buffer_free(&report->file_content);
    text_buffer_free(&report->standard_error);
}

/* Appends `line` to `target`, escaped for a terminal, and frees `line`. */
static void append_escaped_line(text_buffer *target, text_buffer *line) {
    utf8_append_terminal_escaped(target, text_buffer_get_string(line));
    text_buffer_append_string(target, "\n");
    target->failed |= line->failed;
    text_buffer_free(line);
}

void report_add_line(file_report *report, const char *format, ...) {
    if (report->json && report->headline.length) {
        return;
    }
    text_buffer line = {};
    APPEND_VARIADIC_FORMAT(&line, format);
    if (!report->headline.length) {
        text_buffer_append_string(&report->headline, text_buffer_get_string(&line));
    }
    append_escaped_line(&report->result_lines, &line);
}

static void raise_status(file_report *report, exit_status status, const char *message) {
    report->status = combine_exit_statuses(report->status, status);
    cJSON *ok = cJSON_GetObjectItemCaseSensitive(report->json, "ok");
    if (ok) {
        ok->type = (ok->type & ~cJSON_True) | cJSON_False;
    }
    if (!cJSON_GetObjectItemCaseSensitive(report->json, "problem")) {
        json_add_string(report->json, "problem", message);
    }
}

void report_add_failure(file_report *report, exit_status status, const char *format, ...) {
    text_buffer line = {};
    text_buffer_append_format(&line, "%s: ", report->path);
    size_t start = line.length;
    APPEND_VARIADIC_FORMAT(&line, format);
    raise_status(report, status, text_buffer_get_string(&line) + start);
    add_diagnostic(report, true, report->path, report->line, &line, start);
    append_escaped_line(&report->result_lines, &line);
}

static void append_to_json_list(cJSON *parent, const char *key, const char *text) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
    json_add_string(list ? list : json_add_array(parent, key), nullptr, text);
}

void report_add_warning(file_report *report, const char *format, ...) {
    text_buffer line = {};
    text_buffer_append_format(&line, "%s: warning: ", report->path);
    size_t start = line.length;
    APPEND_VARIADIC_FORMAT(&line, format);
    append_to_json_list(report->json, "warnings", text_buffer_get_string(&line) + start);
    if (report->format.fails_on_warnings) {
        raise_status(report, STATUS_NO, text_buffer_get_string(&line) + start);
    }
    add_diagnostic(report, report->format.fails_on_warnings, report->path, report->line, &line,
                   start);
    append_escaped_line(&report->standard_error, &line);
}

/* Replaces every JSON field except `file` with the `error` field `line`. */
static void set_json_error(file_report *report, const text_buffer *line) {
    while (cJSON_GetArraySize(report->json) > 1) {
        cJSON_DeleteItemFromArray(report->json, 1);
    }
    json_add_string(report->json, "error", text_buffer_get_string(line));
}

bool report_add_error(file_report *report, const char *path, const char *format, ...) {
    text_buffer line = {};
    text_buffer_append_format(&line, "%s: ", path);
    size_t start = line.length;
    APPEND_VARIADIC_FORMAT(&line, format);
    report->status = STATUS_BAD_INPUT;
    set_json_error(report, &line);
    add_diagnostic(report, true, path, 0, &line, start);
    append_escaped_line(&report->standard_error, &line);
    return false;
}

static void append_error_location(text_buffer *line, const file_report *report, const char *path,
                                  const mb_error *error) {
    if (report->set_line > 0) {
        text_buffer_append_format(line, "%.*s:%d: ", (int)report->set_path_length, path,
                                  report->set_line);
    } else if (error->line > 0) {
        text_buffer_append_format(line, "%s:%d: ", path, error->line);
    } else if (error->offset != MB_NONE) {
        text_buffer_append_format(line, "%s: byte offset %" PRId64 ": ", path, error->offset);
    } else {
        text_buffer_append_format(line, "%s: ", path);
    }
}

static void serialize_error_fields(cJSON *parent, const file_report *report,
                                   const mb_error *error) {
    int32_t line = report->set_line > 0 ? report->set_line : error->line;
    json_add_string(parent, "code", mb_error_name(error->code));
    json_add_count(parent, "line", line > 0 ? line : MB_NONE);
    json_add_count(parent, "offset", error->offset);
}

bool report_add_core_errors(file_report *report, const char *path, const mb_error *errors,
                            size_t count) {
    report->status = STATUS_BAD_INPUT;
    cJSON *list = nullptr;
    for (size_t i = 0; i < count; i++) {
        text_buffer line = {};
        append_error_location(&line, report, path, &errors[i]);
        size_t start = line.length;
        text_buffer_append_string(&line, format_core_error(&errors[i]).text);
        if (i == 0) {
            set_json_error(report, &line);
            serialize_error_fields(report->json, report, &errors[i]);
            list = json_add_array(report->json, "errors");
        }
        cJSON *item = json_add_object(list, nullptr);
        json_add_string(item, "error", text_buffer_get_string(&line));
        serialize_error_fields(item, report, &errors[i]);
        add_diagnostic(report, true, path, errors[i].line, &line, start);
        append_escaped_line(&report->standard_error, &line);
    }
    return false;
}

bool report_add_core_error(file_report *report, const char *path, const mb_error *error) {
    return report_add_core_errors(report, path, error, 1);
}

void report_add_file_content(file_report *report, const char *text) {
    if (!stream_is_terminal(stdout)) {
        text_buffer_append_string(&report->file_content, text);
        return;
    }
    while (*text) {
        text_buffer line = {};
        size_t length = strcspn(text, "\n");
        text_buffer_append_bytes(&line, text, length);
        append_escaped_line(&report->file_content, &line);
        text += length + (text[length] == '\n');
    }
}

bool print_error(const char *format, ...) {
    text_buffer line = {};
    text_buffer escaped = {};
    text_buffer_append_string(&line, "mobyrinth-cli: ");
    APPEND_VARIADIC_FORMAT(&line, format);
    append_escaped_line(&escaped, &line);
    write_standard_error(text_buffer_get_string(&escaped));
    text_buffer_free(&escaped);
    return false;
}

void print_progress(const char *format, ...) {
    if (!stream_is_terminal(stderr)) {
        return;
    }
    text_buffer line = {};
    text_buffer escaped = {};
    APPEND_VARIADIC_FORMAT(&line, format);
    utf8_append_terminal_escaped(&escaped, text_buffer_get_string(&line));
    stream_acquire_lock(stderr);
    /* Line wrapping is disabled because ERASE_LINE clears only one row. */
    fprintf(stderr, ERASE_LINE WRAP_OFF "%s" WRAP_ON, text_buffer_get_string(&escaped));
    is_progress_visible = true;
    stream_release_lock(stderr);
    text_buffer_free(&line);
    text_buffer_free(&escaped);
}

message_buffer format_core_error(const mb_error *error) {
    message_buffer cause;
    mb_error_text(error, cause.text, sizeof cause.text);
    return cause;
}

const char *get_plural_suffix(int64_t count) {
    return count == 1 ? "" : "s";
}

bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}
