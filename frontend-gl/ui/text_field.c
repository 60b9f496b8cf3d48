#include "frontend-gl/ui/text_field.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { NO_KEY = FIELD_SELECT_ALL + 1, UTF8_TAG_MASK = 0xC0, UTF8_CONTINUATION_TAG = 0x80 };

static size_t count_utf8_bytes(const int *code_points, int count) {
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        utf8proc_uint8_t encoded[TEXT_FIELD_CODE_POINT_BYTES];
        bytes += (size_t)utf8proc_encode_char(code_points[i], encoded);
    }
    return bytes;
}

static void remove_code_points(text_field *field, int index, int count) {
    field->length -= count;
    memmove(field->code_points + index, field->code_points + index + count,
            (size_t)(field->length - index) * sizeof *field->code_points);
}

/* text_field_insert_text has already checked the capacity. */
static bool insert_code_points(text_field *field, int index, const int *code_points, int count) {
    memmove(field->code_points + index + count, field->code_points + index,
            (size_t)(field->length - index) * sizeof *code_points);
    memcpy(field->code_points + index, code_points, (size_t)count * sizeof *code_points);
    field->length += count;
    return true;
}

static bool is_space(int code_point) {
    return utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS;
}

/* Every code point has width 1 for stb_textedit, so an x coordinate equals an index. */
#define STB_TEXTEDIT_STRING text_field
#define STB_TEXTEDIT_STRINGLEN(field) ((field)->length)
#define STB_TEXTEDIT_LAYOUTROW(row, field, first)                                                  \
    (*(row) = (StbTexteditRow){                                                                    \
         .x1 = (float)(field)->length, .ymax = 1, .num_chars = (field)->length - (first)})
#define STB_TEXTEDIT_GETWIDTH(field, first, index) 1.0F
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(field, index) ((field)->code_points[index])
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_IS_SPACE is_space
#define STB_TEXTEDIT_DELETECHARS remove_code_points
#define STB_TEXTEDIT_INSERTCHARS insert_code_points
#define STB_TEXTEDIT_K_SHIFT FIELD_SHIFT
#define STB_TEXTEDIT_K_LEFT FIELD_LEFT
#define STB_TEXTEDIT_K_RIGHT FIELD_RIGHT
#define STB_TEXTEDIT_K_WORDLEFT FIELD_WORD_LEFT
#define STB_TEXTEDIT_K_WORDRIGHT FIELD_WORD_RIGHT
#define STB_TEXTEDIT_K_TEXTSTART FIELD_HOME
#define STB_TEXTEDIT_K_TEXTEND FIELD_END
#define STB_TEXTEDIT_K_DELETE FIELD_DELETE
#define STB_TEXTEDIT_K_BACKSPACE FIELD_BACKSPACE
#define STB_TEXTEDIT_K_UNDO FIELD_UNDO
#define STB_TEXTEDIT_K_REDO FIELD_REDO
#define STB_TEXTEDIT_K_UP NO_KEY
#define STB_TEXTEDIT_K_DOWN (NO_KEY + 1)
#define STB_TEXTEDIT_K_PGUP (NO_KEY + 2)
#define STB_TEXTEDIT_K_PGDOWN (NO_KEY + 3)
#define STB_TEXTEDIT_K_LINESTART (NO_KEY + 4)
#define STB_TEXTEDIT_K_LINEEND (NO_KEY + 5)
#define STB_TEXTEDIT_IMPLEMENTATION
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized" /* in the unreachable Page Up handler */
#endif
#include <stb_textedit.h>
#pragma GCC diagnostic pop

void text_field_reset(text_field *field, const char *text, size_t capacity) {
    field->length = 0;
    field->commit = (text_commit){};
    field->capacity = capacity < TEXT_FIELD_MAX_BYTES ? capacity : TEXT_FIELD_MAX_BYTES;
    stb_textedit_initialize_state(&field->state, true);
    text_field_insert_text(field, text);
    /* The second initialization removes the insertion from the undo history. */
    stb_textedit_initialize_state(&field->state, true);
    field->state.cursor = field->length;
}

