/* A path of the relaxation, with the arrangement of items that each of its steps requires. */
#ifndef CORE_SOLVER_EXECUTE_PATH_H
#define CORE_SOLVER_EXECUTE_PATH_H

#include "core/solver/relaxed/astar.h"

enum { MAX_PATH_STEPS = 192 };

/* Items keep their index along the whole path. */
typedef struct path_step {
    /* The states before and after the action; `result` is not canonical. */
    relaxed_state state, result;
    relaxed_action action;
    bool is_timed;
    /* The relaxation leaves each item's slot unspecified until an action depends on it. The fields
     * below propagate the later choices backwards: the slots on which each item must rest before
     * the step, the slots on which `action.item` must land, and the number of other items that must
     * be on the front. */
    slot_set required_slots[MB_MAX_ITEMS];
    slot_set required_landing;
    interval required_count;
    int coordinate; /* for a timed step, the position that is nearest to the steps after it */
} path_step;

typedef struct relaxed_path {
    int step_count;
    path_step steps[MAX_PATH_STEPS];
} relaxed_path;

/* Builds the path of the plan that `search` has just found from `start`. Returns false if it has
 * more than MAX_PATH_STEPS steps. */
bool mbi_build_path(relaxed_path *path, const astar_search *search, const mb_state *start);

#endif
