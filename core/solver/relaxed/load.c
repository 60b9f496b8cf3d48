/* The load of the two sides. The items' slot sets alone would allow both sides to be full at once,
 * or an item to count on either side, so a state also has an interval for the number of items on
 * the front. Each capacity condition along a path narrows that interval. */
#include "core/solver/relaxed/relaxed.h"

/* Returns an upper bound on how many of `count` items can rest on distinct slots of their masks. */
static int count_max_placeable(const uint64_t *slot_masks, int count) {
    uint64_t group_slots[MB_MAX_ITEMS];
    int group_sizes[MB_MAX_ITEMS], group_count = 0;
    for (int i = 0; i < count; i++) {
        uint64_t slots = slot_masks[i];
        int size = 1;
        for (int group = group_count - 1; group >= 0; group--) {
            if (group_slots[group] & slots) {
                slots |= group_slots[group];
                size += group_sizes[group];
                group_slots[group] = group_slots[--group_count];
                group_sizes[group] = group_sizes[group_count];
            }
        }
        group_slots[group_count] = slots;
        group_sizes[group_count++] = size;
    }
    int total = 0;
    for (int group = 0; group < group_count; group++) {
        total += group_sizes[group] == 1
                     ? 1
                     : get_min(group_sizes[group], __builtin_popcountll(group_slots[group]));
    }
    return total;
}

static int get_max_count(const relaxed_model *model, const relaxed_state *state, int side) {
    uint64_t slot_masks[MB_MAX_ITEMS];
    int count = 0, ghost_count = 0, min_size = MB_SLOTS;
    for (int i = 0; i < count_solid_items(model, state); i++) {
        const int set_id = get_item_set_id(state->items[i]);
        if (i != state->held && model->set_sizes[set_id][side] > 0) {
            slot_masks[count++] = model->sets[set_id].sides[side];
            ghost_count += i >= model->ordinary_count;
            min_size = get_min(min_size, model->set_sizes[set_id][side]);
        }
    }
    /* Only ghosts that turn solid can raise the count above the limit. */
    const int limit = model->item_limits[side] + ghost_count;
    return get_min(limit, min_size >= count ? count : count_max_placeable(slot_masks, count));
}

bool mbi_require_count(relaxed_state *state, int side, interval count) {
    const interval front_count = side == MB_FRONT ? count
                                                  : (interval){state->resting_count - count.last,
                                                               state->resting_count - count.first};
    state->front_count = interval_intersect(state->front_count, front_count);
    return !interval_is_empty(state->front_count);
}

bool mbi_clamp_load(const relaxed_model *model, relaxed_state *state) {
    return mbi_require_count(state, MB_FRONT,
                             (interval){0, get_max_count(model, state, MB_FRONT)}) &&
           mbi_require_count(state, MB_BACK, (interval){0, get_max_count(model, state, MB_BACK)});
}

bool mbi_require_space(const relaxed_model *model, relaxed_state *state, int side) {
    return mbi_require_count(state, side, (interval){0, model->item_limits[side] - 1});
}

bool mbi_require_full_side(const relaxed_model *model, relaxed_state *state, int side) {
    return mbi_require_count(state, side, (interval){model->item_limits[side], MB_MAX_ITEMS});
}

bool mbi_remove_resting_item(const relaxed_model *model, relaxed_state *state, int item, int side) {
    state->items[item] = make_relaxed_item(get_item_face(state->items[item]), SET_EMPTY);
    state->resting_count--;
    state->front_count = interval_shift(state->front_count, -(side == MB_FRONT));
    return mbi_clamp_load(model, state);
}

void mbi_place_held_item(relaxed_model *model, relaxed_state *state, slot_set slots) {
    mbi_set_item_slots(model, state, state->held, slots);
    state->held = MB_NONE;
    state->resting_count++;
    state->front_count = interval_shift(state->front_count, slots.sides[MB_FRONT] != 0);
}

void mbi_drop_held_item(relaxed_model *model, relaxed_state *state, const reachable_region *region,
                        slot_set slots) {
    const int item = state->held;
    const slot_set old_slots =
        slot_set_intersect(get_item_slots(model, state->items[item]), region->slots);
    mbi_place_held_item(model, state, slots);
    /* The load after the switch expires depends on the side of each ghost. */
    const slot_set kept = item < model->ordinary_count
                              ? old_slots
                              : select_side(old_slots, slots.sides[MB_BACK] ? MB_BACK : MB_FRONT);
    if (!is_timer_tracked(model, state) || !slot_set_has_any(slot_set_subtract(slots, kept))) {
        mbi_set_item_slots(model, state, item, slot_set_union(slots, kept));
    }
}
