/* Measures the HUD's cost per frame, the start-up and level change latencies, and idle CPU use. */
#include "bench/cpu_time.h"
#include "frontend-gl/app/app_private.h"
#include "frontend-gl/render/bench.h"
#include "os/directory.h"
#include "tests/e2e/in_process_driver.h"
#include "tests/e2e/process_driver.h"
#include "tests/helpers/random_layouts.h"

#include <stdio.h>
#include <unistd.h>

enum { FRAME_COUNT = 61, START_COUNT = 5, IDLE_SECONDS = 4 };

static double compute_median(double *values, int count) {
    bench_sort_samples(values, (size_t)count);
    return values[count / 2];
}

static void draw_frame(application *app) {
    app_advance_frame(app, 0);
    render_frame frame = app_get_render_frame(app);
    renderer_draw_offscreen(app->renderer, &frame);
}

static double measure_frame_cpu_millis(application *app, int64_t tick, unsigned without) {
    app->options.without = without;
    app->shell->top_screen->type->seek_to_tick(app, app->shell->top_screen, tick);
    double start = get_cpu_seconds();
    draw_frame(app);
    return (get_cpu_seconds() - start) * 1000;
}

/* Alternates frames with and without the HUD, so that noise affects both equally. */
TEST(bench_hud_overhead) {
    string_buffer replay =
        string_buffer_format("%s/tests/fixtures/replay-1.replay", temp_directory_get_origin());
    application *app =
        driver_start_game((game_options){replay.text, .bench = true, .has_quality = true});
    int64_t length = app->shell->top_screen->type->seek_to_tick(app, app->shell->top_screen, 0);
    for (render_quality quality = 0; quality < QUALITY_COUNT; quality++) {
        double without_hud[FRAME_COUNT];
        double hud_cost[FRAME_COUNT];
        app->options.quality = quality;
        for (int i = 0; i < FRAME_COUNT; i++) {
            without_hud[i] = measure_frame_cpu_millis(app, length * i / FRAME_COUNT, EFFECT_HUD);
            hud_cost[i] =
                measure_frame_cpu_millis(app, length * i / FRAME_COUNT, 0) - without_hud[i];
        }
        double frame = compute_median(without_hud, FRAME_COUNT);
        double hud = compute_median(hud_cost, FRAME_COUNT);
        printf("HUD at %-6s adds %5.2f ms to %6.2f ms of CPU: %4.1f%% (target: 10%%)\n",
               render_quality_get_name(quality), hud, frame, 100 * hud / frame);
    }
}

TEST(bench_time_to_first_frame) {
    double wall[START_COUNT];
    double cpu[START_COUNT];
    for (int i = 0; i < START_COUNT; i++) {
        int64_t start = clock_get_monotonic_nanos();
        process_start_game("");
        process_wait_for_line("drawn");
        wall[i] = (double)(clock_get_monotonic_nanos() - start) / NANOSECONDS_PER_MILLISECOND;
        cpu[i] = process_get_cpu_seconds() * 1000;
        process_terminate_game();
    }
    printf("first frame after %.0f ms, and %.0f ms of CPU (target: 300 ms)\n",
           compute_median(wall, START_COUNT), compute_median(cpu, START_COUNT));
}

/* Returns the wall time from reading `path` to the level's first frame, excluding the wipe. */
static double measure_level_change_millis(application *app, const char *path) {
    int64_t start = clock_get_monotonic_nanos();
    screen *level = app_create_path_screen(app, path);
    assert_non_null(level);
    app_replace_screen(app, app->shell->top_screen, level);
    app_apply_screen_change(app, true);
    draw_frame(app);
    return (double)(clock_get_monotonic_nanos() - start) / NANOSECONDS_PER_MILLISECOND;
}

TEST(bench_level_change) {
    application *app =
        driver_start_game((game_options){.has_quality = true, .quality = QUALITY_LOW});
    app_push_screen(app, app_create_path_screen(app, FORMAT("%s/tests/fixtures/level-1.ini",
                                                            temp_directory_get_origin())));
    driver_wait_for_screen("play");
    path_list levels = {};
    assert_int_equal(directory_list_paths("levels", LIST_FILES_RECURSIVE,
                                          (const char *[]){".ini", nullptr}, &levels),
                     0);
    double wall[levels.count];
    for (size_t i = 0; i < levels.count; i++) {
        wall[i] = measure_level_change_millis(app, levels.paths[i]);
    }
    double median_millis = compute_median(wall, (int)levels.count);
    printf("change of level: median %.0f ms, worst %.0f ms of %zu (target: none)\n", median_millis,
           wall[levels.count - 1], levels.count);
    path_list_free(&levels);

    mb_description largest = {.layout = generate_open_layout(1, MB_MAX_ITEMS, MB_MAX_OBSTACLES)};
    mb_text text = mb_description_write(&largest);
    write_test_file("largest.ini", text.bytes);
    mb_text_free(&text);
    for (int i = 0; i < 2; i++) {
        printf("change to the largest level, %s sky: %.0f ms\n", i ? "same" : "new",
               measure_level_change_millis(app, "largest.ini"));
    }
}

static void report_idle_cpu_usage(const char *label) {
    sleep(1);
    double start = process_get_cpu_seconds();
    sleep(IDLE_SECONDS);
    printf("%s: %.2f%% of a core (target: nearly idle)\n", label,
           100 * (process_get_cpu_seconds() - start) / IDLE_SECONDS);
}

TEST(bench_idle_cpu_usage) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    process_start_game("\"$ROOT\"/tests/fixtures/level-1.ini");
    process_wait_for_line("drawn");
    process_press_key("Escape", "screen pause");
    sleep(IDLE_SECONDS); /* wait for the audio to finish loading */
    report_idle_cpu_usage("paused, with music");
    process_press_key("Escape", "screen play");
    process_run_xdotool("search --name Mobyrinth windowunmap");
    process_wait_for_line("screen pause");
    report_idle_cpu_usage("hidden");
    process_terminate_game();
}

int main(void) {
    /* bench_hud_overhead runs last, because it leaves SDL on the offscreen video driver. */
    const struct CMUnitTest runs[] = {
        PROCESS_TEST(bench_time_to_first_frame), PROCESS_TEST(bench_idle_cpu_usage),
        DRIVER_TEST(bench_level_change), DRIVER_TEST(bench_hud_overhead)};
    return cmocka_run_group_tests(runs, display_start_server, display_stop_server);
}