static bool replace_selection(text_field *field, const char *text) {
    int first = 0;
    int end = 0;
    text_field_get_selection(field, &first, &end);
    size_t kept_bytes = count_utf8_bytes(field->code_points, field->length) -
                        count_utf8_bytes(field->code_points + first, end - first);
    text_field_string fitted;
    bool fits = utf8_copy_sanitized(fitted.text, field->capacity - kept_bytes, text, strlen(text));

    int code_points[TEXT_FIELD_MAX_BYTES];
    int count = 0;
    for (const char *next = fitted.text; *next;) {
        utf8proc_int32_t code_point = 0;
        next += utf8proc_iterate((const utf8proc_uint8_t *)next, -1, &code_point);
        if (code_point != '\r' || *next != '\n') {
            code_points[count++] =
                utf8proc_category(code_point) == UTF8PROC_CATEGORY_CC ? ' ' : code_point;
        }
    }
    if (count > 0) {
        stb_textedit_paste(field, &field->state, code_points, count);
    }
    return fits;
}

bool text_field_insert_text(text_field *field, const char *text) {
    field->composition[0] = '\0';
    return replace_selection(field, text);
}

static bool is_continuation_byte(char byte) {
    return ((unsigned char)byte & UTF8_TAG_MASK) == UTF8_CONTINUATION_TAG;
}

/* Returns the length of `text` without a trailing character whose last bytes are missing. */
static size_t measure_complete_prefix(const char *text) {
    size_t length = strlen(text);
    for (size_t count = 1; count < TEXT_FIELD_CODE_POINT_BYTES && count <= length; count++) {
        char lead = text[length - count];
        if (!is_continuation_byte(lead)) {
            return (size_t)utf8proc_utf8class[(unsigned char)lead] > count ? length - count
                                                                           : length;
        }
    }
    return length;
}

text_loss text_field_receive_chunk(text_field *field, const char *chunk) {
    text_commit *commit = &field->commit;
    size_t length = strlen(chunk);
    commit->differs_from_expected =
        commit->differs_from_expected ||
        strncmp(commit->expected + commit->received_bytes, chunk, length) != 0;
    commit->received_bytes += length;
    commit->is_last_chunk_full = length == TEXT_FIELD_MAX_CHUNK_BYTES;

    char joined[TEXT_FIELD_CODE_POINT_BYTES + TEXT_FIELD_MAX_CHUNK_BYTES];
    snprintf(joined, sizeof joined, "%s%s", is_continuation_byte(*chunk) ? commit->incomplete : "",
             chunk);
    size_t complete_length = measure_complete_prefix(joined);
    memcpy(commit->incomplete, joined + complete_length, strlen(joined + complete_length) + 1);
    joined[complete_length] = '\0';
    return text_field_insert_text(field, joined) ? TEXT_LOSS_NONE : TEXT_LOSS_FIELD_FULL;
}

/* Returns the part of commit.expected that was neither inserted nor is still being composed. */
static text_field_string get_missing_text(const text_field *field) {
    const text_commit *commit = &field->commit;
    text_field_string missing = {};
    if (!commit->is_last_chunk_full || commit->differs_from_expected) {
        return missing;
    }
    const char *rest = commit->expected + commit->received_bytes - strlen(commit->incomplete);
    size_t length = strlen(rest);
    size_t composed_length = strlen(field->composition);
    if (composed_length <= length &&
        strcmp(rest + length - composed_length, field->composition) == 0) {
        length -= composed_length;
    }
    memcpy(missing.text, rest, length);
    return missing;
}

text_loss text_field_finish_commit(text_field *field) {
    text_commit *commit = &field->commit;
    if (commit->received_bytes == 0) {
        return TEXT_LOSS_NONE;
    }
    text_field_string missing = get_missing_text(field);
    text_loss loss = *commit->incomplete ? TEXT_LOSS_EVENT_TRUNCATED : TEXT_LOSS_NONE;
    if (*missing.text) {
        commit->incomplete[0] = '\0';
        loss = replace_selection(field, missing.text) ? TEXT_LOSS_NONE : TEXT_LOSS_FIELD_FULL;
    }
    memcpy(commit->expected, field->composition, sizeof commit->expected);
    commit->received_bytes = 0;
    commit->differs_from_expected = false;
    return loss;
}

