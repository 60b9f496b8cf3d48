/* The macro actions of a state without a tracked timer. */
#include "core/solver/relaxed/expansion.h"

/* An item on one of these slots can be lifted from the other side, even if that side is full. */
static slot_set get_border_slots(void) {
    const uint64_t ends = UINT64_C(1) | UINT64_C(1) << (SLOTS_PER_SIDE - 1);
    return (slot_set){{ends, ends}};
}

static bool has_remaining_ghosts(const expansion *from) {
    const relaxed_model *model = from->model;
    bool has_ghost = (model->level->ghost_obstacles & ~model->breakables) != 0;
    for (uint32_t ghosts = model->level->ghost_obstacles; ghosts; ghosts &= ghosts - 1) {
        has_ghost |= get_obstacle_value(from->state->world, __builtin_ctz(ghosts)) > 0;
    }
    for (int i = model->ordinary_count; i < model->level->item_count; i++) {
        has_ghost |= from->state->items[i] != ITEM_GONE;
    }
    return has_ghost;
}

static relaxed_action make_zone_action(action_type type, const relaxed_state *state, int zone,
                                       int parity) {
    relaxed_action action = make_action(type, state);
    action.zones = UINT64_C(1) << zone;
    action.parity = parity;
    return action;
}

static void emit_presses(const expansion *from, const relaxed_state *state, int zone_index,
                         int parity) {
    relaxed_model *model = from->model;
    const track_zone *zone = &model->graph.zones[zone_index];
    for (uint32_t switches = zone->switches; switches; switches &= switches - 1) {
        relaxed_action action = make_zone_action(ACTION_PRESS, state, zone_index, parity);
        relaxed_state next = *state;
        action.obstacle = __builtin_ctz(switches);
        next.timer = (timer_state){
            .window = interval_intersect(mbi_get_touch_window(model->level, zone, action.obstacle),
                                         get_standable_window(zone, from->region.blocking)),
            .has_used_button = true,
            .opening_wall = MB_NONE};
        if (!interval_is_empty(next.timer.window)) {
            move_to_zone(from, &next, zone_index, parity);
            mbi_set_switch(model, &next, true);
            emit_successor(from, next, &action);
        }
    }
}

/* Emits the walks from `zone` through a gate that the player cannot return through. */
static void emit_exits(const expansion *from, const relaxed_state *state, int zone, int parity) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int neighbor = from->model->graph.zones[zone].neighbors[direction];
        if (!((from->region.zones[0] | from->region.zones[1]) >> neighbor & 1U) &&
            mbi_can_cross(from->model, &from->region, zone, direction)) {
            const relaxed_action action = make_zone_action(ACTION_WALK, state, neighbor, parity);
            relaxed_state next = *state;
            move_to_zone(from, &next, neighbor, parity);
            emit_successor(from, next, &action);
        }
    }
}

static void emit_rides(const expansion *from, const relaxed_state *state, uint64_t zones,
                       int parity) {
    while (zones) {
        relaxed_action action = make_zone_action(ACTION_RIDE, state, 0, parity);
        relaxed_state next = *state;
        action.zones = zones;
        bool is_possible = true;
        if (state->held != MB_NONE) {
            const slot_set hop_slots =
                mbi_get_hop_slots(from->model, &from->region, __builtin_ctzll(zones));
            action.zones = zones & -zones;
            is_possible = mbi_require_no_hop(from, &next, hop_slots);
            action.front_count = next.front_count;
        }
        if (is_possible) {
            move_to_zone(from, &next, __builtin_ctzll(zones), parity);
            mbi_emit_ride(from, next, action);
        }
        zones &= ~action.zones;
    }
}

/* Emits the actions other than throws that the player of `state` can take in the mask `zones`. */
static void emit_movements(const expansion *from, const relaxed_state *state, uint64_t zones) {
    const bool can_press = !state->is_switch_on && has_remaining_ghosts(from);
    for (int parity = 0; parity < 2; parity++) {
        for (uint64_t mask = zones & from->region.zones[parity]; mask; mask &= mask - 1) {
            emit_exits(from, state, __builtin_ctzll(mask), parity);
            if (can_press) {
                emit_presses(from, state, __builtin_ctzll(mask), parity);
            }
        }
        if (from->model->pad_zone != MB_NONE) {
            emit_rides(from, state, zones & from->region.zones[parity], parity);
        }
    }
}

