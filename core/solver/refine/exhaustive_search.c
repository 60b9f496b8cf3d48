#include "core/solver/refine/exhaustive_search.h"

#include <string.h>

#include "core/solver/moves/moves.h"

/* A record's value is its parent's index, then the input that was played from the parent. */
enum { INPUT_OFFSET = sizeof(uint32_t), VALUE_BYTES = INPUT_OFFSET + sizeof(mb_input) };

/* No movement comes first, so that among equally fast wins the search finds one that waits instead
 * of oscillating. */
static const mb_input MOVEMENT_INPUTS[] = {0, MB_INPUT_RIGHT | MB_INPUT_DASH,
                                           MB_INPUT_LEFT | MB_INPUT_DASH, MB_INPUT_RIGHT,
                                           MB_INPUT_LEFT};

static uint32_t play_until_free(const mb_level *level, mb_state *state, mb_input input,
                                input_log *log) {
    const uint32_t event_mask = mb_step(level, state, input, nullptr);
    mbi_input_log_add_run(log, input, 1);
    if (event_mask) {
        mbi_wait_until_free(level, state, log);
    }
    return event_mask;
}

static bool is_pruned_by_heuristic(exhaustive_search *search, const mb_state *state, int throws) {
    mbi_reclaim_set_ids(search->model);
    const relaxed_state abstract_state = mbi_make_relaxed_state(search->model, state);

    const int estimate = mbi_estimate_throws(search->model, &abstract_state);
    search->was_pruned_by_limit |= estimate != DEAD_END && throws + estimate > search->max_throws;
    return throws + estimate > search->max_throws;
}

static void insert_state(exhaustive_search *search, const mb_state *state, mb_input input,
                         bool had_event) {
    uint8_t key[MB_MAX_KEY_BYTES];
    mb_state_key(search->model->level, state, key);
    hash_table_iterator iterator = mbi_hash_table_make_iterator(&search->nodes, key);
    if (mbi_hash_table_find_next(&search->nodes, &iterator) != NO_RECORD ||
        (had_event && is_pruned_by_heuristic(search, state, search->throws))) {
        return;
    }
    const uint32_t record = mbi_hash_table_insert(&search->nodes, iterator);
    if (record == NO_RECORD) {
        search->status = SEARCH_OUT_OF_MEMORY;
        return;
    }
    memcpy(hash_table_get_value(&search->nodes, record), &search->current, sizeof search->current);
    hash_table_get_value(&search->nodes, record)[INPUT_OFFSET] = input;
}

static uint32_t try_input(exhaustive_search *search, const mb_state *from, mb_input input) {
    mb_state state = *from;
    input_log discarded_log = {};
    const uint32_t event_mask =
        play_until_free(search->model->level, &state, input, &discarded_log);
    search->work++;
    if (search->status != SEARCH_RUNNING ||
        (state.throws > from->throws) != search->is_throw_pass) {
        return event_mask;
    }
    if (state.won && search->throws <= search->max_throws) {
        search->status = SEARCH_FOUND;
        search->last_input = input;
    } else if (state.won) {
        search->was_pruned_by_limit = true;
    } else {
        insert_state(search, &state, input, event_mask != 0);
    }
    return event_mask;
}

static void try_non_throw_inputs(exhaustive_search *search, const mb_state *from) {
    const mb_input buttons[] = {0, MB_INPUT_ACT, MB_INPUT_DROP};
    for (size_t b = 0; b < sizeof buttons; b++) {
        /* Only these events leave the player free to move in the tick of a button press. */
        const uint32_t instant =
            1U << MB_EVENT_SWITCH_ON | 1U << MB_EVENT_DROP | 1U << MB_EVENT_KEEP;
        const bool may_step = (try_input(search, from, buttons[b]) & instant) || b == 0;
        for (size_t s = 1; s < sizeof MOVEMENT_INPUTS && may_step; s++) {
            try_input(search, from, buttons[b] | MOVEMENT_INPUTS[s]);
        }
    }
}

static void end_pass(exhaustive_search *search) {
    if (search->is_throw_pass) {
        search->layer_start = search->layer_end;
    } else {
        search->layer_end = search->nodes.count;
        search->throws++;
    }
    search->is_throw_pass = !search->is_throw_pass;
    search->current = search->layer_start;
    if (search->layer_start == search->nodes.count) {
        search->status = SEARCH_EXHAUSTED;
    }
}

void mbi_exhaustive_expand_node(exhaustive_search *search) {
    if (search->current == (search->is_throw_pass ? search->layer_end : search->nodes.count)) {
        end_pass(search);
        return;
    }
    mb_state from;
    mb_state_from_key(search->model->level, hash_table_get_key(&search->nodes, search->current),
                      &from);
    if (search->is_throw_pass) {
        try_input(search, &from, MB_INPUT_ACT);
    } else {
        try_non_throw_inputs(search, &from);
    }
    search->current += search->status == SEARCH_RUNNING;
}

void mbi_exhaustive_begin_search(exhaustive_search *search, relaxed_model *model, void *memory,
                                 size_t bytes, const mb_state *from, int max_throws) {
    uint8_t key[MB_MAX_KEY_BYTES];
    const size_t key_bytes = mb_state_key(model->level, from, key);
    *search = (exhaustive_search){.model = model, .start = *from, .max_throws = max_throws};
    model->precision = UNTIMED;
    mbi_hash_table_init(&search->nodes, memory, bytes, key_bytes, key_bytes + VALUE_BYTES);
    insert_state(search, from, 0, false);
}

void mbi_exhaustive_write_inputs(exhaustive_search *search, input_log *log) {
    /* Reverses the parent links along the winning path. */
    uint32_t child = NO_RECORD;
    for (uint32_t record = search->current, parent = 0; record != 0;
         child = record, record = parent) {
        memcpy(&parent, hash_table_get_value(&search->nodes, record), sizeof parent);
        memcpy(hash_table_get_value(&search->nodes, record), &child, sizeof child);
    }
    mb_state state = search->start;
    while (child != NO_RECORD) {
        const uint8_t *value = hash_table_get_value(&search->nodes, child);
        play_until_free(search->model->level, &state, value[INPUT_OFFSET], log);
        memcpy(&child, value, sizeof child);
    }
    play_until_free(search->model->level, &state, search->last_input, log);
}
