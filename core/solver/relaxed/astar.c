#include "core/solver/relaxed/astar.h"

#include <string.h>

/* A feasibility cache value is INFEASIBLE, or 1 + the precondition of the next throw. */
enum { INFEASIBLE = UINT16_MAX };

/* With a required plan, nodes with different throw counts have different remaining plans. */
static bool is_dominating(const astar_search *search, const astar_node *a, const astar_node *b) {
    return (search->options.required_plan ? a->throws == b->throws : a->throws <= b->throws) &&
           mbi_astar_is_simulating(a, b);
}

/* Returns false if a stored node with the same key dominates `node`. Otherwise marks those that
 * `node` dominates as superseded, and leaves `iterator` ready for an insertion. */
static bool check_dominance(astar_search *search, hash_table_iterator *iterator,
                            const astar_node *node) {
    for (uint32_t record;
         (record = mbi_hash_table_find_next(&search->nodes, iterator)) != NO_RECORD;) {
        const astar_node stored = mbi_astar_read_node(search, record);
        if (is_dominating(search, &stored, node)) {
            return false;
        }
        if (is_dominating(search, node, &stored)) {
            mbi_astar_supersede_node(search, record);
        }
    }
    return true;
}

static uint64_t hash_feasibility_key(const astar_search *search, const uint8_t *key,
                                     const astar_node *node) {
    const uint64_t parts[3] = {mbi_hash_bytes(key, search->nodes.key_bytes),
                               search->suffix_hashes[node->throws],
                               (uint64_t)search->model->set_generation << 16 |
                                   (uint64_t)node->min_front_count << 8 | node->max_front_count};
    return mbi_hash_bytes(parts, sizeof parts);
}

/* Extracts the plan from the search's nodes. `precondition` is that of the first throw after the
 * node `last`. */
static void extract_plan(astar_search *search, uint32_t last, throw_precondition precondition) {
    search->status = SEARCH_FOUND;
    search->expanding = last;
    search->last_precondition = search->plan.first_precondition = precondition;
    search->plan.count = mbi_astar_read_node(search, last).throws;
    for (uint32_t record = last; record != NO_RECORD;) {
        const astar_node node = mbi_astar_read_node(search, record);
        if (node.throw_id != NO_THROW) {
            search->plan.throws[node.throws - 1] = node.throw_id;
            search->plan.first_precondition = node.precondition;
        }
        record = node.parent;
    }
}

void mbi_astar_cache_feasibility(const astar_search *search) {
    transposition_table *cache = search->options.feasibility_cache;
    for (uint32_t record = 0; record < search->nodes.count; record++) {
        const astar_node node = mbi_astar_read_node(search, record);
        const uint8_t *key = hash_table_get_key(&search->nodes, record);
        if (record < search->infeasible_counts[node.throws]) {
            mbi_transposition_table_set_value(cache, hash_feasibility_key(search, key, &node),
                                              INFEASIBLE);
        }
    }
    throw_precondition precondition = search->last_precondition;
    for (uint32_t record = search->expanding;
         record != NO_RECORD && search->status == SEARCH_FOUND;) {
        const astar_node node = mbi_astar_read_node(search, record);
        const uint8_t *key = hash_table_get_key(&search->nodes, record);
        mbi_transposition_table_set_value(cache, hash_feasibility_key(search, key, &node),
                                          precondition + 1);
        precondition = node.throw_id == NO_THROW ? precondition : node.precondition;
        record = node.parent;
    }
}

static void link_node(astar_search *search, uint32_t record, uint32_t next) {
    memcpy(hash_table_get_value(&search->nodes, record) + offsetof(astar_node, next), &next,
           sizeof next);
}

static void enqueue_node(astar_search *search, uint32_t record, int priority) {
    node_queue *queue = &search->queues[priority];
    link_node(search, record, NO_RECORD);
    if (queue->head == NO_RECORD) {
        queue->head = record;
    } else {
        link_node(search, queue->tail, record);
    }
    queue->tail = record;
    search->queue = get_min(search->queue, priority);
}

static void open_node(astar_search *search, uint32_t record, int throws, int estimate) {
    if (search->options.is_greedy) {
        enqueue_node(search, record, throws + GREEDY_WEIGHT * estimate);
    } else if (search->options.required_plan) {
        enqueue_node(search, record, search->options.max_throws - throws);
    } else if (throws + estimate <= search->layer) {
        enqueue_node(search, record, estimate);
    } else {
        link_node(search, record, search->layers[throws + estimate]);
        search->layers[throws + estimate] = record;
    }
}

