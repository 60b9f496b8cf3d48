#include "frontend-gl/render/bench.h"

#include "frontend-gl/render/pass.h"
#include "os/clock.h"

#include <stdlib.h>
#include <string.h>

enum { MS_PER_SECOND = 1000 };
enum { TRIAL_FRAMES = 3 };
/* The fraction of the frame interval available for drawing. The remainder is a margin for the
 * simulation and for heavier scenes. */
static constexpr double DRAW_BUDGET_RATIO = 0.75;
/* A lower bound on the frame time of a quality divided by that of the next lower quality. */
static constexpr double MIN_QUALITY_COST_RATIO = 1.5;

/* The series in bench_samples.values. Each series has one sample for each frame. */
enum { FRAME_WALL, FRAME_CPU, COPY_WALL, COPY_CPU, FIRST_PASS };
enum { SERIES_COUNT = FIRST_PASS + BENCH_MAX_PASSES };

typedef struct stopwatch {
    double wall_ms, cpu_ms;
} stopwatch;

typedef struct bench_samples {
    bench_report *report;
    double *values;
    int frame;
    stopwatch watch;
} bench_samples;

static stopwatch start_stopwatch(void) {
    return (stopwatch){(double)clock_get_monotonic_nanos() / NANOSECONDS_PER_MILLISECOND,
                       (double)clock_get_cpu_nanos() / NANOSECONDS_PER_MILLISECOND};
}

/* Waits for the GPU, then returns the elapsed time and restarts `watch`. */
static stopwatch read_lap_time(stopwatch *watch) {
    gl_wait_until_idle();
    stopwatch start = *watch;
    *watch = start_stopwatch();
    return (stopwatch){watch->wall_ms - start.wall_ms, watch->cpu_ms - start.cpu_ms};
}

static double *get_series(const bench_samples *samples, int index) {
    return samples->values + (size_t)index * (size_t)samples->report->frame_count;
}

static void record_pass_time(void *context, const char *name) {
    bench_samples *samples = context;
    bench_report *report = samples->report;
    int pass = 0;
    while (pass < report->pass_count && strcmp(report->passes[pass].name, name) != 0) {
        pass++;
    }
    double cpu_ms = read_lap_time(&samples->watch).cpu_ms;
    if (pass < BENCH_MAX_PASSES) {
        report->pass_count += pass == report->pass_count;
        report->passes[pass].name = name;
        get_series(samples, FIRST_PASS + pass)[samples->frame] = cpu_ms;
    }
}

/* Copies the screen target to `destination` with one bilinear tap for each pixel. */
static void copy_screen(renderer *self, const render_target *destination) {
    pass_begin(destination, (pass_state){});
    pass_bind_texture(self, UNIT_TEXTURE, self->screen.textures[0], FILTER_LINEAR);
    pass_draw_fullscreen(self, programs_use_variant(&self->programs, PROGRAM_RESOLVE, 0), (vec4s){},
                         (vec4s){});
}

/* Copies alternate with frames, so that both run under the same system load. Only the second copy
 * is timed, because cold caches slow the first. */
static void measure_frame_times(renderer *self, bench_frame_source source, void *context,
                                bench_samples *samples) {
    render_target copy = target_create(self->screen.width, self->screen.height, GL_RGBA8, 1, 0);
    for (int i = 0; i < samples->report->frame_count; i++) {
        stopwatch watch = start_stopwatch();
        render_frame frame = source(context, i, samples->report->frame_count);
        renderer_draw_offscreen(self, &frame);
        stopwatch lap = read_lap_time(&watch);
        get_series(samples, FRAME_WALL)[i] = lap.wall_ms;
        get_series(samples, FRAME_CPU)[i] = lap.cpu_ms;
        copy_screen(self, &copy);
        read_lap_time(&watch);
        copy_screen(self, &copy);
        lap = read_lap_time(&watch);
        get_series(samples, COPY_WALL)[i] = lap.wall_ms;
        get_series(samples, COPY_CPU)[i] = lap.cpu_ms;
    }
    target_free(&copy);
}

