/* Layout validation. When two objects conflict, the error refers to the later one. */
#include "core/rules/validate.h"

#include "core/rules/gimmicks/dispatch.h"

enum { OBSTACLE_SPACING_SLOTS = 2, EXTRA_SPACING_SLOTS = 3 };

mb_error mb_error_of(mb_error_code code) {
    return (mb_error){.code = code,
                      .offset = MB_NONE,
                      .object = MB_NONE,
                      .slot = MB_NONE,
                      .kind = MB_NO_KIND,
                      .other = MB_NONE,
                      .other_slot = MB_NONE,
                      .other_kind = MB_NO_KIND,
                      .number = MB_NONE,
                      .limit = MB_NONE};
}

typedef struct layout_validator {
    const mb_layout *layout;
    mb_error error;
} layout_validator;

/* Sets the error to `code` for the object indices `object` and `other`, either of which may be
 * MB_NONE. Always returns false. */
static bool set_error(layout_validator *validator, mb_error_code code, int object, int other) {
    mb_error *error = &validator->error;
    error->code = code;
    if (object != MB_NONE) {
        error->object = object;
        error->kind = validator->layout->objects[object].kind;
        error->slot = validator->layout->objects[object].slot;
    }
    if (other != MB_NONE) {
        error->other = other;
        error->other_kind = validator->layout->objects[other].kind;
        error->other_slot = validator->layout->objects[other].slot;
    }
    return false;
}

/* Returns whether `number` is from 1 to `limit`; otherwise sets the error `code` for `object`. */
static bool check_range(layout_validator *validator, mb_error_code code, int object, int number,
                        int limit) {
    if (number >= 1 && number <= limit) {
        return true;
    }
    validator->error.number = number;
    validator->error.limit = limit;
    return set_error(validator, code, object, MB_NONE);
}

static bool is_valid_slot(int slot) {
    return slot >= 0 && slot < MB_SLOTS;
}

static bool check_settings(layout_validator *validator) {
    const mb_layout *layout = validator->layout;
    if (!is_valid_slot(layout->start)) {
        validator->error.slot = layout->start;
        return set_error(validator, MB_ERROR_BAD_START, MB_NONE, MB_NONE);
    }
    return check_range(validator, MB_ERROR_BAD_CAPACITY, MB_NONE, layout->capacity,
                       MB_MAX_CAPACITY) &&
           check_range(validator, MB_ERROR_BAD_SWITCH_SECONDS, MB_NONE, layout->switch_seconds,
                       MB_MAX_SWITCH_SECONDS) &&
           (layout->object_count <= 0 || check_range(validator, MB_ERROR_TOO_MANY_ITEMS, MB_NONE,
                                                     layout->object_count, MB_MAX_OBJECTS));
}

static bool check_objects(layout_validator *validator) {
    int item_count = 0, obstacle_count = 0;
    for (int i = 0; i < validator->layout->object_count; i++) {
        const mb_object *object = &validator->layout->objects[i];
        if (!is_valid_kind(object->kind)) {
            return set_error(validator, MB_ERROR_BAD_KIND, i, MB_NONE);
        }
        if (!is_valid_slot(object->slot)) {
            return set_error(validator, MB_ERROR_BAD_SLOT, i, MB_NONE);
        }
        if (object->ghost && !get_kind_info(object->kind)->can_be_ghost) {
            return set_error(validator, MB_ERROR_CANNOT_BE_GHOST, i, MB_NONE);
        }
        if (get_kind_info(object->kind)->is_item
                ? !check_range(validator, MB_ERROR_TOO_MANY_ITEMS, i, ++item_count, MB_MAX_ITEMS)
                : !check_range(validator, MB_ERROR_TOO_MANY_OBSTACLES, i, ++obstacle_count,
                               MB_MAX_OBSTACLES)) {
            return false;
        }
    }
    return true;
}

static bool check_required_kinds(layout_validator *validator) {
    uint32_t kind_mask = 0;
    int first_ghost = MB_NONE;
    for (int i = validator->layout->object_count - 1; i >= 0; i--) {
        kind_mask |= 1U << validator->layout->objects[i].kind;
        first_ghost = validator->layout->objects[i].ghost ? i : first_ghost;
    }
    if (!(kind_mask & 1U << MB_GOAL)) {
        return set_error(validator, MB_ERROR_NO_GOAL, MB_NONE, MB_NONE);
    }
    if (first_ghost != MB_NONE && !(kind_mask & 1U << MB_SWITCH)) {
        return set_error(validator, MB_ERROR_NO_SWITCH, first_ghost, MB_NONE);
    }
    return true;
}

