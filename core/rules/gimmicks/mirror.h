/* The mirror: crossing its centre line flips every solid item. */
#ifndef CORE_RULES_GIMMICKS_MIRROR_H
#define CORE_RULES_GIMMICKS_MIRROR_H

#include "core/rules/gimmicks/gimmick.h"

static inline void mirror_on_player_moved(tick_context *context, int from_position) {
    const mb_level *level = context->level;
    mb_state *state = context->state;
    const int slot = get_player_slot(state);
    const uint32_t mirror_mask = level->covering[slot] & level->obstacles_of_kind[MB_MIRROR];
    if (!mirror_mask) {
        return;
    }
    const bool was_left = get_position_offset(slot * MB_SLOT_UNITS, from_position) < 0;
    if (was_left != (get_player_offset(state, slot) < 0)) {
        state->flipped_items ^= has_solid_ghosts(state) ? UINT32_MAX : ~level->ghost_items;
        emit_event(context, MB_EVENT_MIRROR, MB_NONE, MB_NONE, find_lowest_bit(mirror_mask));
    }
}

static const gimmick_descriptor mirror_gimmick = {
    .trigger = TRIGGER_CENTRE_LINE,
    .on_player_moved = mirror_on_player_moved,
};

#endif
