#include "base/text_buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_BYTES = 240 };

/* Reserves capacity for `length` more bytes and a NUL terminator. */
static bool reserve_capacity(text_buffer *buffer, size_t length) {
    if (!buffer->failed && length >= buffer->capacity - buffer->length) {
        size_t capacity = buffer->length * 2 + length + SPARE_BYTES;
        char *bytes = realloc(buffer->bytes, capacity);
        buffer->failed = !bytes;
        if (bytes) {
            buffer->bytes = bytes;
            buffer->capacity = capacity;
        }
    }
    return !buffer->failed;
}

void text_buffer_append_bytes(text_buffer *buffer, const char *bytes, size_t length) {
    if (reserve_capacity(buffer, length)) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
        buffer->length += length;
        buffer->bytes[buffer->length] = '\0';
    }
}

void text_buffer_append_string(text_buffer *buffer, const char *text) {
    text_buffer_append_bytes(buffer, text, strlen(text));
}

void text_buffer_append_vformat(text_buffer *buffer, const char *format, va_list arguments) {
    /* If the text does not fit, the first vsnprintf call yields the length for the second. */
    for (size_t length = 0; reserve_capacity(buffer, length);) {
        size_t free_space = buffer->capacity - buffer->length;
        va_list copy;
        va_copy(copy, arguments);
        int required_length = vsnprintf(buffer->bytes + buffer->length, free_space, format, copy);
        va_end(copy);
        buffer->failed = required_length < 0;
        length = (size_t)required_length;
        if (length < free_space) {
            buffer->length += length;
            return;
        }
        buffer->bytes[buffer->length] = '\0';
    }
}

void text_buffer_append_format(text_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_buffer_append_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *text_buffer_get_string(const text_buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

void text_buffer_clear(text_buffer *buffer) {
    buffer->length = 0;
    if (buffer->bytes) {
        buffer->bytes[0] = '\0';
    }
}

void text_buffer_free(text_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (text_buffer){};
}
