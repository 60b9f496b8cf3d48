#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_CHARACTER_BYTES = 4 };
static const char REPLACEMENT[] = "\uFFFD";

utf8_character utf8_decode_next(const char **cursor, const char *end) {
    utf8_character decoded = {.bytes = *cursor};
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*cursor, end - *cursor, &decoded.code);
    if (length <= 0 || decoded.code == 0) {
        *cursor += 1;
        return (utf8_character){-1, REPLACEMENT, sizeof REPLACEMENT - 1};
    }
    *cursor += length;
    decoded.length = (size_t)length;
    return decoded;
}

bool utf8_is_valid_text(const char *bytes, size_t length) {
    for (const char *end = bytes + length; bytes < end;) {
        unsigned char byte = (unsigned char)*bytes;
        if (byte > 0 && byte < UTF8_ASCII_END) {
            bytes++;
        } else if (utf8_decode_next(&bytes, end).code < 0) {
            return false;
        }
    }
    return true;
}

bool utf8_copy_sanitized(char *target, size_t size, const char *bytes, size_t length) {
    size_t used = 0;
    target[0] = '\0';
    for (const char *end = bytes + length; bytes < end;) {
        utf8_character next = utf8_decode_next(&bytes, end);
        if (used + next.length >= size) {
            return false;
        }
        memcpy(target + used, next.bytes, next.length);
        used += next.length;
        target[used] = '\0';
    }
    return true;
}

static void append_sanitized_text(text_buffer *buffer, const char *text, bool is_single_line) {
    for (const char *end = text + strlen(text); text < end;) {
        utf8_character next = utf8_decode_next(&text, end);
        bool is_break = is_single_line && (next.code == '\n' || next.code == '\r');
        text_buffer_append_bytes(buffer, is_break ? " " : next.bytes, next.length);
    }
}

void utf8_append_sanitized(text_buffer *buffer, const char *text) {
    append_sanitized_text(buffer, text, false);
}

void utf8_append_single_line(text_buffer *buffer, const char *text) {
    append_sanitized_text(buffer, text, true);
}

static bool is_terminal_control(utf8proc_int32_t code) {
    const utf8proc_property_t *properties = utf8proc_get_property(code);
    bool is_bidi_control = properties->category == UTF8PROC_CATEGORY_CF &&
                           /* zero-width joiners have the bidirectional class BN. */
                           properties->bidi_class != UTF8PROC_BIDI_CLASS_BN;
    return is_bidi_control || properties->category == UTF8PROC_CATEGORY_CC ||
           properties->category == UTF8PROC_CATEGORY_ZL ||
           properties->category == UTF8PROC_CATEGORY_ZP;
}

void utf8_append_terminal_escaped(text_buffer *buffer, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        unsigned first_byte = (unsigned char)*text;
        utf8_character next = utf8_decode_next(&text, end);
        if (next.code >= 0 && !is_terminal_control(next.code)) {
            text_buffer_append_bytes(buffer, next.bytes, next.length);
        } else if (next.code < UTF8_ASCII_END) {
            text_buffer_append_format(buffer, "\\x%02x", first_byte);
        } else {
            text_buffer_append_format(buffer, "\\u%04x", (unsigned)next.code);
        }
    }
}

/* The Unicode categories from Lu to No are the letters, marks and numbers. */
static bool is_alphanumeric(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

void utf8_make_file_name(char *name, size_t size, const char *title) {
    size_t used = 0;
    bool needs_hyphen = false;
    for (const char *end = title + strlen(title);
         title < end && used + 1 + MAX_CHARACTER_BYTES < size;) {
        utf8proc_int32_t code = utf8_decode_next(&title, end).code;
        if (!is_alphanumeric(code)) {
            needs_hyphen = used > 0;
            continue;
        }
        if (needs_hyphen) {
            name[used++] = '-';
            needs_hyphen = false;
        }
        utf8proc_uint8_t *destination = (utf8proc_uint8_t *)name + used;
        used += (size_t)utf8proc_encode_char(utf8proc_tolower(code), destination);
    }
    snprintf(name + used, size - used, "%s", used ? "" : "untitled");
}
