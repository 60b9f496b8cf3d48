/* Dynamic arrays. */
#ifndef BASE_DYNAMIC_ARRAY_H
#define BASE_DYNAMIC_ARRAY_H

#include <stddef.h>

/* Declares a dynamic array of `type`. Initialize it with {}; lower `count` to truncate it. */
#define ARRAY_OF(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): `type` is a type name */               \
        size_t count, capacity;                                                                    \
    }

/* Reserves capacity for `extra_count` more items. Returns false if allocation fails. */
/* NOLINTBEGIN(bugprone-assignment-in-if-condition) */
#define ARRAY_RESERVE(array, extra_count)                                                          \
    ((array)->items = array_grow((array)->items, &(array)->capacity,                               \
                                 (array)->count + (extra_count), sizeof *(array)->items),          \
     (array)->count + (extra_count) <= (array)->capacity)
/* NOLINTEND(bugprone-assignment-in-if-condition) */

/* Returns `items`, reallocated if necessary. If allocation fails, `capacity` stays below
 * `min_count`. */
void *array_grow(void *items, size_t *capacity, size_t min_count, size_t item_size);

#endif
