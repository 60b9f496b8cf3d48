/* The tick that only moves the player, within the limits that fast_path.c computes. It is inline
 * because the loops that play many ticks spend most of their time in it. */
#ifndef CORE_RULES_FAST_TICK_H
#define CORE_RULES_FAST_TICK_H

#include "core/rules/rules.h"

enum { WALKING_BUTTONS = MB_INPUT_LEFT | MB_INPUT_RIGHT | MB_INPUT_DASH };

static const int STRIDE_UNITS[WALKING_BUTTONS + 1] = {
    [MB_INPUT_LEFT] = -MB_WALK_UNITS,
    [MB_INPUT_RIGHT] = MB_WALK_UNITS,
    [MB_INPUT_LEFT | MB_INPUT_DASH] = -MB_DASH_UNITS,
    [MB_INPUT_RIGHT | MB_INPUT_DASH] = MB_DASH_UNITS};

static inline void update_facing(mb_state *state, int units) {
    const int sign = (units > 0) - (units < 0);
    state->facing = (int8_t)(sign + (1 - sign * sign) * state->facing);
}

static inline bool can_use_fast_path(const mb_state *state, mb_input input) {
    return state->tick < state->fast_path_end && !(input & state->fast_path_wakers);
}

static inline int clamp_to_blockers(const mb_state *state, int position) {
    return get_min_int(position > state->stop_first ? position : state->stop_first,
                       state->stop_last);
}

/* Plays one tick with `input` and returns true if the fast path applies; such a tick has no events.
 * Otherwise returns false and leaves `state` unchanged. */
static inline bool try_fast_tick(mb_state *state, mb_input input) {
    const int step_units = STRIDE_UNITS[input & state->fast_path_buttons];
    const int target_position =
        clamp_to_blockers(state, state->position + step_units + state->knock * MB_KNOCK_UNITS);
    if (!can_use_fast_path(state, input) || target_position < state->fast_path_first ||
        target_position > state->fast_path_last) {
        return false;
    }
    update_facing(state, step_units);
    state->stride = (int8_t)(target_position - state->position);
    state->position = (int16_t)target_position;
    state->tick++;
    return true;
}

#endif
