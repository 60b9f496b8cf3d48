#include "core/solver/refine/refine.h"

#include <string.h>

enum {
    /* Penalty for a later entry into a stage, which mostly repeats the first entry from an adjacent
     * slot. */
    LATE_ENTRY_COST = 40,
    MAX_COUNTED_ENTRIES = 1000,
    EXTRA_THROW_COST = 1500,
    FEASIBILITY_WORK_LIMIT = 20000,
    /* The cost of one move, measured in relaxed states. */
    MOVE_WORK = 4,
    CANDIDATES_PER_WORK = 4,
    ALIGNMENT_BYTES = 64
};

static candidate_move *get_candidate(const plan_refiner *refiner, uint32_t index) {
    return refiner->candidates_end - 1 - index;
}

static uint32_t merge_heaps(const plan_refiner *refiner, uint32_t a, uint32_t b) {
    uint32_t root = NO_RECORD, *link = &root;
    while (a != NO_RECORD && b != NO_RECORD) {
        const bool swap = get_candidate(refiner, b)->priority < get_candidate(refiner, a)->priority;
        const uint32_t smaller = swap ? b : a;
        candidate_move *top = get_candidate(refiner, smaller);
        b = swap ? a : b;
        a = top->children[1];
        top->children[1] = top->children[0];
        *link = smaller;
        link = &top->children[0];
    }
    *link = a != NO_RECORD ? a : b;
    return root;
}

static int count_throws_to_node(const plan_refiner *refiner, const refine_node *node) {
    return node->state.throws - refiner->nodes[0].state.throws;
}

static int64_t count_ticks_to_node(const plan_refiner *refiner, const refine_node *node) {
    return node->state.tick - refiner->nodes[0].state.tick;
}

static bool can_improve_best_win(const plan_refiner *refiner, const refine_node *node) {
    const int throws = count_throws_to_node(refiner, node) + node->remaining_plan.count;
    const int64_t ticks =
        count_ticks_to_node(refiner, node) + (int64_t)node->remaining_plan.count * MB_FLIGHT_TICKS;
    return throws < refiner->options.max_throws ||
           (throws == refiner->options.max_throws && ticks < refiner->options.ticks_to_beat);
}

static void open_pending_node(plan_refiner *refiner) {
    candidate_move candidates[MB_MAX_MOVES];
    const size_t count = mbi_list_candidate_moves(refiner, &refiner->pending, candidates);
    const size_t bytes = sizeof(refine_node) + count * sizeof(candidate_move);
    if (bytes > refiner->free_bytes) {
        refiner->status = SEARCH_OUT_OF_MEMORY;
        return;
    }
    refiner->free_bytes -= bytes;
    refiner->work += count / CANDIDATES_PER_WORK;
    refine_node *node = &refiner->nodes[refiner->node_count];
    *node = refiner->pending;
    const int stage = count_throws_to_node(refiner, node);
    refiner->stage_count = stage < refiner->stage_count ? refiner->stage_count : stage + 1;
    if (node->incoming_move.move.verb == MB_MOVE_THROW) {
        const int32_t earlier = (int32_t)refiner->stages[stage].entries;
        refiner->stages[stage].entries += earlier < MAX_COUNTED_ENTRIES;
        node->penalty = LATE_ENTRY_COST * earlier * earlier;
    }
    const int32_t base = (int32_t)count_ticks_to_node(refiner, node) + node->penalty +
                         EXTRA_THROW_COST * node->remaining_plan.count;
    for (size_t i = 0; i < count; i++) {
        candidate_move *added = get_candidate(refiner, refiner->candidate_count);
        *added = candidates[i];
        added->children[0] = added->children[1] = NO_RECORD;
        added->source_node = refiner->node_count;
        added->priority += base;
        refiner->stages[stage].heap =
            merge_heaps(refiner, refiner->stages[stage].heap, refiner->candidate_count++);
    }
    refiner->node_count++;
}

static bool try_marking_visited(plan_refiner *refiner, const refine_node *node) {
    const uint64_t hash =
        mbi_hash_equivalence_class(&refiner->classes, node, count_throws_to_node(refiner, node));
    const int time_left = mb_state_switch_left(&node->state) + 1;
    if (mbi_transposition_table_get_value(&refiner->visited, hash) >= time_left) {
        return false;
    }
    mbi_transposition_table_set_value(&refiner->visited, hash, time_left);
    refiner->status = refiner->visited.is_full ? SEARCH_OUT_OF_MEMORY : refiner->status;
    return true;
}

