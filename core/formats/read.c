#include "core/formats/parser.h"
#include "core/formats/share_code.h"

#include <stdlib.h>
#include <string.h>

bool mbi_check_unique_key(level_parser *parser, const ini_entry *entry, int32_t *first_line) {
    if (*first_line) {
        return mbi_set_number_error(parser->error, MB_ERROR_REPEATED_KEY, *first_line, MB_NONE);
    }
    *first_line = entry->line;
    return true;
}

bool mbi_read_number(level_parser *parser, const ini_entry *entry, int32_t minimum, int32_t maximum,
                     int32_t *number) {
    int64_t value = 0;
    if (!string_view_parse_integer(string_view_from_string(entry->value), minimum, maximum,
                                   &value)) {
        mbi_set_token_error(parser->error, MB_ERROR_NOT_A_NUMBER,
                            string_view_from_string(entry->value));
        parser->error->number = minimum;
        parser->error->limit = maximum;
        return false;
    }
    *number = (int32_t)value;
    return true;
}

bool mbi_read_format(level_parser *parser, const ini_entry *entry) {
    int32_t format = 0;
    return mbi_read_number(parser, entry, 1, FORMAT_VERSION, &format);
}

static bool read_heading(level_parser *parser, const ini_entry *entry) {
    parser->section = mbi_find_section(entry->section);
    if (parser->section == SECTION_NONE) {
        return mbi_set_unknown_keyword_error(parser->error, MB_ERROR_UNKNOWN_SECTION,
                                             string_view_from_string(entry->section),
                                             mbi_section_names, SECTION_COUNT);
    }
    parser->section_lines[parser->section] = entry->line;
    parser->replay->has_level |= parser->section < LEVEL_SECTION_COUNT;
    return true;
}

bool mbi_read_entry(level_parser *parser, const ini_entry *entry) {
    static bool (*const READERS[SECTION_COUNT])(level_parser *, const ini_entry *) = {
        [SECTION_LEVEL] = mbi_read_level_key, [SECTION_OBJECTS] = mbi_read_objects,
        [SECTION_GHOSTS] = mbi_read_objects,  [SECTION_REPLAY] = mbi_read_replay_key,
        [SECTION_CHECKS] = mbi_read_check,    [SECTION_INPUTS] = mbi_read_input,
    };
    bool ok = !entry->key                       ? read_heading(parser, entry)
              : parser->section == SECTION_NONE ? mbi_set_error(parser->error, MB_ERROR_NO_SECTION)
                                                : READERS[parser->section](parser, entry);
    return ok || mbi_set_error_line(parser->error, entry);
}

static bool visit_entry(void *parser, const ini_entry *entry) {
    return mbi_read_entry(parser, entry);
}

bool mbi_set_syntax_error(mb_error *error, ini_status status, int32_t line) {
    static const mb_error_code CODES[] = {
        [INI_NOT_TEXT] = MB_ERROR_NOT_TEXT,
        [INI_BAD_LINE] = MB_ERROR_BAD_LINE,
        [INI_LONG_NAME] = MB_ERROR_LONG_KEY,
        [INI_NO_MEMORY] = MB_ERROR_OUT_OF_MEMORY,
    };
    mbi_set_error(error, CODES[status]);
    error->line = line;
    return false;
}

/* Replaces `error` if `entry` declares a newer format, which explains any other parse error. */
static bool check_format_version(void *error, const ini_entry *entry) {
    int64_t format = 0;
    if (entry->key && strcmp(entry->key, mbi_level_keys[KEY_FORMAT]) == 0 &&
        string_view_parse_integer(string_view_from_string(entry->value), FORMAT_VERSION + 1,
                                  INT64_MAX, &format)) {
        mbi_set_number_error(error, MB_ERROR_NEWER_FORMAT, format, FORMAT_VERSION);
        return mbi_set_error_line(error, entry);
    }
    return true;
}

