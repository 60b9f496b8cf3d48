/* Compares the solver's time to prove a par with the example solver's time to find any win. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "bench/cpu_time.h"
#include "os/file.h"
#include "tests/core/solver/timed_layouts.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"

enum {
    MEMORY_BYTES = 512 << 20,
    BUDGET_SECONDS = 10,
    EXAMPLE_SECONDS = 3,
    SLICE_STATES = 2000,
    RANDOM_LEVELS = 1000,
    FIRST_SEED = 900'000
};

/* Levels with 8 items, 12 obstacles and par 11, found by hill climbing. */
static const char *const LONG_LEVELS[] = {
    "start 39, capacity 6, goal 83, oneway_right 46 29, flame 74, wall 84 10, oneway_left 93, "
    "switch 91 34, padlock 52 56, ufo 58, stop 18 1, ghost left 39, lock 36 24, left 70, fire 41 "
    "71",
    "start 95, goal 36, wall 40, mirror 30 70, oneway_left 56 15 24, padlock 5, switch 27, box 73 "
    "46, ghost box 13, ghost right 35 29, left 93, right 78 86, lock 2, ghost nail 19, hammer 81",
    "start 26, goal 75, box 33 78, wall 92 1, flame 68, oneway_right 30, padlock 81, oneway_left "
    "55 15, ufo 26, switch 8, ghost hammer 89 24, lock 94, right 70, left 40, ghost stop 37, ghost "
    "water 84, stop 62",
    "start 59, goal 3, wall 91 19 88, padlock 68, switch 43, ghost flame 14 5, mirror 16, ghost "
    "padlock 75, oneway_left 46, flame 0, stop 24 86, run 53, key 31, right 66, ghost lock 93, "
    "nail 81, left 33",
    "start 21, capacity 6, goal 64, switch 44 42, box 49 68, oneway_left 28, flame 56, ufo 73, "
    "oneway_right 92, padlock 46 26, wall 86, nail 41, ghost key 61, key 94, fire 13, stop 24, "
    "left 2, right 54, ghost fire 89",
    "start 66, goal 26, switch 38 77, wall 58 80, padlock 69 42 85, oneway_left 24, mirror 4, "
    "oneway_right 48 0, ghost right 55, ghost fire 9, ghost run 76 27, run 74, key 64 56 62",
    "start 94, capacity 6, goal 46, wall 10 54, switch 92, box 59, oneway_left 38 80, padlock 45 "
    "29, mirror 14 23 90, right 83, lock 19 22, ghost run 2, water 40, run 74, hammer 26, left 33",
    "start 0, ghost goal 52, oneway_left 49, padlock 55 29, wall 20 58 80, ufo 74, box 76 44, "
    "mirror 2, switch 36, stop 18 26, ghost hammer 72, lock 0, ghost lock 91, fire 23, ghost stop "
    "32, hammer 69",
    "start 69, ghost goal 27, padlock 27 76, wall 6 30, ufo 83, switch 80, oneway_left 91, ghost "
    "box 65, box 45, mirror 24, ghost padlock 13, hammer 1, ghost lock 8 32, right 57, lock 94, "
    "key 59, stop 63, ghost stop 16",
    "start 78, goal 25, oneway_right 22 84, padlock 29, wall 4, switch 88 34, box 36 25, ufo 41, "
    "oneway_left 19, flame 61, hammer 49 50, ghost water 33, run 87, ghost fire 92, ghost right "
    "74, fire 27 72",
};

static void *memory;
static mb_description description;

typedef struct timed_answer {
    mb_answer answer;
    double seconds, longest_slice;
} timed_answer;

static timed_answer time_solver(const mb_layout *layout, double budget_seconds) {
    const mb_level level = make_test_level(layout);
    const double start = get_cpu_seconds();
    timed_answer result = {};
    mb_solver *solver = mb_solver_begin(memory, MEMORY_BYTES, &level, nullptr, nullptr);
    for (bool finished = false; !finished && result.seconds < budget_seconds;) {
        finished = mb_solver_work(solver, SLICE_STATES);
        const double slice = get_cpu_seconds() - start - result.seconds;
        result.longest_slice = slice > result.longest_slice ? slice : result.longest_slice;
        result.seconds += slice;
    }
    result.answer = mb_solver_answer(solver);
    return result;
}

static double get_child_cpu_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

static void compare_with_example_solver(const char *name) {
    const timed_answer solver_run = time_solver(&description.layout, BUDGET_SECONDS);
    mb_text text = mb_description_write(&description);
    char command[256];
    snprintf(command, sizeof command,
             "exec 2>/dev/null; ulimit -t %d; " BUILD_DIR "/examples/bfs " BUILD_DIR
             "/bench-level.ini >/dev/null",
             EXAMPLE_SECONDS);
    const double start = get_child_cpu_seconds();
    const bool won = file_replace(BUILD_DIR "/bench-level.ini", text.bytes, text.length) == 0 &&
                     system(command) == 0;
    const double example = get_child_cpu_seconds() - start;
    mb_text_free(&text);
    printf("  %-9s par %2d %-8s %7.1f ms, longest slice %.1f ms; example %s %5.0f ms (%.0fx)\n",
           name, solver_run.answer.throws, solver_run.answer.optimal ? "proved" : "UNPROVED",
           solver_run.seconds * 1e3, solver_run.longest_slice * 1e3,
           won ? "wins in" : "has no win after", example * 1e3, example / solver_run.seconds);
}

