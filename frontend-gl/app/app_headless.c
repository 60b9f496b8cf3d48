/* Implements --screenshot and --bench. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/app/console.h"
#include "frontend-gl/render/bench.h"

enum { DEFAULT_BENCH_FRAME_COUNT = 120 };
/* ANIMATIONS_FINISHED_SECONDS exceeds the duration of every screen's entry animation. */
static constexpr float ANIMATIONS_FINISHED_SECONDS = 60;

/* Returns the screen's last tick. */
static int64_t seek_top_screen(application *app, int64_t tick) {
    screen *top = app->shell->top_screen;
    top->active_seconds = ANIMATIONS_FINISHED_SECONDS;
    return top->type->seek_to_tick ? top->type->seek_to_tick(app, top, tick) : 0;
}

static render_frame build_frame_at_tick(application *app, int64_t tick) {
    seek_top_screen(app, tick);
    app_advance_frame(app, 0);
    return app_get_render_frame(app);
}

/* The output path is checked again, because it may have changed since start-up. */
static bool save_screenshot(application *app, error_info *error) {
    render_frame frame = build_frame_at_tick(app, app->options.tick);
    render_image image = {};
    bool is_saved = renderer_capture_frame(app->renderer, &frame, &image, error) &&
                    app_check_output_paths(app, error) &&
                    image_save_png(&image, app->options.screenshot, error);
    image_free(&image);
    return is_saved;
}

typedef struct bench_context {
    application *app;
    int64_t last_tick;
} bench_context;

static render_frame build_bench_frame(void *user_data, int frame_index, int frame_count) {
    const bench_context *context = user_data;
    return build_frame_at_tick(context->app, context->last_tick * frame_index / frame_count);
}

static bool run_benchmark(application *app, error_info *error) {
    bench_context context = {app, seek_top_screen(app, 0)};
    bench_report report;
    int frame_count = app->options.frames ? app->options.frames : DEFAULT_BENCH_FRAME_COUNT;
    return (bench_measure_frames(app->renderer, build_bench_frame, &context, frame_count,
                                 &report) &&
            bench_print_report(&report, stdout)) ||
           ERROR_SET(error, MESSAGE("output.bench_failed", "The benchmark could not be finished."));
}

void app_run_headless(application *app) {
    error_info error;
    if (!(app->options.bench ? run_benchmark(app, &error) : save_screenshot(app, &error))) {
        console_print_error(localize_error(&app->strings, &error).text);
        app->shell->status = STATUS_FAILED;
    }
}
