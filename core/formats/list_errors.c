/* Lists every error of a level file or a replay. */
#include "core/formats/parser.h"
#include "core/formats/share_code.h"

#include <string.h>

typedef struct error_collector {
    level_parser parser;
    mb_error *errors;
    size_t count, capacity;
    int32_t bad_line;        /* the last line with a syntax error */
    bool is_section_ignored; /* an error in the heading explains any error in its keys */
} error_collector;

/* Stores parser.error. Returns whether the list has capacity for another error. */
static bool store_error(error_collector *collector) {
    collector->errors[collector->count++] = *collector->parser.error;
    return collector->count < collector->capacity;
}

static bool collect_line_error(void *user, const ini_line_error *line_error) {
    error_collector *collector = user;
    mbi_set_syntax_error(collector->parser.error, line_error->status, line_error->line);
    collector->bad_line = line_error->line;
    return store_error(collector) && line_error->status != INI_NOT_TEXT;
}

static bool collect_entry_error(void *user, const ini_entry *entry) {
    error_collector *collector = user;
    if (entry->key && collector->is_section_ignored) {
        return true;
    }
    bool is_valid = mbi_read_entry(&collector->parser, entry);
    collector->is_section_ignored = collector->parser.section == SECTION_NONE;
    return is_valid || entry->line == collector->bad_line || store_error(collector);
}

/* Validates the layout repeatedly, each time without the object of the previous error. */
static void collect_layout_errors(error_collector *collector) {
    level_parser *parser = &collector->parser;
    mb_layout *layout = &parser->replay->description.layout;
    const mb_error *error = parser->error;
    for (mb_level level; !mbi_validate_level(parser, &level);) {
        if (error->code == MB_ERROR_NO_GOAL && collector->count > 0) {
            return; /* this function removed the goal in an earlier iteration */
        }
        int index = error->object != MB_NONE ? error->object : error->other;
        if (!store_error(collector) || index == MB_NONE) {
            return;
        }
        size_t moved_count = (size_t)(--layout->object_count - index);
        memmove(&layout->objects[index], &layout->objects[index + 1],
                moved_count * sizeof *layout->objects);
        memmove(&parser->object_lines[index], &parser->object_lines[index + 1],
                moved_count * sizeof *parser->object_lines);
    }
}

/* Returns whether more errors can follow the first error, `code`, of a file. */
static bool is_recoverable(mb_error_code code) {
    return code <= MB_ERROR_NOT_A_HASH && code != MB_ERROR_OUT_OF_MEMORY &&
           code != MB_ERROR_FILE_TOO_LARGE && code != MB_ERROR_NEWER_FORMAT &&
           code != MB_ERROR_NO_END;
}

size_t mb_description_list_errors(const void *bytes, size_t length, mb_error *errors,
                                  size_t capacity) {
    mb_replay replay;
    if (capacity == 0) {
        return 0;
    }
    if (mb_replay_read(&replay, bytes, length, errors)) {
        mb_replay_free(&replay);
        return 0;
    }
    if (!is_recoverable(errors->code) || errors->line == 0 ||
        mbi_has_share_code((string_view){bytes, length})) {
        return 1;
    }
    mb_error error;
    error_collector collector = {.errors = errors, .capacity = capacity};
    if (mbi_read_text_file(&collector.parser, &replay, bytes, length, &error)) {
        collect_layout_errors(&collector);
    } else {
        mbi_init_parser(&collector.parser, &replay, &error);
        ini_read_lenient(bytes, length, collect_entry_error, collect_line_error, &collector);
    }
    mb_replay_free(&replay);
    return collector.count > 0 ? collector.count : 1;
}
