/* The model of a single-line text field: its text, caret and selection, and the uncommitted
 * composition of an input method. Indices count code points. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include <stddef.h>

enum {
    TEXT_FIELD_MAX_BYTES = 2048,
    TEXT_FIELD_MAX_CHUNK_BYTES = 31, /* maximum text length of one SDL_TEXTINPUT event */
    TEXT_FIELD_CODE_POINT_BYTES = 4  /* length of the longest UTF-8 sequence */
};

#include <stb_textedit.h>

/* One commit of an input method. SDL2 splits a long commit into several chunks; sdl2-compat sends
 * only its first TEXT_FIELD_MAX_CHUNK_BYTES, which may end inside a character. */
typedef struct text_commit {
    char expected[TEXT_FIELD_MAX_BYTES]; /* the last non-empty composition before the commit */
    size_t received_bytes;
    bool differs_from_expected;
    bool is_last_chunk_full;
    char incomplete[TEXT_FIELD_CODE_POINT_BYTES]; /* trailing bytes of a truncated character */
} text_commit;

typedef struct text_field {
    int code_points[TEXT_FIELD_MAX_BYTES];
    int length;
    size_t capacity; /* text capacity in bytes of UTF-8, including the NUL terminator */
    STB_TexteditState state;
    char composition[TEXT_FIELD_MAX_BYTES];
    text_commit commit;
} text_field;

typedef enum text_field_key {
    FIELD_LEFT = 0x200000, /* key values start above every code point */
    FIELD_RIGHT,
    FIELD_WORD_LEFT,
    FIELD_WORD_RIGHT,
    FIELD_HOME,
    FIELD_END,
    FIELD_DELETE,
    FIELD_BACKSPACE,
    FIELD_UNDO,
    FIELD_REDO,
    FIELD_SELECT_ALL,
    FIELD_SHIFT = 0x400000 /* a flag that makes a movement key extend the selection */
} text_field_key;

typedef struct text_field_string {
    char text[TEXT_FIELD_MAX_BYTES];
} text_field_string;

typedef enum text_loss {
    TEXT_LOSS_NONE,
    TEXT_LOSS_FIELD_FULL,
    TEXT_LOSS_EVENT_TRUNCATED /* the end of a commit never arrived, and is unknown */
} text_loss;

/* Replaces the content with `text`, moves the caret to its end and clears the undo history. */
void text_field_reset(text_field *field, const char *text, size_t capacity);
/* Replaces the selection with `text`, whose control characters become spaces. Returns false if
 * `text` was truncated to fit. */
bool text_field_insert_text(text_field *field, const char *text);
/* Inserts the complete characters of one event's `chunk`, and buffers a truncated last
 * character. */
text_loss text_field_receive_chunk(text_field *field, const char *chunk);
/* Call after the last queued chunk. If the commit was truncated, inserts its remainder from the
 * preceding composition. */
text_loss text_field_finish_commit(text_field *field);
void text_field_set_composition(text_field *field, const char *text);
/* `key` is a text_field_key, optionally with FIELD_SHIFT. */
void text_field_apply_key(text_field *field, int key);
/* Moves the caret to `index`; `is_selecting` extends the selection instead of clearing it. */
void text_field_set_caret(text_field *field, int index, bool is_selecting);

int text_field_get_caret(const text_field *field);
/* `*first` equals `*end` if nothing is selected. */
void text_field_get_selection(const text_field *field, int *first, int *end);
text_field_string text_field_get_range(const text_field *field, int first, int end);
text_field_string text_field_get_text(const text_field *field);

#endif
