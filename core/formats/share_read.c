/* Reads the records of a share code. The level's records are converted to a level file and parsed,
 * so a code and a file accept exactly the same values. */
#include "core/formats/localized_text.h"
#include "core/formats/parser.h"
#include "core/formats/share_code.h"

#include <stdlib.h>
#include <string.h>

typedef struct code_records {
    text_buffer level_file;
    string_view inputs, outcome; /* `bytes` is nullptr if the record is absent */
} code_records;

static mb_error_code convert_objects(text_buffer *file, string_view value) {
    for (int count = 0; value.length > 0; count++) {
        uint64_t kind_and_ghost = 0;
        uint64_t slot = 0;
        if (count == MB_MAX_OBJECTS || !mbi_read_varint(&value, UINT64_MAX, &kind_and_ghost) ||
            !mbi_read_varint(&value, MB_SLOTS - 1, &slot)) {
            return MB_ERROR_CODE_MALFORMED;
        }
        if (kind_and_ghost >> 1 >= MB_KIND_COUNT) {
            return MB_ERROR_CODE_NEWER;
        }
        ini_write_section(file,
                          mbi_section_names[kind_and_ghost & 1 ? SECTION_GHOSTS : SECTION_OBJECTS]);
        ini_write_number(file, mb_kind_name((mb_kind)(kind_and_ghost >> 1)), (int64_t)slot);
    }
    return MB_OK;
}

/* Moves the NUL-terminated language at the front of `value` to `file`, as a key's suffix. */
static bool convert_language(text_buffer *file, string_view *value) {
    const char *language = value->bytes;
    if (!memchr(language, '\0', value->length) || (*language && !mbi_is_valid_language(language))) {
        return false;
    }
    text_buffer_append_format(file, "%s%s", *language ? "." : "", language);
    size_t size = strlen(language) + 1;
    *value = (string_view){value->bytes + size, value->length - size};
    return true;
}

static bool convert_field(text_buffer *file, level_key key, string_view value) {
    ini_write_section(file, mbi_section_names[SECTION_LEVEL]);
    if (mbi_find_number_field(key)) {
        uint64_t number = 0;
        bool is_valid = mbi_read_varint(&value, INT32_MAX, &number) && value.length == 0;
        ini_write_number(file, mbi_level_keys[key], (int64_t)number);
        return is_valid;
    }
    text_buffer_append_string(file, mbi_level_keys[key]);
    if ((key == KEY_NAME || key == KEY_TIP) && !convert_language(file, &value)) {
        return false;
    }
    text_buffer_append_string(file, " = ");
    text_buffer_append_bytes(file, value.bytes, value.length);
    text_buffer_append_string(file, "\n");
    return !memchr(value.bytes, '\n', value.length) && !memchr(value.bytes, '\r', value.length);
}

static mb_error_code convert_record(code_records *records, uint64_t tag, string_view value) {
    if (tag == CODE_TAG_OBJECTS) {
        return convert_objects(&records->level_file, value);
    }
    if (tag == CODE_TAG_INPUTS || tag == CODE_TAG_OUTCOME) {
        string_view *record = tag == CODE_TAG_INPUTS ? &records->inputs : &records->outcome;
        bool is_repeated = record->bytes != nullptr;
        *record = value;
        return is_repeated ? MB_ERROR_CODE_MALFORMED : MB_OK;
    }
    for (level_key key = KEY_NAME; key < LEVEL_KEY_COUNT; key++) {
        if (mbi_code_key_tags[key] == tag) {
            return convert_field(&records->level_file, key, value) ? MB_OK
                                                                   : MB_ERROR_CODE_MALFORMED;
        }
    }
    return tag & 1 ? MB_OK : MB_ERROR_CODE_NEWER;
}

