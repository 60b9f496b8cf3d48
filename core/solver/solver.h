/* The state of a solver, shared by its public functions, its scheduler and its analyses. */
#ifndef CORE_SOLVER_SOLVER_H
#define CORE_SOLVER_SOLVER_H

#include "core/solver/execute/executor.h"
#include "core/solver/refine/exhaustive_search.h"
#include "core/solver/refine/refine.h"

/* The strategies of a round, in order. The first ABSTRACTION_COUNT are A* on successively tighter
 * relaxations. */
typedef enum solver_strategy {
    ABSTRACTION_COUNT = 7,
    STRATEGY_PLAN = ABSTRACTION_COUNT, /* searches only for a win: greedily, or with pauses */
    STRATEGY_REFINE,
    STRATEGY_EXHAUSTIVE,
    STRATEGY_COUNT
} solver_strategy;

typedef enum solver_activity {
    ACTIVITY_SEARCH,
    ACTIVITY_EXECUTE, /* executes the plan that the search has just found */
    ACTIVITY_REFINE,
    ACTIVITY_EXHAUSTIVE
} solver_activity;

enum {
    MAX_LOG_RUNS = 4096,
    /* These sizes are fixed, so that the workspace is exhausted at the same state for every word
     * size. */
    SOLVER_STRUCT_BYTES = MB_SOLVER_MIN_BYTES / 4,
    EXECUTOR_BYTES = MB_SOLVER_MIN_BYTES / 4
};

struct mb_solver {
    mb_level level;
    mb_state given, start; /* `start` is the first state from `given` in which the player is free */
    mb_solver_options options;
    mb_answer answer;
    path_executor *executor;
    uint8_t *memory; /* the workspace of the running search */
    size_t bytes;

    int round;
    solver_strategy turn;
    solver_activity activity;
    uint64_t budget;   /* maximum number of states that a full turn of this round may visit */
    uint64_t turn_end; /* the value of `answer.states` at which the turn ends */
    uint64_t execution_limit;
    bool is_retired[STRATEGY_COUNT];
    int plan_count; /* the number of plans found in this turn */
    bool has_found_plan[ABSTRACTION_COUNT];
    int finest_turn;  /* the last abstraction that has found a plan without a join, or MB_NONE */
    int finest_round; /* the round in which `finest_turn` was set */

    abstract_plan plan; /* the first plan of the latest turn that found one */
    bool has_plan;
    mb_mechanic blocking_mechanic;

    input_log best;
    input_run runs[2][MAX_LOG_RUNS];
    relaxed_model model;
    union {
        astar_search astar;
        plan_refiner refiner;
        exhaustive_search exhaustive;
    };
};
static_assert(sizeof(mb_solver) <= SOLVER_STRUCT_BYTES,
              "mb_solver must fit in SOLVER_STRUCT_BYTES");
static_assert(sizeof(path_executor) <= EXECUTOR_BYTES, "path_executor must fit in EXECUTOR_BYTES");

/* Defined in solver.c. */
/* Returns the largest throw count with which a win would improve the answer. */
int mbi_solver_get_throw_limit(const mb_solver *solver);
bool mbi_solver_is_decided(const mb_solver *solver);
void mbi_solver_raise_bound(mb_solver *solver, int throws);
/* Records that no win exists within the throw limit, or at all if `is_unsolvable`. */
void mbi_solver_record_exhaustion(mb_solver *solver, bool is_unsolvable);
/* Returns a log with the inputs from `given` to `start`. */
input_log mbi_solver_begin_log(mb_solver *solver);
/* Accepts `log` only if replaying it under the unrelaxed rules gives a win that improves the
 * answer. */
void mbi_solver_submit_solution(mb_solver *solver, const input_log *log);

/* Defined in scheduler.c. */
void mbi_scheduler_begin_rounds(mb_solver *solver);
/* Advances the running strategy by one node or one step. */
void mbi_scheduler_advance_time_slice(mb_solver *solver);

#endif
