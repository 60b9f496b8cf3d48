/* Obstacles that block until items have taken all their lives, such as the box and the padlock.
 * The obstacle value is the number of lives left. */
#ifndef CORE_RULES_GIMMICKS_BREAKABLE_H
#define CORE_RULES_GIMMICKS_BREAKABLE_H

#include "core/rules/gimmicks/gimmick.h"

static inline uint16_t breakable_get_initial_value(mb_kind kind) {
    return (uint16_t)get_kind_info(kind)->lives;
}

static inline mb_event_type breakable_apply_item(mb_state *state, int index, mb_kind) {
    if (--state->obstacle_values[index] > 0) {
        return MB_EVENT_HIT;
    }
    state->gone_obstacles |= 1U << index;
    return MB_EVENT_CLEAR;
}

static inline void breakable_describe_obstacle(const mb_state *state, int index,
                                               mb_obstacle *view) {
    view->lives = state->obstacle_values[index];
}

static inline uint16_t breakable_encode_obstacle(const mb_state *state, int index) {
    return state->obstacle_values[index];
}

static inline void breakable_decode_obstacle(mb_state *state, int index, uint16_t value) {
    state->obstacle_values[index] = value;
    state->gone_obstacles |= (uint32_t)(value == 0) << index;
}

/* Initializers for the descriptor of any gimmick that extends this one. */
#define BREAKABLE_HOOKS                                                                            \
    .get_initial_value = breakable_get_initial_value, .get_free_distance = get_distance_to_body,   \
    .apply_item = breakable_apply_item, .describe_obstacle = breakable_describe_obstacle,          \
    .encode_obstacle = breakable_encode_obstacle, .decode_obstacle = breakable_decode_obstacle

static const gimmick_descriptor breakable_gimmick = {BREAKABLE_HOOKS};

#endif
