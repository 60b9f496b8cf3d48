/* Locale-independent parsing of keywords, lists and integers. */
#ifndef BASE_STRING_VIEW_H
#define BASE_STRING_VIEW_H

#include <stddef.h>
#include <stdint.h>

/* A range of bytes that is not necessarily NUL-terminated. */
typedef struct string_view {
    const char *bytes;
    size_t length;
} string_view;

string_view string_view_from_string(const char *text);
/* Returns the bytes from `start` to `end` without leading or trailing blanks. No-break and
 * ideographic spaces count as blanks. */
string_view string_view_trim(const char *start, const char *end);
/* Stores in `next` the next token at `*cursor`, in a list separated by blanks or commas, and
 * advances `*cursor`. Returns false at the end of the list. */
bool string_view_read_token(const char **cursor, string_view *next);
/* Returns whether `view` equals the lower-case `keyword`, ignoring ASCII letter case. */
bool string_view_is_keyword(string_view view, const char *keyword);
/* Returns the index of `view` among the `count` `keywords`, ignoring letter case, or -1. */
int string_view_find_keyword(string_view view, const char *const *keywords, int count);
/* Returns the element of `keywords` with the smallest edit distance to `view`. `count` must be at
 * least 1. */
const char *string_view_find_nearest_keyword(string_view view, const char *const *keywords,
                                             int count);
/* Parses `view` as a decimal integer into `number`. Returns false if it is not an integer from
 * `minimum` to `maximum`. */
bool string_view_parse_integer(string_view view, int64_t minimum, int64_t maximum, int64_t *number);
/* Parses `view` as an unsigned 64-bit integer in `base`, 10 or 16. Returns false if it is
 * invalid. */
bool string_view_parse_unsigned(string_view view, unsigned base, uint64_t *number);

static inline char ascii_to_lower(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static inline bool ascii_is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\v' || character == '\f';
}

#endif
