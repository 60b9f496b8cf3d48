/* Checks the soundness of the relaxation directly: it must have a plan from each state of a
 * simulated win, with no more throws than remain in that win, at every precision. Unlike a check of
 * the solver's verdict, this cannot be masked by a coarser precision or by the solver's own win. */
#ifndef TESTS_CORE_SOLVER_SIMULATION_H
#define TESTS_CORE_SOLVER_SIMULATION_H

#include "core/solver/relaxed/relaxed.h"

typedef struct simulation_stats {
    /* If set, changes each model before its search, to test that an unsound one is detected. */
    void (*corrupt_model)(relaxed_model *model);
    int check_count, violation_count;
} simulation_stats;

/* Checks the start of the win that `inputs` play from `from`, and its states after some events. */
void check_relaxation_along_win(simulation_stats *stats, const mb_level *level, mb_state from,
                                const mb_input *inputs, size_t input_count);

#endif