/* Runs separately from measure_frame_times, because waiting after each pass slows the frame. */
static void measure_pass_times(renderer *self, bench_frame_source source, void *context,
                               bench_samples *samples) {
    self->on_pass_finished = record_pass_time;
    self->callback_context = samples;
    for (samples->frame = 0; samples->frame < samples->report->frame_count; samples->frame++) {
        samples->watch = start_stopwatch();
        render_frame frame = source(context, samples->frame, samples->report->frame_count);
        renderer_draw_offscreen(self, &frame);
    }
    self->on_pass_finished = nullptr;
    self->callback_context = nullptr;
}

static int compare_samples(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

void bench_sort_samples(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, compare_samples);
}

static double get_percentile(const bench_samples *samples, int index, int percent) {
    size_t count = (size_t)samples->report->frame_count;
    bench_sort_samples(get_series(samples, index), count);
    return get_series(samples, index)[(count * (size_t)percent - 1) / 100];
}

bool bench_measure_frames(renderer *self, bench_frame_source source, void *context, int frame_count,
                          bench_report *report) {
    bench_samples samples = {
        .report = report,
        .values =
            frame_count > 0 ? calloc((size_t)frame_count, SERIES_COUNT * sizeof(double)) : nullptr};
    if (!samples.values) {
        return false;
    }
    render_frame first = source(context, 0, frame_count);
    *report = (bench_report){.frame_count = frame_count,
                             .width = first.width,
                             .height = first.height,
                             .quality = first.quality,
                             .device = renderer_get_device_name(self)};
    renderer_draw_offscreen(self, &first);
    warm_up_finish(self);
    measure_frame_times(self, source, context, &samples);
    measure_pass_times(self, source, context, &samples);
    report->frame_ms = get_percentile(&samples, FRAME_WALL, 50);
    report->p99_ms = get_percentile(&samples, FRAME_WALL, 99);
    report->cpu_ms = get_percentile(&samples, FRAME_CPU, 50);
    report->worst_cpu_ms = get_percentile(&samples, FRAME_CPU, 100);
    report->copy_ms = get_percentile(&samples, COPY_WALL, 50);
    report->copy_cpu_ms = get_percentile(&samples, COPY_CPU, 50);
    for (int i = 0; i < report->pass_count; i++) {
        report->passes[i].cpu_ms = get_percentile(&samples, FIRST_PASS + i, 50);
    }
    free(samples.values);
    return true;
}

static double measure_min_frame_ms(renderer *self, render_frame frame, render_quality quality) {
    frame.quality = quality;
    renderer_draw_offscreen(self, &frame);
    warm_up_finish(self);
    gl_wait_until_idle();
    double best = INFINITY;
    stopwatch watch = start_stopwatch();
    for (int i = 0; i < TRIAL_FRAMES; i++) {
        renderer_draw_offscreen(self, &frame);
        best = fmin(best, read_lap_time(&watch).wall_ms);
    }
    return best;
}

render_quality bench_find_best_quality(double budget_ms, bench_cost_function get_cost_ms,
                                       void *context) {
    render_quality chosen = QUALITY_LOW;
    double cost_ms = get_cost_ms(context, chosen);
    /* Ascending order means that a slow machine never measures an expensive quality. */
    while (chosen < QUALITY_HIGH && cost_ms * MIN_QUALITY_COST_RATIO <= budget_ms) {
        cost_ms = get_cost_ms(context, chosen + 1);
        chosen += cost_ms <= budget_ms;
    }
    return chosen;
}

typedef struct trial_frame {
    renderer *renderer;
    const render_frame *frame;
} trial_frame;

static double measure_quality(void *context, render_quality quality) {
    const trial_frame *trial = context;
    return measure_min_frame_ms(trial->renderer, *trial->frame, quality);
}

render_quality bench_choose_quality(renderer *self, const render_frame *frame, int hertz) {
    return bench_find_best_quality(DRAW_BUDGET_RATIO * MS_PER_SECOND / hertz, measure_quality,
                                   &(trial_frame){self, frame});
}
