/* The solver's public functions, and the updates of its mb_answer. */
#include "core/solver/solver.h"

#include <string.h>

static bool is_solved(const mb_solver *solver) {
    return solver->answer.verdict == MB_SOLVED;
}

int mbi_solver_get_throw_limit(const mb_solver *solver) {
    if (is_solved(solver)) {
        return solver->answer.throws - 1;
    }
    const int limit = solver->options.max_throws;
    return limit > 0 && limit < MAX_PLAN_THROWS ? limit : MAX_PLAN_THROWS;
}

bool mbi_solver_is_decided(const mb_solver *solver) {
    return solver->answer.verdict == MB_UNSOLVABLE ||
           solver->answer.lower_bound > mbi_solver_get_throw_limit(solver) ||
           (solver->options.any_win && is_solved(solver));
}

void mbi_solver_raise_bound(mb_solver *solver, int throws) {
    mb_answer *answer = &solver->answer;
    answer->lower_bound = get_max(answer->lower_bound, throws);
    answer->optimal = is_solved(solver) && answer->lower_bound == answer->throws;
}

void mbi_solver_record_exhaustion(mb_solver *solver, bool is_unsolvable) {
    if (is_unsolvable && !is_solved(solver)) {
        solver->answer.verdict = MB_UNSOLVABLE;
        solver->answer.reason = MB_REASON_NO_WAY;
    } else {
        mbi_solver_raise_bound(solver, mbi_solver_get_throw_limit(solver) + 1);
    }
}

input_log mbi_solver_begin_log(mb_solver *solver) {
    input_log log = {.runs = solver->runs[solver->best.runs == solver->runs[0]],
                     .capacity = MAX_LOG_RUNS};
    mb_state state = solver->given;
    mbi_wait_until_free(&solver->level, &state, &log);
    return log;
}

void mbi_solver_submit_solution(mb_solver *solver, const input_log *log) {
    mb_state state = solver->given;
    mbi_input_log_play_inputs(log, &solver->level, &state);
    const int throws = state.throws - solver->given.throws;
    const bool is_better = !is_solved(solver) || throws < solver->answer.throws ||
                           (throws == solver->answer.throws && log->ticks < solver->answer.ticks);
    if (state.won && !log->overflowed && is_better) {
        solver->best = *log;
        solver->answer.verdict = MB_SOLVED;
        solver->answer.throws = throws;
        solver->answer.ticks = log->ticks;
        mbi_solver_raise_bound(solver, 0);
    }
}

/* Decides the start state if it is already won, or the heuristic proves it a dead end. */
static void evaluate_start_state(mb_solver *solver) {
    const input_log log = mbi_solver_begin_log(solver);
    mbi_input_log_play_inputs(&log, &solver->level, &solver->start);
    mbi_solver_submit_solution(solver, &log);
    if (is_solved(solver)) {
        return;
    }
    const relaxed_state state = mbi_make_relaxed_state(&solver->model, &solver->start);
    const int estimate = mbi_estimate_throws(&solver->model, &state);
    if (estimate != DEAD_END) {
        mbi_solver_raise_bound(solver, estimate);
        return;
    }
    mbi_solver_record_exhaustion(solver, true);
    const int barrier = mbi_find_unsupplied_barrier(&solver->model, &state);
    if (barrier != MB_NONE) {
        const mb_obstacle obstacle = mb_state_obstacle(&solver->level, &solver->start, barrier);
        solver->answer.reason = MB_REASON_LACKS_ITEMS;
        solver->answer.reason_kind = obstacle.kind;
        solver->answer.reason_slot = obstacle.slot;
    }
}

mb_solver *mb_solver_begin(void *memory, size_t bytes, const mb_level *level, const mb_state *from,
                           const mb_solver_options *options) {
    if (!memory || bytes < MB_SOLVER_MIN_BYTES) {
        return nullptr;
    }
    mb_solver *solver = memory;
    memset(solver, 0, offsetof(mb_solver, runs));
    solver->level = *level;
    if (from) {
        solver->given = *from;
    } else {
        mb_state_start(level, &solver->given);
    }
    solver->start = solver->given;
    solver->options = options ? *options : (mb_solver_options){};
    solver->answer = (mb_answer){.reason_kind = MB_NO_KIND, .reason_slot = MB_NONE};
    solver->executor = (void *)((uint8_t *)memory + SOLVER_STRUCT_BYTES);
    solver->memory = (uint8_t *)memory + SOLVER_STRUCT_BYTES + EXECUTOR_BYTES;
    solver->bytes = bytes - SOLVER_STRUCT_BYTES - EXECUTOR_BYTES;
    solver->finest_turn = MB_NONE;
    solver->blocking_mechanic = MB_MECHANIC_COMBINATIONS;
    mbi_init_relaxed_model(&solver->model, &solver->level);
    evaluate_start_state(solver);
    solver->answer.finished = mbi_solver_is_decided(solver);
    if (!solver->answer.finished) {
        mbi_scheduler_begin_rounds(solver);
    }
    return solver;
}

bool mb_solver_work(mb_solver *solver, uint64_t states) {
    const uint64_t states_before = solver->answer.states;
    while (!solver->answer.finished && solver->answer.states - states_before < states) {
        mbi_scheduler_advance_time_slice(solver);
    }
    return solver->answer.finished;
}

mb_answer mb_solver_answer(const mb_solver *solver) {
    return solver->answer;
}

size_t mb_solver_inputs(const mb_solver *solver, mb_input *inputs, size_t capacity) {
    mbi_input_log_copy_inputs(&solver->best, inputs, capacity);
    return (size_t)solver->best.ticks;
}

mb_mechanic mb_solver_get_blocking_mechanic(const mb_solver *solver) {
    return mbi_solver_is_decided(solver) ? MB_MECHANIC_NONE : solver->blocking_mechanic;
}
