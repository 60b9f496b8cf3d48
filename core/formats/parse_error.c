#include "core/formats/parse_error.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static const char ELLIPSIS[] = "...";
enum { MIB_SHIFT = 20 };

static void copy_printable_text(char *target, size_t size, string_view token) {
    text_buffer raw = {};
    text_buffer escaped = {};
    /* A longer `token` is truncated again below, which removes any character split here. */
    text_buffer_append_bytes(&raw, token.bytes, token.length < size ? token.length : size);
    utf8_append_terminal_escaped(&escaped, text_buffer_get_string(&raw));
    bool fits = escaped.length < size;
    size_t capacity = fits ? size : size - strlen(ELLIPSIS);
    utf8_copy_sanitized(target, capacity, text_buffer_get_string(&escaped), escaped.length);
    if (!fits) {
        memcpy(target + strlen(target), ELLIPSIS, sizeof ELLIPSIS);
    }
    text_buffer_free(&raw);
    text_buffer_free(&escaped);
}

bool mbi_set_error(mb_error *error, mb_error_code code) {
    *error = mb_error_of(code);
    return false;
}

bool mbi_set_token_error(mb_error *error, mb_error_code code, string_view token) {
    mbi_set_error(error, code);
    copy_printable_text(error->word, sizeof error->word, token);
    return false;
}

bool mbi_set_number_error(mb_error *error, mb_error_code code, int64_t number, int64_t limit) {
    mbi_set_error(error, code);
    error->number = number;
    error->limit = limit;
    return false;
}

bool mbi_set_unknown_keyword_error(mb_error *error, mb_error_code code, string_view token,
                                   const char *const *keywords, int count) {
    mbi_set_token_error(error, code, token);
    snprintf(error->suggestion, sizeof error->suggestion, "%s",
             string_view_find_nearest_keyword(token, keywords, count));
    return false;
}

bool mbi_set_file_size_error(mb_error *error, size_t limit_bytes) {
    return mbi_set_number_error(error, MB_ERROR_FILE_TOO_LARGE, MB_NONE,
                                (int64_t)(limit_bytes >> MIB_SHIFT));
}

bool mbi_set_error_line(mb_error *error, const ini_entry *entry) {
    error->line = entry->line;
    copy_printable_text(error->key, sizeof error->key,
                        string_view_from_string(entry->key ? entry->key : ""));
    return false;
}
