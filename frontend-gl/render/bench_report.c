/* Formats a bench_report as JSON. */
#include "frontend-gl/render/bench.h"

#include "base/text_buffer.h"

enum { PRINTED_STEPS_PER_UNIT = 1000 };

static void append_json_string(text_buffer *json, const char *text) {
    text_buffer_append_string(json, "\"");
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') {
            text_buffer_append_format(json, "\\u%04x", (unsigned)*text);
        } else {
            text_buffer_append_bytes(json, text, 1);
        }
    }
    text_buffer_append_string(json, "\"");
}

/* Rounds `value` to three decimals. JSON has no infinity or NaN, so those become null. */
static void append_number_member(text_buffer *json, const char *separator, const char *name,
                                 double value) {
    double rounded = round(value * PRINTED_STEPS_PER_UNIT) / PRINTED_STEPS_PER_UNIT;
    text_buffer_append_format(json, "%s\"%s\":%s", separator, name,
                              isfinite(rounded) ? FORMAT("%.15g", rounded) : "null");
}

bool bench_print_report(const bench_report *report, FILE *stream) {
    const struct {
        const char *name;
        double value;
    } members[] = {{"width", report->width},
                   {"height", report->height},
                   {"frames", report->frame_count},
                   {"frame_ms", report->frame_ms},
                   {"cpu_ms", report->cpu_ms},
                   {"p99_ms", report->p99_ms},
                   {"worst_cpu_ms", report->worst_cpu_ms},
                   {"copy_ms", report->copy_ms},
                   {"copy_cpu_ms", report->copy_cpu_ms},
                   {"copies", report->cpu_ms / report->copy_cpu_ms}};
    text_buffer json = {};
    text_buffer_append_string(&json, "{\"device\":");
    append_json_string(&json, report->device);
    text_buffer_append_format(&json, ",\"quality\":\"%s\"",
                              render_quality_get_name(report->quality));
    for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
        append_number_member(&json, ",", members[i].name, members[i].value);
    }
    text_buffer_append_string(&json, ",\"passes\":{");
    for (int i = 0; i < report->pass_count; i++) {
        append_number_member(&json, i ? "," : "", report->passes[i].name, report->passes[i].cpu_ms);
    }
    text_buffer_append_string(&json, "}}\n");
    bool printed = !json.failed && fputs(json.bytes, stream) != EOF;
    text_buffer_free(&json);
    return printed;
}
