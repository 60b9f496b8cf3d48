/* Measures the CPU time from an edit to its verdict, and to the markers on unneeded objects. Each
 * object of a level is moved by MOVED_SLOTS, and then deleted. */
#include "bench/cpu_time.h"
#include "frontend-gl/editor/level_analysis.h"
#include "frontend-gl/editor/tool.h"
#include "frontend-gl/profile/replay_file.h"
#include "frontend-gl/render/bench.h"
#include "os/directory.h"
#include "tests/helpers/random_layouts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CHANGES = 4096, RANDOM_LEVEL_COUNT = 20, MOVED_SLOTS = 2, TARGET_MILLIS = 100 };

static struct {
    double verdict[MAX_CHANGES], marks[MAX_CHANGES]; /* CPU times in milliseconds */
    size_t count, on_time_count;
} timings;
static level_analysis *analysis;

/* A layout that PHASE_QUICK_SEARCH does not decide is recorded as INFINITY. */
static void time_change(const level_document *document) {
    double started = get_cpu_seconds();
    level_analysis_set_layout(analysis, &document->current.layout);
    if (analysis->report.status == ANALYSIS_INVALID || timings.count == MAX_CHANGES) {
        return;
    }
    level_analysis_wait_for_phase(analysis, PHASE_FULL_SEARCH);
    bool is_proved =
        analysis->report.status == ANALYSIS_PAR || analysis->report.status == ANALYSIS_UNSOLVABLE;
    double millis = (get_cpu_seconds() - started) * 1e3;
    if (is_proved) {
        level_analysis_wait_for_phase(analysis, PHASE_DONE);
    }
    timings.on_time_count += is_proved && millis <= TARGET_MILLIS;
    timings.verdict[timings.count] = is_proved ? millis : INFINITY;
    timings.marks[timings.count++] = is_proved ? (get_cpu_seconds() - started) * 1e3 : INFINITY;
}

static void time_edits(const mb_layout *layout) {
    static level_document document;
    tool_state tools = {.tool = TOOL_MOVE};
    level_document_reset(&document, &(mb_description){.layout = *layout});
    time_change(&document);
    for (int i = 0; i < layout->object_count; i++) {
        tool_handle_press(&tools, &document, (pick_target){i, layout->objects[i].slot});
        tool_move_drag(&tools, (layout->objects[i].slot + MOVED_SLOTS) % MB_SLOTS);
        tool_commit_drag(&tools, &document);
        time_change(&document);
        level_document_undo_change(&document);
        tool_erase_object(&tools, &document, i);
        time_change(&document);
        level_document_undo_change(&document);
    }
    level_document_free(&document);
}

static void print_timings(const char *name) {
    size_t count = timings.count;
    bench_sort_samples(timings.verdict, count);
    bench_sort_samples(timings.marks, count);
    printf(
        "editor, %s: %zu changes, %.1f%% proved in %d ms; verdict %.2f ms at the median, %.1f at "
        "90%%; marks %.2f and %.1f\n",
        name, count, 100.0 * (double)timings.on_time_count / (double)count, TARGET_MILLIS,
        timings.verdict[count / 2], timings.verdict[count * 9 / 10], timings.marks[count / 2],
        timings.marks[count * 9 / 10]);
    timings.count = timings.on_time_count = 0;
}

int main(void) {
    static const int SIZES[][2] = {{4, 5}, {8, 10}};
    path_list levels = {};
    analysis = level_analysis_create();
    if (!analysis || directory_list_paths("levels", LIST_FILES_RECURSIVE,
                                          (const char *const[]){".ini", nullptr}, &levels)) {
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < levels.count; i++) {
        static mb_replay file;
        error_info error;
        if (!replay_load_file(&file, levels.paths[i], &error)) {
            return EXIT_FAILURE;
        }
        time_edits(&file.description.layout);
    }
    print_timings("the campaign");
    for (size_t size = 0; size < sizeof SIZES / sizeof *SIZES; size++) {
        for (uint64_t seed = 0; seed < RANDOM_LEVEL_COUNT; seed++) {
            mb_layout layout = generate_open_layout(seed, SIZES[size][0], SIZES[size][1]);
            time_edits(&layout);
        }
        char name[64];
        snprintf(name, sizeof name, "%d items and %d obstacles", SIZES[size][0], SIZES[size][1]);
        print_timings(name);
    }
    path_list_free(&levels);
    level_analysis_destroy(analysis);
    return 0;
}
