/* The parser of level files and replays. A function that returns false has set the error. */
#ifndef CORE_FORMATS_PARSER_H
#define CORE_FORMATS_PARSER_H

#include "core/formats/parse_error.h"
#include "core/formats/schema.h"

enum { BUTTON_CACHE_SIZE = 128, BUTTON_TEXT_BYTES = 30 };

/* A cached value of [inputs] and its parsed result. `length` is 0 in an unused entry. */
typedef struct button_cache_entry {
    char text[BUTTON_TEXT_BYTES];
    uint8_t length, keyword_mask;
} button_cache_entry;

typedef struct level_parser {
    mb_replay *replay;
    mb_error *error;
    section section;
    /* The line number of each section, key and object, or 0 if it has not been read. */
    int32_t section_lines[SECTION_COUNT];
    int32_t level_key_lines[LEVEL_KEY_COUNT];
    int32_t localized_text_lines[MB_MAX_LANGUAGES][2]; /* index 0 is the name, 1 the tip */
    int32_t object_lines[MB_MAX_OBJECTS];
    int32_t replay_key_lines[REPLAY_KEY_COUNT];
    int64_t last_input_tick;
    mb_input held;
    bool has_end;
    size_t input_capacity, check_capacity;
    button_cache_entry button_cache[BUTTON_CACHE_SIZE];
} level_parser;

/* Clears `replay` and prepares `parser` to fill it. */
void mbi_init_parser(level_parser *parser, mb_replay *replay, mb_error *error);
/* Parses one heading or key, `entry`, of any section. */
bool mbi_read_entry(level_parser *parser, const ini_entry *entry);
/* Validates the parsed layout into `level`. An error gets the line of the offending object. */
bool mbi_validate_level(const level_parser *parser, mb_level *level);
/* Sets `error` for the `status` that the INI reader reported on `line`. */
bool mbi_set_syntax_error(mb_error *error, ini_status status, int32_t line);

/* Parses `bytes` into `replay` without validating the level. After a failure there is nothing to
 * free. */
bool mbi_read_text_file(level_parser *parser, mb_replay *replay, const void *bytes, size_t length,
                        mb_error *error);

/* Each section parser below parses one `entry` of its section. */
bool mbi_read_level_key(level_parser *parser, const ini_entry *entry);
bool mbi_read_objects(level_parser *parser, const ini_entry *entry);
bool mbi_read_replay_key(level_parser *parser, const ini_entry *entry);
bool mbi_read_check(level_parser *parser, const ini_entry *entry);
bool mbi_read_input(level_parser *parser, const ini_entry *entry);

/* Sets a bit of `keyword_mask` for each index in mbi_input_keywords that `text` lists. Returns
 * false, and sets `unknown_token` but no error, if it lists anything else. */
bool mbi_parse_input_keywords(const char *text, unsigned *keyword_mask, string_view *unknown_token);
/* Repeats the held buttons until `tick`, and stores `input` there. Returns false, and sets no
 * error, if memory runs out. */
bool mbi_append_input(level_parser *parser, int64_t tick, mb_input input);
/* The ini_scanner for [inputs]; `user` is the level_parser. */
ini_span mbi_scan_inputs(void *user, const char *bytes, size_t length);

/* Stores the line number of `entry` in `first_line`; fails if `first_line` is already set. */
bool mbi_check_unique_key(level_parser *parser, const ini_entry *entry, int32_t *first_line);
bool mbi_read_number(level_parser *parser, const ini_entry *entry, int32_t minimum, int32_t maximum,
                     int32_t *number);
bool mbi_read_format(level_parser *parser, const ini_entry *entry);

/* As mb_layout_add, but fills `error` on failure. */
bool mbi_add_object(mb_layout *layout, mb_object object, mb_error *error);

bool mbi_has_tkl_header(const void *bytes, size_t length);

#endif