static uint64_t get_side_zones(const expansion *from, int side) {
    uint64_t zones = 0;
    for (uint64_t mask = from->region.zones[0] | from->region.zones[1]; mask; mask &= mask - 1) {
        zones |= from->model->graph.zones[__builtin_ctzll(mask)].side == side ? mask & -mask : 0;
    }
    return zones;
}

/* Emits the actions with an item that may be held on each side. `lifted[side]` is the state after a
 * lift on `side`, with an empty `front_count` if there is none, and `origins` are the slots from
 * which the item can be lifted. */
static void emit_actions_after_lift(const expansion *from, const relaxed_state *lifted,
                                    slot_set origins) {
    for (int side = 0; side < 2; side++) {
        const uint64_t zones = get_side_zones(from, side);
        relaxed_state carried = lifted[get_opposite_side(side)];
        if (zones == 0) {
            continue;
        }
        if (!interval_is_empty(carried.front_count) && !from->model->has_border_wall &&
            !slot_set_has_overlap(select_side(origins, get_opposite_side(side)),
                                  get_border_slots())) {
            mbi_require_space(from->model, &carried, side);
        }
        relaxed_state laden = interval_is_empty(lifted[side].front_count) ? carried : lifted[side];
        const bool adds_states = !interval_has_subrange(laden.front_count, carried.front_count) &&
                                 !interval_is_empty(carried.front_count);
        if (interval_is_empty(laden.front_count)) {
            continue;
        }
        emit_movements(from, &laden, zones);
        if (adds_states) {
            emit_movements(from, &carried, zones);
        }
        laden.front_count = interval_join(laden.front_count, carried.front_count);
        mbi_emit_throws(from, &laden, side);
    }
}

static void emit_item_actions(const expansion *from, int item) {
    const slot_set slots = slot_set_intersect(get_item_slots(from->model, from->state->items[item]),
                                              from->region.slots);
    if (!slot_set_has_any(slots) || is_duplicate_item(from->model, from->state, item) ||
        (from->model->distant_ghosts >> item & 1U)) {
        return;
    }
    relaxed_state lifted[2] = {*from->state, *from->state};
    for (int side = 0; side < 2; side++) {
        if (slots.sides[side] && mbi_remove_resting_item(from->model, &lifted[side], item, side)) {
            lifted[side].held = item;
            lifted[side].items[item] = from->state->items[item];
        } else {
            lifted[side].front_count = EMPTY_INTERVAL;
        }
    }
    emit_actions_after_lift(from, lifted, slots);
}

/* Emits the successors of a state whose held item cannot certainly be dropped. */
static void emit_held_item_actions(const expansion *from) {
    const slot_set open =
        slot_set_intersect(from->region.slots, mbi_get_landing_slots(from, from->state));
    relaxed_state lifted[2] = {*from->state, *from->state};
    for (int side = 0; side < 2; side++) {
        relaxed_state next = *from->state;
        if (open.sides[side] && mbi_require_space(from->model, &next, side)) {
            relaxed_action action = make_action(ACTION_DROP, &next);
            action.zones = from->region.zones[0] | from->region.zones[1];
            action.parity = MB_NONE;
            action.slots = action.landing = select_side(open, side);
            mbi_drop_held_item(from->model, &next, &from->region, action.landing);
            if (mbi_clamp_load(from->model, &next)) {
                emit_successor(from, next, &action);
            }
        }
    }
    lifted[get_opposite_side(from->zone->side)].front_count = EMPTY_INTERVAL;
    emit_actions_after_lift(from, lifted, slot_set_make_empty());
}

static void emit_side_choices(const expansion *from, int item) {
    const slot_set slots = get_item_slots(from->model, from->state->items[item]);
    for (int side = 0; side < 2; side++) {
        relaxed_state next = *from->state;
        mbi_set_item_slots(from->model, &next, item, select_side(slots, side));
        if (mbi_clamp_load(from->model, &next)) {
            const relaxed_action action = make_action(ACTION_CHOOSE_SIDE, &next);
            emit_successor(from, next, &action);
        }
    }
}

void mbi_emit_untimed_successors(const expansion *from) {
    if (from->state->held != MB_NONE) {
        emit_held_item_actions(from);
        return;
    }
    const int unsided_item = mbi_find_unsided_item(from->model, from->state, &from->region);
    if (unsided_item != MB_NONE) {
        emit_side_choices(from, unsided_item);
        return;
    }
    emit_movements(from, from->state, UINT64_MAX);
    for (int item = 0; item < count_solid_items(from->model, from->state); item++) {
        emit_item_actions(from, item);
    }
}
