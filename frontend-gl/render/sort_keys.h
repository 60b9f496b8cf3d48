/* Sorts indices by integer keys. glibc's qsort would allocate in every frame. */
#ifndef RENDER_SORT_KEYS_H
#define RENDER_SORT_KEYS_H

#include <stdint.h>

enum { SORT_KEY_INDEX_BITS = 13, SORT_KEY_CAPACITY = 1 << SORT_KEY_INDEX_BITS };

/* Each element stores the key in its high bits and the index in its low bits, so equal keys sort by
 * index. */
typedef struct sort_key_list {
    int count;
    uint64_t keys[SORT_KEY_CAPACITY];
} sort_key_list;

static inline void sort_keys_add(sort_key_list *list, uint64_t key, int index) {
    list->keys[list->count++] = key << SORT_KEY_INDEX_BITS | (uint64_t)index;
}

static inline int sort_keys_get_index(const sort_key_list *list, int position) {
    return (int)(list->keys[position] % SORT_KEY_CAPACITY);
}

/* Sorts `list` by ascending key. */
void sort_keys_sort(sort_key_list *list);

#endif
