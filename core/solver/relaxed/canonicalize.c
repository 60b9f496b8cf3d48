/* Canonicalization, and the operations that change every item of a state. */
#include "core/solver/relaxed/relaxed.h"

void mbi_flip_items(const relaxed_model *model, relaxed_state *state) {
    for (int i = 0; i < count_solid_items(model, state); i++) {
        state->items[i] ^=
            (relaxed_item)((get_item_face(state->items[i]) < INERT_FACE) << FACE_SHIFT);
    }
}

void mbi_set_switch(relaxed_model *model, relaxed_state *state, bool is_on) {
    const int sign = is_on ? 1 : -1;
    for (int i = model->ordinary_count; i < model->level->item_count; i++) {
        if (state->items[i] == ITEM_GONE) {
            continue;
        }
        if (i != state->held) {
            const slot_set slots = is_on ? slot_set_make_single(get_ghost_home(model, i))
                                         : get_item_slots(model, state->items[i]);
            state->resting_count += sign;
            state->front_count.first += slots.sides[MB_FRONT] ? sign : 0;
            state->front_count.last += slots.sides[MB_BACK] ? 0 : sign;
        }
        const mb_object *ghost = &model->level->items[model->level_items[i]];
        state->items[i] = make_relaxed_item(model->faces[ghost->kind],
                                            SET_FIRST_HOME + i - model->ordinary_count);
    }
    state->held = state->held >= model->ordinary_count ? MB_NONE : state->held;
    state->is_switch_on = is_on;
}

slot_set mbi_get_open_slots(const relaxed_model *model, const relaxed_state *state,
                            const reachable_region *region, int item) {
    slot_set slots = region->uncovered;
    for (int i = model->ordinary_count; i < model->level->item_count; i++) {
        if (i != item && state->items[i] != ITEM_GONE) {
            slots = slot_set_subtract(slots, slot_set_make_single(get_ghost_home(model, i)));
        }
    }
    return slots;
}

static int get_min_count(const relaxed_state *state, int side) {
    return side == MB_FRONT ? state->front_count.first
                            : state->resting_count - state->front_count.last;
}

/* Drops the held item if that is possible in every concrete state of `state`. The player can lift
 * it again, so the result simulates `state`. */
static void try_dropping_held_item(relaxed_model *model, relaxed_state *state,
                                   const reachable_region *region) {
    const int side = model->graph.zones[state->zone].side;
    const slot_set slots = select_side(
        slot_set_intersect(region->slots, mbi_get_open_slots(model, state, region, state->held)),
        side);
    int rival_count = 0;
    for (int i = 0; i < count_solid_items(model, state); i++) {
        rival_count +=
            i != state->held && slot_set_has_overlap(get_item_slots(model, state->items[i]), slots);
    }
    const int max_count = state->resting_count - get_min_count(state, get_opposite_side(side));
    if (max_count < model->item_limits[side] &&
        slot_set_count_slots(slots) > get_min(rival_count, max_count)) {
        mbi_drop_held_item(model, state, region, slots);
    } else {
        mbi_set_item_slots(
            model, state, state->held,
            slot_set_intersect(get_item_slots(model, state->items[state->held]), region->slots));
    }
}

/* Adds the slots of `open` to which `item` can be carried to its set. Sets `can_gain[side]` if it
 * can be carried to `side` from the other side. Returns whether the set grew. */
static bool spread_item(relaxed_model *model, relaxed_state *state, int item, slot_set reachable,
                        slot_set open, bool *can_gain) {
    const slot_set slots = get_item_slots(model, state->items[item]);
    const slot_set origins = slot_set_intersect(slots, reachable);
    if (!slot_set_has_any(origins) || (model->distant_ghosts >> item & 1U)) {
        return false;
    }
    slot_set spread = slots;
    for (int side = 0; side < 2; side++) {
        const int spare = model->item_limits[side] - get_min_count(state, side);
        const bool can_arrive =
            open.sides[side] && origins.sides[get_opposite_side(side)] && spare > 0;
        can_gain[side] |= can_arrive;
        spread.sides[side] |=
            can_arrive || (origins.sides[side] && spare >= 0) ? open.sides[side] : 0;
    }
    if (slot_set_is_equal(spread, slots)) {
        return false;
    }
    mbi_set_item_slots(model, state, item, spread);
    return true;
}

void mbi_spread_items(relaxed_model *model, relaxed_state *state, const reachable_region *region) {
    const slot_set open =
        slot_set_intersect(region->slots, mbi_get_open_slots(model, state, region, MB_NONE));
    for (bool has_changed = true; has_changed;) {
        const interval old_count = state->front_count;
        bool can_gain[2] = {false, false};
        has_changed = false;
        for (int i = 0; i < count_solid_items(model, state); i++) {
            const slot_set home = i < model->ordinary_count
                                      ? slot_set_make_empty()
                                      : slot_set_make_single(get_ghost_home(model, i));
            has_changed |= spread_item(
                model, state, i, region->slots,
                slot_set_union(open, slot_set_intersect(home, region->slots)), can_gain);
        }
        if (!can_gain[MB_FRONT] && !can_gain[MB_BACK]) {
            return;
        }
        const int min_front = state->resting_count - model->item_limits[MB_BACK];
        state->front_count =
            interval_join(old_count, (interval){can_gain[MB_BACK] ? min_front : old_count.first,
                                                can_gain[MB_FRONT] ? model->item_limits[MB_FRONT]
                                                                   : old_count.last});
        mbi_clamp_load(model, state);
        state->front_count = interval_join(state->front_count, old_count);
        has_changed |= !interval_has_subrange(old_count, state->front_count);
    }
}

/* `front_count` does not identify the items that it counts, so carrying other items would widen
 * it. */
int mbi_find_unsided_item(const relaxed_model *model, const relaxed_state *state,
                          const reachable_region *region) {
    for (int i = 0; i < model->ordinary_count && model->precision >= TIMED_ZONES; i++) {
        const slot_set slots = get_item_slots(model, state->items[i]);
        if (slots.sides[MB_FRONT] && slots.sides[MB_BACK] &&
            !slot_set_has_overlap(slots, region->slots)) {
            return i;
        }
    }
    return MB_NONE;
}

void mbi_canonicalize_state(relaxed_model *model, relaxed_state *state) {
    const reachable_region *region = mbi_get_region(model, state);
    for (int i = 0; i < model->level->item_count; i++) {
        if (region->inert_faces >> get_item_face(state->items[i]) & 1U) {
            state->items[i] = make_relaxed_item(INERT_FACE, get_item_set_id(state->items[i]));
        }
    }
    if (is_timer_tracked(model, state)) {
        if (state->timer.elapsed >= state->timer.opening_end) {
            state->timer.opening_wall = MB_NONE;
            state->timer.opening_end = 0;
        }
        return;
    }
    state->timer = (timer_state){.opening_wall = MB_NONE};
    if (state->held != MB_NONE) {
        try_dropping_held_item(model, state, region);
    }
    if (state->held == MB_NONE) {
        state->zone = region->canonical_zone;
        if (!(region->zones[0] >> state->zone & 1U)) {
            mbi_flip_items(model, state);
        }
        if (mbi_find_unsided_item(model, state, region) == MB_NONE) {
            mbi_spread_items(model, state, region);
        }
    }
}
