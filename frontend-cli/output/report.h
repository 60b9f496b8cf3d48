/* The output of a command for one file. A report is buffered and printed as a whole, so that files
 * can be processed in parallel. Lines are escaped for terminals, and JSON strings are valid UTF-8.
 */
#ifndef FRONTEND_CLI_OUTPUT_REPORT_H
#define FRONTEND_CLI_OUTPUT_REPORT_H

#include "base/dynamic_array.h"
#include "base/text_buffer.h"
#include "mobyrinth.h"

#include <cJSON.h>

typedef enum exit_status { STATUS_OK, STATUS_NO, STATUS_BAD_INPUT, STATUS_NO_ANSWER } exit_status;

/* Returns the more severe status: STATUS_BAD_INPUT, then STATUS_NO, then STATUS_NO_ANSWER. */
exit_status combine_exit_statuses(exit_status first, exit_status second);

typedef enum format_type {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_JUNIT,
    FORMAT_GITHUB,
    FORMAT_TYPE_COUNT
} format_type;

typedef struct run_log run_log;

typedef struct report_format {
    format_type type;
    bool is_quiet;
    bool fails_on_warnings;
    bool is_stdout_reserved; /* true with `-o -`; result lines then go to standard error */
    run_log *log;            /* log to which report_end adds each report */
} report_format;

typedef struct report_diagnostic {
    bool is_failure; /* true for a failure, false for a warning */
    int32_t line;    /* line number in `path`; 0 if unknown */
    text_buffer path, message;
    text_buffer text; /* the location and the message, as the text format prints them */
} report_diagnostic;

typedef struct file_report {
    const char *path;
    exit_status status;
    report_format format;
    cJSON *json; /* JSON object of the report; nullptr unless the format is FORMAT_JSON */
    /* The line of `path` that subsequent failures and warnings refer to, or 0. */
    int32_t line;
    /* If `path` is a member of a level set, diagnostics refer to the line `set_line` of the file
     * that its first `set_path_length` bytes name. */
    int32_t set_line;
    size_t set_path_length;
    text_buffer headline; /* the first result line */
    text_buffer result_lines, file_content, standard_error;
    ARRAY_OF(report_diagnostic) diagnostics;
} file_report;

file_report report_begin(report_format format, const char *path);
/* Prints `report`, frees its buffers and returns its status. */
exit_status report_end(file_report *report);
/* Like report_end, but unless `report` failed, prints no JSON object and counts no file. */
exit_status report_end_with_warnings_only(file_report *report);
void report_discard(file_report *report);

/* Adds a line of the text result. JSON omits it. */
[[gnu::format(printf, 2, 3)]] void report_add_line(file_report *report, const char *format, ...);
/* Adds the line "FILE: message" or the JSON field `problem`, and raises the status to `status`. */
[[gnu::format(printf, 3, 4)]] void report_add_failure(file_report *report, exit_status status,
                                                      const char *format, ...);
[[gnu::format(printf, 2, 3)]] void report_add_warning(file_report *report, const char *format, ...);
/* report_add_error and report_add_core_error report bad input in `path`, and return false. */
[[gnu::format(printf, 3, 4)]] bool report_add_error(file_report *report, const char *path,
                                                    const char *format, ...);
bool report_add_core_error(file_report *report, const char *path, const mb_error *error);
/* Reports the `count` `errors` of `path`, of which there is at least one. */
bool report_add_core_errors(file_report *report, const char *path, const mb_error *errors,
                            size_t count);
/* Adds the file content `text` to standard output, escaped only if that is a terminal. */
void report_add_file_content(file_report *report, const char *text);

/* Prints an error that concerns no particular file to standard error. Returns false. */
[[gnu::format(printf, 1, 2)]] bool print_error(const char *format, ...);
/* Replaces the progress line on standard error. Does nothing unless that is a terminal. */
[[gnu::format(printf, 1, 2)]] void print_progress(const char *format, ...);

enum { MESSAGE_CAPACITY = 320 };
typedef struct message_buffer {
    char text[MESSAGE_CAPACITY];
} message_buffer;
message_buffer format_core_error(const mb_error *error);

/* Returns "" if `count` is 1, and otherwise "s". */
const char *get_plural_suffix(int64_t count);
bool is_standard_stream(const char *path);

#endif
