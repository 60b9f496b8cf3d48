/* One-way gates. The obstacle value is the current kind: MB_ONEWAY_LEFT or MB_ONEWAY_RIGHT. */
#ifndef CORE_RULES_GIMMICKS_GATE_H
#define CORE_RULES_GIMMICKS_GATE_H

#include "core/rules/gimmicks/gimmick.h"

static inline uint16_t gate_get_initial_value(mb_kind kind) {
    return (uint16_t)kind;
}

static inline mb_kind gate_get_kind(const mb_state *state, int index) {
    return (mb_kind)state->obstacle_values[index];
}

static inline int gate_get_free_distance(const mb_level *, const mb_state *state, int index,
                                         int offset, int direction) {
    if ((gate_get_kind(state, index) == MB_ONEWAY_RIGHT) == (direction > 0)) {
        return MB_TRACK_UNITS;
    }
    return direction > 0 ? -1 - offset : offset;
}

static inline mb_event_type gate_apply_item(mb_state *state, int index, mb_kind item) {
    state->obstacle_values[index] = item == MB_RIGHT ? MB_ONEWAY_RIGHT : MB_ONEWAY_LEFT;
    return MB_EVENT_TURN;
}

static inline uint16_t gate_encode_obstacle(const mb_state *state, int index) {
    return gate_get_kind(state, index) == MB_ONEWAY_RIGHT;
}

static inline void gate_decode_obstacle(mb_state *state, int index, uint16_t value) {
    state->obstacle_values[index] = value ? MB_ONEWAY_RIGHT : MB_ONEWAY_LEFT;
}

static const gimmick_descriptor gate_gimmick = {
    /* After the player has crossed the centre line, the gate blocks the opposite direction. */
    .trigger = TRIGGER_CENTRE_LINE,
    .get_initial_value = gate_get_initial_value,
    .get_kind = gate_get_kind,
    .get_free_distance = gate_get_free_distance,
    .apply_item = gate_apply_item,
    .encode_obstacle = gate_encode_obstacle,
    .decode_obstacle = gate_decode_obstacle,
};

#endif
