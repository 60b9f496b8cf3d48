/* Collects the reports of one run for its closing summary, and writes the formats that CI systems
 * read: JUnit XML and GitHub workflow annotations. Not thread-safe. */
#ifndef FRONTEND_CLI_OUTPUT_RUN_LOG_H
#define FRONTEND_CLI_OUTPUT_RUN_LOG_H

#include "frontend-cli/output/report.h"

/* Initialize with {} and `command`. */
struct run_log {
    const char *command;
    /* Numbers of reports: all, with a failure, and with an error. */
    size_t file_count, failure_count, error_count;
    text_buffer failure_lines;
    text_buffer test_cases; /* the <testcase> elements */
    text_buffer totals;     /* a command may set this to replace the default last line */
};

/* Counts `report`, and with FORMAT_JUNIT stores its test case. */
void run_log_add_report(run_log *log, const file_report *report);
/* Appends one workflow command to `output` for each diagnostic of `report`. */
void append_github_annotations(text_buffer *output, const file_report *report);

/* Prints the JUnit document, if `format` selects it, for a run that ends with `status`. */
void run_log_print_document(const run_log *log, report_format format, exit_status status);
/* Prints the failures again, and then the totals. */
void run_log_print_summary(const run_log *log, report_format format);
/* Returns false if an allocation had failed. */
bool run_log_close(run_log *log);

#endif
