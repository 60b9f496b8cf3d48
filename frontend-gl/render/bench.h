/* Measures frame times, for `--bench` and for selecting the quality on the first run. */
#ifndef RENDER_BENCH_H
#define RENDER_BENCH_H

#include "frontend-gl/render/renderer.h"

#include <stdio.h>

enum { BENCH_MAX_PASSES = 16 };

/* Returns frame `index` of `count`. The sequence of indices is requested several times, each time
 * in ascending order. The time of the call counts as part of the frame time. */
typedef render_frame (*bench_frame_source)(void *context, int index, int count);

typedef struct bench_pass {
    const char *name;
    double cpu_ms;
} bench_pass;

/* Times are medians, except `p99_ms` and `worst_cpu_ms`. CPU time is summed over all threads. */
typedef struct bench_report {
    int frame_count, width, height;
    render_quality quality;
    const char *device;
    double frame_ms, cpu_ms, p99_ms, worst_cpu_ms;
    double copy_ms, copy_cpu_ms; /* time of one full-screen texture copy */
    int pass_count;
    bench_pass passes[BENCH_MAX_PASSES];
} bench_report;

/* Draws `frame_count` frames offscreen. Returns false if `frame_count` is not positive or memory
 * ran out. */
bool bench_measure_frames(renderer *self, bench_frame_source source, void *context, int frame_count,
                          bench_report *report);
/* Writes `report` to `stream` as one line of JSON. */
bool bench_print_report(const bench_report *report, FILE *stream);

/* Returns the highest quality at which `frame` can be drawn `hertz` times a second. Draws several
 * offscreen frames, which blocks for a fraction of a second, so store the result. */
render_quality bench_choose_quality(renderer *self, const render_frame *frame, int hertz);

/* Returns the time of one frame at `quality`, in milliseconds. */
typedef double (*bench_cost_function)(void *context, render_quality quality);
/* Returns the highest quality whose cost is at most `budget_ms`, or QUALITY_LOW if none is. */
render_quality bench_find_best_quality(double budget_ms, bench_cost_function get_cost_ms,
                                       void *context);

/* Sorts `samples` in ascending order. */
void bench_sort_samples(double *samples, size_t count);

#endif
