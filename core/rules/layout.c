/* Building and comparing layouts, which need not be valid. */
#include "mobyrinth.h"

bool mb_layout_add(mb_layout *layout, mb_kind kind, int slot, bool ghost) {
    if (layout->object_count < 0 || layout->object_count >= MB_MAX_OBJECTS) {
        return false;
    }
    layout->objects[layout->object_count++] = (mb_object){kind, slot, ghost};
    return true;
}

int mb_layout_get_capacity(const mb_layout *layout) {
    return layout->capacity ? layout->capacity : MB_DEFAULT_CAPACITY;
}

int mb_layout_get_switch_seconds(const mb_layout *layout) {
    return layout->switch_seconds ? layout->switch_seconds : MB_DEFAULT_SWITCH_SECONDS;
}

bool mb_object_is_equal(mb_object a, mb_object b) {
    return a.kind == b.kind && a.slot == b.slot && a.ghost == b.ghost;
}

static bool has_equal_count_and_settings(const mb_layout *a, const mb_layout *b) {
    return a->object_count == b->object_count && a->start == b->start &&
           mb_layout_get_capacity(a) == mb_layout_get_capacity(b) &&
           mb_layout_get_switch_seconds(a) == mb_layout_get_switch_seconds(b);
}

static int count_equal_objects(const mb_layout *layout, mb_object object) {
    int count = 0;
    for (int i = 0; i < layout->object_count && i < MB_MAX_OBJECTS; i++) {
        count += mb_object_is_equal(layout->objects[i], object);
    }
    return count;
}

bool mb_layout_is_equivalent(const mb_layout *a, const mb_layout *b) {
    bool is_equal = has_equal_count_and_settings(a, b);
    for (int i = 0; is_equal && i < a->object_count && i < MB_MAX_OBJECTS; i++) {
        is_equal = count_equal_objects(a, a->objects[i]) == count_equal_objects(b, a->objects[i]);
    }
    return is_equal;
}

bool mb_layout_is_identical(const mb_layout *a, const mb_layout *b) {
    bool is_equal = has_equal_count_and_settings(a, b);
    for (int i = 0; is_equal && i < a->object_count && i < MB_MAX_OBJECTS; i++) {
        is_equal = mb_object_is_equal(a->objects[i], b->objects[i]);
    }
    return is_equal;
}
