/* Converts a click on a slot to ordinary inputs, by choosing one of the core's moves. */
#ifndef GAME_POINTER_PLAN_H
#define GAME_POINTER_PLAN_H

#include "mobyrinth.h"

/* Upper bound on a plan's ticks: it exceeds a lap, the wall delays, MB_UFO_CYCLE_TICKS and a ride
 * together. */
enum { POINTER_PLAN_MAX_TICKS = 2 * MB_UFO_CYCLE_TICKS };

typedef struct pointer_plan {
    /* Number of `inputs`; 0 if no move is possible, in which case the other fields are
     * undefined. */
    size_t input_count;
    mb_move move;
    mb_state end_state;
    bool has_step;
    mb_plan_step step; /* the lift, throw, press, ride or win; absent for a plain walk */
    int mirror_count;  /* number of mirror crossings on the route */
    bool crosses_gate;
    int route_length;
    uint8_t route[MB_SLOTS]; /* the slots that the player enters, in order */
    mb_input inputs[POINTER_PLAN_MAX_TICKS];
} pointer_plan;

/* Each function fills `plan` and returns whether a move is possible. If the player is busy in
 * `state`, the plan first waits. Among equivalent moves, the one with the fewest ticks is chosen.
 */

/* Plans the first possible move for `slot`, in this order: reaching a goal; pressing a switch;
 * lifting an item; a throw that acts on the object, directly or by a bounce; crossing a mirror or a
 * gate; walking to `slot`; riding to a pad; throwing at `slot`; walking to a slot adjacent to an
 * obstacle. */
bool pointer_plan_slot(pointer_plan *plan, const mb_level *level, const mb_state *state, int slot);
/* Plans a ride with the UFO. */
bool pointer_plan_ride(pointer_plan *plan, const mb_level *level, const mb_state *state);
/* Plans a walk to the adjacent slot in `direction`, which is -1 or 1. */
bool pointer_plan_step(pointer_plan *plan, const mb_level *level, const mb_state *state,
                       int direction);

#endif
