#include "base/ini.h"

#include "base/utf8.h"

#include <inttypes.h>

void ini_write_section(text_buffer *file, const char *section) {
    text_buffer_append_format(file, "%s[%s]\n", file->length ? "\n" : "", section);
}

void ini_write_text(text_buffer *file, const char *key, const char *text) {
    text_buffer_append_string(file, key);
    text_buffer_append_string(file, *text ? " = " : " =");
    utf8_append_single_line(file, text);
    text_buffer_append_string(file, "\n");
}

void ini_write_number(text_buffer *file, const char *key, int64_t number) {
    text_buffer_append_format(file, "%s = %" PRId64 "\n", key, number);
}

void ini_write_comment(text_buffer *file, const char *text) {
    text_buffer_append_string(file, "; ");
    utf8_append_single_line(file, text);
    text_buffer_append_string(file, "\n");
}
