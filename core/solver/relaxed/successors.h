/* Successor generation for the relaxation. */
#ifndef CORE_SOLVER_RELAXED_SUCCESSORS_H
#define CORE_SOLVER_RELAXED_SUCCESSORS_H

#include "core/solver/relaxed/relaxed.h"

/* A throw, identified by its effect. Below THROW_REST it is 2 * obstacle + face % 2. */
typedef uint8_t abstract_throw;
enum {
    /* Id of the first throw that only comes to rest; add the item's face / 2. */
    THROW_REST = 2 * MB_MAX_OBSTACLES,
    THROW_CANCEL = THROW_REST + PAIR_COUNT + 1,
    NO_THROW
};

/* The arrangement that a throw requires. Below REQUIRES_FULL_SIDE it is a backboard's slot. */
typedef uint8_t throw_precondition;
enum {
    REQUIRES_FULL_SIDE = MB_SLOTS, /* first precondition that requires a full side; add the side */
    REQUIRES_SPACE = REQUIRES_FULL_SIDE + 2 /* + side */
};
static_assert(NO_THROW <= UINT8_MAX && REQUIRES_SPACE + 1 <= UINT8_MAX,
              "abstract_throw and throw_precondition must fit in a uint8_t");

typedef enum action_type {
    ACTION_WALK, /* a walk into another zone */
    ACTION_LIFT,
    ACTION_DROP,
    ACTION_HOP, /* a drop on a slot that cannot take the item */
    ACTION_THROW,
    ACTION_PRESS,
    ACTION_EXPIRE,
    ACTION_RIDE,
    ACTION_CHOOSE_SIDE, /* narrows the set of an item; the player does nothing */
    ACTION_WIN
} action_type;

/* The edge from a state to a successor, with the data that the executor needs to play it. */
typedef struct relaxed_action {
    action_type type;
    int item;       /* the item that is held during the action, or MB_NONE */
    int backboard;  /* the item that a throw bounces off, or MB_NONE */
    int victim;     /* the item that a throw cancels, or MB_NONE */
    int obstacle;   /* the switch that is pressed, or the goal */
    uint64_t zones; /* mask of the zones in which the action can be taken */
    int parity; /* the parity of the mirror crossings before the action, or MB_NONE for either */
    /* The slots on which the player stands; for a lift, those on which the item rests. */
    slot_set slots;
    slot_set landing;     /* the slots on which `item` comes to rest */
    interval front_count; /* bounds on the resting items on the front, without `item`, before the
                             action */
    bool is_bounce;
    bool outlasts_switch; /* true if the switch expires between the two landings of a bounce */
    bool is_ride_hop;     /* true if the UFO's capture makes the player drop `item` */
    abstract_throw throw_id;
    throw_precondition precondition;
} relaxed_action;

typedef struct successor_sink {
    /* Receives `next` before canonicalization, and may modify it. */
    void (*on_successor)(void *context, relaxed_state *next, const relaxed_action *action);
    void *context;
    const abstract_throw *required_throw; /* if set, throws other than this one may be omitted */
} successor_sink;

/* Emits the successors of the canonical `state`. If a goal is reachable, emits only an ACTION_WIN.
 */
void mbi_emit_successors(relaxed_model *model, const relaxed_state *state, successor_sink sink);

static inline abstract_throw make_hit_throw(int obstacle, int face) {
    return (abstract_throw)(2 * obstacle + face % 2);
}

/* A throw that only comes to rest matches one with an inert item, in either role. */
static inline bool is_matching_throw(abstract_throw planned, abstract_throw actual) {
    const int inert = THROW_REST + PAIR_COUNT;
    return planned == actual ||
           (planned >= THROW_REST && planned <= inert && actual >= THROW_REST && actual <= inert &&
            (planned == inert || actual == inert));
}

#endif
