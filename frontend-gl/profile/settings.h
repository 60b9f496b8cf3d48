/* The player's settings, and the file settings.ini. */
#ifndef PROFILE_SETTINGS_H
#define PROFILE_SETTINGS_H

#include "base/config_parser.h"
#include "frontend-gl/profile/bindings.h"
#include "mobyrinth.h"

typedef enum setting {
    SETTING_MUSIC,     /* music volume in percent */
    SETTING_EFFECTS,   /* sound effect volume in percent */
    SETTING_TEXT_SIZE, /* text scale in percent */
    SETTING_SPEED,     /* game speed in percent */
    SETTING_QUALITY,   /* a render_quality, or QUALITY_AUTO */
    SETTING_FULL_SCREEN,
    SETTING_COMFORT_CAMERA,
    SETTING_ALWAYS_DASH,
    SETTING_LOST_NOTICE,
    SETTING_TIPS,
    SETTING_ENDLESS_THROWS,
    SETTING_WIDTH,
    SETTING_HEIGHT,
    SETTING_TURN_BASED, /* a turn_based_mode */
    SETTING_COUNT
} setting;

typedef enum turn_based_mode {
    TURN_BASED_OFF,
    TURN_BASED_ON,
    TURN_BASED_AUTO /* play is turn-based while the player uses a mouse or touch */
} turn_based_mode;

/* The application asserts that these equal the renderer's QUALITY_COUNT and IMAGE_MAX_SIDE. */
enum { QUALITY_AUTO = 3, SETTINGS_MAX_WINDOW_SIDE = 8192 };

typedef struct setting_info {
    const char *key;
    int min, max, step, default_value;
    const char *const *value_names; /* names indexed by value; nullptr for a numeric setting */
} setting_info;

extern const setting_info SETTINGS[SETTING_COUNT];

typedef struct settings {
    int values[SETTING_COUNT];
    char language[MB_LANGUAGE_BYTES]; /* a normalized code; empty for the system language */
    bindings bindings;
} settings;

settings settings_make_default(void);

/* Sets `result` to the defaults, overridden by the valid lines of `source`. */
config_status settings_parse_source(settings *result, config_source source, error_list *warnings);
/* Like settings_parse_source, for the file `path`, which need not exist. */
void settings_load_file(settings *result, const char *path, error_list *warnings);

/* Appends a complete settings.ini to `text`. */
void settings_write_text(const settings *current, text_buffer *text);
/* Writes the settings that differ between `saved` and `current` into the file `path`, and keeps its
 * other lines, including edits made since it was loaded. Returns false if nothing was written
 * because of an error. */
bool settings_save_changes(const settings *saved, const settings *current, const char *path,
                           error_list *warnings);

#endif
