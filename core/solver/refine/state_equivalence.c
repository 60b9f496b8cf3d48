/* Groups concrete states that are likely to behave alike, so that the refiner does not try an item
 * on every slot of a uniform interval. No verdict depends on this grouping. */
#include <string.h>

#include "core/solver/refine/refine.h"

/* Returns the slots at which a new class starts. */
static slot_set find_class_boundaries(const relaxed_model *model, const abstract_plan *plan) {
    slot_set boundaries = slot_set_make_between(MB_BACK_FIRST_SLOT - 2, MB_BACK_FIRST_SLOT + 2);
    for (int i = 0; i < model->level->obstacle_count; i++) {
        if (model->obstacle_pairs[i] != NO_PAIR) {
            boundaries =
                slot_set_union(boundaries, slot_set_make_single(model->level->obstacles[i].slot));
        }
    }
    boundaries = slot_set_union(boundaries, slot_set_swap_sides(boundaries));
    for (int i = 0; i < plan->count; i++) {
        if (plan->throws[i] < THROW_REST) {
            const int centre = get_slot_beneath(model->level->obstacles[plan->throws[i] / 2].slot);
            boundaries = slot_set_union(
                boundaries, slot_set_make_between(wrap_slot(centre - 2), wrap_slot(centre + 3)));
        }
    }
    return boundaries;
}

void mbi_init_equivalence_classes(equivalence_classes *classes, const relaxed_model *model,
                                  const abstract_plan *plan) {
    const mb_level *level = model->level;
    const slot_set boundaries = find_class_boundaries(model, plan);
    slot_set lines = slot_set_make_empty();
    for (int i = 0; i < level->obstacle_count; i++) {
        lines = slot_set_union(lines, slot_set_make_single(level->obstacles[i].slot));
    }
    classes->level = level;
    for (int slot = 0, class_id = 0; slot < MB_SLOTS; slot++) {
        class_id = slot_set_has_slot(boundaries, slot) ? slot : class_id;
        classes->slot_classes[slot] = (uint8_t)class_id;
    }
    for (int half = 0, class_id = 0; half < HALF_SLOT_COUNT; half++) {
        const bool is_line =
            half % 2 == 0 ? slot_set_has_slot(lines, half / 2)
                          : get_slot_side(half / 2) != get_slot_side(wrap_slot(half / 2 + 1));
        class_id = is_line ? half : class_id;
        classes->half_classes[half] = (uint8_t)class_id;
    }
}

/* Timers and phases are excluded; otherwise every walk would produce a new state. */
uint64_t mbi_hash_equivalence_class(const equivalence_classes *classes, const refine_node *node,
                                    int throws) {
    const mb_level *level = classes->level;
    const bool is_switch_on = mb_state_switch_left(&node->state) > 0;
    const int half = node->state.position / HALF_SLOT_UNITS;
    uint8_t bytes[3 + MB_MAX_OBSTACLES + MAX_PLAN_THROWS] = {
        is_switch_on ? (uint8_t)half : classes->half_classes[half], is_switch_on, (uint8_t)throws};
    uint8_t *out = bytes + 3;
    for (int i = 0; i < level->obstacle_count; i++) {
        const mb_obstacle view = mb_state_obstacle(level, &node->state, i);
        *out++ = (uint8_t)(view.latched == MB_NO_KIND
                               ? view.kind + view.lives
                               : view.latched + 2 * (view.latched == MB_STOP && view.blocking));
    }
    memcpy(out, node->remaining_plan.throws, node->remaining_plan.count);
    uint64_t hash = mbi_hash_bytes(bytes, (size_t)(out - bytes) + node->remaining_plan.count);
    /* The sum is independent of item order, because items of one kind are interchangeable. */
    for (int i = 0; i < level->item_count; i++) {
        const mb_item item = mb_state_item(level, &node->state, i);
        if (item.place != MB_GONE) {
            const int location = item.place == MB_HELD ? MB_SLOTS
                                 : item.ghost          ? item.slot
                                                       : classes->slot_classes[item.slot];
            const uint8_t parts[3] = {(uint8_t)item.kind, item.ghost, (uint8_t)location};
            hash += mbi_hash_bytes(parts, sizeof parts);
        }
    }
    return hash;
}
