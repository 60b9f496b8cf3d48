/* A growable string. An allocation failure sets `failed`, which the caller checks once at the end.
 */
#ifndef BASE_TEXT_BUFFER_H
#define BASE_TEXT_BUFFER_H

#include <stdarg.h>
#include <stddef.h>

/* A dynamically allocated string. Initialize it with {}. */
typedef struct text_buffer {
    char *bytes; /* the NUL-terminated text, or nullptr before the first append */
    size_t length, capacity;
    bool failed;
} text_buffer;

void text_buffer_append_bytes(text_buffer *buffer, const char *bytes, size_t length);
void text_buffer_append_string(text_buffer *buffer, const char *text);
[[gnu::format(printf, 2, 3)]] void text_buffer_append_format(text_buffer *buffer,
                                                             const char *format, ...);
[[gnu::format(printf, 2, 0)]] void
text_buffer_append_vformat(text_buffer *buffer, const char *format, va_list arguments);
/* Returns the text, or "" if nothing has been appended. */
const char *text_buffer_get_string(const text_buffer *buffer);
/* Sets the length to 0 and keeps the allocation. */
void text_buffer_clear(text_buffer *buffer);
void text_buffer_free(text_buffer *buffer);

#endif