void text_field_set_composition(text_field *field, const char *text) {
    utf8_copy_sanitized(field->composition, sizeof field->composition, text,
                        measure_complete_prefix(text));
    if (*text) {
        stb_textedit_cut(field, &field->state);
        if (field->commit.received_bytes == 0) {
            memcpy(field->commit.expected, field->composition, sizeof field->commit.expected);
        }
    }
}

/* Returns the nearest grapheme cluster boundary after `index`, or before it if `is_backward`. */
static int find_grapheme_boundary(const text_field *field, int index, bool is_backward) {
    utf8proc_int32_t state = 0;
    int previous = 0;
    for (int i = 1; i < field->length; i++) {
        if (utf8proc_grapheme_break_stateful(field->code_points[i - 1], field->code_points[i],
                                             &state)) {
            if (is_backward ? i >= index : i > index) {
                return is_backward ? previous : i;
            }
            previous = i;
        }
    }
    return is_backward ? previous : field->length;
}

/* Returns whether Backspace removes `code_point` alone, so that a vowel sign can be corrected. */
static bool is_visible_mark(int code_point) {
    const utf8proc_property_t *properties = utf8proc_get_property(code_point);
    return !properties->ignorable && (properties->category == UTF8PROC_CATEGORY_MN ||
                                      properties->category == UTF8PROC_CATEGORY_MC);
}

/* Applies `key` if it moves over or deletes one grapheme cluster. Returns whether it does. */
static bool apply_grapheme_key(text_field *field, int key) {
    int plain_key = key & ~FIELD_SHIFT;
    int caret = field->state.cursor;
    bool has_selection = field->state.select_start != field->state.select_end;
    bool is_backward = plain_key == FIELD_LEFT || plain_key == FIELD_BACKSPACE;
    bool is_movement = plain_key == FIELD_LEFT || plain_key == FIELD_RIGHT;
    bool is_deletion =
        plain_key == FIELD_DELETE || (plain_key == FIELD_BACKSPACE && caret > 0 &&
                                      !is_visible_mark(field->code_points[caret - 1]));
    bool is_selecting = is_movement && key != plain_key;
    if ((!is_movement && !is_deletion) || (has_selection && !is_selecting)) {
        return false;
    }
    text_field_set_caret(field, find_grapheme_boundary(field, caret, is_backward),
                         is_selecting || is_deletion);
    if (is_deletion) {
        stb_textedit_cut(field, &field->state);
    }
    return true;
}

void text_field_apply_key(text_field *field, int key) {
    if (key == FIELD_SELECT_ALL) {
        text_field_set_caret(field, 0, false);
        text_field_set_caret(field, field->length, true);
        return;
    }
    if (!apply_grapheme_key(field, key)) {
        stb_textedit_key(field, &field->state, key);
    }
    if (key == FIELD_UNDO || key == FIELD_REDO) {
        text_field_set_caret(field, field->state.cursor, false); /* clears the stale selection */
    }
}

void text_field_set_caret(text_field *field, int index, bool is_selecting) {
    (is_selecting ? stb_textedit_drag : stb_textedit_click)(field, &field->state, (float)index, 0);
}

int text_field_get_caret(const text_field *field) {
    return field->state.cursor;
}

void text_field_get_selection(const text_field *field, int *first, int *end) {
    int from = field->state.select_start;
    int to = field->state.select_end;
    *first = from == to ? field->state.cursor : from < to ? from : to;
    *end = from == to ? field->state.cursor : from < to ? to : from;
}

text_field_string text_field_get_range(const text_field *field, int first, int end) {
    text_field_string part;
    char *next = part.text;
    for (int i = first; i < end; i++) {
        next += utf8proc_encode_char(field->code_points[i], (utf8proc_uint8_t *)next);
    }
    *next = '\0';
    return part;
}

text_field_string text_field_get_text(const text_field *field) {
    return text_field_get_range(field, 0, field->length);
}
