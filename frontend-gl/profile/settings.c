#include "frontend-gl/profile/settings.h"

#include "frontend-gl/i18n/language.h"
#include "frontend-gl/profile/config_file.h"
#include "os/file.h"

#include <stdio.h>
#include <string.h>

enum {
    FORMAT_VERSION = 1,
    /* The keys of settings.ini in file order: `language`, then SETTINGS, then the bindings. */
    FIRST_BINDING_KEY = 1 + SETTING_COUNT,
    KEY_COUNT = FIRST_BINDING_KEY + (size_t)DEVICE_COUNT * ACTION_COUNT
};

static const char *const QUALITY_NAMES[] = {"low", "medium", "high", "auto"};
static const char *const TURN_BASED_NAMES[] = {"off", "on", "auto"};
/* Pairs of names for false and true. Every pair is read, and the first pair is written. */
static const char *const BOOLEAN_NAMES[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
static const char *const DEVICE_SECTIONS[DEVICE_COUNT] = {"keys", "pad"};
static const char MAIN_SECTION[] = "settings";
static const char SYSTEM_LANGUAGE[] = "system";

const setting_info SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", 0, 100, 10, 70, nullptr},
    [SETTING_EFFECTS] = {"effects", 0, 100, 10, 80, nullptr},
    [SETTING_TEXT_SIZE] = {"text_size", 80, 130, 10, 100, nullptr},
    [SETTING_SPEED] = {"speed", 40, 100, 10, 100, nullptr},
    [SETTING_QUALITY] = {"quality", 0, QUALITY_AUTO, 1, QUALITY_AUTO, QUALITY_NAMES},
    [SETTING_FULL_SCREEN] = {"full_screen", 0, 1, 1, 0, BOOLEAN_NAMES},
    [SETTING_COMFORT_CAMERA] = {"comfort_camera", 0, 1, 1, 0, BOOLEAN_NAMES},
    [SETTING_ALWAYS_DASH] = {"always_dash", 0, 1, 1, 0, BOOLEAN_NAMES},
    [SETTING_LOST_NOTICE] = {"lost_notice", 0, 1, 1, 1, BOOLEAN_NAMES},
    [SETTING_TIPS] = {"tips", 0, 1, 1, 1, BOOLEAN_NAMES},
    [SETTING_ENDLESS_THROWS] = {"endless_throws", 1, 8, 1, 3, nullptr},
    [SETTING_WIDTH] = {"width", 160, SETTINGS_MAX_WINDOW_SIDE, 1, 1280, nullptr},
    [SETTING_HEIGHT] = {"height", 120, SETTINGS_MAX_WINDOW_SIDE, 1, 720, nullptr},
    [SETTING_TURN_BASED] = {"turn_based", 0, TURN_BASED_AUTO, 1, TURN_BASED_AUTO, TURN_BASED_NAMES},
};

settings settings_make_default(void) {
    settings defaults = {.bindings = DEFAULT_BINDINGS};
    for (int i = 0; i < SETTING_COUNT; i++) {
        defaults.values[i] = SETTINGS[i].default_value;
    }
    return defaults;
}

typedef struct settings_parser {
    settings result;
    bindings explicit_bindings; /* only the controls that the file names */
    bool has_value[SETTING_COUNT], has_language, has_action[DEVICE_COUNT][ACTION_COUNT];
} settings_parser;

/* Returns -1 if `text` is not a valid value for `info`. */
static int parse_value(const setting_info *info, const char *text) {
    string_view token = string_view_from_string(text);
    if (info->value_names == TURN_BASED_NAMES &&
        string_view_is_keyword(token, TURN_BASED_NAMES[TURN_BASED_AUTO])) {
        return TURN_BASED_AUTO;
    }
    if (info->value_names == BOOLEAN_NAMES || info->value_names == TURN_BASED_NAMES) {
        return string_view_find_keyword(token, BOOLEAN_NAMES,
                                        sizeof BOOLEAN_NAMES / sizeof *BOOLEAN_NAMES) %
               2;
    }
    if (info->value_names) {
        return string_view_find_keyword(token, info->value_names, info->max + 1);
    }
    int64_t number = 0;
    return string_view_parse_integer(token, info->min, info->max, &number) ? (int)number : -1;
}

static bool parse_language_entry(settings_parser *parser, const ini_entry *entry,
                                 error_info *error) {
    if (parser->has_language) {
        return config_reject_duplicate(error, entry->key);
    }
    parser->has_language =
        !*entry->value ||
        string_view_is_keyword(string_view_from_string(entry->value), SYSTEM_LANGUAGE) ||
        language_parse_code(entry->value, parser->result.language);
    return parser->has_language || config_reject_value(error, entry->value);
}

