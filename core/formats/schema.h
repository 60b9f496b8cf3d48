/* The sections and keys of level files and replays, which the readers and writers share. */
#ifndef CORE_FORMATS_SCHEMA_H
#define CORE_FORMATS_SCHEMA_H

#include "base/string_view.h"
#include "mobyrinth.h"

enum { FORMAT_VERSION = 1, HASH_DIGITS = 16 };

typedef enum section {
    SECTION_NONE = -1,
    SECTION_LEVEL,
    SECTION_OBJECTS,
    SECTION_GHOSTS,
    SECTION_REPLAY,
    SECTION_CHECKS,
    SECTION_INPUTS,
    SECTION_COUNT,
    LEVEL_SECTION_COUNT = SECTION_REPLAY
} section;
extern const char *const mbi_section_names[SECTION_COUNT];
section mbi_find_section(const char *name);

/* The keys of [level], in the order in which they are written. */
typedef enum level_key {
    KEY_NONE = -1,
    KEY_FORMAT,
    KEY_NAME,
    KEY_TIP,
    KEY_AUTHOR,
    KEY_SKY,
    KEY_BRIGHTNESS,
    KEY_START,
    KEY_CAPACITY,
    KEY_SWITCH_SECONDS,
    KEY_PAR,
    KEY_SPOILER,
    LEVEL_KEY_COUNT
} level_key;
extern const char *const mbi_level_keys[LEVEL_KEY_COUNT];
/* Returns `key` without its language suffix. */
string_view mbi_get_key_stem(const char *key);
/* Returns the level_key of `key`, ignoring any language suffix, or KEY_NONE. */
level_key mbi_find_level_key(const char *key);

/* The value of a free-text key is the rest of its line as typed, with no comment. */
static inline bool mbi_is_free_text_key(level_key key) {
    return key == KEY_NAME || key == KEY_TIP || key == KEY_AUTHOR;
}

/* A key of [level] whose value is at `offset` in mb_description: a bool if `maximum` is 1, and
 * otherwise an int32_t. */
typedef struct number_field {
    level_key key;
    uint32_t offset;
    int32_t minimum, maximum;
    int32_t default_value; /* the value if the key is absent, or MB_NONE */
} number_field;
/* Returns the number_field of `key`, or nullptr if `key` is not numeric. */
const number_field *mbi_find_number_field(level_key key);
int32_t mbi_get_field_number(const mb_description *description, const number_field *field);
void mbi_set_field_number(mb_description *description, const number_field *field, int32_t number);

typedef enum replay_key {
    REPLAY_FORMAT,
    REPLAY_RULES,
    REPLAY_LEVEL,
    REPLAY_RESULT,
    REPLAY_TICKS,
    REPLAY_THROWS,
    REPLAY_KEY_COUNT
} replay_key;
extern const char *const mbi_replay_keys[REPLAY_KEY_COUNT];
/* The result keywords, indexed by mb_state.won. */
extern const char *const mbi_result_names[2];

/* Keyword n names the input bit 1 << n; the last keyword is "end". */
enum {
    BUTTON_COUNT = 5,
    INPUT_KEYWORD_COUNT,
    HELD_BUTTONS = MB_INPUT_LEFT | MB_INPUT_RIGHT | MB_INPUT_DASH
};
static_assert(MB_INPUT_ALL == (1 << BUTTON_COUNT) - 1, "each input bit needs a keyword");
extern const char *const mbi_input_keywords[INPUT_KEYWORD_COUNT];

#endif