static void compare_levels(void) {
    static const char *const stages[] = {"O_easy", "Y_easy", "O_normal", "T_hard", "Y_normal"};
    puts("The original game's stages, if present (target 100 ms), and long levels (target 1 s)");
    for (size_t i = 0; i < sizeof stages / sizeof stages[0]; i++) {
        char path[64];
        file_content file;
        snprintf(path, sizeof path, "../shared/tkl/%s.tkl", stages[i]);
        if (file_read(path, MB_MAX_LEVEL_BYTES, &file) == 0) {
            if (mb_description_read(&description, file.bytes, file.length, nullptr)) {
                compare_with_example_solver(stages[i]);
            }
            file_content_free(&file);
        }
    }
    for (size_t i = 0; i < sizeof LONG_LEVELS / sizeof LONG_LEVELS[0]; i++) {
        description.layout = parse_test_layout(LONG_LEVELS[i]);
        compare_with_example_solver("long");
    }
}

static void measure_random_levels(void) {
    int proved_count = 0, quick_count = 0;
    for (int i = 0; i < RANDOM_LEVELS; i++) {
        const mb_layout layout =
            generate_open_layout(FIRST_SEED + (uint64_t)i, 1 + i % 8, 2 + i / 8 % 9);
        const timed_answer result = time_solver(&layout, BUDGET_SECONDS);
        const bool is_proved = result.answer.optimal || result.answer.verdict == MB_UNSOLVABLE;
        proved_count += is_proved;
        quick_count += is_proved && result.seconds < 0.1;
    }
    printf("Of %d random levels of up to 8 items and 10 obstacles, %d are proved (target 99%%), %d "
           "within 100 ms\n",
           RANDOM_LEVELS, proved_count, quick_count);
}

/* Measures the first SAMPLES random levels that store at least LARGE_STORED states. */
static void measure_search(int items, int obstacles) {
    enum { SAMPLES = 4, LARGE_STORED = 50000 };
    double states = 0, seconds = 0, stored = 0, bytes = 0;
    for (uint64_t seed = FIRST_SEED, sample_count = 0; sample_count < SAMPLES; seed++) {
        const mb_layout layout = generate_open_layout(seed, items, obstacles);
        const timed_answer result = time_solver(&layout, 1);
        if (result.answer.stored >= LARGE_STORED) {
            sample_count++;
            states += (double)result.answer.states;
            seconds += result.seconds;
            stored += (double)result.answer.stored;
            bytes += (double)result.answer.bytes;
        }
    }
    printf("Large searches, %d items: %.1f million states/s (target 3), %.0f bytes a stored state "
           "(target 24)\n",
           items, states / seconds / 1e6, bytes / stored);
}

static void measure_timed_levels(int object_count, int level_count, double seconds,
                                 double target_percent) {
    const int obstacle_count = object_count < 10 ? 10 : object_count;
    int undecided_count = 0;
    for (int i = 0; i < level_count; i++) {
        const mb_layout layout =
            generate_timed_layout(FIRST_SEED + (uint64_t)i, object_count, obstacle_count);
        const mb_answer answer = time_solver(&layout, seconds).answer;
        undecided_count += !answer.optimal && answer.verdict != MB_UNSOLVABLE;
    }
    printf(
        "Timed levels, %d items and %d obstacles: %d of %d undecided in %.0f s (target %.1f%%)\n",
        object_count, obstacle_count, undecided_count, level_count, seconds, target_percent);
}

static void measure_generator(int throws, uint32_t kinds, int count, double target) {
    const double start = get_cpu_seconds();
    int success_count = 0;
    for (int i = 0; i < count; i++) {
        const mb_recipe recipe = {FIRST_SEED + (uint64_t)i, throws, kinds};
        success_count += mb_generate(&recipe, memory, MEMORY_BYTES, &description.layout, nullptr);
    }
    printf("Generator, par %d%s: %d of %d seeds, %.1f levels/s (target %g)\n", throws,
           kinds ? " with required kinds" : "", success_count, count,
           success_count / (get_cpu_seconds() - start), target);
}

int main(void) {
    memory = malloc(MEMORY_BYTES);
    compare_levels();
    measure_random_levels();
    measure_search(8, 10);
    measure_timed_levels(8, 2000, 1, 0.1);
    measure_timed_levels(16, 200, BUDGET_SECONDS, 0.5);
    measure_timed_levels(32, 50, BUDGET_SECONDS, 3);
    measure_generator(4, 0, 200, 20);
    measure_generator(8, 0, 40, 1);
    measure_generator(10, 1U << MB_SWITCH | 1U << MB_UFO, 20, 0.5);
    free(memory);
    return 0;
}
