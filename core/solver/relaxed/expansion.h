/* Declarations that the successor generators share. Without a tracked timer, an action is a macro:
 * lift any item of the region, carry it anywhere, and use it. With a tracked timer, an action is
 * local to the player's zone and the held item is explicit. */
#ifndef CORE_SOLVER_RELAXED_EXPANSION_H
#define CORE_SOLVER_RELAXED_EXPANSION_H

#include "core/solver/relaxed/successors.h"

typedef struct expansion {
    relaxed_model *model;
    const relaxed_state *state;
    successor_sink sink;
    reachable_region region;
    const track_zone *zone;
    bool is_timed;
    interval standable; /* the part of `zone` outside blockers */
    /* If `is_timed`: the slots from which a throw may act, and those from which a bounce may. */
    slot_set hit_slots, bounce_slots;
} expansion;

/* Declarations for deadline.c. */
/* Returns a superset of the slots that the player can reach with `reserved_ticks` to spare. */
slot_set mbi_get_slots_in_time(const relaxed_model *model, const relaxed_state *state,
                               int reserved_ticks);
/* Sets `hit_slots` and `bounce_slots`. */
void mbi_find_event_slots(expansion *from);
/* Returns whether the timed successor `next` leaves time for an event that depends on ghosts. */
bool mbi_can_event_follow(const expansion *from, const relaxed_state *next);

static inline relaxed_action make_action(action_type type, const relaxed_state *state) {
    return (relaxed_action){.type = type,
                            .item = state->held,
                            .backboard = MB_NONE,
                            .victim = MB_NONE,
                            .obstacle = MB_NONE,
                            .zones = UINT64_C(1) << state->zone,
                            .slots = slot_set_make_full(),
                            .front_count = state->front_count,
                            .throw_id = NO_THROW};
}

static inline void emit_successor(const expansion *from, relaxed_state next,
                                  const relaxed_action *action) {
    const bool is_preparation = action->type <= ACTION_HOP ||
                                (action->throw_id >= THROW_REST && action->throw_id < THROW_CANCEL);
    if (from->is_timed && is_preparation && !mbi_can_event_follow(from, &next)) {
        return;
    }
    from->sink.on_successor(from->sink.context, &next, action);
}

/* Equal ordinary items are adjacent in a stored state, and only the first needs successors. */
static inline bool is_duplicate_item(const relaxed_model *model, const relaxed_state *state,
                                     int item) {
    return item > 0 && item < model->ordinary_count && item - 1 != state->held &&
           state->items[item] == state->items[item - 1];
}

/* Moves the player of `next` to `zone`, crossing an odd number of mirrors if `parity` is 1. */
static inline void move_to_zone(const expansion *from, relaxed_state *next, int zone, int parity) {
    next->zone = zone;
    if (parity == 1) {
        mbi_flip_items(from->model, next);
    }
}

/* Adds `ticks` to the timer. Returns false if the switch expires first. */
static inline bool consume_ticks(const expansion *from, relaxed_state *next, int ticks) {
    next->timer.elapsed += ticks;
    return next->timer.elapsed <= from->model->level->switch_ticks;
}

/* Declarations for successors_untimed.c. */
void mbi_emit_untimed_successors(const expansion *from);

/* Declarations for successors_timed.c. */
void mbi_emit_timed_successors(const expansion *from);
/* Dashes into `target` within the zone, ready to press a button there. Returns false if `target` is
 * not standable or the switch expires first. */
bool mbi_walk_to_window(const expansion *from, relaxed_state *next, interval target);

/* Declarations for successors_release.c. */
/* Returns the slots on which the held item of `laden` can rest: open, and not certainly occupied.
 */
slot_set mbi_get_landing_slots(const expansion *from, const relaxed_state *laden);
/* Removes the first cell of `*slots` under the model's precision, and returns it. */
slot_set mbi_pop_cell(const expansion *from, const relaxed_state *laden, slot_set *slots);
/* Emits drops and hops. Sequences of them multiply the states, so a saturating model assumes that
 * every arrangement is possible after a drop: at TIMED_REGIONS the first, and otherwise the second.
 */
void mbi_emit_timed_releases(const expansion *from);
/* Emits the ride of `next`, whose player is captured at the location that `action` specifies. */
void mbi_emit_ride(const expansion *from, relaxed_state next, relaxed_action action);
/* Narrows `laden` to the states in which its held item has none of `hop_slots` to hop to. */
bool mbi_require_no_hop(const expansion *from, relaxed_state *laden, slot_set hop_slots);

/* Declarations for successors_throw.c. */
/* Emits the throws of the held item of `laden` from `side`. */
void mbi_emit_throws(const expansion *from, const relaxed_state *laden, int side);

#endif
