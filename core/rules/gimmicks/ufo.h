/* The UFO. Its position and beam are functions of the ticks since state->ufo_start. A captured
 * player is released on the pad at state->ride_end, which is 0 outside a ride. */
#ifndef CORE_RULES_GIMMICKS_UFO_H
#define CORE_RULES_GIMMICKS_UFO_H

#include "core/rules/gimmicks/gimmick.h"

enum { BEAM_CYCLE_TICKS = 2 * MB_BEAM_TICKS };
static_assert(MB_UFO_CYCLE_TICKS % BEAM_CYCLE_TICKS == 0,
              "MB_UFO_CYCLE_TICKS must be a multiple of BEAM_CYCLE_TICKS");
static_assert(MB_UFO_CYCLE_TICKS <= UINT16_MAX, "the phase must fit in two bytes of the state key");

static inline void ufo_index_obstacle(mb_level *level, int index) {
    level->pad = level->obstacles[index].slot;
}

static inline mb_ufo ufo_get_view(const mb_level *level, const mb_state *state) {
    if (level->pad == MB_NONE) {
        return (mb_ufo){.position = MB_NONE};
    }
    if (state->ride_end != 0) {
        return (mb_ufo){.present = true, .beam = true, .position = state->position};
    }
    const unsigned phase =
        (unsigned)((uint64_t)(state->tick - state->ufo_start) % MB_UFO_CYCLE_TICKS);
    const unsigned position = (unsigned)level->pad * MB_SLOT_UNITS + phase * MB_UFO_UNITS;
    return (mb_ufo){.present = true,
                    .beam = phase % BEAM_CYCLE_TICKS >= MB_BEAM_TICKS,
                    .position = (int32_t)(position % MB_TRACK_UNITS),
                    .phase = (int32_t)phase};
}

/* Returns the distance from the player to the edge of the beam; 0 or less means inside it. */
static inline int ufo_get_distance_to_beam(const mb_state *state, mb_ufo ufo) {
    const int offset = get_position_offset(ufo.position, state->position);
    return (offset < 0 ? -offset : offset) - MB_BEAM_REACH_UNITS;
}

static inline int64_t ufo_get_next_change(const mb_level *level, const mb_state *state,
                                          bool is_player_free) {
    if (!is_player_free) {
        return get_pending_expiry(state, state->ride_end);
    }
    if (level->pad == MB_NONE) {
        return NEVER;
    }
    const mb_ufo ufo = ufo_get_view(level, state);
    const int ticks_to_beam = MB_BEAM_TICKS - ufo.phase % BEAM_CYCLE_TICKS;
    const int ticks_to_meet = ufo_get_distance_to_beam(state, ufo) / (MB_UFO_UNITS + MB_DASH_UNITS);
    return state->tick + (ticks_to_beam > ticks_to_meet ? ticks_to_beam : ticks_to_meet);
}

static inline void ufo_advance_ride(tick_context *context) {
    mb_state *state = context->state;
    if (context->level->pad == MB_NONE) {
        return;
    }
    if (state->tick == state->ride_end) {
        state->ride_end = 0;
        state->ufo_start = state->tick;
        state->position = (int16_t)(context->level->pad * MB_SLOT_UNITS);
        emit_event(context, MB_EVENT_RELEASE, MB_NONE, MB_NONE, MB_NONE);
    } else if (is_free_to_act(state)) {
        const mb_ufo ufo = ufo_get_view(context->level, state);
        if (ufo.beam && ufo_get_distance_to_beam(state, ufo) <= 0) {
            state->ride_end = state->tick + MB_RIDE_TICKS;
            emit_event(context, MB_EVENT_CAPTURE, MB_NONE, MB_NONE, MB_NONE);
            mbi_drop_item(context);
        }
    }
}

static inline uint16_t ufo_encode_global(const mb_level *level, const mb_state *state) {
    return (uint16_t)ufo_get_view(level, state).phase;
}

static inline void ufo_decode_global(mb_state *state, uint16_t value) {
    state->ufo_start = -(int64_t)value;
}

static const gimmick_descriptor ufo_gimmick = {
    .index_obstacle = ufo_index_obstacle,
    .advance_after_flight = ufo_advance_ride,
    .get_next_change = ufo_get_next_change,
    .is_always_in_key = true,
    .encode_global = ufo_encode_global,
    .decode_global = ufo_decode_global,
};

#endif