static mb_error_code split_records(code_records *records, string_view body) {
    mb_error_code result = MB_OK;
    while (result == MB_OK && body.length > 0) {
        uint64_t tag = 0;
        uint64_t length = 0;
        if (records->level_file.length > MB_MAX_LEVEL_BYTES ||
            !mbi_read_varint(&body, UINT64_MAX, &tag) ||
            !mbi_read_varint(&body, UINT64_MAX, &length) || length > body.length) {
            return MB_ERROR_CODE_MALFORMED;
        }
        result = convert_record(records, tag, (string_view){body.bytes, (size_t)length});
        body = (string_view){body.bytes + length, body.length - (size_t)length};
    }
    return records->level_file.failed ? MB_ERROR_OUT_OF_MEMORY : result;
}

/* Expands `runs` into `inputs`, unless that is nullptr. Returns the tick count, or MB_NONE if
 * `runs` is malformed or exceeds MB_MAX_REPLAY_TICKS. */
static int64_t expand_runs(string_view runs, mb_input *inputs) {
    int64_t tick_count = 0;
    while (runs.length > 0) {
        uint64_t run = 0;
        if (!mbi_read_varint(&runs, UINT64_MAX, &run) ||
            run >> BUTTON_COUNT >= (uint64_t)(MB_MAX_REPLAY_TICKS - tick_count)) {
            return MB_NONE;
        }
        int64_t run_length = (int64_t)(run >> BUTTON_COUNT) + 1;
        if (inputs) {
            memset(inputs + tick_count, (int)(run & MB_INPUT_ALL), (size_t)run_length);
        }
        tick_count += run_length;
    }
    return tick_count;
}

static mb_error_code read_recording(mb_replay *replay, code_records *records) {
    int64_t tick_count = expand_runs(records->inputs, nullptr);
    uint64_t rules = 0;
    uint64_t won = 0;
    uint64_t throws = 0;
    uint64_t state_hash = 0;
    string_view *outcome = &records->outcome;
    if (!records->inputs.bytes || tick_count == MB_NONE ||
        !mbi_read_varint(outcome, INT32_MAX, &rules) || !mbi_read_varint(outcome, 1, &won) ||
        !mbi_read_varint(outcome, MB_MAX_REPLAY_TICKS, &throws) ||
        !mbi_read_varint(outcome, UINT64_MAX, &state_hash) || outcome->length > 0) {
        return MB_ERROR_CODE_MALFORMED;
    }
    replay->inputs = malloc((size_t)tick_count + 1);
    replay->checks = malloc(sizeof *replay->checks);
    if (!replay->inputs || !replay->checks) {
        return MB_ERROR_OUT_OF_MEMORY;
    }
    replay->input_count = (size_t)expand_runs(records->inputs, replay->inputs);
    replay->checks[replay->check_count++] = (mb_check){tick_count, state_hash};
    replay->has_outcome = true;
    replay->rules = (int32_t)rules;
    replay->won = won != 0;
    replay->ticks = tick_count;
    replay->throws = (int32_t)throws;
    return MB_OK;
}

static bool read_records(mb_replay *replay, code_records *records, mb_error *error) {
    level_parser parser;
    if (!mbi_read_text_file(&parser, replay, records->level_file.bytes, records->level_file.length,
                            error)) {
        return error->code != MB_ERROR_OUT_OF_MEMORY &&
               mbi_set_error(error, MB_ERROR_CODE_MALFORMED);
    }
    mb_level level;
    if (!mb_level_init(&level, &replay->description.layout, error)) {
        return false;
    }
    if (!records->inputs.bytes && !records->outcome.bytes) {
        return true;
    }
    replay->level_hash = level.hash;
    mb_error_code result = read_recording(replay, records);
    if (result != MB_OK) {
        mb_replay_free(replay);
        return mbi_set_error(error, result);
    }
    return true;
}

bool mbi_read_share_code(mb_replay *replay, string_view text, mb_error *error) {
    text_buffer body = {};
    code_records records = {};
    int32_t line = 0;
    bool is_read = mbi_decode_envelope(text, &body, &line, error);
    if (is_read) {
        mb_error_code result = split_records(&records, (string_view){body.bytes, body.length});
        is_read =
            result == MB_OK ? read_records(replay, &records, error) : mbi_set_error(error, result);
    }
    if (!is_read) {
        error->line = line;
    }
    text_buffer_free(&records.level_file);
    text_buffer_free(&body);
    return is_read;
}
