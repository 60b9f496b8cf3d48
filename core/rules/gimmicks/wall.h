/* Walls, which rise and fall while they are in state->running_walls. The obstacle value of a frozen
 * wall is its phase; that of a running wall is its phase minus the tick, modulo WALL_CYCLE_TICKS.
 */
#ifndef CORE_RULES_GIMMICKS_WALL_H
#define CORE_RULES_GIMMICKS_WALL_H

#include "core/rules/gimmicks/gimmick.h"

enum {
    WALL_CYCLE_TICKS = 2 * MB_WALL_RISE_TICKS,
    WALL_OPENING_PHASE = MB_WALL_CLEAR_UNITS * MB_WALL_RISE_TICKS / MB_WALL_RISE_UNITS,
    WALL_CLOSING_PHASE = WALL_CYCLE_TICKS - WALL_OPENING_PHASE + 1,
    WALL_RUNNING_BIT = 15 /* in the state key, above the phase */
};
static_assert(WALL_CYCLE_TICKS <= 1 << WALL_RUNNING_BIT,
              "the phase must fit below WALL_RUNNING_BIT");

static inline bool wall_is_running(const mb_state *state, int index) {
    return state->running_walls >> index & 1U;
}

/* Returns the difference between the phase of wall `index` and its obstacle value. */
static inline int wall_get_phase_offset(const mb_state *state, int index) {
    return wall_is_running(state, index) ? (int)((uint64_t)state->tick % WALL_CYCLE_TICKS) : 0;
}

static inline int wall_get_phase(const mb_state *state, int index) {
    return wrap_value_once(state->obstacle_values[index] + wall_get_phase_offset(state, index),
                           WALL_CYCLE_TICKS);
}

static inline int wall_get_height(const mb_state *state, int index) {
    const int phase = wall_get_phase(state, index);
    return get_min_int(phase, WALL_CYCLE_TICKS - phase) * MB_WALL_RISE_UNITS / MB_WALL_RISE_TICKS;
}

static inline bool wall_is_blocking(const mb_state *state, int index) {
    return wall_get_height(state, index) < MB_WALL_CLEAR_UNITS;
}

static inline int wall_get_free_distance(const mb_level *level, const mb_state *state, int index,
                                         int offset, int direction) {
    return wall_is_blocking(state, index)
               ? get_distance_to_body(level, state, index, offset, direction)
               : MB_TRACK_UNITS;
}

static inline mb_event_type wall_apply_item(mb_state *state, int index, mb_kind item) {
    const int phase = wall_get_phase(state, index);
    state->running_walls &= ~(1U << index);
    state->running_walls |= (uint32_t)(item == MB_RUN) << index;
    state->obstacle_values[index] =
        (uint16_t)wrap_value_once(phase - wall_get_phase_offset(state, index), WALL_CYCLE_TICKS);
    return MB_EVENT_LATCH;
}

static inline void wall_describe_obstacle(const mb_state *state, int index, mb_obstacle *view) {
    view->phase = wall_get_phase(state, index);
    view->height = wall_get_height(state, index);
    view->latched = wall_is_running(state, index) ? MB_RUN : MB_STOP;
    view->blocking = wall_is_blocking(state, index);
}

static inline uint16_t wall_encode_obstacle(const mb_state *state, int index) {
    return (uint16_t)(wall_get_phase(state, index) | wall_is_running(state, index)
                                                         << WALL_RUNNING_BIT);
}

static inline void wall_decode_obstacle(mb_state *state, int index, uint16_t value) {
    state->running_walls |= (uint32_t)(value >> WALL_RUNNING_BIT) << index;
    state->obstacle_values[index] = (uint16_t)(value & ~(1 << WALL_RUNNING_BIT));
}

static inline int64_t wall_get_next_change(const mb_level *level, const mb_state *state, bool) {
    if (!state->running_walls) {
        return NEVER;
    }
    int64_t next_tick = NEVER;
    for (uint32_t remaining = level->nearby[get_player_slot(state)] & state->running_walls;
         remaining; remaining &= remaining - 1) {
        const int index = find_lowest_bit(remaining);
        const int next_phase =
            wall_is_blocking(state, index) ? WALL_OPENING_PHASE : WALL_CLOSING_PHASE;
        const int delay =
            wrap_value_once(next_phase - wall_get_phase(state, index), WALL_CYCLE_TICKS);
        next_tick = get_earlier_tick(next_tick, state->tick + delay);
    }
    return next_tick;
}

/* Moves the player to the first position outside the wall on `slot`. */
static inline void wall_push_player_out(mb_state *state, int slot, bool is_rightward) {
    const mb_reach reach = mbi_reach[MB_WALL][slot];
    const int offset = is_rightward ? reach.last + 1 : reach.first - 1;
    state->position = (int16_t)wrap_position(slot * MB_SLOT_UNITS + offset);
}

static inline void wall_squash_player(tick_context *context, int index) {
    const mb_level *level = context->level;
    mb_state *state = context->state;
    const int slot = level->obstacles[index].slot, offset = get_player_offset(state, slot);
    const mb_reach reach = mbi_reach[MB_WALL][slot];
    const bool is_rightward = reach.last - offset <= offset - reach.first;
    const int side = get_slot_side(get_player_slot(state));
    const bool is_border_closed =
        state->held != MB_NONE && is_side_full(level, state, get_opposite_side(side));
    wall_push_player_out(state, slot, is_rightward);
    stun_player(state, state->tick, 0);
    emit_event(context, MB_EVENT_SQUASH, MB_NONE, MB_NONE, index);
    /* A held item may not enter a full side. If the item cannot be repelled, the player is pushed
     * out at the wall's other edge, which is on the original side. */
    if (is_border_closed && get_slot_side(get_player_slot(state)) != side &&
        !mbi_repel_item(context, state->held, get_player_slot(state))) {
        wall_push_player_out(state, slot, !is_rightward);
    }
}

static inline bool wall_resolve_overlap(tick_context *context) {
    const mb_state *state = context->state;
    if (!state->running_walls) {
        return false;
    }
    const int index = find_touched_obstacle(context->level, state, MB_WALL);
    if (index == MB_NONE || state->ride_end != 0 || !wall_is_blocking(state, index)) {
        return false;
    }
    wall_squash_player(context, index);
    return true;
}

static const gimmick_descriptor wall_gimmick = {
    .counts_as_load = true,
    .needs_extra_spacing = true,
    .get_free_distance = wall_get_free_distance,
    .apply_item = wall_apply_item,
    .describe_obstacle = wall_describe_obstacle,
    .has_wide_key = true,
    .encode_obstacle = wall_encode_obstacle,
    .decode_obstacle = wall_decode_obstacle,
    .advance_before_flight = wall_resolve_overlap,
    .get_next_change = wall_get_next_change,
};

#endif
