/* Static bounds from the switch time, which hold at every precision. They assume a dash from the
 * nearest switch along an empty track, or a ride that starts at once. */
#include "core/solver/relaxed/relaxed.h"

static int get_max_reach(mb_kind kind, int slot) {
    const mb_reach reach = mb_kind_reach(kind, slot);
    return get_max(-reach.first, reach.last);
}

/* Returns the slots with a position within `units` of the centre of `slot`. */
static slot_set get_slots_within(int slot, int units) {
    const int radius = (units + HALF_SLOT_UNITS) / MB_SLOT_UNITS;
    if (units < 0 || radius >= SLOTS_PER_SIDE) {
        return units < 0 ? slot_set_make_empty() : slot_set_make_full();
    }
    return slot_set_make_between(wrap_slot(slot - radius - 1), wrap_slot(slot + radius + 1));
}

/* Adds to `range` the slots from which a throw lands in time, for a player who is within `reach` of
 * `slot` and has the time to dash `units`. */
static void extend_range(const mb_level *level, throw_range *range, int slot, int reach,
                         int units) {
    for (int flights = 1; flights <= 2; flights++) {
        const int spare = units - flights * MB_FLIGHT_TICKS * MB_DASH_UNITS;
        slot_set *slots = &range->slots[flights - 1];
        if (spare >= 0) {
            *slots = slot_set_union(*slots, get_slots_within(slot, spare + reach));
        }
        if (level->pad != MB_NONE) {
            *slots = slot_set_union(
                *slots, get_slots_within(level->pad, spare - MB_RIDE_TICKS * MB_DASH_UNITS));
        }
    }
}

/* Returns the fewest units of dash time from a press to within `reach` of `slot`. */
static int get_units_from_switch(const mb_level *level, int slot, int reach) {
    int units = level->pad == MB_NONE
                    ? INT32_MAX
                    : MB_RIDE_TICKS * MB_DASH_UNITS +
                          get_max(0, get_slot_distance(level->pad, slot) * MB_SLOT_UNITS - reach);
    for (uint32_t mask = level->obstacles_of_kind[MB_SWITCH]; mask; mask &= mask - 1) {
        const int switch_slot = level->obstacles[__builtin_ctz(mask)].slot;
        units = get_min(units, get_max(0, get_slot_distance(switch_slot, slot) * MB_SLOT_UNITS -
                                              reach - get_max_reach(MB_SWITCH, switch_slot)));
    }
    return units;
}

static bool can_hit_from(const relaxed_model *model, const throw_range *range, int obstacle) {
    return slot_set_has_overlap(range->slots[0], slot_set_swap_sides(model->covers[obstacle])) ||
           slot_set_has_overlap(range->slots[1], model->covers[obstacle]);
}

static void count_suppliers(relaxed_model *model) {
    const mb_level *level = model->level;
    for (int obstacle = 0; obstacle < level->obstacle_count; obstacle++) {
        const bool is_ghost = level->obstacles[obstacle].ghost;
        for (int i = 0; i < level->item_count && model->obstacle_pairs[obstacle] != NO_PAIR; i++) {
            const int pair = model->faces[level->items[model->level_items[i]].kind] / 2;
            if (pair == model->obstacle_pairs[obstacle] &&
                ((i < model->ordinary_count && !is_ghost) ||
                 can_hit_from(model, &model->ranges[i], obstacle))) {
                model->suppliers[obstacle] |= 1U << i;
                model->useful_items |= 1U << i;
            }
        }
    }
}

void mbi_compute_ranges(relaxed_model *model) {
    const mb_level *level = model->level;
    const int units = level->switch_ticks * MB_DASH_UNITS;
    throw_range ordinary_range = {};
    for (uint32_t mask = level->obstacles_of_kind[MB_SWITCH]; mask; mask &= mask - 1) {
        const int slot = level->obstacles[__builtin_ctz(mask)].slot;
        extend_range(level, &ordinary_range, slot, get_max_reach(MB_SWITCH, slot), units);
    }
    for (int i = 0; i < model->ordinary_count; i++) {
        model->ranges[i] = ordinary_range;
    }
    for (int i = model->ordinary_count; i < level->item_count; i++) {
        const int home = get_ghost_home(model, i), reach = get_max_reach(MB_WATER, home);
        model->ranges[i].home_units = get_units_from_switch(level, home, reach);
        const int spare = units - model->ranges[i].home_units;
        model->distant_ghosts |= (uint32_t)(spare < 0) << i;
        extend_range(level, &model->ranges[i], home, reach, spare - MB_LIFT_TICKS * MB_DASH_UNITS);
    }
    count_suppliers(model);
}
