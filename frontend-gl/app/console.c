#include "frontend-gl/app/console.h"

#include "base/utf8.h"

#include <stdio.h>

static void print_escaped_line(FILE *stream, const char *text) {
    text_buffer line = {};
    utf8_append_terminal_escaped(&line, text);
    fprintf(stream, "%s\n", text_buffer_get_string(&line));
    fflush(stream);
    text_buffer_free(&line);
}

void console_print_line(const char *text) {
    print_escaped_line(stdout, text);
}

void console_print_error(const char *text) {
    print_escaped_line(stderr, text);
}