static bool is_covering_slot(const mb_object *object, int slot) {
    return get_slot_distance(object->slot, slot) <= get_kind_info(object->kind)->cover_radius;
}

/* Items and the UFO's pad cover no slot; they have no minimum spacing, but must not be covered. */
static bool is_non_covering_kind(mb_kind kind) {
    return get_kind_info(kind)->cover_radius < 0;
}

static int get_min_spacing(mb_kind a, mb_kind b) {
    if (is_non_covering_kind(a) || is_non_covering_kind(b) || get_gimmick(a)->ignores_spacing ||
        get_gimmick(b)->ignores_spacing) {
        return 0;
    }
    const bool needs_extra_spacing =
        (get_gimmick(a)->needs_extra_spacing || get_gimmick(b)->needs_extra_spacing) &&
        get_kind_info(a)->stops_hops && get_kind_info(b)->stops_hops;
    return needs_extra_spacing ? EXTRA_SPACING_SLOTS : OBSTACLE_SPACING_SLOTS;
}

static bool check_pair(layout_validator *validator, int later, int earlier) {
    const mb_object *a = &validator->layout->objects[later],
                    *b = &validator->layout->objects[earlier];
    if (a->kind == MB_UFO && b->kind == MB_UFO) {
        return set_error(validator, MB_ERROR_SECOND_UFO, later, earlier);
    }
    const int distance = get_slot_distance(a->slot, b->slot);
    if (distance >= EXTRA_SPACING_SLOTS) {
        return true;
    }
    if (distance == 0 && get_kind_info(a->kind)->is_item && get_kind_info(b->kind)->is_item) {
        return set_error(validator, MB_ERROR_SHARED_SLOT, later, earlier);
    }
    if (is_non_covering_kind(a->kind) && is_covering_slot(b, a->slot)) {
        return set_error(validator, MB_ERROR_COVERED, later, earlier);
    }
    if (is_non_covering_kind(b->kind) && is_covering_slot(a, b->slot)) {
        return set_error(validator, MB_ERROR_COVERED, earlier, later);
    }
    if (distance < get_min_spacing(a->kind, b->kind)) {
        validator->error.limit = get_min_spacing(a->kind, b->kind);
        return set_error(validator, MB_ERROR_TOO_CLOSE, later, earlier);
    }
    return true;
}

static bool check_positions(layout_validator *validator) {
    const mb_layout *layout = validator->layout;
    for (int i = 0; i < layout->object_count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (!check_pair(validator, i, earlier)) {
                return false;
            }
        }
        if (is_covering_slot(&layout->objects[i], layout->start)) {
            validator->error.slot = layout->start;
            return set_error(validator, MB_ERROR_START_COVERED, MB_NONE, i);
        }
    }
    return true;
}

static bool check_loads(layout_validator *validator) {
    const mb_layout *layout = validator->layout;
    int loads[2] = {0, 0}, first_excess[2] = {MB_NONE, MB_NONE};
    for (int i = 0; i < layout->object_count; i++) {
        const mb_object *object = &layout->objects[i];
        const int side = get_slot_side(object->slot);
        const bool counts_as_load = get_gimmick(object->kind)->counts_as_load ||
                                    (get_kind_info(object->kind)->is_item && !object->ghost);
        if (counts_as_load && ++loads[side] == layout->capacity + 1) {
            first_excess[side] = i;
        }
    }
    const mb_side side = first_excess[MB_FRONT] != MB_NONE ? MB_FRONT : MB_BACK;
    return first_excess[side] == MB_NONE ||
           check_range(validator, MB_ERROR_OVER_CAPACITY, first_excess[side], loads[side],
                       layout->capacity);
}

mb_error mbi_validate_layout(const mb_layout *layout) {
    layout_validator validator = {layout, mb_error_of(MB_OK)};
    (void)(check_settings(&validator) && check_objects(&validator) &&
           check_required_kinds(&validator) && check_positions(&validator) &&
           check_loads(&validator));
    return validator.error;
}
