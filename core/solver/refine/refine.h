/* Refines an abstract plan to fast inputs: best-first search over concrete moves, ordered by ticks,
 * with the throws in any order. A node is kept only if the untimed relaxation can still complete
 * the plan from its state. */
#ifndef CORE_SOLVER_REFINE_REFINE_H
#define CORE_SOLVER_REFINE_REFINE_H

#include "core/solver/moves/move_sequence.h"
#include "core/solver/relaxed/astar.h"

/* A move that has not been tried yet from `source_node`, linked into a skew heap. */
typedef struct candidate_move {
    uint32_t children[2];
    uint32_t source_node;
    int32_t priority;
    int16_t penalty; /* priority penalty in ticks, for moves that are rarely needed */
    packed_move move;
} candidate_move;

/* A concrete state in which the player is free. */
typedef struct refine_node {
    /* Aligned explicitly, so that memory runs out at the same node count on 32-bit x86. */
    alignas(sizeof(int64_t)) mb_state state;
    abstract_plan remaining_plan;
    candidate_move incoming_move;
    int32_t penalty;
    int16_t lifted_from;

} refine_node;

typedef struct refine_options {

    int32_t pause_ticks;
    int32_t max_throws;
    /* Exclusive upper bound on the ticks of a win in exactly `max_throws` throws. */
    int64_t ticks_to_beat;
} refine_options;

enum { HALF_SLOT_COUNT = 2 * MB_SLOTS };

/* The class of each slot and half slot. Nodes that differ only within classes are duplicates. */
typedef struct equivalence_classes {
    const mb_level *level;
    uint8_t slot_classes[MB_SLOTS];
    uint8_t half_classes[HALF_SLOT_COUNT];
} equivalence_classes;

typedef struct plan_refiner {
    relaxed_model *model;
    refine_options options;
    astar_search feasibility_search;
    uint8_t *feasibility_memory;
    size_t feasibility_bytes;
    transposition_table visited, feasibility_cache;
    equivalence_classes classes;

    /* Nodes grow from the start of one memory block, and candidates from its end. */
    refine_node *nodes;
    candidate_move *candidates_end;
    size_t free_bytes;
    uint32_t node_count, candidate_count;

    /* One heap per throw count. The heaps are served in turn, so that a dead end which the
     * relaxation does not detect cannot starve the others. */
    struct {
        uint32_t heap, turns, entries;
    } stages[MAX_PLAN_THROWS + 1];
    int stage_count;

    refine_node pending; /* the node whose feasibility is being checked */
    bool is_checking_feasibility;

    search_status status; /* SEARCH_FOUND after each improved win; the search can continue */
    uint64_t work;
} plan_refiner;

void mbi_refiner_begin_search(plan_refiner *refiner, relaxed_model *model, void *memory,
                              size_t bytes, const mb_state *from, const abstract_plan *plan,
                              refine_options options);
void mbi_refiner_advance_search(plan_refiner *refiner);
/* Appends the inputs of the latest win to `log`. */
void mbi_refiner_write_inputs(const plan_refiner *refiner, input_log *log);

/* Declarations for state_equivalence.c. */
void mbi_init_equivalence_classes(equivalence_classes *classes, const relaxed_model *model,
                                  const abstract_plan *plan);
uint64_t mbi_hash_equivalence_class(const equivalence_classes *classes, const refine_node *node,
                                    int throws);

/* Declarations for move_ordering.c. */

/* Stores at most MB_MAX_MOVES moves to try from `node`, with priorities relative to that of `node`,
 * and returns their count. */
size_t mbi_list_candidate_moves(const plan_refiner *refiner, const refine_node *node,
                                candidate_move *candidates);

#endif
