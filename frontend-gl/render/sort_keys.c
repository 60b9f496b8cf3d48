#include "frontend-gl/render/sort_keys.h"

/* Shellsort, with Knuth's gaps 1, 4, 13, 40 and so on. */
void sort_keys_sort(sort_key_list *list) {
    uint64_t *keys = list->keys;
    int gap = 1;
    while (gap < list->count / 3) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (int i = gap; i < list->count; i++) {
            uint64_t key = keys[i];
            int position = i;
            for (; position >= gap && keys[position - gap] > key; position -= gap) {
                keys[position] = keys[position - gap];
            }
            keys[position] = key;
        }
    }
}
