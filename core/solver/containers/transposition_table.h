/* Maps 64-bit hashes to 16-bit values. Hashes can collide, so the table may guide a search but must
 * not be part of a proof. */
#ifndef CORE_SOLVER_CONTAINERS_TRANSPOSITION_TABLE_H
#define CORE_SOLVER_CONTAINERS_TRANSPOSITION_TABLE_H

#include "core/solver/containers/hash_table.h"

typedef struct transposition_table {
    hash_table entries;
    bool is_full; /* true once an insertion has failed because the table is full */
} transposition_table;

void mbi_transposition_table_init(transposition_table *table, void *memory, size_t bytes);
/* Returns the value stored for `hash`, or 0 if there is none. */
int mbi_transposition_table_get_value(const transposition_table *table, uint64_t hash);
void mbi_transposition_table_set_value(transposition_table *table, uint64_t hash, int value);

#endif
