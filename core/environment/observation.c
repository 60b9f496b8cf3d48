#include "core/environment/observation.h"

#include <string.h>

#include "core/rules/gimmicks/dispatch.h"

#define FIELD_INDEX(name) (offsetof(mb_observation, name) / sizeof(int16_t))

static_assert((unsigned)MB_OBSERVED_HELD == LOCATION_HELD &&
                  (unsigned)MB_OBSERVED_IN_AIR == LOCATION_AIR &&
                  (unsigned)MB_OBSERVED_CONSUMED == LOCATION_GONE,
              "mb_observed_item.location must have the values of mb_state.item_places");

/* Makes field `field_index` change by `delta` on each tick, for at most `tick_count` ticks. */
static void add_linear_field(observation_trend *trend, const mb_state *state, size_t field_index,
                             int delta, int tick_count) {
    trend->deltas[field_index] = (int16_t)delta;
    trend->end_tick = get_earlier_tick(trend->end_tick, state->tick + tick_count);
}

/* Returns the ticks until `end_tick`, and adds their countdown in `field_index` to `trend`. */
static int16_t observe_timer(observation_trend *trend, const mb_state *state, size_t field_index,
                             int64_t end_tick) {
    const int ticks_left = count_ticks_until(state, end_tick);
    if (ticks_left > 0) {
        add_linear_field(trend, state, field_index, -1, ticks_left);
    }
    return (int16_t)ticks_left;
}

static void observe_switch(observation_trend *trend, const mb_level *level, const mb_state *state,
                           mb_observation *observation) {
    const int ticks_left = count_ticks_until(state, state->switch_end);
    observation->switch_seconds = (int16_t)(level->switch_ticks / MB_TICKS_PER_SECOND);
    observation->switch_seconds_left = (int16_t)(ticks_left / MB_TICKS_PER_SECOND);
    observation->switch_ticks_left = (int16_t)(ticks_left % MB_TICKS_PER_SECOND);
    if (ticks_left > 0) {
        add_linear_field(trend, state, FIELD_INDEX(switch_ticks_left), -1,
                         observation->switch_ticks_left);
    }
}

static void observe_ufo(observation_trend *trend, const mb_level *level, const mb_state *state,
                        mb_observation *observation) {
    const mb_ufo ufo = ufo_get_view(level, state);
    observation->ufo_phase = (int16_t)ufo.phase;
    observation->ufo_position = (int16_t)ufo.position;
    observation->ufo_beam = ufo.beam;
    if (ufo.present && state->ride_end == 0) {
        add_linear_field(trend, state, FIELD_INDEX(ufo_phase), 1,
                         MB_BEAM_TICKS - 1 - ufo.phase % MB_BEAM_TICKS);
        add_linear_field(trend, state, FIELD_INDEX(ufo_position), MB_UFO_UNITS,
                         (MB_TRACK_UNITS - 1 - ufo.position) / MB_UFO_UNITS);
    }
}

observation_trend mbi_observe_header(const mb_level *level, const mb_state *state,
                                     mb_observation *observation) {
    /* The phase of a running wall changes on every tick, and is outside the linear fields. */
    observation_trend trend = {.end_tick = state->running_walls ? state->tick : NEVER};
    const bool is_in_flight = state->flying != MB_NONE;
    observation->position = state->position;
    observation->lift_left = observe_timer(&trend, state, FIELD_INDEX(lift_left), state->lift_end);
    observation->stun_left = observe_timer(&trend, state, FIELD_INDEX(stun_left), state->stun_end);
    observation->ride_left = observe_timer(&trend, state, FIELD_INDEX(ride_left), state->ride_end);
    observation->flight_left = observe_timer(&trend, state, FIELD_INDEX(flight_left),
                                             is_in_flight ? state->flight_end : 0);
    observation->flight = (int16_t)(is_in_flight ? state->flight : MB_NONE);
    observation->flight_slot = (int16_t)(is_in_flight ? state->flight_to : MB_NONE);
    observation->knock = (int16_t)state->knock;
    observation->held_kind =
        (int16_t)(state->held == MB_NONE ? MB_NO_KIND : get_item_kind(level, state, state->held));
    observation->won = state->won;
    observation->capacity = (int16_t)level->capacity;
    observe_switch(&trend, level, state, observation);
    observe_ufo(&trend, level, state, observation);
    return trend;
}

void mbi_observe_items(const mb_level *level, const mb_state *state, mb_observation *observation) {
    for (int i = 0; i < level->item_count; i++) {
        const mb_object *item = &level->items[i];
        const int location = state->item_places[i];
        observation->items[i] = (mb_observed_item){
            .kind =
                (int16_t)(location == LOCATION_GONE ? MB_NO_KIND : get_item_kind(level, state, i)),
            .location = (int16_t)location,
            .ghost_kind = (int16_t)(item->ghost ? item->kind : MB_NO_KIND),
            .ghost_slot = (int16_t)(item->ghost ? item->slot : MB_NONE)};
    }
}

void mbi_observe_obstacles(const mb_level *level, const mb_state *state, uint32_t obstacle_mask,
                           mb_observation *observation) {
    if (level->obstacle_count < MB_MAX_OBSTACLES) {
        obstacle_mask &= (1U << level->obstacle_count) - 1;
    }
    for (; obstacle_mask; obstacle_mask &= obstacle_mask - 1) {
        const int index = find_lowest_bit(obstacle_mask);
        const mb_object *obstacle = &level->obstacles[index];
        /* The value is the obstacle's field of the state key, whose top bit becomes a flag. */
        int key_field = 0;
        WITH_GIMMICK_OF(obstacle->kind, key_field = CALL_HOOK(encode_obstacle, 0, state, index);)
        observation->obstacles[index] = (mb_observed_obstacle){
            .kind = (int16_t)get_obstacle_kind(level, state, index),
            .slot = (int16_t)obstacle->slot,
            .flags = (int16_t)((obstacle->ghost ? MB_OBSERVED_GHOST : 0) |
                               (key_field > INT16_MAX ? MB_OBSERVED_RUNNING : 0) |
                               (state->gone_obstacles >> index & 1U ? MB_OBSERVED_REMOVED : 0)),
            .value = (int16_t)(key_field & INT16_MAX)};
    }
}

void mb_states_observe(const mb_level *level, const mb_state *states, size_t count,
                       mb_observation *observations) {
    for (size_t i = 0; i < count; i++) {
        mb_observation *observation = &observations[i];
        memset(observation, MB_NONE, sizeof *observation);
        memset(observation->reserved, 0, sizeof observation->reserved);
        mbi_observe_header(level, &states[i], observation);
        mbi_observe_items(level, &states[i], observation);
        mbi_observe_obstacles(level, &states[i], UINT32_MAX, observation);
    }
}
