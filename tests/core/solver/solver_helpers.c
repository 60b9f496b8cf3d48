#include "tests/core/solver/solver_helpers.h"

#include <stdlib.h>

#include "tests/helpers/layouts.h"

enum { AMPLE_STATES = 3'000'000 };

const solver_result *solve_from_state(const mb_level *level, const mb_state *from,
                                      const mb_solver_options *options, uint64_t states) {
    static solver_result result;
    static void *memory;
    memory = memory ? memory : malloc(TEST_SOLVER_BYTES);
    mb_solver *solver = mb_solver_begin(memory, TEST_SOLVER_BYTES, level, from, options);
    mb_solver_work(solver, states);
    result.answer = mb_solver_answer(solver);
    result.ticks = mb_solver_inputs(solver, result.inputs, SOLUTION_TICKS);
    result.step_count =
        mb_plan_of(level, from, result.inputs, result.ticks, result.steps, SOLUTION_STEPS);
    mb_state state;
    mb_state_start(level, &state);
    state = from ? *from : state;
    const int throws = state.throws + result.answer.throws;
    mb_play(level, &state, result.inputs, result.ticks);
    if (result.answer.verdict == MB_SOLVED && (!state.won || state.throws != throws)) {
        abort();
    }
    return &result;
}

const solver_result *solve_layout_text(const char *layout_text) {
    const mb_level level = parse_test_level(layout_text);
    return solve_from_state(&level, nullptr, nullptr, AMPLE_STATES);
}

int count_plan_actions(const solver_result *result, mb_deed move) {
    int count = 0;
    for (size_t i = 0; i < result->step_count; i++) {
        count += result->steps[i].deed == move;
    }
    return count;
}
