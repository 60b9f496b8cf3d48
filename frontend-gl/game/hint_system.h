/* Hints, and the detection of unsolvable positions. All searches run on a solver_worker, so no
 * function here blocks. */
#ifndef GAME_HINT_SYSTEM_H
#define GAME_HINT_SYSTEM_H

#include "frontend-gl/game/session.h"
#include "frontend-gl/game/solver_worker.h"

typedef enum hint_stage {
    HINT_NONE,
    HINT_ITEM,          /* the hint shows `lift_step` */
    HINT_LOCATION,      /* the hint shows `action_step` */
    HINT_DEMONSTRATION, /* the session is playing `action_step` as a script */
    HINT_UNKNOWN        /* the solver reached its limit without a solution */
} hint_stage;

typedef enum hint_task {
    HINT_TASK_NONE,
    HINT_TASK_CHECK,  /* the solver is checking whether the current position is solvable */
    HINT_TASK_BISECT, /* the solver is bisecting the undo points for the last solvable position */
    HINT_TASK_SOLVE   /* the solver is solving the current position for a hint */
} hint_task;

typedef struct hint_system {
    solver_worker *worker;
    hint_task task;
    uint32_t seek_count; /* the session's seek_count at the last update */
    /* Signature of the position of the last HINT_TASK_CHECK; 0 if none. */
    uint64_t checked_signature;
    int64_t request_tick; /* the tick of the position that `worker` is solving */

    bool is_unsolvable;
    /* If `is_unsolvable`, the cause for the position at which that was detected. */
    mb_explanation explanation;
    /* Last tick that is not proved unsolvable; MB_NONE if tick 0 is unsolvable. */
    int64_t last_solvable_tick;
    /* The bisection's bounds and midpoint: 0 is the level's start, and n the nth undo point. */
    int64_t solvable_index, unsolvable_index, probe_index;

    hint_stage stage;
    mb_plan_step lift_step, action_step;
    size_t seen_event_count;
} hint_system;

/* The caller owns `worker`. */
hint_system make_hint_system(solver_worker *worker, const session *game);
/* Call on every frame. Checks positions for solvability only if `is_check_enabled`. */
void hint_system_update_state(hint_system *hints, session *game, bool is_check_enabled);
/* Requests the next stage of the hint, and sets game->is_waiting. */
void hint_system_request_hint(hint_system *hints, session *game);
/* Seeks to last_solvable_tick. Returns false if the position is not known to be unsolvable, or if
 * there is no such tick. */
bool hint_system_seek_to_solvable_tick(hint_system *hints, session *game);

#endif
