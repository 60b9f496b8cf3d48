/* Finds trailing comments that read as more data, as in `nail = 6; fire = 8`. A comment on a line
 * of its own is how data is disabled, so it gets no warning. */
#include "core/formats/parser.h"

#include <string.h>

static const char COMMENT_MARKS[] = ";#";

typedef struct warning_list {
    mb_error *warnings;
    size_t capacity, count;
} warning_list;

static bool is_slot_number(string_view token) {
    int64_t slot = 0;
    return string_view_parse_integer(token, 0, MB_SLOTS - 1, &slot);
}

static bool is_unsigned_integer(string_view token) {
    int64_t number = 0;
    return string_view_parse_integer(token, 0, INT64_MAX, &number);
}

/* Returns whether `token` is valid as a key in `current`, or in the level section next to it. */
static bool is_key(section current, string_view token) {
    if (current == SECTION_INPUTS) {
        return is_unsigned_integer(token);
    }
    return mb_kind_named(token.bytes, token.length, nullptr) != MB_NO_KIND ||
           string_view_find_keyword(token, mbi_level_keys, LEVEL_KEY_COUNT) >= 0;
}

/* Returns whether `token` is valid as a value in `current`. `key` is the last key in the comment;
 * it is empty if `token` would extend the list before the comment. */
static bool is_value(section current, string_view key, string_view token) {
    if (current == SECTION_INPUTS) {
        return string_view_find_keyword(token, mbi_input_keywords, INPUT_KEYWORD_COUNT) >= 0;
    }
    if (key.length == 0) {
        return current != SECTION_LEVEL && is_slot_number(token);
    }
    return is_unsigned_integer(token) || string_view_is_keyword(key, mbi_level_keys[KEY_SKY]);
}

/* Returns whether `text`, up to its first comment mark, consists only of values and `key = values`
 * groups. Values before the first key count only if `can_extend_list` is set. */
static bool is_data_text(section current, const char *text, bool can_extend_list) {
    string_view key = {};
    bool ends_with_value = false;
    for (text += strspn(text, ", \t"); *text && !strchr(COMMENT_MARKS, *text);
         text += strspn(text, ", \t")) {
        const string_view token = {text, strcspn(text, ", \t=:;#")};
        text += token.length;
        text += strspn(text, " \t");
        ends_with_value = *text != '=' && *text != ':';
        if (ends_with_value ? !(key.length || can_extend_list) || !is_value(current, key, token)
                            : !is_key(current, token)) {
            return false;
        }
        if (!ends_with_value) {
            key = token;
            text++;
        }
    }
    return ends_with_value;
}

/* Only the text after the first mark can extend the list: `; see issue #12` is prose. */
static bool has_data_in_comment(section current, const char *comment) {
    for (const char *mark = comment; *mark;) {
        const char *text = mark + strspn(mark, COMMENT_MARKS);
        if (is_data_text(current, text, mark == comment)) {
            return true;
        }
        mark = text + strcspn(text, COMMENT_MARKS);
    }
    return false;
}

static bool collect_warning(void *user, const ini_entry *entry) {
    warning_list *list = user;
    if (!entry->key || !*entry->comment) {
        return true;
    }
    const section current = mbi_find_section(entry->section);
    const bool is_checked =
        current == SECTION_OBJECTS || current == SECTION_GHOSTS || current == SECTION_INPUTS ||
        (current == SECTION_LEVEL && !mbi_is_free_text_key(mbi_find_level_key(entry->key)));
    if (is_checked && has_data_in_comment(current, entry->comment) &&
        list->count++ < list->capacity) {
        mb_error *warning = &list->warnings[list->count - 1];
        const char *typed_comment = entry->text + (entry->comment_start - entry->value_start);
        mbi_set_token_error(warning, MB_WARNING_DATA_IN_COMMENT,
                            string_view_from_string(typed_comment));
        mbi_set_error_line(warning, entry);
    }
    return true;
}

/* Returns the length of `bytes` up to the end of the last line that could have a comment mark, in
 * ASCII or full width. This excludes the long [checks] and [inputs] of a recorded replay. */
static size_t get_commented_length(const char *bytes, size_t length) {
    /* The first UTF-8 byte of each character that normalizes to a comment mark. */
    static const char LEAD_BYTES[] = ";#\xcd\xef";
    size_t end = 0;
    for (const char *lead = LEAD_BYTES; *lead; lead++) {
        while (end < length) {
            const char *mark = memchr(bytes + end, *lead, length - end);
            if (!mark) {
                break;
            }
            const char *newline = memchr(mark, '\n', length - (size_t)(mark - bytes));
            end = newline ? (size_t)(newline - bytes) + 1 : length;
        }
    }
    return end;
}

size_t mb_description_list_warnings(const void *bytes, size_t length, mb_error *warnings,
                                    size_t capacity) {
    warning_list list = {.warnings = warnings, .capacity = capacity};
    if (length <= MB_MAX_REPLAY_BYTES) {
        ini_read(bytes, get_commented_length(bytes, length), collect_warning, &list);
    }
    return list.count;
}