static void insert_state(astar_search *search, const relaxed_state *state, abstract_throw throw_id,
                         throw_precondition precondition) {
    const astar_options *options = &search->options;
    uint8_t key[MAX_KEY_BYTES];
    astar_node node = mbi_astar_pack_state(search->model, state, key);
    node.parent = search->expanding;
    node.throws = (uint8_t)(search->throws + (throw_id != NO_THROW));
    node.throw_id = throw_id;
    node.precondition = precondition;
    hash_table_iterator iterator = mbi_hash_table_make_iterator(&search->nodes, key);
    class_entry *entry;
    if (!check_dominance(search, &iterator, &node) ||
        !mbi_astar_check_subsumption(search, key, &node, &entry)) {
        return;
    }
    relaxed_state joined;
    if (search->has_joined) {
        iterator = mbi_hash_table_make_iterator(&search->nodes, key);
        if (!check_dominance(search, &iterator, &node)) {
            return;
        }
        joined = mbi_astar_unpack_state(search->model, key, &node);
        state = &joined;
    }
    const int feasibility =
        options->required_plan
            ? mbi_transposition_table_get_value(options->feasibility_cache,
                                                hash_feasibility_key(search, key, &node))
            : 0;
    if (feasibility == INFEASIBLE) {
        return;
    }
    const int estimate = options->is_exploring ? 0 : mbi_estimate_throws(search->model, state);
    if (node.throws + estimate > options->max_throws) {
        search->was_pruned_by_limit |= estimate != DEAD_END;
        return;
    }
    const uint32_t record = mbi_hash_table_insert(&search->nodes, iterator);
    if (record == NO_RECORD) {
        search->status = SEARCH_OUT_OF_MEMORY;
        return;
    }
    mbi_astar_write_node(search, record, &node);
    open_node(search, record, node.throws, estimate);
    if (entry) {
        mbi_astar_add_to_class(search, entry, record);
    }
    if (feasibility != 0) {
        extract_plan(search, record, (throw_precondition)(feasibility - 1));
    }
}

static void handle_successor(void *context, relaxed_state *next, const relaxed_action *action) {
    astar_search *search = context;
    search->work++;
    if (action->type == ACTION_WIN) {
        extract_plan(search, search->expanding, 0);
    } else if (search->status == SEARCH_RUNNING) {
        mbi_canonicalize_state(search->model, next);
        insert_state(search, next, search->options.is_exploring ? NO_THROW : action->throw_id,
                     action->precondition);
    }
}

static int get_last_queue(const astar_search *search) {
    return search->options.max_throws * (search->options.is_greedy ? GREEDY_WEIGHT : 1);
}

void mbi_astar_begin_relaxed_search(astar_search *search, relaxed_model *model, void *memory,
                                    size_t bytes, const relaxed_state *from,
                                    astar_options options) {
    search->model = model;
    search->options = options;
    search->layer = options.min_throws;
    search->queue = search->throws = 0;
    search->expanding = NO_RECORD;
    search->status = SEARCH_RUNNING;
    search->was_pruned_by_limit = false;
    search->work = 1;
    memset(search->layers, 0xff, (size_t)(options.max_throws + 1) * sizeof(uint32_t));
    memset(search->queues, 0xff, (size_t)(get_last_queue(search) + 1) * sizeof(node_queue));
    mbi_astar_init_nodes(search, memory, bytes);
    for (int i = 0; options.required_plan && i <= options.required_plan->count; i++) {
        search->suffix_hashes[i] = mbi_hash_bytes(options.required_plan->throws + i,
                                                  (size_t)(options.required_plan->count - i));
        search->infeasible_counts[i] = 0;
    }
    model->precision = options.precision;
    model->limits = options.limits;
    model->is_saturating = options.is_saturating;
    insert_state(search, from, NO_THROW, 0);
}

void mbi_astar_begin_search(astar_search *search, relaxed_model *model, void *memory, size_t bytes,
                            const mb_state *from, astar_options options) {
    model->precision = options.precision;
    mbi_reclaim_set_ids(model);
    relaxed_state start = mbi_make_relaxed_state(model, from);
    mbi_canonicalize_state(model, &start);
    mbi_astar_begin_relaxed_search(search, model, memory, bytes, &start, options);
}

/* Moves the nodes of the next f-value to the queues. Returns false if there is none. */
static bool advance_layer(astar_search *search) {
    int layer = search->layer;
    while (layer <= search->options.max_throws && search->layers[layer] == NO_RECORD) {
        layer++;
    }
    if (layer > search->options.max_throws) {
        return false;
    }
    search->layer = layer;
    while (search->layers[layer] != NO_RECORD) {
        const uint32_t record = search->layers[layer];
        const astar_node node = mbi_astar_read_node(search, record);
        search->layers[layer] = node.next;
        enqueue_node(search, record, layer - node.throws);
    }
    return true;
}

static uint32_t pop_node(astar_search *search) {
    while (search->queues[search->queue].head == NO_RECORD) {
        if (search->options.required_plan) {
            search->infeasible_counts[search->options.max_throws - search->queue] =
                search->nodes.count;
        }
        if (search->queue < get_last_queue(search)) {
            search->queue++;
        } else if (!advance_layer(search)) {
            return NO_RECORD;
        }
    }
    const uint32_t record = search->queues[search->queue].head;
    search->queues[search->queue].head = mbi_astar_read_node(search, record).next;
    return record;
}

void mbi_astar_expand_node(astar_search *search) {
    const uint32_t record = pop_node(search);
    search->status = record == NO_RECORD ? SEARCH_EXHAUSTED : SEARCH_RUNNING;
    if (record == NO_RECORD) {
        return;
    }
    const astar_node node = mbi_astar_read_node(search, record);
    if (node.is_superseded) {
        return;
    }
    const relaxed_state state =
        mbi_astar_unpack_state(search->model, hash_table_get_key(&search->nodes, record), &node);
    const abstract_plan *plan = search->options.required_plan;
    const abstract_throw required_throw =
        plan && node.throws < plan->count ? plan->throws[node.throws] : NO_THROW;
    search->expanding = record;
    search->throws = node.throws;
    search->work++;
    mbi_emit_successors(
        search->model, &state,
        (successor_sink){handle_successor, search, plan ? &required_throw : nullptr});
}
