#include "base/config_parser.h"

#include "base/ini_patch.h"
#include "base/string_view.h"

#include <errno.h>
#include <string.h>

typedef struct config_parser {
    const config_schema *schema;
    void *user_data;
    const char *path;
    error_list *warnings;
    ini_patch patch;          /* the patch that builds the repaired text */
    int64_t version;          /* the highest valid `format`; 0 if there is none */
    int32_t bad_heading_line; /* the line number of the last malformed heading */
    bool has_valid_entry, has_non_text_line;
} config_parser;

bool config_reject_key(error_info *error, const char *text) {
    return ERROR_SET(error, MESSAGE("trouble.unknown_key", "\"{word}\" is unknown here"), "word",
                     text);
}

bool config_reject_value(error_info *error, const char *text) {
    return ERROR_SET(error, MESSAGE("trouble.bad_value", "\"{word}\" is not allowed here"), "word",
                     text);
}

bool config_reject_duplicate(error_info *error, const char *text) {
    return ERROR_SET(error, MESSAGE("trouble.repeated", "\"{word}\" is given twice"), "word", text);
}

static void add_warning(config_parser *parser, int32_t line, error_message message) {
    error_info error;
    ERROR_SET_AT(&error, parser->path, line, message);
    error_list_append(parser->warnings, &error);
}

static bool is_version_entry(const config_parser *parser, const ini_entry *entry) {
    return entry->key && strcmp(entry->key, "format") == 0 &&
           strcmp(entry->section, parser->schema->version_section) == 0;
}

/* Returns 0 if the value of `entry` is not a positive integer. */
static int64_t parse_version(const ini_entry *entry) {
    int64_t version = 0;
    return string_view_parse_integer(string_view_from_string(entry->value), 1, INT64_MAX, &version)
               ? version
               : 0;
}

static bool record_version(void *user_data, const ini_entry *entry) {
    config_parser *parser = user_data;
    if (is_version_entry(parser, entry) && parse_version(entry) > parser->version) {
        parser->version = parse_version(entry);
    }
    return true;
}

static bool ignore_line_error(void *, const ini_line_error *) {
    return true;
}

static void comment_out_line(config_parser *parser, size_t line_start) {
    ini_patch_copy_until(&parser->patch, line_start);
    text_buffer_append_string(&parser->patch.file, "; ");
}

static bool handle_line_error(void *user_data, const ini_line_error *error) {
    config_parser *parser = user_data;
    if (error->is_heading) {
        parser->bad_heading_line = error->line;
    }
    if (error->status != INI_NOT_TEXT) {
        add_warning(
            parser, error->line,
            MESSAGE("trouble.bad_line", "this line is neither a [section] nor a key = value"));
        comment_out_line(parser, error->line_start);
        return true;
    }
    /* A binary or UTF-16 file fails on every line, so only the first failure is reported. */
    if (!parser->has_non_text_line) {
        add_warning(parser, error->line, MESSAGE("trouble.not_text", "this is not UTF-8 text"));
    }
    parser->has_non_text_line = true;
    ini_patch_copy_until(&parser->patch, error->line_start);
    parser->patch.copied = error->next_line;
    return true;
}

/* Writes a valid heading after a malformed one, so that the following keys stay in `section`. */
static void restore_heading(config_parser *parser, const ini_entry *heading) {
    static const char NAME_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz_";
    if (heading->section[strspn(heading->section, NAME_CHARACTERS)] == '\0') {
        text_buffer line = {};
        text_buffer_append_format(&line, "[%s]", heading->section);
        ini_patch_copy_until(&parser->patch, heading->next_line);
        ini_patch_append_lines(&parser->patch, nullptr, &line);
        text_buffer_free(&line);
    }
}

static bool handle_entry(void *user_data, const ini_entry *entry) {
    config_parser *parser = user_data;
    if (!entry->key) {
        if (entry->line == parser->bad_heading_line) {
            restore_heading(parser, entry);
        }
        return true;
    }
    error_info error;
    if (is_version_entry(parser, entry)
            ? parse_version(entry) > 0 || config_reject_value(&error, entry->value)
            : parser->schema->visit(parser->user_data, entry, &error)) {
        parser->has_valid_entry = true;
        return true;
    }
    if (error.system_error == ENOMEM) {
        return false;
    }
    error.line = entry->line;
    error_set_path(&error, parser->path);
    error_list_append(parser->warnings, &error);
    comment_out_line(parser, entry->line_start);
    return true;
}

config_status config_parse_source(const config_schema *schema, void *user_data,
                                  config_source source, text_buffer *repaired,
                                  error_list *warnings) {
    config_parser parser = {schema, user_data, source.path, warnings,
                            .patch = ini_patch_begin(source.bytes, source.length)};
    size_t initial_warning_count = warnings->total_count;
    ini_result result =
        ini_read_lenient(source.bytes, source.length, record_version, ignore_line_error, &parser);
    if (parser.version > schema->version) {
        add_warning(&parser, 0, MESSAGE("trouble.newer", "this file is from a newer Mobyrinth"));
        return CONFIG_UNUSABLE;
    }
    if (result.status == INI_OK) {
        result =
            ini_read_lenient(source.bytes, source.length, handle_entry, handle_line_error, &parser);
    }
    ini_patch_copy_until(&parser.patch, source.length);
    if (result.status != INI_OK || parser.patch.file.failed) {
        text_buffer_free(&parser.patch.file);
        error_list_append_read_failure(warnings, source.path, ENOMEM);
        return CONFIG_UNUSABLE;
    }
    if (parser.has_non_text_line && !parser.has_valid_entry) {
        text_buffer_clear(&parser.patch.file);
    } else if (schema->is_version_required && parser.version == 0) {
        add_warning(&parser, 0,
                    MESSAGE("trouble.no_format",
                            "the line \"format = 1\" is missing, so the file may be damaged"));
    }
    if (repaired) {
        *repaired = parser.patch.file;
    } else {
        text_buffer_free(&parser.patch.file);
    }
    return warnings->total_count == initial_warning_count ? CONFIG_VALID : CONFIG_DAMAGED;
}