static bool parse_value_entry(settings_parser *parser, const ini_entry *entry, error_info *error) {
    int index = 0;
    while (index < SETTING_COUNT && strcmp(entry->key, SETTINGS[index].key) != 0) {
        index++;
    }
    if (index == SETTING_COUNT) {
        return config_reject_key(error, entry->key);
    }
    if (parser->has_value[index]) {
        return config_reject_duplicate(error, entry->key);
    }
    int value = parse_value(&SETTINGS[index], entry->value);
    if (value < 0) {
        return config_reject_value(error, entry->value);
    }
    parser->result.values[index] = value;
    parser->has_value[index] = true;
    return true;
}

static bool parse_binding_entry(settings_parser *parser, input_device device,
                                const ini_entry *entry, error_info *error) {
    int action_index =
        string_view_find_keyword(string_view_from_string(entry->key), ACTION_NAMES, ACTION_COUNT);
    if (action_index < 0) {
        return config_reject_key(error, entry->key);
    }
    if (parser->has_action[device][action_index]) {
        return config_reject_duplicate(error, entry->key);
    }
    bindings updated = parser->explicit_bindings;
    const char *cursor = entry->value;
    string_view name;
    for (int i = 0; string_view_read_token(&cursor, &name); i++) {
        int control = control_parse_name(device, name);
        if (i == CONTROLS_PER_ACTION || control == CONTROL_NONE) {
            return config_reject_value(error, entry->value);
        }
        if (bindings_find_action(&updated, device, control) != ACTION_COUNT) {
            return config_reject_duplicate(error, control_get_name(device, control).text);
        }
        updated.controls[device][action_index][i] = control;
    }
    parser->explicit_bindings = updated;
    parser->has_action[device][action_index] = true;
    return true;
}

static bool parse_entry(void *user_data, const ini_entry *entry, error_info *error) {
    int device = string_view_find_keyword(string_view_from_string(entry->section), DEVICE_SECTIONS,
                                          DEVICE_COUNT);
    if (device >= 0) {
        return parse_binding_entry(user_data, (input_device)device, entry, error);
    }
    if (strcmp(entry->section, MAIN_SECTION) != 0) {
        return config_reject_key(error, *entry->section ? entry->section : entry->key);
    }
    return strcmp(entry->key, "language") == 0 ? parse_language_entry(user_data, entry, error)
                                               : parse_value_entry(user_data, entry, error);
}

static const config_schema SETTINGS_SCHEMA = {MAIN_SECTION, FORMAT_VERSION, .visit = parse_entry};

/* Gives `controls` to the action, and removes them from every other action of `device`. */
static void override_action(bindings *target, input_device device, int action_index,
                            const int controls[static CONTROLS_PER_ACTION]) {
    for (int other = 0; other < ACTION_COUNT; other++) {
        for (int i = 0; i < CONTROLS_PER_ACTION; i++) {
            for (int j = 0; j < CONTROLS_PER_ACTION; j++) {
                int *control = &target->controls[device][other][i];
                *control = *control == controls[j] ? CONTROL_NONE : *control;
            }
        }
    }
    memcpy(target->controls[device][action_index], controls,
           CONTROLS_PER_ACTION * sizeof *controls);
}

/* An action that the file omits keeps those of its default controls that no other action has. */
static settings finish_parsing(const settings_parser *parser) {
    settings result = parser->result;
    for (input_device device = 0; device < DEVICE_COUNT; device++) {
        for (int i = 0; i < ACTION_COUNT; i++) {
            if (parser->has_action[device][i]) {
                override_action(&result.bindings, device, i,
                                parser->explicit_bindings.controls[device][i]);
            }
        }
    }
    return result;
}

config_status settings_parse_source(settings *result, config_source source, error_list *warnings) {
    settings_parser parser = {.result = settings_make_default()};
    config_status status =
        config_parse_source(&SETTINGS_SCHEMA, &parser, source, nullptr, warnings);
    *result = finish_parsing(&parser);
    return status;
}

static config_file read_settings_file(settings *result, const char *path, error_list *warnings) {
    settings_parser parser = {.result = settings_make_default()};
    config_file file = config_file_read(&SETTINGS_SCHEMA, &parser, path, warnings);
    *result = finish_parsing(&parser);
    return file;
}

void settings_load_file(settings *result, const char *path, error_list *warnings) {
    config_file file = read_settings_file(result, path, warnings);
    config_file_free(&file);
}

