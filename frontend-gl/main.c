#include "frontend-gl/app/app.h"
#include "frontend-gl/screen_table.h"
#include "os/clock.h"
#include "os/process.h"

static void run_main_loop(application *app) {
    while (!app_is_quitting(app)) {
        int64_t idle_nanos = app_run_frame(app);
        if (idle_nanos > 0) {
            clock_sleep_nanos(idle_nanos);
        }
    }
}

int main(int argc, char **argv) {
    process_init(&argc, &argv);
    game_options options;
    exit_status status = STATUS_OK;
    if (!options_parse(&options, argc, argv, &status)) {
        return (int)status;
    }
    application *app = app_create(&options, &GAME_SCREENS, &status);
    if (!app) {
        return (int)status;
    }
    if (options_is_headless(&options)) {
        app_run_headless(app);
    } else {
        run_main_loop(app);
    }
    return (int)app_destroy(app);
}
