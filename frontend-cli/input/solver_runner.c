#include "frontend-cli/input/solver_runner.h"

#include "os/clock.h"
#include "os/termination.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SLICE_STATES = 10000, BEST_WIN_TEXT_CAPACITY = 32 };
static constexpr double PROGRESS_INTERVAL_SECONDS = 0.25;

static double get_monotonic_seconds(void) {
    return (double)clock_get_monotonic_nanos() / (double)NANOSECONDS_PER_SECOND;
}

static void print_solver_progress(const char *name, double seconds, mb_answer answer) {
    char best_win_text[BEST_WIN_TEXT_CAPACITY] = "no win yet";
    if (answer.verdict == MB_SOLVED) {
        snprintf(best_win_text, sizeof best_win_text, "best win %d", answer.throws);
    }
    print_progress("%.1f s, %" PRIu64 " states, at least %d throw%s, %s: %s", seconds,
                   answer.states, answer.lower_bound, get_plural_suffix(answer.lower_bound),
                   best_win_text, name);
}

static stop_reason run_solver_slices(mb_solver *solver, const char *name, solver_budget budget,
                                     double start_seconds) {
    double last_progress_seconds = 0;
    for (uint64_t remaining_states = budget.states; remaining_states > 0;) {
        uint64_t slice = remaining_states < SLICE_STATES ? remaining_states : SLICE_STATES;
        if (termination_is_requested()) {
            return STOP_INTERRUPTED;
        }
        if (mb_solver_work(solver, slice)) {
            return mb_solver_answer(solver).out_of_memory ? STOP_MEMORY_LIMIT : STOP_FINISHED;
        }
        remaining_states -= slice;
        double seconds = get_monotonic_seconds() - start_seconds;
        if (budget.seconds >= 0 && seconds >= budget.seconds) {
            return STOP_TIME_LIMIT;
        }
        if (seconds >= last_progress_seconds + PROGRESS_INTERVAL_SECONDS) {
            last_progress_seconds = seconds;
            print_solver_progress(name, seconds, mb_solver_answer(solver));
        }
    }
    return STOP_STATE_LIMIT;
}

bool run_solver(solver_run *run, const char *name, const mb_level *level, const mb_state *from,
                solver_budget budget) {
    *run = (solver_run){};
    double start_seconds = get_monotonic_seconds();
    /* budget.bytes is an upper bound: if malloc fails, retry with half the size. */
    void *memory = malloc(budget.bytes);
    while (!memory && budget.bytes / 2 >= MB_SOLVER_MIN_BYTES) {
        budget.bytes /= 2;
        memory = malloc(budget.bytes);
    }
    mb_solver *solver =
        memory ? mb_solver_begin(memory, budget.bytes, level, from, nullptr) : nullptr;
    if (solver) {
        run->stop_reason = run_solver_slices(solver, name, budget, start_seconds);
        run->answer = mb_solver_answer(solver);
        solver_run_add_analysis(run, solver);
        run->input_count = mb_solver_inputs(solver, nullptr, 0);
        run->inputs = malloc(run->input_count + 1);
        if (run->inputs) {
            mb_solver_inputs(solver, run->inputs, run->input_count);
        }
    }
    free(memory);
    run->seconds = get_monotonic_seconds() - start_seconds;
    return run->inputs != nullptr;
}
