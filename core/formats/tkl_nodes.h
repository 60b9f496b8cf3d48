/* Iterates over the nodes of a .tkl file. */
#ifndef CORE_FORMATS_TKL_NODES_H
#define CORE_FORMATS_TKL_NODES_H

#include "mobyrinth.h"

/* To stop the iteration, a visitor sets `error` and returns false. */
typedef bool (*tkl_visitor)(void *user, mb_tkl_node *node, mb_error *error);

/* Validates the structure of the file in `bytes`, and calls `visit` for each child of the root
 * node, with node->slot unset. On failure, error->offset is always set. */
bool mbi_visit_tkl_nodes(const uint8_t *bytes, size_t length, tkl_visitor visit, void *user,
                         mb_error *error);

#endif
