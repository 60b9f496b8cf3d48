/* Parses the entries of [replay], [checks] and [inputs]. */
#include "core/formats/parser.h"

#include "base/dynamic_array.h"

#include <string.h>

enum { HEXADECIMAL = 16 };

static bool read_hash(level_parser *parser, const ini_entry *entry, uint64_t *hash) {
    string_view token = string_view_from_string(entry->value);
    return (token.length == HASH_DIGITS && string_view_parse_unsigned(token, HEXADECIMAL, hash)) ||
           mbi_set_token_error(parser->error, MB_ERROR_NOT_A_HASH, token);
}

static bool read_result(level_parser *parser, const ini_entry *entry) {
    int result =
        string_view_find_keyword(string_view_from_string(entry->value), mbi_result_names, 2);
    parser->replay->has_outcome = true;
    parser->replay->won = result > 0;
    return result >= 0 || mbi_set_token_error(parser->error, MB_ERROR_NOT_A_RESULT,
                                              string_view_from_string(entry->value));
}

bool mbi_read_replay_key(level_parser *parser, const ini_entry *entry) {
    int key = string_view_find_keyword(string_view_from_string(entry->key), mbi_replay_keys,
                                       REPLAY_KEY_COUNT);
    if (key < 0) {
        return mbi_set_unknown_keyword_error(parser->error, MB_ERROR_UNKNOWN_KEY,
                                             string_view_from_string(entry->key), mbi_replay_keys,
                                             REPLAY_KEY_COUNT);
    }
    if (!mbi_check_unique_key(parser, entry, &parser->replay_key_lines[key])) {
        return false;
    }
    mb_replay *replay = parser->replay;
    switch (key) {
    case REPLAY_FORMAT:
        return mbi_read_format(parser, entry);
    case REPLAY_RULES:
        return mbi_read_number(parser, entry, 0, INT32_MAX, &replay->rules);
    case REPLAY_LEVEL:
        return read_hash(parser, entry, &replay->level_hash);
    case REPLAY_RESULT:
        return read_result(parser, entry);
    case REPLAY_THROWS:
        return mbi_read_number(parser, entry, 0, MB_MAX_REPLAY_TICKS, &replay->throws);
    default: {
        int32_t ticks = 0;
        bool ok = mbi_read_number(parser, entry, 0, MB_MAX_REPLAY_TICKS, &ticks);
        replay->ticks = ticks;
        return ok;
    }
    }
}

static bool read_tick(level_parser *parser, const ini_entry *entry, int64_t previous,
                      int64_t *tick) {
    if (!string_view_parse_integer(string_view_from_string(entry->key), 0, MB_MAX_REPLAY_TICKS,
                                   tick)) {
        mbi_set_token_error(parser->error, MB_ERROR_NOT_A_TICK,
                            string_view_from_string(entry->key));
        parser->error->limit = MB_MAX_REPLAY_TICKS;
        return false;
    }
    return *tick > previous ||
           mbi_set_number_error(parser->error, MB_ERROR_TICK_NOT_RISING, *tick, previous);
}

bool mbi_read_check(level_parser *parser, const ini_entry *entry) {
    mb_replay *replay = parser->replay;
    int64_t previous = replay->check_count ? replay->checks[replay->check_count - 1].tick : MB_NONE;
    mb_check check = {};
    if (!read_tick(parser, entry, previous, &check.tick) ||
        !read_hash(parser, entry, &check.hash)) {
        return false;
    }
    mb_check *checks =
        array_grow(replay->checks, &parser->check_capacity, replay->check_count + 1, sizeof check);
    if (parser->check_capacity <= replay->check_count) {
        return mbi_set_error(parser->error, MB_ERROR_OUT_OF_MEMORY);
    }
    replay->checks = checks;
    checks[replay->check_count++] = check;
    return true;
}

bool mbi_parse_input_keywords(const char *text, unsigned *keyword_mask,
                              string_view *unknown_token) {
    while (string_view_read_token(&text, unknown_token)) {
        int index =
            string_view_find_keyword(*unknown_token, mbi_input_keywords, INPUT_KEYWORD_COUNT);
        if (index < 0) {
            return false;
        }
        *keyword_mask |= 1U << index;
    }
    return true;
}

static bool read_buttons(level_parser *parser, const ini_entry *entry, mb_input *input) {
    unsigned keyword_mask = 0;
    string_view token;
    if (!mbi_parse_input_keywords(entry->value, &keyword_mask, &token)) {
        return mbi_set_unknown_keyword_error(parser->error, MB_ERROR_UNKNOWN_BUTTON, token,
                                             mbi_input_keywords, INPUT_KEYWORD_COUNT);
    }
    *input = keyword_mask & MB_INPUT_ALL;
    parser->has_end = keyword_mask != *input;
    return !(parser->has_end && *input) || mbi_set_error(parser->error, MB_ERROR_END_NOT_ALONE);
}

bool mbi_read_input(level_parser *parser, const ini_entry *entry) {
    if (parser->has_end) {
        return mbi_set_error(parser->error, MB_ERROR_AFTER_END);
    }
    int64_t tick = 0;
    mb_input input = 0;
    if (!read_tick(parser, entry, parser->last_input_tick, &tick) ||
        !read_buttons(parser, entry, &input)) {
        return false;
    }
    return mbi_append_input(parser, tick, input) ||
           mbi_set_error(parser->error, MB_ERROR_OUT_OF_MEMORY);
}

bool mbi_append_input(level_parser *parser, int64_t tick, mb_input input) {
    mb_replay *replay = parser->replay;
    mb_input *inputs =
        (size_t)tick < parser->input_capacity
            ? replay->inputs
            : array_grow(replay->inputs, &parser->input_capacity, (size_t)tick + 1, sizeof input);
    if (parser->input_capacity <= (size_t)tick) {
        return false;
    }
    memset(inputs + replay->input_count, parser->held, (size_t)tick - replay->input_count);
    inputs[tick] = input;
    replay->inputs = inputs;
    replay->input_count = (size_t)tick + !parser->has_end;
    parser->last_input_tick = tick;
    parser->held = input & HELD_BUTTONS;
    return true;
}
