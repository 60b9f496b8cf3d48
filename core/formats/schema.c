#include "core/formats/schema.h"

#include "core/formats/parse_error.h"

#include <string.h>

enum { DEFAULT_BRIGHTNESS_PERCENT = 100, MAX_BRIGHTNESS_PERCENT = 1000, MAX_PAR = 9999 };

const char *const mbi_section_names[SECTION_COUNT] = {"level",  "objects", "ghosts",
                                                      "replay", "checks",  "inputs"};
const char *const mbi_level_keys[LEVEL_KEY_COUNT] = {
    "format",   "name",           "tip", "author", "sky", "brightness", "start",
    "capacity", "switch_seconds", "par", "spoiler"};
const char *const mbi_replay_keys[REPLAY_KEY_COUNT] = {"format", "rules", "level",
                                                       "result", "ticks", "throws"};
const char *const mbi_result_names[2] = {"playing", "won"};
const char *const mbi_input_keywords[INPUT_KEYWORD_COUNT] = {"left", "right", "dash",
                                                             "act",  "drop",  "end"};

static const number_field NUMBER_FIELDS[] = {
    {KEY_BRIGHTNESS, offsetof(mb_description, brightness), 1, MAX_BRIGHTNESS_PERCENT,
     DEFAULT_BRIGHTNESS_PERCENT},
    {KEY_START, offsetof(mb_description, layout.start), 0, MB_SLOTS - 1, 0},
    {KEY_CAPACITY, offsetof(mb_description, layout.capacity), 1, MB_MAX_CAPACITY,
     MB_DEFAULT_CAPACITY},
    {KEY_SWITCH_SECONDS, offsetof(mb_description, layout.switch_seconds), 1, MB_MAX_SWITCH_SECONDS,
     MB_DEFAULT_SWITCH_SECONDS},
    {KEY_PAR, offsetof(mb_description, par), 0, MAX_PAR, MB_NONE},
    {KEY_SPOILER, offsetof(mb_description, spoiler), 0, 1, 0},
};

section mbi_find_section(const char *name) {
    return (section)string_view_find_keyword(string_view_from_string(name), mbi_section_names,
                                             SECTION_COUNT);
}

string_view mbi_get_key_stem(const char *key) {
    return (string_view){key, strcspn(key, ".")};
}

level_key mbi_find_level_key(const char *key) {
    return (level_key)string_view_find_keyword(mbi_get_key_stem(key), mbi_level_keys,
                                               LEVEL_KEY_COUNT);
}

const number_field *mbi_find_number_field(level_key key) {
    for (size_t i = 0; i < sizeof NUMBER_FIELDS / sizeof *NUMBER_FIELDS; i++) {
        if (NUMBER_FIELDS[i].key == key) {
            return &NUMBER_FIELDS[i];
        }
    }
    return nullptr;
}

int32_t mbi_get_field_number(const mb_description *description, const number_field *field) {
    const void *value = (const char *)description + field->offset;
    /* A program that was compiled without a flag leaves arbitrary padding in its byte. */
    return field->maximum == 1 ? *(const uint8_t *)value != 0 : *(const int32_t *)value;
}

void mbi_set_field_number(mb_description *description, const number_field *field, int32_t number) {
    void *value = (char *)description + field->offset;
    if (field->maximum == 1) {
        *(bool *)value = number != 0;
    } else {
        *(int32_t *)value = number;
    }
}

mb_kind mb_kind_named(const char *name, size_t length, mb_error *error) {
    const char *names[MB_KIND_COUNT];
    for (int kind = 0; kind < MB_KIND_COUNT; kind++) {
        names[kind] = mb_kind_name((mb_kind)kind);
    }
    string_view typed = {name, length};
    mb_kind kind = (mb_kind)string_view_find_keyword(typed, names, MB_KIND_COUNT);
    if (kind == MB_NO_KIND && error) {
        /* The game and the manual say "gate", for which edit distance would suggest another
         * kind. */
        bool is_gate = string_view_is_keyword(typed, "gate");
        mbi_set_unknown_keyword_error(error, MB_ERROR_UNKNOWN_KIND, typed,
                                      is_gate ? &names[MB_ONEWAY_RIGHT] : names,
                                      is_gate ? 1 : MB_KIND_COUNT);
    }
    return kind;
}