static void begin_feasibility_check(plan_refiner *refiner) {
    const refine_node *node = &refiner->pending;
    const astar_options options = {.required_plan = &node->remaining_plan,
                                   .feasibility_cache = &refiner->feasibility_cache,
                                   .max_throws = node->remaining_plan.count};
    mbi_astar_begin_search(&refiner->feasibility_search, refiner->model,
                           refiner->feasibility_memory, refiner->feasibility_bytes, &node->state,
                           options);
    refiner->is_checking_feasibility = true;
}

static void continue_feasibility_check(plan_refiner *refiner) {
    astar_search *search = &refiner->feasibility_search;
    const uint64_t before = search->work;
    if (search->status == SEARCH_RUNNING) {
        mbi_astar_expand_node(search);
    }
    refiner->work += search->work - before + 1;
    if (search->status == SEARCH_RUNNING && search->work < FEASIBILITY_WORK_LIMIT) {
        return;
    }
    refiner->is_checking_feasibility = false;

    mbi_astar_cache_feasibility(search);
    /* If the check reached FEASIBILITY_WORK_LIMIT, keep the node; only SEARCH_EXHAUSTED prunes it.
     */
    if (search->status != SEARCH_EXHAUSTED) {
        refiner->pending.remaining_plan.first_precondition =
            search->status == SEARCH_FOUND ? search->plan.first_precondition : REQUIRES_SPACE;
        open_pending_node(refiner);
    }
}

static abstract_throw classify_throw_outcome(const relaxed_model *model, const mb_event *outcome) {
    switch (outcome->type) {
    case MB_EVENT_REST:
        return (abstract_throw)(THROW_REST + model->faces[outcome->kind] / 2);
    case MB_EVENT_CANCEL:
        return THROW_CANCEL;
    case MB_EVENT_HIT:
    case MB_EVENT_CLEAR:
    case MB_EVENT_LATCH:
    case MB_EVENT_TURN:
        return make_hit_throw(outcome->target, model->faces[outcome->kind]);
    default:
        return NO_THROW;
    }
}

/* Removes the first throw of `plan` that matches `throw_id`, and returns whether there was one. Any
 * feasible order is allowed, so the nearest throw tends to come first. */
static bool remove_planned_throw(abstract_plan *plan, abstract_throw throw_id) {
    int index = 0;
    while (index < plan->count && plan->throws[index] != throw_id) {
        index++;
    }
    for (int i = plan->count - 1, exact_index = index; i >= 0 && exact_index == plan->count; i--) {
        index = is_matching_throw(plan->throws[i], throw_id) ? i : index;
    }
    if (index == plan->count) {
        return false;
    }
    memmove(&plan->throws[index], &plan->throws[index + 1], (size_t)(--plan->count - index));
    return true;
}

static void record_win(plan_refiner *refiner) {
    refine_node *end = &refiner->pending;
    end->remaining_plan.count = 0;
    if (can_improve_best_win(refiner, end)) {
        refiner->options.max_throws = count_throws_to_node(refiner, end);
        refiner->options.ticks_to_beat = count_ticks_to_node(refiner, end);
        refiner->status = SEARCH_FOUND;
    }
}

static void try_candidate(plan_refiner *refiner, const candidate_move *candidate) {
    refine_node *next = &refiner->pending;
    if (!can_improve_best_win(refiner, &refiner->nodes[candidate->source_node])) {
        return;
    }
    *next = refiner->nodes[candidate->source_node];
    next->incoming_move = *candidate;
    next->penalty += candidate->penalty;
    next->lifted_from =
        (int16_t)(candidate->move.verb == MB_MOVE_LIFT ? candidate->move.slot : next->lifted_from);
    input_log discarded_log = {};
    mb_event outcome;
    refiner->work += MOVE_WORK;
    if (!mbi_execute_packed_move(refiner->model->level, &next->state, candidate->move,
                                 refiner->options.pause_ticks, &discarded_log, &outcome)) {
        return;
    }
    if (next->state.won) {
        record_win(refiner);
        return;
    }

    const bool is_planned = candidate->move.verb != MB_MOVE_THROW ||
                            remove_planned_throw(&next->remaining_plan,
                                                 classify_throw_outcome(refiner->model, &outcome));
    if (is_planned && can_improve_best_win(refiner, next) && try_marking_visited(refiner, next)) {
        begin_feasibility_check(refiner);
    }
}

