#include "base/string_view.h"

#include <stdckdint.h>
#include <string.h>

enum {
    MAX_COMPARED_BYTES = 32,
    DECIMAL = 10,
    ASCII_END = 0x80,
    UTF8_TAG_BITS = 0xc0,
    UTF8_CONTINUATION = 0x80
};

string_view string_view_from_string(const char *text) {
    return (string_view){text, strlen(text)};
}

static const char NO_BREAK_SPACE[] = "\u00A0";
static const char IDEOGRAPHIC_SPACE[] = "\u3000";

/* Returns the byte length of the blank at the start of `text`, or 0. Reads at most `max_length`
 * bytes. */
static inline size_t get_blank_length(const char *text, size_t max_length) {
    if ((unsigned char)*text < ASCII_END) {
        return ascii_is_blank(*text);
    }
    const char *wide_blank = *text == *NO_BREAK_SPACE ? NO_BREAK_SPACE : IDEOGRAPHIC_SPACE;
    size_t length = strlen(wide_blank);
    return length <= max_length && strncmp(text, wide_blank, length) == 0 ? length : 0;
}

string_view string_view_trim(const char *start, const char *end) {
    for (size_t blank = 0;
         start < end && (blank = get_blank_length(start, (size_t)(end - start)));) {
        start += blank;
    }
    for (const char *last = end; last > start;) {
        if ((*--last & UTF8_TAG_BITS) == UTF8_CONTINUATION) {
            continue;
        }
        if (!get_blank_length(last, (size_t)(end - last))) {
            break;
        }
        end = last;
    }
    return (string_view){start, (size_t)(end - start)};
}

static inline size_t get_separator_length(const char *text) {
    return *text == ',' ? 1 : get_blank_length(text, SIZE_MAX);
}

bool string_view_read_token(const char **cursor, string_view *next) {
    const char *start = *cursor;
    for (size_t separator = 0; (separator = get_separator_length(start));) {
        start += separator;
    }
    const char *end = start;
    while (*end && !get_separator_length(end)) {
        end++;
    }
    *next = (string_view){start, (size_t)(end - start)};
    *cursor = end;
    return end > start;
}

bool string_view_is_keyword(string_view view, const char *keyword) {
    size_t matched = 0;
    while (matched < view.length && keyword[matched] &&
           ascii_to_lower(view.bytes[matched]) == keyword[matched]) {
        matched++;
    }
    return matched == view.length && !keyword[matched];
}

int string_view_find_keyword(string_view view, const char *const *keywords, int count) {
    for (int i = 0; i < count; i++) {
        if (string_view_is_keyword(view, keywords[i])) {
            return i;
        }
    }
    return -1;
}

static size_t get_min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Returns the number of insertions, deletions, substitutions and adjacent transpositions that turn
 * `view` into `keyword`, over at most MAX_COMPARED_BYTES bytes of each. */
static size_t compute_edit_distance(string_view view, string_view keyword) {
    size_t rows = get_min_size(view.length, MAX_COMPARED_BYTES);
    size_t columns = get_min_size(keyword.length, MAX_COMPARED_BYTES);
    size_t distances[MAX_COMPARED_BYTES + 1][MAX_COMPARED_BYTES + 1] = {{}};
    for (size_t i = 0; i <= MAX_COMPARED_BYTES; i++) {
        distances[i][0] = distances[0][i] = i;
    }
    for (size_t i = 1; i <= rows; i++) {
        char character = ascii_to_lower(view.bytes[i - 1]);
        for (size_t j = 1; j <= columns; j++) {
            size_t best = get_min_size(distances[i - 1][j], distances[i][j - 1]) + 1;
            best =
                get_min_size(best, distances[i - 1][j - 1] + (character != keyword.bytes[j - 1]));
            if (i > 1 && j > 1 && character == keyword.bytes[j - 2] &&
                ascii_to_lower(view.bytes[i - 2]) == keyword.bytes[j - 1]) {
                best = get_min_size(best, distances[i - 2][j - 2] + 1);
            }
            distances[i][j] = best;
        }
    }
    return distances[rows][columns];
}

const char *string_view_find_nearest_keyword(string_view view, const char *const *keywords,
                                             int count) {
    const char *nearest = keywords[0];
    size_t best = SIZE_MAX;
    for (int i = 0; i < count; i++) {
        string_view candidate = string_view_from_string(keywords[i]);
        size_t shorter_length = get_min_size(view.length, candidate.length);
        size_t prefix_length = 0;
        while (prefix_length < shorter_length &&
               ascii_to_lower(view.bytes[prefix_length]) == candidate.bytes[prefix_length]) {
            prefix_length++;
        }
        /* A prefix of a keyword has distance 1. The longer common prefix wins a tie. */
        bool is_abbreviation = prefix_length == view.length && prefix_length > 2;
        size_t distance = is_abbreviation ? 1 : compute_edit_distance(view, candidate);
        size_t score =
            (distance + 1) * MAX_COMPARED_BYTES - get_min_size(prefix_length, MAX_COMPARED_BYTES);
        if (score < best) {
            best = score;
            nearest = keywords[i];
        }
    }
    return nearest;
}

static unsigned get_digit_value(char character) {
    character = ascii_to_lower(character);
    return character >= 'a'   ? (unsigned)(character - 'a') + DECIMAL
           : character <= '9' ? (unsigned)(character - '0')
                              : UINT8_MAX;
}

/* strtoull requires a NUL terminator and accepts spaces, signs and prefixes. */
bool string_view_parse_unsigned(string_view view, unsigned base, uint64_t *number) {
    uint64_t total = 0;
    for (size_t i = 0; i < view.length; i++) {
        unsigned digit = get_digit_value(view.bytes[i]);
        if (digit >= base || ckd_mul(&total, total, base) || ckd_add(&total, total, digit)) {
            return false;
        }
    }
    *number = total;
    return view.length > 0;
}

bool string_view_parse_integer(string_view view, int64_t minimum, int64_t maximum,
                               int64_t *number) {
    bool is_negative = view.length > 0 && view.bytes[0] == '-';
    if (is_negative || (view.length > 0 && view.bytes[0] == '+')) {
        view = (string_view){view.bytes + 1, view.length - 1};
    }
    uint64_t magnitude = 0;
    if (!string_view_parse_unsigned(view, DECIMAL, &magnitude) || magnitude > INT64_MAX) {
        return false;
    }
    int64_t value = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (value < minimum || value > maximum) {
        return false;
    }
    *number = value;
    return true;
}
