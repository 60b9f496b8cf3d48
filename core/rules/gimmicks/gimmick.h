/* The interface between the tick and a gimmick. Every hook is optional. `index` is an index into
 * level->obstacles, and state->obstacle_values[index] belongs to that obstacle's gimmick. */
#ifndef CORE_RULES_GIMMICKS_GIMMICK_H
#define CORE_RULES_GIMMICKS_GIMMICK_H

#include "core/rules/rules.h"

/* The region of an obstacle whose entry or exit requires a full tick instead of the fast path. */
typedef enum trigger_region {
    TRIGGER_NONE,
    TRIGGER_BODY,       /* the positions at which the player touches the collision box */
    TRIGGER_CENTRE_LINE /* the line between the offsets -1 and 0 */
} trigger_region;

typedef struct gimmick_descriptor {
    /* ---- Levels ---- */
    bool counts_as_load;  /* the obstacle counts against its side's capacity */
    bool ignores_spacing; /* the obstacle has no minimum distance from other obstacles */
    /* The obstacle pushes the player, so blockers need a larger minimum distance from it. */
    bool needs_extra_spacing;
    /* Records obstacle `index` in the lookup fields of `level`. */
    void (*index_obstacle)(mb_level *level, int index);

    /* ---- One obstacle ---- */
    trigger_region trigger;
    /* Returns the initial obstacle value of `kind`. The default is 0. */
    uint16_t (*get_initial_value)(mb_kind kind);
    /* Returns the current kind of the obstacle, if that can change. */
    mb_kind (*get_kind)(const mb_state *state, int index);
    /* Returns how far the player, at `offset` from the obstacle's centre, can move towards it in
     * `direction` (-1 or 1) before being stopped. The default is no limit. */
    int (*get_free_distance)(const mb_level *level, const mb_state *state, int index, int offset,
                             int direction);
    /* Called when the obstacle has stopped a voluntary step in `direction`. */
    void (*on_collision)(tick_context *context, int index, int direction);
    /* Applies a landing item of kind `item`, whose `acts_on` includes the obstacle's kind, and
     * returns the event type. The default changes nothing and returns MB_EVENT_HIT. */
    mb_event_type (*apply_item)(mb_state *state, int index, mb_kind item);
    /* Sets the gimmick's own fields of `view`, the result of mb_state_obstacle. */
    void (*describe_obstacle)(const mb_state *state, int index, mb_obstacle *view);
    /* Convert between the obstacle's state and its value in the state key, which is one byte, or
     * two if `has_wide_key` is set. A decoded state is at tick 0. */
    bool has_wide_key;
    uint16_t (*encode_obstacle)(const mb_state *state, int index);
    void (*decode_obstacle)(mb_state *state, int index, uint16_t value);

    /* ---- The whole level. These hooks run even if the level has no such obstacle. ---- */
    /* Returns whether the gimmick takes the act button, ahead of lifting and throwing. */
    bool (*can_act)(const mb_level *level, const mb_state *state);
    /* Handles the act button; called only if can_act returned true. */
    void (*on_act)(tick_context *context);
    /* Called after the player has walked or been knocked back from `from_position`. */
    void (*on_player_moved)(tick_context *context, int from_position);
    /* Runs in each full tick before an item in flight. Returns whether it pushed the player. */
    bool (*advance_before_flight)(tick_context *context);
    /* Runs in each full tick after an item in flight. */
    void (*advance_after_flight)(tick_context *context);
    /* Returns a lower bound on the next tick on which an advance hook has an effect, or NEVER. */
    int64_t (*get_next_change)(const mb_level *level, const mb_state *state, bool is_player_free);
    /* Convert between the gimmick's level-wide state and two bytes of the state key. The bytes are
     * present only in levels that use the gimmick, so a new gimmick changes no existing hash.
     * `is_always_in_key` is set only where rules version 1 has the bytes in every level. */
    bool is_always_in_key;
    uint16_t (*encode_global)(const mb_level *level, const mb_state *state);
    void (*decode_global)(mb_state *state, uint16_t value);
} gimmick_descriptor;

/* The get_free_distance hook of an obstacle whose collision box blocks the player. */
static inline int get_distance_to_body(const mb_level *level, const mb_state *, int index,
                                       int offset, int direction) {
    const mb_object *obstacle = &level->obstacles[index];
    const mb_reach reach = mbi_reach[obstacle->kind][obstacle->slot];
    return (direction > 0 ? reach.first - offset : offset - reach.last) - 1;
}

#endif
