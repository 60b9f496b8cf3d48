/* Runs the solver for tests, and keeps its solution. */
#ifndef TESTS_CORE_SOLVER_SOLVER_HELPERS_H
#define TESTS_CORE_SOLVER_SOLVER_HELPERS_H

#include "mobyrinth.h"

enum { SOLUTION_TICKS = 1 << 16, SOLUTION_STEPS = 256, TEST_SOLVER_BYTES = 64 << 20 };

typedef struct solver_result {
    mb_answer answer;
    size_t ticks, step_count;
    mb_input inputs[SOLUTION_TICKS];
    mb_plan_step steps[SOLUTION_STEPS];
} solver_result;

/* The result is valid until the next call. Aborts if the inputs do not win in the reported throws.
 */
const solver_result *solve_from_state(const mb_level *level, const mb_state *from,
                                      const mb_solver_options *options, uint64_t states);
/* Solves a level given in the syntax of parse_test_layout. */
const solver_result *solve_layout_text(const char *layout_text);
int count_plan_actions(const solver_result *result, mb_deed move);

#endif
