/* Services for screens: the scene view, skies, music, random numbers and user directories. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/profile/daily.h"
#include "os/sky_names.h"

enum { SKY_FIELD_OF_VIEW_DEGREES = 50, RANDOM_SEED_COUNT = 1'000'000 };
static constexpr uint64_t LCG_MULTIPLIER = UINT64_C(6364136223846793005);

scene_view app_make_scene_view(const application *app) {
    bool is_covered = app->shell->wipe.effect.coverage >= 1;
    return (scene_view){.width = app->width,
                        .height = app->height,
                        .fraction = 1,
                        .frame_seconds = is_covered ? 0 : app->delta_seconds,
                        .comfort = app->settings.values[SETTING_COMFORT_CAMERA],
                        .collision = app->shell->shows_collision};
}

bool app_prefetch_sky(application *app, const char *name) {
    return sky_cache_prefetch(&app->shell->skies, name);
}

static void report_fallback_sky(application *app, const sky_cache_entry *entry) {
    string_buffer notice =
        string_table_format_text(&app->strings, "notice.sky", "sky", entry->name, "problem",
                                 localize_error(&app->strings, &entry->error).text, nullptr);
    path_list sky_names = {};
    sky_names_collect(&sky_names, app->data_directory.text, app->profile.directory.text);
    const char *suggestion = sky_names_find_suggestion(&sky_names, entry->name);
    app_show_warning(app, suggestion ? LOCALIZE(&app->strings, "notice.sky_suggestion", "notice",
                                                notice.text, "sky", suggestion)
                                     : notice.text);
    path_list_free(&sky_names);
}

/* Returns false, and keeps the current sky, while the sky `name` is loading. */
static bool select_sky(application *app, const char *name) {
    sky_cache *skies = &app->shell->skies;
    bool may_block = app->options.loads_synchronously || options_is_headless(&app->options);
    if (!may_block && !sky_cache_prefetch(skies, name)) {
        return false;
    }
    if (sky_cache_select_blocking(skies, name) && skies->current.result != SKY_LOADED) {
        report_fallback_sky(app, &skies->current);
    }
    return true;
}

bool app_draw_sky(application *app, const char *name, int brightness_percent) {
    shell_state *shell = app->shell;
    render_wipe *wipe = &shell->wipe.effect;
    bool is_loaded = select_sky(app, name);
    shell->needs_redraw |= is_loaded && shell->is_sky_loading;
    shell->is_sky_loading = !is_loaded;
    /* An opening wipe stays closed, so that a new scene is never shown under the previous sky. */
    if (!is_loaded && wipe->leaving && wipe->coverage > 0) {
        wipe->coverage = 1;
    }
    app->draw_list.sky = sky_cache_get_sky(&shell->skies);
    app->draw_list.brightness = brightness_percent ? (float)brightness_percent / 100 : 1;
    return is_loaded;
}

bool app_draw_sky_only(application *app, const char *name) {
    draw_list_clear(&app->draw_list);
    app->draw_list.camera = (draw_camera){.target = {{0, 0, -1}},
                                          .up = {{0, 1, 0}},
                                          .field_of_view = glm_rad(SKY_FIELD_OF_VIEW_DEGREES)};
    return app_draw_sky(app, name, 0);
}

void app_select_music(application *app, const char *sky_name) {
    int world_index =
        string_view_find_keyword(string_view_from_string(sky_name), WORLD_SKIES, WORLD_COUNT);
    app->shell->music_track = world_index < 0 ? 0 : world_index;
    audio_set_music_track(app->audio, app->shell->music_track);
}

uint32_t app_generate_random(application *app) {
    app->shell->random_state = app->shell->random_state * LCG_MULTIPLIER + 1;
    return (uint32_t)(app->shell->random_state >> 32);
}

mb_recipe app_make_random_recipe(application *app, int throws) {
    return (mb_recipe){.seed = app_generate_random(app) % RANDOM_SEED_COUNT, .throws = throws};
}

file_path app_get_user_levels_directory(const application *app) {
    const char *user_directory = app->profile.directory.text;
    return *user_directory ? file_path_join(user_directory, "levels") : (file_path){"."};
}

file_path app_get_user_skies_directory(const application *app) {
    const char *user_directory = app->profile.directory.text;
    return *user_directory ? file_path_join(user_directory, "skies") : (file_path){""};
}
