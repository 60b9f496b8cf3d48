#include "os/file_id_set.h"

#include <errno.h>
#include <stdlib.h>

enum { INITIAL_CAPACITY = 64, HASH_SHIFT = 32 };
static constexpr uint64_t HASH_MULTIPLIER = 0x9E37'79B9'7F4A'7C15;

typedef struct file_id_bucket {
    file_id id;
    bool is_used;
} file_id_bucket;

/* Returns the bucket that contains `id`, or the unused bucket where linear probing ends. */
static file_id_bucket *find_bucket(const file_id_set *set, file_id id) {
    uint64_t hash = (id.device * HASH_MULTIPLIER + id.inode) * HASH_MULTIPLIER;
    for (size_t index = (size_t)(hash >> HASH_SHIFT);; index++) {
        file_id_bucket *bucket = &set->buckets[index & (set->capacity - 1)];
        if (!bucket->is_used || file_id_is_equal(bucket->id, id)) {
            return bucket;
        }
    }
}

static bool double_capacity(file_id_set *set) {
    file_id_set grown = {.count = set->count,
                         .capacity = set->capacity ? 2 * set->capacity : INITIAL_CAPACITY};
    grown.buckets = calloc(grown.capacity, sizeof *grown.buckets);
    if (!grown.buckets) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->buckets[i].is_used) {
            *find_bucket(&grown, set->buckets[i].id) = set->buckets[i];
        }
    }
    free(set->buckets);
    *set = grown;
    return true;
}

int file_id_set_insert(file_id_set *set, file_id id) {
    if (2 * set->count >= set->capacity && !double_capacity(set)) {
        return ENOMEM;
    }
    file_id_bucket *bucket = find_bucket(set, id);
    if (bucket->is_used) {
        return EEXIST;
    }
    *bucket = (file_id_bucket){id, true};
    set->count++;
    return 0;
}

void file_id_set_free(file_id_set *set) {
    free(set->buckets);
    *set = (file_id_set){};
}
