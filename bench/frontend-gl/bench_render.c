/* Measures the renderer against its targets, at 1280 by 720 with the game's scene and assets. */
#include "frontend-gl/render/bench.h"
#include "os/clock.h"
#include "os/directory.h"
#include "os/file.h"
#include "tests/frontend-gl/headless.h"
#include "tests/frontend-gl/render/replay_fixture.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include <unistd.h>

enum {
    FRAMES = 11,
    REPLAY_STRIDE = 9,
    STARTUP_RUNS = 5,
    WARM_UP_FRAMES = 24,
    TICKS_BETWEEN_FRAMES = 5,
    KIB_PER_MIB = 1024
};
enum { FIRST_FRAME_TARGET_MS = 300, MEMORY_TARGET_MIB = 150 };
static const int TARGET_COPIES[QUALITY_COUNT] = {10, 29, 58};
/* A frame is a hitch if its first draw takes this many times as long as its second. */
static constexpr double HITCH_RATIO = 1.5;

extern char **environ;
static replay_fixture playback;

/* Interposes the allocator to count calls from this executable, excluding the driver's. */
extern char __executable_start[], etext[];
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
static long allocations;

static void count_own_allocation(const char *caller) {
    if (caller >= __executable_start && caller < etext) {
        allocations++;
    }
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
[[gnu::noinline]] void *malloc(size_t size) {
    count_own_allocation(__builtin_return_address(0));
    return __libc_malloc(size);
}

[[gnu::noinline]] void *calloc(size_t count, size_t size) {
    count_own_allocation(__builtin_return_address(0));
    return __libc_calloc(count, size);
}

[[gnu::noinline]] void *realloc(void *old, size_t size) {
    count_own_allocation(__builtin_return_address(0));
    return __libc_realloc(old, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static double convert_to_ms(int64_t nanos) {
    return (double)nanos / NANOSECONDS_PER_MILLISECOND;
}

static double read_private_memory_mib(void) {
    file_content status = {};
    const int failure = file_read("/proc/self/status", 1 << 16, &status);
    const char *line = !failure ? strstr(status.bytes, "RssAnon:") : nullptr;
    double kib = line ? strtod(line + strlen("RssAnon:"), nullptr) : NAN;
    file_content_free(&status);
    return kib / KIB_PER_MIB;
}

static void print_measurement(const char *name, double value, const char *unit, double target) {
    printf("%-44s %7.1f %-7s target %5.1f%s\n", name, value, unit, target,
           value <= target ? "" : "  MISSED");
}

static bench_report measure_quality(render_quality quality) {
    bench_report report = {};
    playback.frame.quality = quality;
    if (!bench_measure_frames(headless_get_renderer(), replay_fixture_get_bench_frame, &playback,
                              FRAMES, &report)) {
        exit(EXIT_FAILURE);
    }
    return report;
}

static double get_cost_in_copies(const bench_report *report) {
    return report->cpu_ms / report->copy_cpu_ms;
}

static void print_cost(const char *subject, const bench_report *report) {
    char name[64];
    snprintf(name, sizeof name, "%s, %s", render_quality_get_name(report->quality), subject);
    print_measurement(name, get_cost_in_copies(report), "copies", TARGET_COPIES[report->quality]);
    printf("    CPU %.1f ms, worst %.1f; copy %.2f; wall %.1f\n   ", report->cpu_ms,
           report->worst_cpu_ms, report->copy_cpu_ms, report->frame_ms);
    for (int i = 0; i < report->pass_count; i++) {
        printf(" %s %.1f", report->passes[i].name, report->passes[i].cpu_ms);
    }
    printf("\n");
}

static void print_costs(render_quality quality) {
    path_list replays = {};
    directory_list_paths("replays", LIST_FILES_RECURSIVE, (const char *const[]){".replay", nullptr},
                         &replays);
    bench_report worst = {.copy_cpu_ms = 1};
    for (size_t remaining = replays.count; remaining > 0;
         remaining -= remaining < REPLAY_STRIDE ? remaining : REPLAY_STRIDE) {
        replay_fixture_open_file(&playback, replays.paths[remaining - 1]);
        bench_report report = measure_quality(quality);
        worst = get_cost_in_copies(&report) > get_cost_in_copies(&worst) ? report : worst;
    }
    path_list_free(&replays);
    print_cost("the slowest of every ninth replay", &worst);
    replay_fixture_open(&playback, CROWDED_REPLAY_TEXT);
    bench_report crowded = measure_quality(quality);
    print_cost("a crowded level", &crowded);
}

static double measure_draw_cpu_ms(const render_frame *frame) {
    double start = convert_to_ms(clock_get_cpu_nanos());
    renderer_draw_offscreen(headless_get_renderer(), frame);
    return convert_to_ms(clock_get_cpu_nanos()) - start;
}

/* Warms up on a minimal level, then plays a replay that has every effect and ends with a wipe. */
static void print_frame_spikes_and_allocations(void) {
    replay_fixture_open(&playback, "[level]\nsky = dusk\n[objects]\ngoal = 20\n");
    playback.frame.quality = QUALITY_LOW;
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        measure_draw_cpu_ms(replay_fixture_get_frame(&playback, 0));
    }
    replay_fixture_open(&playback, CROWDED_REPLAY_TEXT);
    playback.frame.quality = QUALITY_LOW;
    long before = allocations;
    double worst = 0;
    for (size_t tick = 0; tick < playback.replay.input_count; tick += TICKS_BETWEEN_FRAMES) {
        playback.frame.wipe.coverage = 2 * (float)tick / (float)playback.replay.input_count - 1;
        const render_frame *frame = replay_fixture_get_frame(&playback, (int64_t)tick);
        double first = measure_draw_cpu_ms(frame);
        worst = fmax(worst, first / measure_draw_cpu_ms(frame));
    }
    print_measurement("worst first draw of a frame, at low", worst, "x again", HITCH_RATIO);
    print_measurement("allocations in those frames", (double)(allocations - before), "", 0);
}

static double measure_startup_ms(char *program, render_quality quality) {
    char *arguments[] = {program, (char *)render_quality_get_name(quality), nullptr};
    double best = INFINITY;
    for (int i = 0; i < STARTUP_RUNS; i++) {
        double start = convert_to_ms(clock_get_monotonic_nanos());
        pid_t child = 0;
        int status = 0;
        if (posix_spawn(&child, program, nullptr, nullptr, arguments, environ) != 0 ||
            waitpid(child, &status, 0) != child || status != 0) {
            return NAN;
        }
        best = fmin(best, convert_to_ms(clock_get_monotonic_nanos()) - start);
    }
    return best;
}

static void draw_first_frame(render_quality quality) {
    replay_fixture_open(&playback, CROWDED_REPLAY_TEXT);
    playback.frame.quality = quality;
    renderer_draw_offscreen(headless_get_renderer(), replay_fixture_get_frame(&playback, 0));
}

int main(int count, char **arguments) {
    render_quality quality = QUALITY_LOW;
    if (count > 1 && render_quality_parse(arguments[1], &quality)) {
        draw_first_frame(quality);
        _exit(EXIT_SUCCESS);
    }
    /* Loads the driver's shader compiler, so that `driver_mib` includes it and no renderer data. */
    renderer_destroy(renderer_create(headless_get_gl_loader(), "shaders", &(error_info){}));
    double driver_mib = read_private_memory_mib();
    printf("Rendering on %s\n", renderer_get_device_name(headless_get_renderer()));
    print_frame_spikes_and_allocations();
    for (int quality_index = 0; quality_index < QUALITY_COUNT; quality_index++) {
        print_costs((render_quality)quality_index);
    }
    print_measurement("memory beyond the idle driver's, at high",
                      read_private_memory_mib() - driver_mib, "MiB", MEMORY_TARGET_MIB);
    print_measurement("process start to first frame, low",
                      measure_startup_ms(arguments[0], QUALITY_LOW), "ms", FIRST_FRAME_TARGET_MS);
    print_measurement("process start to first frame, high",
                      measure_startup_ms(arguments[0], QUALITY_HIGH), "ms", FIRST_FRAME_TARGET_MS);
    replay_fixture_close(&playback);
    return EXIT_SUCCESS;
}
