/* Resumable A* search over the relaxation, with dominance pruning. */
#ifndef CORE_SOLVER_RELAXED_ASTAR_H
#define CORE_SOLVER_RELAXED_ASTAR_H

#include "core/solver/containers/transposition_table.h"
#include "core/solver/relaxed/successors.h"

enum {
    MAX_PLAN_THROWS = 120,
    GREEDY_WEIGHT = 3,
    QUEUE_COUNT = GREEDY_WEIGHT * MAX_PLAN_THROWS + 1
};
static_assert((unsigned)MAX_PLAN_THROWS < DEAD_END, "a throw count must fit in a uint8_t");

/* The throws of a plan, and the precondition of the first. */
typedef struct abstract_plan {
    uint8_t count;
    throw_precondition first_precondition;
    abstract_throw throws[MAX_PLAN_THROWS];
} abstract_plan;

typedef enum search_status {
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, /* no plan exists within `max_throws` */
    SEARCH_OUT_OF_MEMORY
} search_status;

typedef struct astar_options {
    timer_precision precision;
    timer_limits limits;
    bool is_greedy;     /* weighted A*: finds a plan sooner, but proves no bound */
    bool is_saturating; /* copied to relaxed_model.is_saturating */
    bool allows_joins;  /* whether states of one class may be merged; see subsumption.c */
    bool is_exploring;  /* visits every state: ignores the heuristic and the number of throws */
    /* If set, only the throws of this plan are allowed, in order. */
    const abstract_plan *required_plan;
    /* Caches the results of earlier searches; used only with `required_plan`. */
    transposition_table *feasibility_cache;
    int min_throws; /* a known lower bound, at which the search starts */
    int max_throws;
} astar_options;

typedef struct node_queue {
    uint32_t head, tail;
} node_queue;

/* The number of stored records that are cached for one class of states; see subsumption.c. */
enum { CLASS_SIZE = 14 };
typedef struct class_entry {
    uint32_t tag; /* bits of the class's hash */
    int count;
    uint32_t records[CLASS_SIZE];
} class_entry;

typedef struct astar_search {
    relaxed_model *model;
    astar_options options;
    hash_table nodes;
    class_entry *classes;
    uint32_t class_count, max_class_count;
    bool has_joined;
    /* Open nodes wait in a stack for their f-value. Those of the current f-value, `layer`, are in
     * FIFO queues by priority: the lowest estimate first, then breadth first. */
    uint32_t layers[MAX_PLAN_THROWS + 1];
    node_queue queues[QUEUE_COUNT];
    int layer, queue;
    uint32_t expanding; /* the last node that was expanded: the goal, after SEARCH_FOUND */
    int throws;         /* the throw count of the node `expanding` */
    search_status status;
    bool was_pruned_by_limit; /* true if a state was pruned because it exceeded `max_throws` */
    uint64_t work;
    /* With a required plan, by throw count: the hash of the remaining plan, and the number of
     * records that are known to be infeasible. */
    uint64_t suffix_hashes[MAX_PLAN_THROWS + 1];
    uint32_t infeasible_counts[MAX_PLAN_THROWS + 1];
    throw_precondition last_precondition;
    abstract_plan plan;
} astar_search;

void mbi_astar_begin_search(astar_search *search, relaxed_model *model, void *memory, size_t bytes,
                            const mb_state *from, astar_options options);
/* Like mbi_astar_begin_search, from the canonical state `from`, whose set ids stay valid. */
void mbi_astar_begin_relaxed_search(astar_search *search, relaxed_model *model, void *memory,
                                    size_t bytes, const relaxed_state *from, astar_options options);
/* Expands the next node. After SEARCH_FOUND, the search continues to the next plan, and `layer` is
 * no longer a lower bound. */
void mbi_astar_expand_node(astar_search *search);

/* Stores the results of a search with a required plan in its `feasibility_cache`. */
void mbi_astar_cache_feasibility(const astar_search *search);

/* Declarations for astar_nodes.c. */

/* The value of a record, whose key is the rest of the state. */
typedef struct astar_node {
    uint32_t parent, next;
    uint8_t throws;
    abstract_throw throw_id;
    throw_precondition precondition;
    bool is_superseded;
    uint8_t min_front_count, max_front_count;
    /* Only timed searches store `elapsed` and the fields after it. */
    uint16_t elapsed, window_first, window_last, opening_end;
    uint8_t opening_wall; /* timer_state.opening_wall + 1 */
    uint8_t drop_count;
    bool has_used_button;
} astar_node;
static_assert(MB_MAX_SWITCH_SECONDS * MB_TICKS_PER_SECOND + MB_WALL_RISE_TICKS <= UINT16_MAX,
              "astar_node.elapsed and opening_end must fit in a uint16_t");

enum { MAX_KEY_BYTES = sizeof(uint64_t) + 2 + MB_MAX_ITEMS * sizeof(relaxed_item) };

void mbi_astar_init_nodes(astar_search *search, void *memory, size_t bytes);
/* Stores the canonical `state` in `key`, and in the state fields of the returned node. */
astar_node mbi_astar_pack_state(const relaxed_model *model, const relaxed_state *state,
                                uint8_t *key);
relaxed_state mbi_astar_unpack_state(const relaxed_model *model, const uint8_t *key,
                                     const astar_node *node);
astar_node mbi_astar_read_node(const astar_search *search, uint32_t record);
void mbi_astar_write_node(astar_search *search, uint32_t record, const astar_node *node);
/* For nodes with equal keys, returns whether the state of `a` simulates that of `b`. */
bool mbi_astar_is_simulating(const astar_node *a, const astar_node *b);
void mbi_astar_supersede_node(astar_search *search, uint32_t record);

/* Declarations for subsumption.c. */

/* Returns false if a stored state contains the state of `key` and `node`. Otherwise may widen both,
 * and sets `entry` to their class, or to null if classes are not in use yet. */
bool mbi_astar_check_subsumption(astar_search *search, uint8_t *key, astar_node *node,
                                 class_entry **entry);
void mbi_astar_add_to_class(astar_search *search, class_entry *entry, uint32_t record);

#endif
