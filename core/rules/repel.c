/* Repelling: the hop of an item that cannot rest on its slot. */
#include "core/rules/rules.h"

static bool has_hop_barrier(const mb_level *level, const mb_state *state, int slot) {
    for (uint32_t remaining = level->covering[slot] & get_solid_obstacles(level, state); remaining;
         remaining &= remaining - 1) {
        const mb_object *obstacle = &level->obstacles[find_lowest_bit(remaining)];
        if (obstacle->slot == slot && get_kind_info(obstacle->kind)->stops_hops) {
            return true;
        }
    }
    return false;
}

static int find_hop_destination(const mb_level *level, const mb_state *state, int item) {
    const bool is_full[2] = {is_side_full(level, state, MB_FRONT),
                             is_side_full(level, state, MB_BACK)};
    if (is_full[MB_FRONT] && is_full[MB_BACK]) {
        return MB_NONE;
    }
    /* Search left [0] and right [1] from the player, always advancing the nearer of the two. */
    const int left_distance = state->position % MB_SLOT_UNITS,
              left_slot = state->position / MB_SLOT_UNITS;
    int next_slots[2] = {left_slot, wrap_slot(left_slot + 1)};
    int distances[2] = {left_distance, MB_SLOT_UNITS - left_distance};
    while (get_min_int(distances[0], distances[1]) < MB_TRACK_UNITS) {
        const int direction_index = distances[1] <= distances[0];
        const int slot = next_slots[direction_index];
        if (!is_full[get_slot_side(slot)] && mb_state_slot_free(level, state, slot, item)) {
            return slot;
        }
        next_slots[direction_index] = wrap_slot(slot + (direction_index ? 1 : -1));
        distances[direction_index] = has_hop_barrier(level, state, slot)
                                         ? MB_TRACK_UNITS
                                         : distances[direction_index] + MB_SLOT_UNITS;
    }
    return MB_NONE;
}

bool mbi_repel_item(tick_context *context, int item, int from_slot) {
    mb_state *state = context->state;
    mbi_move_item(state, item, LOCATION_AIR);
    const int slot = find_hop_destination(context->level, state, item);
    if (slot == MB_NONE) {
        mbi_move_item(state, item, LOCATION_HELD);
        emit_event(context, MB_EVENT_KEEP, item, MB_NONE, MB_NONE);
        return false;
    }
    mbi_start_flight(state, item, MB_HOPPING, from_slot, slot);
    emit_event(context, MB_EVENT_REPEL, item, slot, MB_NONE);
    return true;
}
