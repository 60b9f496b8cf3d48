#include "base/dynamic_array.h"

#include <stdlib.h>

enum { INITIAL_BYTES = 4096 };

void *array_grow(void *items, size_t *capacity, size_t min_count, size_t item_size) {
    if (min_count <= *capacity) {
        return items;
    }
    size_t new_capacity = 2 * min_count + INITIAL_BYTES / item_size;
    void *new_items = realloc(items, new_capacity * item_size);
    if (!new_items) {
        return items;
    }
    *capacity = new_capacity;
    return new_items;
}
