/* The switch, which makes ghosts solid until state->switch_end. That field is 0 while it is off. */
#ifndef CORE_RULES_GIMMICKS_SWITCH_H
#define CORE_RULES_GIMMICKS_SWITCH_H

#include "core/rules/gimmicks/gimmick.h"

static_assert(MB_MAX_SWITCH_SECONDS * MB_TICKS_PER_SECOND <= UINT16_MAX,
              "the switch timer must fit in two bytes of the state key and the level hash");

/* Moves each remaining ghost item to its initial slot and kind. While the switch is off, these
 * items are not in state->solid_items. */
static inline void switch_reset_ghost_items(const mb_level *level, mb_state *state) {
    for (uint32_t remaining = level->ghost_items; remaining; remaining &= remaining - 1) {
        const int item = find_lowest_bit(remaining), home_slot = level->items[item].slot;
        if (state->item_places[item] != LOCATION_GONE) {
            mbi_move_item(state, item, home_slot);
            if (!has_solid_ghosts(state)) {
                state->solid_items[get_slot_side(home_slot)] &= ~get_slot_bit(home_slot);
            }
        }
    }
    state->flipped_items &= ~level->ghost_items;
}

static inline bool switch_can_act(const mb_level *level, const mb_state *state) {
    return !has_solid_ghosts(state) && find_touched_obstacle(level, state, MB_SWITCH) != MB_NONE;
}

static inline void switch_on_act(tick_context *context) {
    mb_state *state = context->state;
    const int index = find_touched_obstacle(context->level, state, MB_SWITCH);
    state->switch_end = state->tick + context->level->switch_ticks;
    switch_reset_ghost_items(context->level, state);
    emit_event(context, MB_EVENT_SWITCH_ON, MB_NONE, MB_NONE, index);
}

static inline void switch_advance_timer(tick_context *context) {
    if (context->state->tick == context->state->switch_end) {
        context->state->switch_end = 0;
        switch_reset_ghost_items(context->level, context->state);
        emit_event(context, MB_EVENT_SWITCH_OFF, MB_NONE, MB_NONE, MB_NONE);
    }
}

static inline int64_t switch_get_next_change(const mb_level *, const mb_state *state, bool) {
    return get_pending_expiry(state, state->switch_end);
}

static inline uint16_t switch_encode_global(const mb_level *, const mb_state *state) {
    return (uint16_t)count_ticks_until(state, state->switch_end);
}

static inline void switch_decode_global(mb_state *state, uint16_t value) {
    state->switch_end = value;
}

static const gimmick_descriptor switch_gimmick = {
    .trigger = TRIGGER_BODY,
    .can_act = switch_can_act,
    .on_act = switch_on_act,
    .advance_after_flight = switch_advance_timer,
    .get_next_change = switch_get_next_change,
    .is_always_in_key = true,
    .encode_global = switch_encode_global,
    .decode_global = switch_decode_global,
};

#endif
