/* Prunes timed states by the time that is left. Only these events depend on the switch being on: a
 * throw that acts, a ride that keeps an item, and touching a ghost goal. Play after the last such
 * event is simulated by letting the switch expire right after it, so any other action is needed
 * only while another event can still follow. */
#include "core/solver/relaxed/expansion.h"

slot_set mbi_get_slots_in_time(const relaxed_model *model, const relaxed_state *state,
                               int reserved_ticks) {
    const int ticks = model->level->switch_ticks - state->timer.elapsed - reserved_ticks;
    const interval window = interval_widen(state->timer.window, ticks * MB_DASH_UNITS);
    if (ticks < 0) {
        return slot_set_make_empty();
    }
    if (window.last - window.first >= MB_TRACK_UNITS - 2 * MB_SLOT_UNITS ||
        (model->pad_zone != MB_NONE && ticks >= MB_RIDE_TICKS)) {
        return slot_set_make_full();
    }
    return slot_set_make_between(mb_slot_at(window.first - MB_SLOT_UNITS),
                                 mb_slot_at(window.last + MB_SLOT_UNITS));
}

void mbi_find_event_slots(expansion *from) {
    const relaxed_model *model = from->model;
    const mb_level *level = model->level;
    uint32_t targets = 0;
    int cancelling_count = 0;
    for (int i = 0; i < level->item_count; i++) {
        const int face = get_item_face(from->state->items[i]);
        if (face < INERT_FACE) {
            targets |= model->targets[face] | model->targets[face ^ 1];
            cancelling_count += model->cancels[face] || model->cancels[face ^ 1];
        }
    }
    slot_set covered = slot_set_make_empty();
    for (targets &= from->region.solid; targets; targets &= targets - 1) {
        covered = slot_set_union(covered, model->covers[__builtin_ctz(targets)]);
    }
    from->bounce_slots = covered;
    from->hit_slots = cancelling_count > 1 ? slot_set_make_full()
                                           : slot_set_union(covered, slot_set_swap_sides(covered));
}

bool mbi_can_event_follow(const expansion *from, const relaxed_state *next) {
    const relaxed_model *model = from->model;
    const int lift_ticks = next->held == MB_NONE ? MB_LIFT_TICKS : 0;
    return (model->pad_zone != MB_NONE &&
            next->timer.elapsed + lift_ticks < model->level->switch_ticks) ||
           slot_set_has_overlap(from->hit_slots,
                                mbi_get_slots_in_time(model, next, lift_ticks + MB_FLIGHT_TICKS)) ||
           (slot_set_has_any(model->ghost_goal_slots) &&
            slot_set_has_overlap(model->ghost_goal_slots, mbi_get_slots_in_time(model, next, 0)));
}
