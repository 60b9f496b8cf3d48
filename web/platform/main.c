/* The browser's entry point. main creates the application and returns; the page then calls
 * game_run_frame for each frame. */
#include "frontend-gl/app/frame_loop.h"
#include "frontend-gl/screen_table.h"
#include "os/clock.h"
#include "web/platform/game.h"

/* Must match web/src/directories.ts. */
static const char DATA_DIRECTORY[] = "/data";
static const char USER_DIRECTORY[] = "/user";

static constexpr int64_t SETTINGS_SAVE_INTERVAL_NANOS = NANOSECONDS_PER_SECOND / 2;

static application *running_app;

/* An invalid link must not prevent startup, so it is reopened as a dropped file, which shows the
 * error over the title screen. */
static application *create_application(game_options options, exit_status *status) {
    application *app = app_create(&options, &GAME_SCREENS, status);
    const char *path = options.path;
    if (!app && *status == STATUS_BAD_INPUT && path && !options_is_headless(&options)) {
        options.path = nullptr;
        app = app_create(&options, &GAME_SCREENS, status);
        game_push_drop(path, true);
    }
    return app;
}

int main(int argc, char **argv) {
    game_options options;
    exit_status status = STATUS_OK;
    if (!options_parse(&options, argc, argv, &status)) {
        return (int)status;
    }
    options.data_directory = DATA_DIRECTORY;
    options.user_directory = USER_DIRECTORY;
    application *app = create_application(options, &status);
    if (app && options_is_headless(&options)) {
        app_run_headless(app);
        return (int)app_destroy(app);
    }
    running_app = app;
    return (int)status;
}

/* A browser tab can close without an event. A failed save is retried only after another change. */
static void save_changed_settings(application *app) {
    static int64_t next_check_nanos;
    static settings attempted;
    int64_t now_nanos = clock_get_monotonic_nanos();
    if (now_nanos >= next_check_nanos &&
        memcmp(&attempted, &app->settings, sizeof attempted) != 0) {
        next_check_nanos = now_nanos + SETTINGS_SAVE_INTERVAL_NANOS;
        attempted = app->settings;
        app_save_settings(app);
    }
}

int game_run_frame(void) {
    application *app = running_app;
    uint64_t previous_count = app_get_presented_count(app);
    int64_t idle_nanos = app_run_frame(app);
    save_changed_settings(app);
    return (app_get_presented_count(app) != previous_count ? FRAME_DRAWN : 0) |
           (idle_nanos == 0 || app_is_redraw_requested(app) ? FRAME_BUSY : 0) |
           (app_is_quitting(app) ? FRAME_QUIT : 0);
}

void game_terminate(void) {
    if (!app_is_quitting(running_app)) {
        app_terminate(running_app);
    }
    app_destroy(running_app);
    running_app = nullptr;
}

void game_handle_context_loss(void) {
    app_destroy_renderer(running_app);
}

bool game_restore_context(void) {
    return app_create_renderer(running_app, &(error_info){});
}

void game_store_full_screen(bool is_full_screen) {
    running_app->settings.values[SETTING_FULL_SCREEN] = is_full_screen;
    app_request_redraw(running_app);
}
