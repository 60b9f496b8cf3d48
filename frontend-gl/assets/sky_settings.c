/* Parses the INI file of a sky. */
#include "base/ini.h"
#include "base/string_view.h"
#include "frontend-gl/assets/asset_file.h"
#include "frontend-gl/assets/decimal.h"
#include "frontend-gl/assets/sky.h"

#include <string.h>

enum {
    FORMAT_VERSION = 1,
    MAX_FILE_MIB = 1,
    MAX_COLOUR = 100,
    MAX_DIRECTION = 10000,
    MAX_UNITS = 1'000'000
};

typedef struct sky_key {
    const char *name;
    size_t offset; /* byte offset in render_sky of the first of `count` floats */
    int count;
    int min, max;
} sky_key;

#define SKY_OFFSET(field) offsetof(render_sky, field)
static const sky_key KEYS[] = {
    {"light", SKY_OFFSET(lights[0].colour), 3, 0, MAX_COLOUR},
    {"fill", SKY_OFFSET(lights[1].colour), 3, 0, MAX_COLOUR},
    {"back", SKY_OFFSET(lights[2].colour), 3, 0, MAX_COLOUR},
    {"light_direction", SKY_OFFSET(lights[0].direction), 3, -MAX_DIRECTION, MAX_DIRECTION},
    {"fill_direction", SKY_OFFSET(lights[1].direction), 3, -MAX_DIRECTION, MAX_DIRECTION},
    {"back_direction", SKY_OFFSET(lights[2].direction), 3, -MAX_DIRECTION, MAX_DIRECTION},
    {"ambient", SKY_OFFSET(ambient), 3, 0, MAX_COLOUR},
    {"fog", SKY_OFFSET(fog), 3, 0, MAX_COLOUR},
    {"ink", SKY_OFFSET(outline_colour), 3, 0, 1},
    {"fog_start", SKY_OFFSET(fog_start), 1, 0, MAX_UNITS},
    {"fog_end", SKY_OFFSET(fog_end), 1, 0, MAX_UNITS},
    {"luminance", SKY_OFFSET(luminance), 1, 0, MAX_COLOUR},
    {"rate", SKY_OFFSET(reflection_ratio), 1, 0, 1},
    {"bloom", SKY_OFFSET(bloom), 1, 0, MAX_COLOUR},
};
enum { KEY_COUNT = sizeof KEYS / sizeof *KEYS };

typedef struct sky_parser {
    render_sky *sky;
    error_info *error;
} sky_parser;

static bool parse_numbers(const sky_key *key, const char *list, float *numbers) {
    string_view token = {};
    for (int i = 0; i < key->count; i++) {
        double number =
            string_view_read_token(&list, &token) ? decimal_parse(token.bytes, token.length) : NAN;
        if (!(number >= key->min && number <= key->max)) {
            return false;
        }
        numbers[i] = (float)number;
    }
    return !string_view_read_token(&list, &token);
}

static bool parse_key(const sky_parser *parser, const ini_entry *entry) {
    const char *names[KEY_COUNT];
    for (int i = 0; i < KEY_COUNT; i++) {
        names[i] = KEYS[i].name;
    }
    string_view name = string_view_from_string(entry->key);
    int index = string_view_find_keyword(name, names, KEY_COUNT);
    if (index < 0) {
        return ERROR_SET(
            parser->error,
            MESSAGE("sky.unknown_key", "unknown key \"{key}\"; did you mean \"{suggestion}\"?"),
            "key", entry->key, "suggestion",
            string_view_find_nearest_keyword(name, names, KEY_COUNT));
    }
    const sky_key *key = &KEYS[index];
    if (parse_numbers(key, entry->value, (float *)((char *)parser->sky + key->offset))) {
        return true;
    }
    error_message message =
        key->count == 1
            ? MESSAGE("sky.bad_number", "{key} takes one number from {min} to {max}, such as 0.5")
            : MESSAGE("sky.bad_vector",
                      "{key} takes three numbers from {min} to {max}, such as 0.5");
    return ERROR_SET(parser->error, message, "key", key->name, "min", FORMAT_NUMBER(key->min),
                     "max", FORMAT_NUMBER(key->max));
}

static bool handle_entry(void *user, const ini_entry *entry) {
    const sky_parser *parser = user;
    if (strcmp(entry->section, "sky") != 0) {
        return ERROR_SET(parser->error,
                         MESSAGE("sky.wrong_section", "every key must be under [sky]"));
    }
    if (!entry->key) {
        return true;
    }
    if (strcmp(entry->key, "format") == 0) {
        int64_t version = 0;
        return string_view_parse_integer(string_view_from_string(entry->value), 1, FORMAT_VERSION,
                                         &version) ||
               ERROR_SET(parser->error,
                         MESSAGE("sky.unsupported_format",
                                 "this version of the game reads format {version}"),
                         "version", FORMAT_NUMBER(FORMAT_VERSION));
    }
    return parse_key(parser, entry);
}

/* With INI_STOPPED, handle_entry has already set the message of `error`. */
static bool report_parse_error(ini_result result, const char *path, error_info *error) {
    if (result.status == INI_NO_MEMORY) {
        error_set_out_of_memory(error);
    } else if (result.status == INI_NOT_TEXT) {
        ERROR_SET(error, MESSAGE("sky.not_text", "this is not UTF-8 text; save the file as UTF-8"));
    } else if (result.status != INI_STOPPED) {
        ERROR_SET(error, MESSAGE("sky.bad_line",
                                 "expected [sky], a known key with its value, or a comment"));
    }
    error->line = result.line;
    return error_set_path(error, path);
}

static bool validate_settings(const render_sky *sky, const char *path, error_info *error) {
    for (int i = 0; i < SKY_LIGHT_COUNT; i++) {
        if (glms_vec3_norm2(sky->lights[i].direction) == 0) {
            return ERROR_SET_AT(
                error, path, 0,
                MESSAGE("sky.zero_direction", "a light's direction cannot be 0 0 0"));
        }
    }
    return sky->fog_start < sky->fog_end ||
           ERROR_SET_AT(error, path, 0,
                        MESSAGE("sky.bad_fog_range", "fog_end must be more than fog_start"));
}

bool sky_read_settings(render_sky *sky, const char *path, error_info *error) {
    file_content file = {};
    if (!asset_file_read(path, MAX_FILE_MIB, &file, error)) {
        return false;
    }
    ini_result result = ini_read(file.bytes, file.length, handle_entry, &(sky_parser){sky, error});
    file_content_free(&file);
    return result.status == INI_OK ? validate_settings(sky, path, error)
                                   : report_parse_error(result, path, error);
}
