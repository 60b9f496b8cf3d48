/* The flame: a breakable obstacle that stuns and knocks back a player who steps into it. */
#ifndef CORE_RULES_GIMMICKS_FLAME_H
#define CORE_RULES_GIMMICKS_FLAME_H

#include "core/rules/gimmicks/breakable.h"

static inline void flame_on_collision(tick_context *context, int index, int direction) {
    stun_player(context->state, context->state->tick + 1, -direction);
    emit_event(context, MB_EVENT_BURN, MB_NONE, MB_NONE, index);
}

static const gimmick_descriptor flame_gimmick = {
    BREAKABLE_HOOKS,
    .trigger = TRIGGER_BODY,
    .on_collision = flame_on_collision,
};

#endif
