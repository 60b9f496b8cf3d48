#include "base/string_buffer.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CODE_POINT_BYTES = 4 };

string_buffer string_buffer_format(const char *format, ...) {
    string_buffer buffer;
    /* `formatted` is longer than `buffer`, so that vsnprintf never splits a code point that fits in
     * `buffer`. */
    char formatted[STRING_BUFFER_BYTES + MAX_CODE_POINT_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(formatted, sizeof formatted, format, values);
    va_end(values);
    utf8_copy_sanitized(buffer.text, sizeof buffer.text, formatted, strlen(formatted));
    return buffer;
}