/* The last stage is weighted to get about as many turns as all the others together. */
static uint32_t get_weighted_turns(const plan_refiner *refiner, int stage) {
    return refiner->stages[stage].turns /
           (uint32_t)(stage == refiner->stage_count - 1 ? refiner->stage_count : 1);
}

void mbi_refiner_advance_search(plan_refiner *refiner) {
    refiner->status = SEARCH_RUNNING;
    if (refiner->is_checking_feasibility) {
        continue_feasibility_check(refiner);
        return;
    }
    int stage = MB_NONE;
    for (int i = 0; i < refiner->stage_count; i++) {
        if (refiner->stages[i].heap != NO_RECORD &&
            (stage == MB_NONE ||
             get_weighted_turns(refiner, i) <= get_weighted_turns(refiner, stage))) {
            stage = i;
        }
    }
    if (stage == MB_NONE) {
        refiner->status = SEARCH_EXHAUSTED;
        return;
    }
    const candidate_move *candidate = get_candidate(refiner, refiner->stages[stage].heap);
    refiner->stages[stage].heap =
        merge_heaps(refiner, candidate->children[0], candidate->children[1]);
    refiner->stages[stage].turns++;
    refiner->work++;
    try_candidate(refiner, candidate);
}

void mbi_refiner_begin_search(plan_refiner *refiner, relaxed_model *model, void *memory,
                              size_t bytes, const mb_state *from, const abstract_plan *plan,
                              refine_options options) {
    const size_t eighth = bytes / 8 - bytes / 8 % ALIGNMENT_BYTES;
    uint8_t *block = memory;
    refiner->model = model;
    mbi_init_equivalence_classes(&refiner->classes, model, plan);
    refiner->options = options;
    refiner->feasibility_memory = block;
    refiner->feasibility_bytes = eighth;
    mbi_transposition_table_init(&refiner->visited, block + eighth, eighth / 4);
    mbi_transposition_table_init(&refiner->feasibility_cache, block + eighth + eighth / 4,
                                 eighth - eighth / 4);
    refiner->nodes = (void *)(block + 2 * eighth);
    refiner->candidates_end = (void *)(block + 8 * eighth);
    refiner->free_bytes = 6 * eighth;
    refiner->node_count = refiner->candidate_count = 0;
    for (int i = 0; i <= MAX_PLAN_THROWS; i++) {
        refiner->stages[i].heap = NO_RECORD;
        refiner->stages[i].turns = refiner->stages[i].entries = 0;
    }
    refiner->stage_count = 0;
    refiner->is_checking_feasibility = false;
    refiner->status = SEARCH_RUNNING;
    refiner->work = 0;
    refiner->pending = (refine_node){.state = *from,
                                     .remaining_plan = *plan,
                                     .incoming_move = {.source_node = NO_RECORD},
                                     .lifted_from = MB_NONE};
    refiner->nodes[0] = refiner->pending;
    try_marking_visited(refiner, &refiner->pending);
    open_pending_node(refiner);
}

void mbi_refiner_write_inputs(const plan_refiner *refiner, input_log *log) {
    move_sequence sequence = {.level = refiner->model->level,
                              .start = &refiner->nodes[0].state,
                              .pause_ticks = refiner->options.pause_ticks};
    for (const refine_node *node = &refiner->pending; node->incoming_move.source_node != NO_RECORD;
         node = &refiner->nodes[node->incoming_move.source_node]) {
        log->overflowed |= !mbi_move_sequence_append_move(&sequence, node->incoming_move.move);
    }
    for (int i = 0, j = sequence.count - 1; i < j; i++, j--) {
        const packed_move move = sequence.moves[i];
        sequence.moves[i] = sequence.moves[j];
        sequence.moves[j] = move;
    }
    mbi_move_sequence_remove_redundant_moves(&sequence);
    mbi_move_sequence_write_inputs(&sequence, log);
}
