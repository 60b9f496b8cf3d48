/* A hash table of fixed-size records, each starting with its key. Records grow from the start of
 * the caller's memory and buckets from its end, so a small search touches few pages. */
#ifndef CORE_SOLVER_CONTAINERS_HASH_TABLE_H
#define CORE_SOLVER_CONTAINERS_HASH_TABLE_H

#include "mobyrinth.h"

typedef struct hash_table {
    uint8_t *memory;
    size_t capacity_bytes, key_bytes, record_bytes;
    uint32_t *buckets;
    uint32_t bucket_mask, count;
} hash_table;

/* Iterates over the records whose key equals `key`. */
typedef struct hash_table_iterator {
    const void *key;
    uint32_t bucket;
} hash_table_iterator;

static constexpr uint32_t NO_RECORD = UINT32_MAX;

uint64_t mbi_hash_bytes(const void *bytes, size_t length);

void mbi_hash_table_init(hash_table *table, void *memory, size_t bytes, size_t key_bytes,
                         size_t record_bytes);
hash_table_iterator mbi_hash_table_make_iterator(const hash_table *table, const void *key);
/* Returns the next record with the iterator's key, or NO_RECORD. */
uint32_t mbi_hash_table_find_next(const hash_table *table, hash_table_iterator *iterator);
/* Inserts a record with the key of `iterator`, for which mbi_hash_table_find_next has returned
 * NO_RECORD. Returns the record's index, or NO_RECORD if memory is full. */
uint32_t mbi_hash_table_insert(hash_table *table, hash_table_iterator iterator);
size_t mbi_hash_table_get_used_bytes(const hash_table *table);

static inline uint8_t *hash_table_get_key(const hash_table *table, uint32_t record) {
    return table->memory + record * table->record_bytes;
}

/* Returns the bytes after the key of `record`. They are unaligned: access them with memcpy. */
static inline uint8_t *hash_table_get_value(const hash_table *table, uint32_t record) {
    return hash_table_get_key(table, record) + table->key_bytes;
}

#endif
