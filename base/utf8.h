/* Validates, sanitizes and escapes untrusted text. The output is always valid UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/text_buffer.h"

#include <stdint.h>

enum { UTF8_ASCII_END = 0x80 };

/* A decoded character. For an invalid byte or NUL, `code` is -1 and `bytes` holds U+FFFD. */
typedef struct utf8_character {
    int32_t code;
    const char *bytes;
    size_t length;
} utf8_character;

/* Decodes the character at `*cursor`, which must be before `end`, and advances `*cursor`. */
utf8_character utf8_decode_next(const char **cursor, const char *end);

/* Returns whether the `length` `bytes` are valid UTF-8 without a NUL. */
bool utf8_is_valid_text(const char *bytes, size_t length);

/* Copies as many whole characters of `bytes` as fit, with a NUL, in the `size` bytes of `target`.
 * Each invalid byte becomes U+FFFD. Returns false if the text was truncated. */
bool utf8_copy_sanitized(char *target, size_t size, const char *bytes, size_t length);

/* Appends `text` to `buffer`, with each invalid byte replaced with U+FFFD. */
void utf8_append_sanitized(text_buffer *buffer, const char *text);
/* As utf8_append_sanitized, and also replaces each CR and LF with a space. */
void utf8_append_single_line(text_buffer *buffer, const char *text);
/* Appends `text` to `buffer`, with control characters, bidirectional controls and invalid bytes
 * escaped as \xNN or \uNNNN. */
void utf8_append_terminal_escaped(text_buffer *buffer, const char *text);

/* Writes a file name stem for `title` to `name`: its letters and digits, in any script and in lower
 * case, with one hyphen for each run of other characters, or "untitled" if there are none. `size`
 * must be at least 16. */
void utf8_make_file_name(char *name, size_t size, const char *title);

#endif
