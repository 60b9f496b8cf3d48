/* Executes a relaxed path under the concrete rules, step by step. The path leaves slots, routes and
 * clock phases unspecified; the executor takes the nearest choice first, and after a failure
 * backtracks and chooses at random. No verdict depends on the executor, since only a concrete win
 * is accepted. */
#ifndef CORE_SOLVER_EXECUTE_EXECUTOR_H
#define CORE_SOLVER_EXECUTE_EXECUTOR_H

#include "core/solver/execute/path.h"
#include "core/solver/moves/move_sequence.h"
#include "core/solver/random.h"

/* A snapshot of the concrete play before a step. */
typedef struct checkpoint {
    mb_state state;
    int move_count;
    /* The random state before the step's last attempt, so that the attempt can be repeated. */
    uint64_t rng_state;
    bool is_random;
} checkpoint;

typedef struct path_executor {
    relaxed_model *model;
    relaxed_path path;
    checkpoint checkpoints[MAX_PATH_STEPS + 1];
    int step;

    /* The state of the attempt in progress. */
    mb_state state;
    move_sequence moves;
    uint64_t rng_state;
    bool is_random;
    bool has_failed_move; /* true if a move failed on an unobstructed route */

    /* To meet the UFO in time, the steps up to `repeat_end` are repeated with a later press. */
    int repeat_end;
    int64_t press_tick, target_press_tick;

    uint64_t backtrack_rng_state;
    int deepest_step;
    mb_mechanic blocking_mechanic; /* the likely cause of the failure at `deepest_step` */
    uint64_t work;
} path_executor;

/* Starts executing `executor->path`, which must have been built. */
void mbi_executor_begin_path(path_executor *executor, relaxed_model *model, const mb_state *start,
                             int pause_ticks, uint64_t seed);
/* Makes one attempt at one step. Returns whether `executor->moves` now win; the next call then
 * starts over. */
bool mbi_executor_try_step(path_executor *executor);

/* Declarations for navigation.c. */

typedef struct destination {
    mb_verb verb;
    slot_set slots; /* the candidate slots; for a lift or a press, the object's slot */
    uint64_t zones; /* mask of the zones in which the player may stand */
    int parity;     /* the parity of the mirrors to cross on the way, or MB_NONE for either */
    bool is_goal;
    bool outlasts_switch;
    /* The zone coordinate of the next timed action; 0 if there is none. */
    int next_coordinate;
} destination;

static inline destination make_destination(mb_verb verb, slot_set slots) {
    return (destination){.verb = verb, .slots = slots, .zones = UINT64_MAX, .parity = MB_NONE};
}

/* Returns the player's region. The result is valid until the model is next used. */
const reachable_region *mbi_executor_get_region(path_executor *executor);
bool mbi_executor_play_move(path_executor *executor, packed_move move);
/* Walks to within one move of `target`, and stores that move in `move`. */
bool mbi_executor_approach_destination(path_executor *executor, const destination *target,
                                       packed_move *move);
bool mbi_executor_visit_destination(path_executor *executor, const destination *target);

/* Declarations for arrangement.c. */

/* Returns the concrete state of the item with index `item` in relaxed states. */
mb_item mbi_executor_get_item(const path_executor *executor, int item);
/* Returns the index of the held item in relaxed states, or MB_NONE. */
int mbi_executor_get_held_item(const path_executor *executor);
slot_set mbi_executor_select_free_slots(const path_executor *executor, slot_set slots, int item);
bool mbi_executor_lift_item(path_executor *executor, int item);
/* Carries items to the slots and sides that `step` requires, as far as that is possible. */
bool mbi_executor_arrange_items(path_executor *executor, const path_step *step);

#endif
