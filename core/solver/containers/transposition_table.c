#include "core/solver/containers/transposition_table.h"

#include <string.h>

void mbi_transposition_table_init(transposition_table *table, void *memory, size_t bytes) {
    mbi_hash_table_init(&table->entries, memory, bytes, sizeof(uint64_t),
                        sizeof(uint64_t) + sizeof(uint16_t));
    table->is_full = false;
}

int mbi_transposition_table_get_value(const transposition_table *table, uint64_t hash) {
    hash_table_iterator iterator = mbi_hash_table_make_iterator(&table->entries, &hash);
    const uint32_t record = mbi_hash_table_find_next(&table->entries, &iterator);
    uint16_t value = 0;
    if (record != NO_RECORD) {
        memcpy(&value, hash_table_get_value(&table->entries, record), sizeof value);
    }
    return value;
}

void mbi_transposition_table_set_value(transposition_table *table, uint64_t hash, int value) {
    hash_table_iterator iterator = mbi_hash_table_make_iterator(&table->entries, &hash);
    uint32_t record = mbi_hash_table_find_next(&table->entries, &iterator);
    record = record == NO_RECORD ? mbi_hash_table_insert(&table->entries, iterator) : record;
    table->is_full |= record == NO_RECORD;
    if (record != NO_RECORD) {
        memcpy(hash_table_get_value(&table->entries, record), &(uint16_t){(uint16_t)value},
               sizeof(uint16_t));
    }
}
