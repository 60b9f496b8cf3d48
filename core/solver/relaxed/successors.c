/* The goal test and the switch's expiry, which are the same with and without a tracked timer. */
#include "core/solver/relaxed/expansion.h"

static bool try_emitting_win(const expansion *from, int zone_index) {
    const track_zone *zone = &from->model->graph.zones[zone_index];
    const interval standable = get_standable_window(zone, from->region.blocking);
    for (uint32_t goals = zone->goals & from->region.solid; goals; goals &= goals - 1) {
        const int goal = __builtin_ctz(goals);
        const interval window =
            interval_intersect(mbi_get_touch_window(from->model->level, zone, goal), standable);
        relaxed_state next = *from->state;
        const int ticks = count_dash_ticks(interval_get_gap(window, next.timer.window));
        if (!interval_is_empty(window) && (!from->is_timed || consume_ticks(from, &next, ticks))) {
            relaxed_action action = make_action(ACTION_WIN, &next);
            action.obstacle = goal;
            action.zones = UINT64_C(1) << zone_index;
            action.parity = MB_NONE;
            next.timer.window = window;
            emit_successor(from, next, &action);
            return true;
        }
    }
    return false;
}

void mbi_emit_successors(relaxed_model *model, const relaxed_state *state, successor_sink sink) {
    expansion from = {.model = model,
                      .state = state,
                      .sink = sink,
                      .region = *mbi_get_region(model, state),
                      .zone = &model->graph.zones[state->zone],
                      .is_timed = is_timer_tracked(model, state)};
    /* A ghost blocker can turn solid while it overlaps the player. */
    from.standable = interval_join(get_standable_window(from.zone, from.region.blocking),
                                   from.is_timed ? state->timer.window : EMPTY_INTERVAL);
    for (uint64_t zones = from.is_timed ? UINT64_C(1) << state->zone
                                        : from.region.zones[0] | from.region.zones[1];
         zones; zones &= zones - 1) {
        if (try_emitting_win(&from, __builtin_ctzll(zones))) {
            return;
        }
    }
    if (from.is_timed) {
        mbi_find_event_slots(&from);
    }
    if (state->is_switch_on) {
        relaxed_state next = *state;
        const relaxed_action action = make_action(ACTION_EXPIRE, state);
        mbi_set_switch(model, &next, false);
        if (mbi_clamp_load(model, &next)) {
            emit_successor(&from, next, &action);
        }
    }
    (from.is_timed ? mbi_emit_timed_successors : mbi_emit_untimed_successors)(&from);
}
