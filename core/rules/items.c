/* Item locations, side capacity, lifting and dropping. */
#include <string.h>

#include "core/rules/rules.h"

int mb_state_load(const mb_level *level, const mb_state *state, mb_side side) {
    const bool is_held_on_side =
        state->held != MB_NONE && get_slot_side(get_player_slot(state)) == (int)side;
    const int index = side == MB_BACK;
    return __builtin_popcountll(state->solid_items[index]) + level->side_walls[index] +
           is_held_on_side;
}

bool mb_state_slot_free(const mb_level *level, const mb_state *state, int slot, int item) {
    if (slot < 0 || slot >= MB_SLOTS || has_solid_item(state, slot) ||
        (level->covering[slot] & ~state->gone_obstacles)) {
        return false;
    }
    const int ghost = (int)level->ghost_home[slot];
    return ghost == MB_NONE || ghost == item || state->item_places[ghost] == LOCATION_GONE;
}

int mbi_find_item_on_slot(const mb_state *state, int slot) {
    const uint8_t *location = memchr(state->item_places, slot, sizeof state->item_places);
    return location ? (int)(location - state->item_places) : MB_NONE;
}

void mbi_move_item(mb_state *state, int item, int location) {
    const int old_location = state->item_places[item];
    if (old_location < MB_SLOTS) {
        state->solid_items[get_slot_side(old_location)] &= ~get_slot_bit(old_location);
    } else if (old_location == LOCATION_HELD) {
        state->held = MB_NONE;
        state->lift_end = 0;
    } else if (old_location == LOCATION_AIR) {
        state->flying = MB_NONE;
    }
    state->item_places[item] = (uint8_t)location;
    if (location < MB_SLOTS) {
        state->solid_items[get_slot_side(location)] |= get_slot_bit(location);
    } else if (location == LOCATION_HELD) {
        state->held = (int8_t)item;
    } else if (location == LOCATION_AIR) {
        state->flying = (int8_t)item;
    }
}

/* An item's contact range extends past its own slot but not to the centre of the next one, so only
 * the player's slot and the nearer adjacent slot can qualify. */
int mbi_find_liftable_slot(const mb_state *state) {
    const int player_slot = get_player_slot(state);
    if (has_solid_item(state, player_slot)) {
        return player_slot;
    }
    const int adjacent_slot =
        wrap_slot(player_slot + (get_player_offset(state, player_slot) < 0 ? -1 : 1));
    return has_solid_item(state, adjacent_slot) &&
                   is_player_within_reach(state, adjacent_slot, get_item_reach(adjacent_slot))
               ? adjacent_slot
               : MB_NONE;
}

void mbi_lift_item(tick_context *context) {
    mb_state *state = context->state;
    const int slot = mbi_find_liftable_slot(state);
    if (slot != MB_NONE) {
        const int item = mbi_find_item_on_slot(state, slot);
        mbi_move_item(state, item, LOCATION_HELD);
        state->lift_end = state->tick + MB_LIFT_TICKS;
        emit_event(context, MB_EVENT_LIFT, item, slot, MB_NONE);
    }
}

void mbi_drop_item(tick_context *context) {
    mb_state *state = context->state;
    const int item = (int)state->held, slot = get_player_slot(state);
    if (item == MB_NONE) {
        return;
    }
    mbi_move_item(state, item, LOCATION_AIR);
    if (mb_state_slot_free(context->level, state, slot, item) &&
        !is_side_full(context->level, state, get_slot_side(slot))) {
        mbi_move_item(state, item, slot);
        emit_event(context, MB_EVENT_DROP, item, slot, MB_NONE);
    } else {
        mbi_repel_item(context, item, slot);
    }
}
