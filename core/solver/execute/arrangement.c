/* Carries items within the player's region until they meet the requirements of a step. Each round
 * repairs one violation, as in a local search. */
#include "core/solver/execute/executor.h"

enum { REPAIRS_PER_ITEM = 3 };

typedef struct item_arranger {
    path_executor *executor;
    const path_step *step;
    slot_set region;
    uint64_t zones;
    uint32_t movable; /* mask of the items that can be moved */
    /* Mask of the items that were put as near to their required slots as possible. */
    uint32_t settled;
} item_arranger;

mb_item mbi_executor_get_item(const path_executor *executor, int item) {
    return mb_state_item(executor->model->level, &executor->state,
                         executor->model->level_items[item]);
}

int mbi_executor_get_held_item(const path_executor *executor) {
    const int held = mb_state_man(executor->model->level, &executor->state).held;
    for (int i = 0; held != MB_NONE; i++) {
        if (executor->model->level_items[i] == held) {
            return i;
        }
    }
    return MB_NONE;
}

slot_set mbi_executor_select_free_slots(const path_executor *executor, slot_set slots, int item) {
    for (slot_set remaining = slots; slot_set_has_any(remaining);) {
        const int slot = pop_slot(&remaining);
        if (!mb_state_slot_free(executor->model->level, &executor->state, slot,
                                executor->model->level_items[item])) {
            slots = slot_set_subtract(slots, slot_set_make_single(slot));
        }
    }
    return slots;
}

bool mbi_executor_lift_item(path_executor *executor, int item) {
    const mb_item view = mbi_executor_get_item(executor, item);
    if (view.place != MB_RESTING) {
        return view.place == MB_HELD;
    }
    const reachable_region *region = mbi_executor_get_region(executor);
    destination target = make_destination(MB_MOVE_LIFT, slot_set_make_single(view.slot));
    target.zones = region->zones[0] | region->zones[1];
    return mbi_executor_visit_destination(executor, &target) &&
           mbi_executor_get_held_item(executor) == item;
}

/* Counts the resting solid items on `side`, except `excluded`. */
static int count_side_items(const path_executor *executor, int side, int excluded) {
    int count = 0;
    for (int i = 0; i < executor->model->level->item_count; i++) {
        const mb_item item = mbi_executor_get_item(executor, i);
        count += i != excluded && item.solid && item.place == MB_RESTING &&
                 get_slot_side(item.slot) == side;
    }
    return count;
}

static slot_set get_free_slots(const item_arranger *arranger, slot_set slots, int item) {
    return mbi_executor_select_free_slots(arranger->executor,
                                          slot_set_intersect(slots, arranger->region), item);
}

static slot_set select_sides_with_space(const item_arranger *arranger, slot_set slots, int item) {
    const int *limits = arranger->executor->model->item_limits;
    return slot_set_select_sides(
        slots, count_side_items(arranger->executor, MB_FRONT, item) < limits[MB_FRONT],
        count_side_items(arranger->executor, MB_BACK, item) < limits[MB_BACK]);
}

/* Returns the slots that are the only choice of an item other than `item`. */
static slot_set get_reserved_slots(const item_arranger *arranger, int item) {
    slot_set reserved = arranger->step->required_landing;
    reserved = slot_set_is_single(reserved) ? reserved : slot_set_make_empty();
    for (int i = 0; i < arranger->executor->model->level->item_count; i++) {
        if (i != item && slot_set_is_single(arranger->step->required_slots[i])) {
            reserved = slot_set_union(reserved, arranger->step->required_slots[i]);
        }
    }
    return reserved;
}

/* Carries `item` to one of the free `slots`, on a side with space. */
static bool carry_item(item_arranger *arranger, int item, slot_set slots) {
    slots = select_sides_with_space(arranger, slots, item);
    const slot_set unreserved = slot_set_subtract(slots, get_reserved_slots(arranger, item));
    destination target =
        make_destination(MB_MOVE_DROP, slot_set_has_any(unreserved) ? unreserved : slots);
    target.zones = arranger->zones;
    return slot_set_has_any(slots) && mbi_executor_lift_item(arranger->executor, item) &&
           mbi_executor_visit_destination(arranger->executor, &target);
}

static int choose_item(item_arranger *arranger, uint32_t items) {
    return arranger->executor->is_random ? draw_bit(&arranger->executor->rng_state, items)
                                         : __builtin_ctz(items);
}

/* Carries an item of the mask `items` from `side` to the other side, if possible to a slot that it
 * requires. Returns false if there is no such item. */
static bool transfer_item(item_arranger *arranger, uint32_t items, int side) {
    uint32_t candidates = 0, compatible = 0;
    const slot_set other_side = select_side(arranger->region, get_opposite_side(side));
    for (; items; items &= items - 1) {
        const int i = __builtin_ctz(items);
        if (get_slot_side(mbi_executor_get_item(arranger->executor, i).slot) == side) {
            candidates |= 1U << i;
            compatible |=
                (uint32_t)slot_set_has_overlap(arranger->step->required_slots[i], other_side) << i;
        }
    }
    if (!candidates) {
        return false;
    }
    const int item = choose_item(arranger, compatible ? compatible : candidates);
    const slot_set slots = get_free_slots(arranger, other_side, item);
    const slot_set preferred = slot_set_intersect(slots, arranger->step->required_slots[item]);
    arranger->settled |= compatible ? 0 : 1U << item;
    return carry_item(arranger, item, slot_set_has_any(preferred) ? preferred : slots);
}

static slot_set widen_slots(slot_set slots) {
    for (slot_set remaining = slots; slot_set_has_any(remaining);) {
        const int slot = pop_slot(&remaining);
        slots =
            slot_set_union(slots, slot_set_make_between(wrap_slot(slot - 2), wrap_slot(slot + 2)));
    }
    return slots;
}

