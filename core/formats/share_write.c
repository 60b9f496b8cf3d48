/* Writes the records of a share code. */
#include "core/formats/share_code.h"
#include "core/formats/writer.h"

#include <string.h>

const uint8_t mbi_code_key_tags[LEVEL_KEY_COUNT] = {
    [KEY_NAME] = 1,       [KEY_TIP] = 3,
    [KEY_AUTHOR] = 5,     [KEY_SKY] = 7,
    [KEY_BRIGHTNESS] = 9, [KEY_PAR] = 11,
    [KEY_SPOILER] = 13,   [KEY_START] = 4,
    [KEY_CAPACITY] = 6,   [KEY_SWITCH_SECONDS] = 8,
};

/* Appends the record `tag` to `body`, and frees `value`. */
static void append_record(text_buffer *body, unsigned tag, text_buffer *value) {
    mbi_append_varint(body, tag);
    mbi_append_varint(body, value->length);
    text_buffer_append_bytes(body, text_buffer_get_string(value), value->length);
    body->failed |= value->failed;
    text_buffer_free(value);
}

static void append_field_record(text_buffer *body, const level_field *field) {
    level_key key = mbi_find_level_key(field->key);
    text_buffer value = {};
    if (key == KEY_NAME || key == KEY_TIP) {
        const char *suffix = strchr(field->key, '.');
        const char *language = suffix ? suffix + 1 : "";
        text_buffer_append_bytes(&value, language, strlen(language) + 1);
    }
    if (field->text) {
        mbi_append_field_value(&value, field);
    } else {
        mbi_append_varint(&value, (uint32_t)field->number);
    }
    append_record(body, mbi_code_key_tags[key], &value);
}

static void append_objects(text_buffer *value, const mb_object *objects, int32_t count) {
    for (int i = 0; i < count; i++) {
        mbi_append_varint(value, (uint64_t)objects[i].kind << 1 | objects[i].ghost);
        mbi_append_varint(value, (uint64_t)objects[i].slot);
    }
}

/* The objects come from `level`, which is sorted, so equal levels have equal codes. */
static void append_level_records(text_buffer *body, const mb_description *description,
                                 const mb_level *level) {
    text_buffer objects = {};
    append_objects(&objects, level->items, level->item_count);
    append_objects(&objects, level->obstacles, level->obstacle_count);
    append_record(body, CODE_TAG_OBJECTS, &objects);
    level_field_list fields;
    mbi_list_level_fields(description, &fields);
    for (int i = 0; i < fields.count; i++) {
        if (mbi_find_level_key(fields.list[i].key) != KEY_FORMAT) {
            append_field_record(body, &fields.list[i]);
        }
    }
}

static void append_inputs_record(text_buffer *body, const mb_input *inputs, int64_t count) {
    text_buffer runs = {};
    for (int64_t start = 0, end = 0; start < count; start = end) {
        mb_input input = inputs[start] & MB_INPUT_ALL;
        while (end < count && (inputs[end] & MB_INPUT_ALL) == input) {
            end++;
        }
        mbi_append_varint(&runs, (uint64_t)(end - start - 1) << BUTTON_COUNT | input);
    }
    append_record(body, CODE_TAG_INPUTS, &runs);
}

static void append_outcome_record(text_buffer *body, const mb_level *level, const mb_state *state) {
    text_buffer outcome = {};
    mbi_append_varint(&outcome, MB_RULES_VERSION);
    mbi_append_varint(&outcome, state->won);
    mbi_append_varint(&outcome, (uint64_t)state->throws);
    mbi_append_varint(&outcome, mb_state_hash(level, state));
    append_record(body, CODE_TAG_OUTCOME, &outcome);
}

mb_text mb_description_write_code(const mb_description *description) {
    mb_level level;
    if (!mb_level_init(&level, &description->layout, nullptr)) {
        return (mb_text){};
    }
    text_buffer body = {};
    append_level_records(&body, description, &level);
    return mbi_encode_envelope(&body);
}

mb_text mb_replay_write_code(const mb_description *description, const mb_input *inputs,
                             size_t count) {
    mb_level level;
    if (!mb_level_init(&level, &description->layout, nullptr)) {
        return (mb_text){};
    }
    mb_state state;
    mb_state_start(&level, &state);
    mb_play(&level, &state, inputs, count <= MB_MAX_REPLAY_TICKS ? count : MB_MAX_REPLAY_TICKS + 1);
    text_buffer body = {.failed = state.tick > MB_MAX_REPLAY_TICKS};
    append_level_records(&body, description, &level);
    append_inputs_record(&body, inputs, state.tick);
    append_outcome_record(&body, &level, &state);
    return mbi_encode_envelope(&body);
}
