/* The public queries of a state. */
#include "core/rules/gimmicks/dispatch.h"

mb_reach mb_kind_reach(mb_kind kind, int slot) {
    return mbi_reach[is_valid_kind(kind) ? kind : MB_UFO][wrap_slot(slot % MB_SLOTS)];
}

static mb_activity get_activity(const mb_state *state) {
    if (state->won) {
        return MB_WON;
    }
    if (state->ride_end != 0) {
        return MB_CAPTURED;
    }
    if (state->tick < state->stun_end) {
        return MB_STUNNED;
    }
    if (state->flying != MB_NONE) {
        return MB_WATCHING;
    }
    return state->tick < state->lift_end ? MB_LIFTING : MB_FREE;
}

mb_man mb_state_man(const mb_level *level, const mb_state *state) {
    return (mb_man){.position = state->position,
                    .slot = get_player_slot(state),
                    .activity = get_activity(state),
                    .lift_left = count_ticks_until(state, state->lift_end),
                    .stun_left = count_ticks_until(state, state->stun_end),
                    .ride_left = count_ticks_until(state, state->ride_end),
                    .knock = state->knock,
                    .held = state->held,
                    .held_kind = state->held == MB_NONE ? MB_NO_KIND
                                                        : get_item_kind(level, state, state->held),
                    .facing = state->facing,
                    .stride = state->stride};
}

mb_item mb_state_item(const mb_level *level, const mb_state *state, int item) {
    mb_item view = {.kind = MB_NO_KIND, .place = MB_GONE, .slot = MB_NONE, .from_slot = MB_NONE};
    if (item < 0 || item >= level->item_count) {
        return view;
    }
    const int location = state->item_places[item];
    view.ghost = level->items[item].ghost;
    if (location == LOCATION_GONE) {
        view.kind = level->items[item].kind;
        return view;
    }
    view.kind = get_item_kind(level, state, item);
    view.solid = !view.ghost || has_solid_ghosts(state);
    if (location == LOCATION_AIR) {
        view.place = (mb_place)state->flight;
        view.slot = state->flight_to;
        view.from_slot = state->flight_from;
        view.flight_left = count_ticks_until(state, state->flight_end);
    } else {
        view.place = location == LOCATION_HELD ? MB_HELD : MB_RESTING;
        view.slot = location == LOCATION_HELD ? get_player_slot(state) : location;
    }
    return view;
}

mb_obstacle mb_state_obstacle(const mb_level *level, const mb_state *state, int obstacle) {
    mb_obstacle view = {.kind = MB_NO_KIND, .slot = MB_NONE, .latched = MB_NO_KIND, .gone = true};
    if (obstacle < 0 || obstacle >= level->obstacle_count) {
        return view;
    }
    view.kind = get_obstacle_kind(level, state, obstacle);
    view.slot = level->obstacles[obstacle].slot;
    view.ghost = level->obstacles[obstacle].ghost;
    view.gone = state->gone_obstacles >> obstacle & 1U;
    view.solid = get_solid_obstacles(level, state) >> obstacle & 1U;
    view.blocking = view.solid && get_kind_info(view.kind)->blocks;
    WITH_GIMMICK_OF(view.kind, RUN_HOOK(describe_obstacle, state, obstacle, &view);)
    return view;
}

mb_ufo mb_state_ufo(const mb_level *level, const mb_state *state) {
    return ufo_get_view(level, state);
}

int mb_state_switch_left(const mb_state *state) {
    return count_ticks_until(state, state->switch_end);
}