static config_change make_line(const char *section, const char *key, const char *value) {
    config_change line = {.section = section};
    SDL_strlcpy(line.key, key, sizeof line.key);
    SDL_strlcpy(line.value, value, sizeof line.value);
    return line;
}

static config_change format_binding(const bindings *current, input_device device,
                                    int action_index) {
    static_assert(CONTROLS_PER_ACTION * sizeof(control_name) <= CONFIG_VALUE_BYTES,
                  "the control names of one action must fit a config_change");
    config_change line = make_line(DEVICE_SECTIONS[device], ACTION_NAMES[action_index], "");
    for (int i = 0; i < CONTROLS_PER_ACTION; i++) {
        int control = current->controls[device][action_index][i];
        if (control != CONTROL_NONE) {
            SDL_strlcat(line.value, *line.value ? " " : "", sizeof line.value);
            SDL_strlcat(line.value, control_get_name(device, control).text, sizeof line.value);
        }
    }
    return line;
}

/* Returns the line of settings.ini for `key_index`, which is below KEY_COUNT. */
static config_change format_key(const settings *current, int key_index) {
    if (key_index == 0) {
        return make_line(MAIN_SECTION, "language",
                         *current->language ? current->language : SYSTEM_LANGUAGE);
    }
    if (key_index < FIRST_BINDING_KEY) {
        const setting_info *info = &SETTINGS[key_index - 1];
        int value = current->values[key_index - 1];
        return make_line(MAIN_SECTION, info->key,
                         info->value_names ? info->value_names[value] : FORMAT_NUMBER(value));
    }
    int binding_index = key_index - FIRST_BINDING_KEY;
    return format_binding(&current->bindings, (input_device)(binding_index / ACTION_COUNT),
                          binding_index % ACTION_COUNT);
}

/* Version 0.1 reports these keys as errors, so they are written only if they are not the default.
 */
static bool is_key_omitted(const config_change *line, int key_index) {
    settings defaults = settings_make_default();
    return (strcmp(line->key, SETTINGS[SETTING_TURN_BASED].key) == 0 ||
            strcmp(line->key, ACTION_NAMES[ACTION_WAIT]) == 0) &&
           strcmp(line->value, format_key(&defaults, key_index).value) == 0;
}

void settings_write_text(const settings *current, text_buffer *text) {
    const char *section = MAIN_SECTION;
    ini_write_section(text, section);
    ini_write_number(text, "format", FORMAT_VERSION);
    for (int i = 0; i < KEY_COUNT; i++) {
        config_change line = format_key(current, i);
        if (line.section != section) {
            section = line.section;
            ini_write_section(text, section);
        }
        if (!is_key_omitted(&line, i)) {
            ini_write_text(text, line.key, line.value);
        }
    }
}

/* Three-way merge: returns `stored` with the differences from `saved` to `current` applied. */
static settings merge_settings(const settings *stored, const settings *saved,
                               const settings *current) {
    settings merged = *stored;
    if (strcmp(saved->language, current->language) != 0) {
        memcpy(merged.language, current->language, sizeof merged.language);
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (saved->values[i] != current->values[i]) {
            merged.values[i] = current->values[i];
        }
    }
    for (input_device device = 0; device < DEVICE_COUNT; device++) {
        for (int i = 0; i < ACTION_COUNT; i++) {
            const int *controls = current->bindings.controls[device][i];
            if (memcmp(saved->bindings.controls[device][i], controls,
                       CONTROLS_PER_ACTION * sizeof *controls) != 0) {
                override_action(&merged.bindings, device, i, controls);
            }
        }
    }
    return merged;
}

static config_change_list list_changed_keys(const settings *stored, const settings *merged) {
    config_change_list list = {};
    for (int i = 0; i < KEY_COUNT; i++) {
        config_change line = format_key(merged, i);
        if (strcmp(line.value, format_key(stored, i).value) != 0) {
            config_append_change(&list, &line);
        }
    }
    return list;
}

bool settings_save_changes(const settings *saved, const settings *current, const char *path,
                           error_list *warnings) {
    int lock = -1;
    int error = config_acquire_lock(path_get_parent(path).text, &lock);
    if (error) {
        return error_list_append_write_failure(warnings, path, error);
    }
    settings stored;
    config_file file = read_settings_file(&stored, path, warnings);
    config_change_list list = {};
    if (file.text.length == 0) {
        settings_write_text(current, &file.text);
    } else {
        settings merged = merge_settings(&stored, saved, current);
        list = list_changed_keys(&stored, &merged);
    }
    bool is_saved = config_file_save_changes(&file, &list, warnings);
    config_file_free(&file);
    file_release_lock(lock);
    return is_saved;
}
