#include "frontend-cli/output/run_log.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

typedef struct escape_rule {
    const char *text, *replacement;
} escape_rule;

/* U+FFFE and U+FFFF are valid in UTF-8 but not in XML. */
static const escape_rule XML_RULES[] = {{"&", "&amp;"},
                                        {"<", "&lt;"},
                                        {">", "&gt;"},
                                        {"\"", "&quot;"},
                                        {"\ufffe", "\\ufffe"},
                                        {"\uffff", "\\uffff"},
                                        {}};
static const escape_rule GITHUB_MESSAGE_RULES[] = {{"%", "%25"}, {}};
static const escape_rule GITHUB_PROPERTY_RULES[] = {{"%", "%25"}, {":", "%3A"}, {",", "%2C"}, {}};
/* GitHub's runner executes a command that starts with this text anywhere in a line. */
static const escape_rule SUMMARY_RULES[] = {{"##[", "##\\x5b"}, {}};

/* Appends `text` with the replacements of `rules`, which ends with an empty rule. */
static void append_replaced(text_buffer *output, const char *text, const escape_rule *rules) {
    while (*text) {
        const escape_rule *rule = rules;
        while (rule->text && strncmp(text, rule->text, strlen(rule->text)) != 0) {
            rule++;
        }
        if (rule->text) {
            text_buffer_append_string(output, rule->replacement);
            text += strlen(rule->text);
        } else {
            text_buffer_append_bytes(output, text++, 1);
        }
    }
}

/* Like append_replaced, for untrusted `text`, whose control characters are escaped first. */
static void append_escaped(text_buffer *output, const char *text, const escape_rule *rules) {
    text_buffer printable = {};
    utf8_append_terminal_escaped(&printable, text);
    append_replaced(output, text_buffer_get_string(&printable), rules);
    output->failed |= printable.failed;
    text_buffer_free(&printable);
}

void append_github_annotations(text_buffer *output, const file_report *report) {
    for (size_t i = 0; i < report->diagnostics.count; i++) {
        const report_diagnostic *diagnostic = &report->diagnostics.items[i];
        if (!diagnostic->is_failure && report->format.is_quiet) {
            continue;
        }
        const char *path = text_buffer_get_string(&diagnostic->path);
        text_buffer_append_format(output,
                                  "::%s file=", diagnostic->is_failure ? "error" : "warning");
        append_escaped(output, strncmp(path, "./", 2) == 0 ? path + 2 : path,
                       GITHUB_PROPERTY_RULES);
        text_buffer_append_format(output,
                                  ",line=%d::", diagnostic->line > 0 ? diagnostic->line : 1);
        append_escaped(output, text_buffer_get_string(&diagnostic->message), GITHUB_MESSAGE_RULES);
        text_buffer_append_string(output, "\n");
    }
}

/* Appends the escaped lines of the diagnostics of `report` whose is_failure equals `is_failure`. */
static void append_diagnostic_lines(text_buffer *output, const file_report *report, bool is_failure,
                                    const char *prefix, const escape_rule *rules) {
    for (size_t i = 0; i < report->diagnostics.count; i++) {
        const report_diagnostic *diagnostic = &report->diagnostics.items[i];
        if (diagnostic->is_failure == is_failure) {
            text_buffer_append_string(output, prefix);
            append_escaped(output, text_buffer_get_string(&diagnostic->text), rules);
            text_buffer_append_string(output, "\n");
        }
    }
}

static const report_diagnostic *find_diagnostic(const file_report *report, bool is_failure) {
    for (size_t i = 0; i < report->diagnostics.count; i++) {
        if (report->diagnostics.items[i].is_failure == is_failure) {
            return &report->diagnostics.items[i];
        }
    }
    return nullptr;
}

static void append_test_case(run_log *log, const file_report *report) {
    text_buffer *xml = &log->test_cases;
    text_buffer_append_format(xml, "    <testcase classname=\"%s\" name=\"", log->command);
    append_escaped(xml, report->path, XML_RULES);
    text_buffer_append_string(xml, "\" file=\"");
    append_escaped(xml, report->path, XML_RULES);
    text_buffer_append_string(xml, "\">\n");
    const report_diagnostic *failure = find_diagnostic(report, true);
    if (failure) {
        const char *element = report->status == STATUS_BAD_INPUT ? "error" : "failure";
        text_buffer_append_format(xml, "      <%s message=\"", element);
        append_escaped(xml, text_buffer_get_string(&failure->message), XML_RULES);
        text_buffer_append_string(xml, "\">");
        append_diagnostic_lines(xml, report, true, "", XML_RULES);
        text_buffer_append_format(xml, "</%s>\n", element);
    }
    if (report->result_lines.length) {
        text_buffer_append_string(xml, "      <system-out>");
        append_replaced(xml, report->result_lines.bytes, XML_RULES);
        text_buffer_append_string(xml, "</system-out>\n");
    }
    if (find_diagnostic(report, false)) {
        text_buffer_append_string(xml, "      <system-err>");
        append_diagnostic_lines(xml, report, false, "", XML_RULES);
        text_buffer_append_string(xml, "</system-err>\n");
    }
    text_buffer_append_string(xml, "    </testcase>\n");
}

void run_log_add_report(run_log *log, const file_report *report) {
    log->file_count++;
    log->error_count += report->status == STATUS_BAD_INPUT;
    log->failure_count += report->status == STATUS_NO || report->status == STATUS_NO_ANSWER;
    append_diagnostic_lines(&log->failure_lines, report, true, "FAILED ", SUMMARY_RULES);
    if (report->format.type == FORMAT_JUNIT) {
        append_test_case(log, report);
    }
}

void run_log_print_document(const run_log *log, report_format format, exit_status status) {
    if (format.type != FORMAT_JUNIT) {
        return;
    }
    /* An error that concerns no file must not produce a document in which everything passes. */
    bool has_run_error = status != STATUS_OK && log->failure_count + log->error_count == 0;
    printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"mobyrinth-cli %s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
        log->command, log->file_count + has_run_error, log->failure_count,
        log->error_count + has_run_error);
    fputs(text_buffer_get_string(&log->test_cases), stdout);
    if (has_run_error) {
        printf("    <testcase classname=\"%s\" name=\"mobyrinth-cli\">\n"
               "      <error message=\"exit status %d; see standard error\"/>\n    </testcase>\n",
               log->command, (int)status);
    }
    fputs("  </testsuite>\n</testsuites>\n", stdout);
}

void run_log_print_summary(const run_log *log, report_format format) {
    bool is_stdout_free =
        (format.type == FORMAT_TEXT || format.type == FORMAT_GITHUB) && !format.is_stdout_reserved;
    FILE *stream = is_stdout_free ? stdout : stderr;
    fflush(stdout); /* The flush preserves the output order if both streams share a destination. */
    if (log->failure_lines.length) {
        fprintf(stream, "\n%s", log->failure_lines.bytes);
    }
    if (log->totals.length) {
        fputs(log->totals.bytes, stream);
    } else {
        fprintf(stream, "%zu of %zu file%s passed\n",
                log->file_count - log->failure_count - log->error_count, log->file_count,
                get_plural_suffix((int64_t)log->file_count));
    }
}

bool run_log_close(run_log *log) {
    bool has_failed = log->failure_lines.failed || log->test_cases.failed || log->totals.failed;
    text_buffer_free(&log->failure_lines);
    text_buffer_free(&log->test_cases);
    text_buffer_free(&log->totals);
    return !has_failed;
}