static bool read_lines(level_parser *parser, const void *bytes, size_t length) {
    if (length > MB_MAX_REPLAY_BYTES) {
        return mbi_set_file_size_error(parser->error, MB_MAX_REPLAY_BYTES);
    }
    ini_result result = ini_read_with_scanner(bytes, length, visit_entry, mbi_scan_inputs, parser);
    if (result.status == INI_STOPPED) {
        ini_read(bytes, length < MB_MAX_LEVEL_BYTES ? length : MB_MAX_LEVEL_BYTES,
                 check_format_version, parser->error);
        return false;
    }
    const int32_t *section_lines = parser->section_lines;
    bool is_replay = section_lines[SECTION_REPLAY] || section_lines[SECTION_CHECKS] ||
                     section_lines[SECTION_INPUTS];
    if (!is_replay && length > MB_MAX_LEVEL_BYTES) {
        return mbi_set_file_size_error(parser->error, MB_MAX_LEVEL_BYTES);
    }
    if (result.status != INI_OK) {
        return mbi_set_syntax_error(parser->error, result.status, result.line);
    }
    if (is_replay && !parser->has_end) {
        mbi_set_error(parser->error, MB_ERROR_NO_END);
        parser->error->line = result.line;
        return false;
    }
    return true;
}

static void clear_replay(mb_replay *replay) {
    *replay = (mb_replay){.rules = MB_RULES_VERSION, .ticks = MB_NONE, .throws = MB_NONE};
}

void mbi_init_parser(level_parser *parser, mb_replay *replay, mb_error *error) {
    clear_replay(replay);
    *parser = (level_parser){
        .replay = replay, .error = error, .section = SECTION_NONE, .last_input_tick = MB_NONE};
}

bool mbi_read_text_file(level_parser *parser, mb_replay *replay, const void *bytes, size_t length,
                        mb_error *error) {
    mbi_init_parser(parser, replay, error);
    if (!read_lines(parser, bytes, length)) {
        error->line = error->line ? error->line : 1;
        mb_replay_free(replay);
        return false;
    }
    return true;
}

/* Returns the line for a validation error: of two conflicting objects, that of the later one. */
static int32_t find_error_line(const level_parser *parser) {
    const mb_error *error = parser->error;
    int32_t line = error->object >= 0 ? parser->object_lines[error->object] : 0;
    int32_t other_line = error->other >= 0 ? parser->object_lines[error->other] : 0;
    line = other_line > line ? other_line : line;
    if (error->code == MB_ERROR_START_COVERED && parser->level_key_lines[KEY_START]) {
        return parser->level_key_lines[KEY_START];
    }
    line = line ? line : parser->section_lines[SECTION_OBJECTS];
    return line ? line : 1;
}

bool mbi_validate_level(const level_parser *parser, mb_level *level) {
    if (!mb_level_init(level, &parser->replay->description.layout, parser->error)) {
        parser->error->line = find_error_line(parser);
        return false;
    }
    return true;
}

bool mb_replay_read(mb_replay *replay, const void *bytes, size_t length, mb_error *error) {
    mb_error ignored_error;
    error = error ? error : &ignored_error;
    if (mbi_has_tkl_header(bytes, length)) {
        clear_replay(replay);
        replay->has_level =
            mb_tkl_read(&replay->description, bytes, length, nullptr, nullptr, error);
        return replay->has_level;
    }
    level_parser parser;
    bool is_parsed = mbi_read_text_file(&parser, replay, bytes, length, error);
    string_view text = {bytes, length};
    if (parser.section == SECTION_NONE && length <= MB_MAX_REPLAY_BYTES &&
        mbi_has_share_code(text)) {
        bool is_read = mbi_read_share_code(replay, text, error);
        replay->is_share_code = true;
        return is_read;
    }
    if (!is_parsed) {
        return false;
    }
    mb_level level;
    bool is_bare_log = !replay->has_level && replay->inputs;
    if (!is_bare_log && !mbi_validate_level(&parser, &level)) {
        mb_replay_free(replay);
        return false;
    }
    return true;
}

void mb_replay_free(mb_replay *replay) {
    free(replay->inputs);
    free(replay->checks);
    replay->inputs = nullptr;
    replay->checks = nullptr;
    replay->input_count = 0;
    replay->check_count = 0;
}

bool mb_description_read(mb_description *description, const void *bytes, size_t length,
                         mb_error *error) {
    mb_replay replay;
    if (!mb_replay_read(&replay, bytes, length, error)) {
        return false;
    }
    mb_replay_free(&replay);
    if (replay.has_level) {
        *description = replay.description;
    } else if (error) {
        mbi_set_error(error, MB_ERROR_NO_LEVEL);
        error->line = 1;
    }
    return replay.has_level;
}
