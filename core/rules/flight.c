/* Throws, bounces and hops, and the effect of a landing item. */
#include "core/rules/gimmicks/dispatch.h"

enum { FLIP_TICKS = MB_FLIGHT_TICKS / 2 };

void mbi_start_flight(mb_state *state, int item, mb_place flight_type, int from_slot, int to_slot) {
    mbi_move_item(state, item, LOCATION_AIR);
    state->flight = (uint8_t)flight_type;
    state->flight_from = (uint8_t)from_slot;
    state->flight_to = (uint8_t)to_slot;
    state->flight_end = state->tick + MB_FLIGHT_TICKS;
}

void mbi_throw_item(tick_context *context) {
    mb_state *state = context->state;
    const int item = (int)state->held, slot = get_player_slot(state);
    state->throws += state->throws < INT32_MAX;
    mbi_start_flight(state, item, MB_THROWN, slot, get_slot_beneath(slot));
    emit_event(context, MB_EVENT_THROW, item, slot, MB_NONE);
}

/* Returns the index of the solid obstacle that covers `slot` and that the kind `item` acts on, or
 * MB_NONE. */
static int find_target_obstacle(const mb_level *level, const mb_state *state, mb_kind item,
                                int slot) {
    int target = MB_NONE;
    for (uint32_t remaining = level->covering[slot] & get_solid_obstacles(level, state); remaining;
         remaining &= remaining - 1) {
        const mb_object *obstacle = &level->obstacles[find_lowest_bit(remaining)];
        /* Two obstacles can cover `slot` only from its left and its right; the one on the right is
         * selected. */
        if ((get_kind_info(item)->acts_on & 1U << obstacle->kind) &&
            (target == MB_NONE || obstacle->slot == wrap_slot(slot + 1))) {
            target = find_lowest_bit(remaining);
        }
    }
    return target;
}

/* Applies `item` to an obstacle or another item on `slot`. Returns whether `item` was consumed. */
static bool apply_item_to_target(tick_context *context, int item, int slot) {
    mb_state *state = context->state;
    const mb_kind kind = get_item_kind(context->level, state, item);
    const int obstacle = find_target_obstacle(context->level, state, kind, slot);
    if (obstacle != MB_NONE) {
        const gimmick_descriptor *gimmick = get_gimmick(context->level->obstacles[obstacle].kind);
        emit_event(context, CALL_HOOK(apply_item, MB_EVENT_HIT, state, obstacle, kind), item, slot,
                   obstacle);
        mbi_move_item(state, item, LOCATION_GONE);
        return true;
    }
    const int other = has_solid_item(state, slot) ? mbi_find_item_on_slot(state, slot) : MB_NONE;
    if (other != MB_NONE &&
        (get_kind_info(kind)->acts_on & 1U << get_item_kind(context->level, state, other))) {
        emit_event(context, MB_EVENT_CANCEL, item, slot, other);
        mbi_move_item(state, item, LOCATION_GONE);
        mbi_move_item(state, other, LOCATION_GONE);
        return true;
    }
    return false;
}

static void rest_item_on_slot(tick_context *context, int item, int slot) {
    mbi_move_item(context->state, item, slot);
    emit_event(context, MB_EVENT_REST, item, slot, MB_NONE);
}

static void land_item(tick_context *context, int item, int slot) {
    mb_state *state = context->state;
    if (!is_side_full(context->level, state, get_slot_side(slot))) {
        if (apply_item_to_target(context, item, slot)) {
            return;
        }
        if (mb_state_slot_free(context->level, state, slot, item)) {
            rest_item_on_slot(context, item, slot);
            return;
        }
    }
    if (state->flight == MB_THROWN) {
        emit_event(context, MB_EVENT_BOUNCE, item, slot, MB_NONE);
        mbi_start_flight(state, item, MB_BOUNCING, slot, state->flight_from);
    } else {
        mbi_repel_item(context, item, slot);
    }
}

int64_t mbi_get_next_flight_change(const mb_state *state) {
    if (state->flying == MB_NONE) {
        return NEVER;
    }
    const int64_t flip_tick = state->flight_end - FLIP_TICKS;
    return state->flight != MB_HOPPING && state->tick < flip_tick ? flip_tick : state->flight_end;
}

void mbi_advance_flight(tick_context *context) {
    mb_state *state = context->state;
    const int item = (int)state->flying;
    const bool is_hopping = state->flight == MB_HOPPING;
    if (state->tick == state->flight_end) {
        /* The player cannot act during a hop, so its destination is still free. */
        (is_hopping ? rest_item_on_slot : land_item)(context, item, state->flight_to);
    } else if (!is_hopping && state->tick == state->flight_end - FLIP_TICKS) {
        state->flipped_items ^= 1U << item;
        emit_event(context, MB_EVENT_FLIP, item, state->flight_to, MB_NONE);
    }
}
