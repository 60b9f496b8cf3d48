/* Event records and event names. */
#include "core/rules/gimmicks/dispatch.h"

void mbi_append_event(const tick_context *context, mb_event_type type, int item, int slot,
                      int target) {
    const mb_level *level = context->level;
    const mb_state *state = context->state;
    mb_event event = {.type = type,
                      .item = item,
                      .kind = item == MB_NONE ? MB_NO_KIND : get_item_kind(level, state, item),
                      .slot = slot == MB_NONE ? get_player_slot(state) : slot,
                      .target = target,
                      .target_kind = MB_NO_KIND,
                      .target_slot = MB_NONE};
    if (type == MB_EVENT_CANCEL) {
        event.target_kind = get_item_kind(level, state, target);
        event.target_slot = slot;
    } else if (target != MB_NONE) {
        event.target_kind = get_obstacle_kind(level, state, target);
        event.target_slot = level->obstacles[target].slot;
    }
    context->events->list[context->events->count++] = event;
}

const char *mb_event_name(mb_event_type type) {
    static const char names[][12] = {
        "lift", "throw",  "flip",      "bounce",     "rest",    "drop",    "repel",
        "keep", "cancel", "hit",       "clear",      "latch",   "turn",    "mirror",
        "burn", "squash", "switch_on", "switch_off", "capture", "release", "win"};
    static_assert(sizeof names / sizeof *names == MB_EVENT_TYPE_COUNT,
                  "each event type needs a name");
    return (unsigned)type < MB_EVENT_TYPE_COUNT ? names[type] : "none";
}
