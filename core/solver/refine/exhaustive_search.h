/* Breadth-first search over every input of every tick, layered by throw count. It is exact, but
 * terminates only when the player is confined to a few slots. */
#ifndef CORE_SOLVER_REFINE_EXHAUSTIVE_SEARCH_H
#define CORE_SOLVER_REFINE_EXHAUSTIVE_SEARCH_H

#include "core/solver/containers/input_log.h"
#include "core/solver/relaxed/astar.h"

typedef struct exhaustive_search {
    relaxed_model *model;
    mb_state start;
    hash_table nodes;
    uint32_t layer_start, layer_end, current;
    /* True if the layer is complete, and its throws are generating the next layer. */
    bool is_throw_pass;
    int throws; /* the throw count of the current layer, which is a lower bound */
    int max_throws;
    bool was_pruned_by_limit; /* true if a state was pruned because it exceeded `max_throws` */
    search_status status;
    mb_input last_input; /* the input that wins from the node `current` */
    uint64_t work;
} exhaustive_search;

void mbi_exhaustive_begin_search(exhaustive_search *search, relaxed_model *model, void *memory,
                                 size_t bytes, const mb_state *from, int max_throws);
void mbi_exhaustive_expand_node(exhaustive_search *search);
/* Appends the winning inputs to `log`. The search cannot continue afterwards. */
void mbi_exhaustive_write_inputs(exhaustive_search *search, input_log *log);

#endif
