#include "core/solver/containers/hash_table.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { INITIAL_BUCKET_COUNT = 256, MAX_RECORDS = 1 << 30 };

uint64_t mbi_hash_bytes(const void *bytes, size_t length) {
    return XXH3_64bits(bytes, length);
}

hash_table_iterator mbi_hash_table_make_iterator(const hash_table *table, const void *key) {
    return (hash_table_iterator){key,
                                 (uint32_t)XXH3_64bits(key, table->key_bytes) & table->bucket_mask};
}

static void rebuild_buckets(hash_table *table, uint32_t bucket_count) {
    table->buckets =
        (void *)(table->memory + table->capacity_bytes - bucket_count * sizeof *table->buckets);
    table->bucket_mask = bucket_count - 1;
    memset(table->buckets, 0xff, bucket_count * sizeof(uint32_t));
    for (uint32_t record = 0; record < table->count; record++) {
        uint32_t bucket =
            mbi_hash_table_make_iterator(table, hash_table_get_key(table, record)).bucket;
        while (table->buckets[bucket] != NO_RECORD) {
            bucket = (bucket + 1) & table->bucket_mask;
        }
        table->buckets[bucket] = record;
    }
}

void mbi_hash_table_init(hash_table *table, void *memory, size_t bytes, size_t key_bytes,
                         size_t record_bytes) {
    *table = (hash_table){.memory = memory,
                          .capacity_bytes = bytes - bytes % sizeof(uint32_t),
                          .key_bytes = key_bytes,
                          .record_bytes = record_bytes};
    rebuild_buckets(table, INITIAL_BUCKET_COUNT);
}

uint32_t mbi_hash_table_find_next(const hash_table *table, hash_table_iterator *iterator) {
    for (uint32_t record; (record = table->buckets[iterator->bucket]) != NO_RECORD;) {
        iterator->bucket = (iterator->bucket + 1) & table->bucket_mask;
        if (memcmp(hash_table_get_key(table, record), iterator->key, table->key_bytes) == 0) {
            return record;
        }
    }
    return NO_RECORD;
}

size_t mbi_hash_table_get_used_bytes(const hash_table *table) {
    return table->count * table->record_bytes + ((size_t)table->bucket_mask + 1) * sizeof(uint32_t);
}

uint32_t mbi_hash_table_insert(hash_table *table, hash_table_iterator iterator) {
    const uint32_t bucket_count = table->bucket_mask + 1;
    const bool needs_growth = table->count >= bucket_count / 4 * 3;
    const size_t extra_bytes =
        table->record_bytes + (needs_growth ? bucket_count * sizeof(uint32_t) : 0);
    if (extra_bytes > table->capacity_bytes - mbi_hash_table_get_used_bytes(table) ||
        table->count == MAX_RECORDS) {
        return NO_RECORD;
    }
    const uint32_t record = table->count++;
    memcpy(hash_table_get_key(table, record), iterator.key, table->key_bytes);
    table->buckets[iterator.bucket] = record;
    if (needs_growth) {
        rebuild_buckets(table, bucket_count * 2);
    }
    return record;
}
