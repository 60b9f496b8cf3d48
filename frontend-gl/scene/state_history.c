#include "frontend-gl/scene/history_query.h"

#include <string.h>

static player_sample sample_player(const mb_level *level, const mb_state *state) {
    mb_man player = mb_state_man(level, state);
    int position = player.position;
    if (player.activity == MB_CAPTURED) {
        float distance = (float)mb_position_offset(position, level->pad * MB_SLOT_UNITS);
        position += (int)(distance * get_eased_progress((float)(MB_RIDE_TICKS - player.ride_left),
                                                        RIDE_TRAVEL));
    }
    return (player_sample){.position = (int16_t)mb_position_wrap(position),
                           .stride = (int8_t)player.stride,
                           .facing = (int8_t)player.facing,
                           .activity = (uint8_t)player.activity,
                           .is_holding = player.held != MB_NONE};
}

void scene_history_init_idle(scene_history *history, int position) {
    memset(history, 0, sizeof *history);
    history->samples[0] =
        (player_sample){.position = (int16_t)mb_position_wrap(position), .facing = 1};
}

void scene_history_reset(scene_history *history, const mb_level *level, const mb_state *state) {
    const mb_state start = *state; /* `state` may point into `history` */
    memset(history, 0, sizeof *history);
    history->state = history->previous = start;
    history->first_tick = start.tick;
    history->samples[start.tick % SCENE_HISTORY_TICKS] = sample_player(level, &start);
}

static void record_event(scene_history *history, const mb_level *level, mb_event event) {
    mb_obstacle before = mb_state_obstacle(level, &history->previous, event.target);
    history->events[history->event_count++ % SCENE_HISTORY_EVENTS] = (event_record){
        .event = event,
        .tick = history->state.tick,
        .position = history->state.position,
        .was_held = mb_state_item(level, &history->previous, event.item).place == MB_HELD,
        .was_reversed = event.type == MB_EVENT_TURN && before.kind != event.target_kind};
}

/* The rules emit one MB_EVENT_SWITCH_OFF. This records a copy of `event` for each ghost item that
 * moved, with the slot that the item left. */
static void record_ghost_returns(scene_history *history, const mb_level *level, mb_event event) {
    for (event.item = 0; event.item < level->item_count; event.item++) {
        mb_item previous = mb_state_item(level, &history->previous, event.item);
        mb_item current = mb_state_item(level, &history->state, event.item);
        if (current.ghost && current.place != MB_GONE &&
            (previous.place != current.place || previous.slot != current.slot)) {
            event.kind = previous.kind;
            event.slot = previous.slot;
            record_event(history, level, event);
        }
    }
}

void scene_history_record_tick(scene_history *history, const mb_level *level, const mb_state *state,
                               const mb_events *events) {
    if (state->tick != history->state.tick + 1) {
        if (state->tick != history->state.tick) {
            scene_history_reset(history, level, state);
        }
        return;
    }
    history->previous = history->state;
    history->state = *state;
    history->samples[state->tick % SCENE_HISTORY_TICKS] = sample_player(level, state);
    for (int index = 0; index < events->count; index++) {
        if (events->list[index].type == MB_EVENT_SWITCH_OFF) {
            record_ghost_returns(history, level, events->list[index]);
        }
        record_event(history, level, events->list[index]);
    }
}

void scene_history_record_pause(scene_history *history) {
    int64_t last_tick = history->state.tick;
    history->first_tick -= history->first_tick > 0;
    for (int ticks_ago = SCENE_HISTORY_TICKS - 1; ticks_ago > 0; ticks_ago--) {
        int64_t tick = last_tick + SCENE_HISTORY_TICKS - ticks_ago;
        history->samples[tick % SCENE_HISTORY_TICKS] =
            history->samples[(tick + 1) % SCENE_HISTORY_TICKS];
    }
    history->samples[last_tick % SCENE_HISTORY_TICKS].stride = 0;
    for (int index = 0; index < SCENE_HISTORY_EVENTS; index++) {
        history->events[index].tick--;
    }
    history->previous = history->state;
}

void scene_history_rebuild(scene_history *history, const mb_level *level, const mb_state *snapshot,
                           const mb_input *inputs, size_t count) {
    mb_state state = *snapshot;
    scene_history_reset(history, level, &state);
    for (size_t index = 0; index < count; index++) {
        mb_events events = {};
        mb_step(level, &state, inputs[index], &events);
        scene_history_record_tick(history, level, &state, &events);
    }
}
