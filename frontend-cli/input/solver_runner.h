/* Runs the solver within a budget of time, states and memory. */
#ifndef FRONTEND_CLI_INPUT_SOLVER_RUNNER_H
#define FRONTEND_CLI_INPUT_SOLVER_RUNNER_H

#include "frontend-cli/output/solver_report.h"

typedef struct solver_budget {
    double seconds;  /* time limit in seconds; negative for no limit */
    uint64_t states; /* maximum number of states; UINT64_MAX for no limit */
    size_t bytes;
} solver_budget;

/* Prints progress labeled `name`, and stops at a termination request. Returns false if allocation
 * fails. */
bool run_solver(solver_run *run, const char *name, const mb_level *level, const mb_state *from,
                solver_budget budget);

#endif
