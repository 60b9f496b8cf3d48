/* Runs the solver or the generator as a background task (see os/task.h). A new request replaces the
 * previous one. Every function must be called on the main thread. */
#ifndef GAME_SOLVER_WORKER_H
#define GAME_SOLVER_WORKER_H

#include "mobyrinth.h"

enum { SOLVER_RESULT_MAX_INPUTS = 30 * 60 * MB_TICKS_PER_SECOND };

typedef struct solver_worker solver_worker;

typedef struct solve_request {
    mb_level level;
    mb_state start_state;
    mb_solver_options options;
    bool needs_explanation;
    uint64_t max_states_with_win; /* the search limit once any win has been found */
    uint64_t max_states;          /* the search limit while no win has been found */
} solve_request;

typedef struct solver_result {
    /* Set by solver_worker_request_solution. */
    mb_answer answer;
    /* Cause of unsolvability; set if the verdict is MB_UNSOLVABLE and the request asks for it. */
    mb_explanation explanation;
    size_t input_count;
    mb_input inputs[SOLVER_RESULT_MAX_INPUTS];
    /* Set by solver_worker_request_level: `layout` if `is_generated`, and otherwise `error`. */
    bool is_generated;
    mb_layout layout;
    mb_error error;
} solver_result;

/* Returns nullptr if memory runs out. */
solver_worker *solver_worker_create(void);
/* Blocks for at most one step of the task, about a millisecond. `worker` may be nullptr. */
void solver_worker_destroy(solver_worker *worker);

/* The request functions copy their arguments and never block. */
void solver_worker_request_solution(solver_worker *worker, const solve_request *request);
void solver_worker_request_level(solver_worker *worker, const mb_recipe *recipe);
void solver_worker_cancel_request(solver_worker *worker);

/* Returns the result of the last request, valid until the next request, or nullptr if it is not
 * ready. Never blocks. Call it on every frame: it also starts a request that had to wait for the
 * previous one to stop. */
const solver_result *solver_worker_poll_result(solver_worker *worker);
/* Blocks until the last request has finished. For tests, benchmarks and headless runs. */
void solver_worker_wait_for_result(solver_worker *worker);

#endif