/* Moves an item that rests on one of `slots` to another slot that it may use, if there is one. */
static bool try_evicting_item(item_arranger *arranger, slot_set slots, bool *succeeded) {
    for (uint32_t items = arranger->movable; items; items &= items - 1) {
        const int i = __builtin_ctz(items);
        if (slot_set_has_slot(slots, mbi_executor_get_item(arranger->executor, i).slot)) {
            const slot_set alternatives = select_sides_with_space(
                arranger, get_free_slots(arranger, arranger->step->required_slots[i], i), i);
            if (slot_set_has_any(alternatives)) {
                *succeeded = carry_item(arranger, i, alternatives);
                return true;
            }
        }
    }
    return false;
}

static bool repair_slot(item_arranger *arranger, int item) {
    slot_set required = slot_set_intersect(arranger->step->required_slots[item], arranger->region);
    slot_set slots = get_free_slots(arranger, required, item);
    bool succeeded = false;
    if (!slot_set_has_any(slots) && try_evicting_item(arranger, required, &succeeded)) {
        return succeeded;
    }
    const int own_slot = mbi_executor_get_item(arranger->executor, item).slot;
    while (!slot_set_has_any(slots)) {
        required = widen_slots(required);
        arranger->settled |= 1U << item;
        if (slot_set_has_slot(required, own_slot)) {
            return true;
        }
        slots = get_free_slots(arranger, required, item);
    }
    if (slot_set_has_any(select_sides_with_space(arranger, slots, item))) {
        return carry_item(arranger, item, slots);
    }
    const int side = slots.sides[MB_BACK] ? MB_BACK : MB_FRONT;
    if (count_side_items(arranger->executor, get_opposite_side(side), MB_NONE) >=
        arranger->executor->model->item_limits[get_opposite_side(side)]) {
        arranger->settled |= 1U << item;
        return true;
    }
    return transfer_item(arranger, arranger->movable & ~(1U << item), side);
}

static uint32_t find_misplaced_items(const item_arranger *arranger) {
    uint32_t misplaced = 0;
    for (uint32_t items = arranger->movable & ~arranger->settled; items; items &= items - 1) {
        const int i = __builtin_ctz(items);
        const slot_set required = arranger->step->required_slots[i];
        if (slot_set_has_overlap(required, arranger->region) &&
            !slot_set_has_slot(required, mbi_executor_get_item(arranger->executor, i).slot)) {
            misplaced |= 1U << i;
        }
    }
    return misplaced;
}

/* Returns the side that has too many items for the step, or MB_NONE. */
static int find_overloaded_side(const item_arranger *arranger) {
    const int count = count_side_items(arranger->executor, MB_FRONT, arranger->step->action.item);
    const interval required = arranger->step->required_count;
    return count > required.last ? MB_FRONT : count < required.first ? MB_BACK : MB_NONE;
}

static bool repair_load(item_arranger *arranger, int side) {
    const int item = arranger->step->action.item, other_side = get_opposite_side(side);
    const uint32_t item_bit = item == MB_NONE ? 0 : 1U << item;
    /* The step's item is excluded from the required count, but it can occupy capacity that another
     * item needs. */
    if (count_side_items(arranger->executor, other_side, MB_NONE) >=
        arranger->executor->model->item_limits[other_side]) {
        return transfer_item(arranger, arranger->movable & item_bit, other_side);
    }
    return transfer_item(arranger, arranger->movable & ~item_bit, side);
}

static item_arranger make_arranger(path_executor *executor, const path_step *step) {
    const reachable_region *region = mbi_executor_get_region(executor);
    item_arranger arranger = {.executor = executor,
                              .step = step,
                              .region = region->slots,
                              .zones = region->zones[0] | region->zones[1]};
    for (int i = 0; i < executor->model->level->item_count; i++) {
        const mb_item item = mbi_executor_get_item(executor, i);
        arranger.movable |= (uint32_t)(item.solid && slot_set_has_slot(arranger.region, item.slot))
                            << i;
    }
    return arranger;
}

bool mbi_executor_arrange_items(path_executor *executor, const path_step *step) {
    item_arranger arranger = make_arranger(executor, step);
    const int held = mbi_executor_get_held_item(executor);
    if (held != MB_NONE) {
        if (held == step->action.item && !find_misplaced_items(&arranger) &&
            find_overloaded_side(&arranger) == MB_NONE) {
            return true;
        }
        const slot_set slots = select_sides_with_space(
            &arranger, get_free_slots(&arranger, arranger.region, held), held);
        const slot_set preferred = slot_set_intersect(slots, step->required_slots[held]);
        if (!carry_item(&arranger, held, slot_set_has_any(preferred) ? preferred : slots)) {
            return false;
        }
    }
    if (executor->is_random && arranger.movable && draw_below(&executor->rng_state, 2) == 0) {
        const int item = choose_item(&arranger, arranger.movable);
        const slot_set slots = get_free_slots(&arranger, arranger.region, item);
        if (slot_set_has_any(select_sides_with_space(&arranger, slots, item)) &&
            !carry_item(&arranger, item, slots)) {
            return false;
        }
    }
    for (int i = REPAIRS_PER_ITEM * __builtin_popcount(arranger.movable); i > 0; i--) {
        const uint32_t misplaced = find_misplaced_items(&arranger);
        const int side = misplaced ? MB_NONE : find_overloaded_side(&arranger);
        if (misplaced ? !repair_slot(&arranger, choose_item(&arranger, misplaced))
                      : side == MB_NONE || !repair_load(&arranger, side)) {
            break;
        }
    }
    return mbi_executor_get_held_item(executor) == MB_NONE;
}
