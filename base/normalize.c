#include "base/normalize.h"

#include "base/utf8.h"

#include <utf8proc.h>

/* No compatibility decomposition that is entirely ASCII is longer than this. */
enum { MAX_ASCII_FORM_LENGTH = 4 };

typedef struct normalizer {
    const char *cursor, *end;
    bool is_after_non_ascii; /* the last character of the output is not ASCII */
    bool has_invalid_byte;
    char ascii_form[MAX_ASCII_FORM_LENGTH];
} normalizer;

/* Converts the ideographic comma, the ideographic full stop and the prolonged sound mark. NFKC
 * leaves them unchanged, and they also occur in ordinary Japanese text. */
static utf8proc_int32_t convert_japanese_punctuation(utf8proc_int32_t code) {
    switch (code) {
    case U'、':
        return ',';
    case U'。':
        return '.';
    case U'ー':
        return '-';
    default:
        return code;
    }
}

static bool is_plain_ascii(char byte) {
    return (unsigned char)byte > 0 && (unsigned char)byte < UTF8_ASCII_END;
}

/* Kana and kanji have no ASCII form. They make up most of a Japanese name or tip, so they skip the
 * decomposition lookup. */
static bool is_kana_or_kanji(utf8proc_int32_t code) {
    return (code >= 0x3041 && code <= 0x3096) || (code >= 0x30a1 && code <= 0x30fa) ||
           (code >= 0x4e00 && code <= 0x9fff);
}

/* Consumes one character and returns its normalized form. Decomposing single characters keeps the
 * time linear, whereas reordering a long run of combining marks is quadratic in utf8proc. */
static inline string_view normalize_next_character(normalizer *state) {
    if (is_plain_ascii(*state->cursor)) {
        state->is_after_non_ascii = false;
        return (string_view){state->cursor++, 1};
    }
    const utf8_character typed = utf8_decode_next(&state->cursor, state->end);
    state->has_invalid_byte |= typed.code < 0;
    if (is_kana_or_kanji(typed.code)) {
        state->is_after_non_ascii = true;
        return (string_view){typed.bytes, typed.length};
    }
    utf8proc_int32_t codes[MAX_ASCII_FORM_LENGTH];
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(typed.code, codes, MAX_ASCII_FORM_LENGTH,
                                UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_LUMP, nullptr);
    bool is_ascii = count > 0 && count <= MAX_ASCII_FORM_LENGTH;
    for (utf8proc_ssize_t i = 0; is_ascii && i < count; i++) {
        const utf8proc_int32_t code =
            state->is_after_non_ascii ? codes[i] : convert_japanese_punctuation(codes[i]);
        is_ascii = code < UTF8_ASCII_END;
        state->ascii_form[i] = (char)code;
    }
    state->is_after_non_ascii = !is_ascii;
    return is_ascii ? (string_view){state->ascii_form, (size_t)count}
                    : (string_view){typed.bytes, typed.length};
}

bool normalize_append_text(text_buffer *buffer, string_view typed) {
    normalizer state = {.cursor = typed.bytes, .end = typed.bytes + typed.length};
    const char *unchanged_start = state.cursor;
    while (state.cursor < state.end) {
        const char *character = state.cursor;
        const string_view plain = normalize_next_character(&state);
        if (plain.bytes != character) {
            text_buffer_append_bytes(buffer, unchanged_start,
                                     (size_t)(character - unchanged_start));
            text_buffer_append_bytes(buffer, plain.bytes, plain.length);
            unchanged_start = state.cursor;
        }
    }
    text_buffer_append_bytes(buffer, unchanged_start, (size_t)(state.end - unchanged_start));
    return !state.has_invalid_byte;
}

size_t normalize_find_typed_offset(string_view typed, size_t plain_offset) {
    normalizer state = {.cursor = typed.bytes, .end = typed.bytes + typed.length};
    for (size_t offset = 0; offset < plain_offset && state.cursor < state.end;) {
        offset += normalize_next_character(&state).length;
    }
    return (size_t)(state.cursor - typed.bytes);
}
