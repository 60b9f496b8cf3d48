/* Loading, applying and saving the player's settings. */
#include "frontend-gl/app/app_private.h"

static_assert((size_t)QUALITY_AUTO == (size_t)QUALITY_COUNT,
              "QUALITY_AUTO must follow the render qualities");
static_assert((size_t)SETTINGS_MAX_WINDOW_SIDE == (size_t)IMAGE_MAX_SIDE,
              "the window size settings must be limited to IMAGE_MAX_SIDE");

typedef struct language_search_path {
    file_path data_path, user_path;
    const char *directories[3];
} language_search_path;

/* Returns a nullptr-terminated array that points into `storage`. */
static const char *const *list_language_directories(const application *app,
                                                    language_search_path *storage) {
    storage->data_path = file_path_join(app->data_directory.text, "assets/lang");
    storage->user_path = file_path_join(app->profile.directory.text, "lang");
    storage->directories[0] = storage->data_path.text;
    storage->directories[1] = *app->profile.directory.text ? storage->user_path.text : nullptr;
    storage->directories[2] = nullptr;
    return storage->directories;
}

int app_list_languages(const application *app, language_info *languages) {
    language_search_path storage;
    return language_list_installed(list_language_directories(app, &storage), languages);
}

bool app_check_language_option(const application *app, error_info *error) {
    const char *requested = app->options.language;
    if (!requested) {
        return true;
    }
    language_info languages[MAX_INSTALLED_LANGUAGES];
    int language_count = app_list_languages(app, languages);
    if (language_find_index(languages, language_count, requested) >= 0) {
        return true;
    }
    string_buffer codes = {""};
    for (int i = 0; i < language_count; i++) {
        codes = string_buffer_format("%s%s%s", codes.text, i ? " " : "", languages[i].code);
    }
    return ERROR_SET(
        error, MESSAGE("options.language", "mobyrinth: no language \"{code}\"; there are: {codes}"),
        "code", requested, "codes", codes.text);
}

/* A headless run ignores the system's language, so that its output depends only on the options. */
static const char *select_locale(const application *app) {
    const char *requested = app->options.language ? app->options.language : app->settings.language;
    return !*requested && options_is_headless(&app->options) ? LANGUAGE_FALLBACK : requested;
}

void app_apply_language(application *app) {
    language_search_path storage;
    error_list warnings = {};
    string_table_free(&app->strings);
    string_table_load_language(&app->strings, list_language_directories(app, &storage),
                               select_locale(app), &warnings);
    app_show_error_list(app, nullptr, &warnings);
}

const char *app_get_text(const application *app, const char *key) {
    return string_table_get_text(&app->strings, key);
}

void app_apply_volumes(application *app) {
    audio_set_volumes(app->audio, app->settings.values[SETTING_MUSIC],
                      app->settings.values[SETTING_EFFECTS]);
}

static file_path get_settings_path(const application *app) {
    return file_path_join(app->profile.directory.text, "settings.ini");
}

void app_load_settings(application *app) {
    error_list warnings = {};
    app->settings = settings_make_default();
    if (*app->profile.directory.text) {
        settings_load_file(&app->settings, get_settings_path(app).text, &warnings);
    }
    app->shell->saved_settings = app->settings;
    app_apply_language(app);
    app_show_error_list(app, "notice.settings_kept", &warnings);
}

void app_save_settings(application *app) {
    if (!*app->profile.directory.text ||
        memcmp(&app->settings, &app->shell->saved_settings, sizeof app->settings) == 0) {
        return;
    }
    error_list warnings = {};
    if (settings_save_changes(&app->shell->saved_settings, &app->settings,
                              get_settings_path(app).text, &warnings)) {
        app->shell->saved_settings = app->settings;
    }
    app_show_error_list(app, "notice.settings_kept", &warnings);
}

render_quality app_get_quality(const application *app) {
    int setting_value = app->settings.values[SETTING_QUALITY];
    return app->options.has_quality        ? app->options.quality
           : setting_value == QUALITY_AUTO ? app->shell->governor.quality
                                           : (render_quality)setting_value;
}
