#include "tests/core/solver/reference.h"

#include <stdlib.h>
#include <string.h>

#include "tests/helpers/random_play.h"

enum { NO_NODE = -1, MAX_STEP_TICKS = 4096, BURST_TICKS = 400, BURST_MOVES = 6 };
enum { REGION_SLOTS = 24 };

typedef struct node {
    mb_state state;
    int parent;
    size_t first_input, ticks; /* the inputs from the parent, as a range of search_tree.inputs */
} node;

typedef struct entry {
    uint64_t hash; /* state hash; 0 if the entry is unused */
    int node;
} entry;

/* Stores, for each state hash, the state that was reached with the fewest throws. */
typedef struct search_tree {
    const mb_level *level;
    node *nodes;
    entry *table;
    mb_input *inputs;
    size_t input_count, input_capacity;
    int count, capacity, winner;
} search_tree;

static uint64_t mix_hash(uint64_t hash, int64_t value) {
    test_rng mixer = {hash ^ (uint64_t)value};
    return rng_next_bits(&mixer);
}

/* Returns a 64-bit hash of `state`. With a million states, a collision occurs once in about 40
 * million searches. */
static uint64_t hash_exact_state(const mb_level *level, const mb_state *state) {
    uint64_t layout_text[MB_MAX_KEY_BYTES / sizeof(uint64_t)] = {}, hash = 0;
    const size_t length = mb_state_key(level, state, (uint8_t *)layout_text);
    for (size_t i = 0; i * sizeof(uint64_t) < length; i++) {
        hash = mix_hash(hash, (int64_t)layout_text[i]);
    }
    return hash;
}

static void *reallocate_or_abort(void *old, size_t bytes) {
    void *memory = realloc(old, bytes);
    if (!memory) {
        abort();
    }
    return memory;
}

static bool has_fewer_throws_than_winner(const search_tree *tree, const mb_state *state) {
    return tree->winner == NO_NODE || state->throws < tree->nodes[tree->winner].state.throws;
}

static bool is_tree_full(const search_tree *tree) {
    return tree->count == tree->capacity;
}

/* Inserts a node, unless one with the same `hash` has no more throws. */
static void insert_node(search_tree *tree, uint64_t hash, const mb_state *state, int parent,
                        const mb_input *inputs, size_t ticks) {
    const size_t size = 2 * (size_t)tree->capacity;
    size_t index = hash % size;
    hash |= 1;
    while (tree->table[index].hash && tree->table[index].hash != hash) {
        index = (index + 1) % size;
    }
    entry *known = &tree->table[index];
    if (is_tree_full(tree) || !has_fewer_throws_than_winner(tree, state) ||
        (known->hash && tree->nodes[known->node].state.throws <= state->throws)) {
        return;
    }
    if (tree->input_count + ticks >= tree->input_capacity) {
        tree->input_capacity = 2 * tree->input_capacity + MAX_STEP_TICKS;
        tree->inputs = reallocate_or_abort(tree->inputs, tree->input_capacity);
    }
    memcpy(tree->inputs + tree->input_count, inputs, ticks);
    *known = (entry){hash, tree->count};
    tree->winner = state->won ? tree->count : tree->winner;
    tree->nodes[tree->count++] = (node){*state, parent, tree->input_count, ticks};
    tree->input_count += ticks;
}

static search_tree create_tree(const mb_level *level, const mb_state *from, int capacity) {
    const size_t table_bytes = 2 * (size_t)capacity * sizeof(entry);
    search_tree tree = {.level = level,
                        .nodes = reallocate_or_abort(nullptr, (size_t)capacity * sizeof(node)),
                        .table = memset(reallocate_or_abort(nullptr, table_bytes), 0, table_bytes),
                        .capacity = capacity,
                        .winner = NO_NODE};
    insert_node(&tree, hash_exact_state(level, from), from, NO_NODE, &(mb_input){}, 0);
    return tree;
}

static void finish_search(search_tree *tree, reference_result *result) {
    const mb_state *first = &tree->nodes[0].state;
    const mb_state *last = tree->winner == NO_NODE ? first : &tree->nodes[tree->winner].state;
    result->ticks = (size_t)(last->tick - first->tick);
    result->throws = last->throws - first->throws;
    result->won = last->won && result->ticks <= MAX_WIN_TICKS;
    result->is_complete = !is_tree_full(tree) && result->won == last->won;
    for (int index = tree->winner; result->won && index != NO_NODE;
         index = tree->nodes[index].parent) {
        const node *step = &tree->nodes[index];
        memcpy(result->inputs + (step->state.tick - first->tick) - step->ticks,
               tree->inputs + step->first_input, step->ticks);
    }
    free(tree->nodes);
    free(tree->table);
    free(tree->inputs);
}

/* ---- Raw ticks ---- */

/* Each of the other 17 inputs is equivalent to one of the 15 that are tried. Input is ignored while
 * the player is busy. */
static void try_inputs(search_tree *tree, int parent, bool throwing) {
    static const mb_input presses[] = {MB_INPUT_ACT, 0, MB_INPUT_DROP};
    static const mb_input steps[] = {0, MB_INPUT_LEFT, MB_INPUT_RIGHT,
                                     MB_INPUT_LEFT | MB_INPUT_DASH, MB_INPUT_RIGHT | MB_INPUT_DASH};
    static mb_input inputs[MAX_STEP_TICKS];
    const mb_state *from = &tree->nodes[parent].state;
    for (int i = 0; i < (throwing ? 5 : 15); i++) {
        mb_state state = *from;
        size_t ticks = 0;
        inputs[0] = presses[i / 5] | steps[i % 5];
        do {
            mb_step(tree->level, &state, inputs[ticks++], nullptr);
        } while (!state.won && ticks < MAX_STEP_TICKS &&
                 mb_state_man(tree->level, &state).activity != MB_FREE);
        if ((state.throws > from->throws) == throwing) {
            insert_node(tree, hash_exact_state(tree->level, &state), &state, parent, inputs, ticks);
        }
    }
}

void search_all_ticks(const mb_level *level, const mb_state *from, int max_states,
                      reference_result *result) {
    search_tree tree = create_tree(level, from, max_states);
    for (int first = 0; first < tree.count && tree.winner == NO_NODE && !is_tree_full(&tree);) {
        for (int i = first; i < tree.count && tree.winner == NO_NODE && !is_tree_full(&tree); i++) {
            try_inputs(&tree, i, false);
        }
        for (const int end = tree.count; first < end && tree.winner == NO_NODE; first++) {
            try_inputs(&tree, first, true);
        }
    }
    finish_search(&tree, result);
}

/* ---- Moves ---- */

void search_all_moves(const mb_level *level, const mb_state *from, int max_states,
                      reference_result *result) {
    static mb_input inputs[MAX_STEP_TICKS];
    search_tree tree = create_tree(level, from, max_states);
    for (int parent = 0; parent < tree.count && !is_tree_full(&tree); parent++) {
        mb_move moves[MB_MAX_MOVES];
        const size_t count = mb_moves_list(level, &tree.nodes[parent].state, moves);
        for (size_t i = 0; i < count; i++) {
            mb_state state = tree.nodes[parent].state;
            const int64_t ticks = mb_move_play(level, &state, moves[i], inputs, sizeof inputs);
            if (ticks != MB_NONE && ticks <= MAX_STEP_TICKS) {
                insert_node(&tree, hash_exact_state(level, &state), &state, parent, inputs,
                            (size_t)ticks);
            }
        }
    }
    finish_search(&tree, result);
}

/* ---- Random bursts ---- */

/* Returns an index that identifies the pair of obstacles around `slot`. */
static int count_obstacles_before(const mb_level *level, int slot) {
    int before = 0;
    for (int i = 0; i < level->obstacle_count; i++) {
        before += level->obstacles[i].slot <= slot;
    }
    return before % level->obstacle_count;
}

static uint64_t hash_coarse_state(const mb_level *level, const mb_state *state) {
    const mb_man player_view = mb_state_man(level, state);
    uint64_t hash = mix_hash(state->won, 2 * count_obstacles_before(level, player_view.slot) +
                                             (player_view.held != MB_NONE));
    hash =
        mix_hash(mix_hash(hash, player_view.slot / REGION_SLOTS), mb_state_switch_left(state) > 0);
    for (int i = 0; i < level->item_count; i++) {
        const mb_item item = mb_state_item(level, state, i);
        hash = mix_hash(mix_hash(hash, item.kind),
                        item.slot < 0 ? -1 : count_obstacles_before(level, item.slot));
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        const mb_obstacle view = mb_state_obstacle(level, state, i);
        hash = mix_hash(mix_hash(hash, view.kind),
                        view.latched == MB_RUN ? -1 : 2 * view.lives + view.blocking);
    }
    return hash;
}

static void play_burst(search_tree *tree, random_player *player, int parent) {
    mb_input inputs[BURST_TICKS];
    mb_state state = tree->nodes[parent].state;
    for (size_t ticks = 1; ticks <= BURST_TICKS && !state.won; ticks++) {
        inputs[ticks - 1] = generate_random_input(player, tree->level, &state);
        if (mb_step(tree->level, &state, inputs[ticks - 1], nullptr) || ticks % 64 == 0) {
            const bool in_flight = mb_state_man(tree->level, &state).activity == MB_WATCHING;
            if (!in_flight) {
                insert_node(tree, hash_coarse_state(tree->level, &state), &state, parent, inputs,
                            ticks);
            }
        }
    }
}

static void play_moves(search_tree *tree, test_rng *mutator, int parent) {
    static mb_input inputs[MAX_STEP_TICKS];
    mb_state state = tree->nodes[parent].state;
    size_t ticks = 0;
    for (int i = 0; i < BURST_MOVES && !state.won; i++) {
        ticks += play_random_moves(mutator, tree->level, &state, 1, inputs + ticks,
                                   sizeof inputs - ticks);
        insert_node(tree, hash_coarse_state(tree->level, &state), &state, parent, inputs, ticks);
    }
}

/* Returns the node with fewer throws of two random nodes. */
static int pick_node(const search_tree *tree, test_rng *mutator) {
    const int one = rng_next_below(mutator, tree->count),
              other = rng_next_below(mutator, tree->count);
    return tree->nodes[one].state.throws < tree->nodes[other].state.throws ? one : other;
}

void search_random_play(const mb_level *level, const mb_state *from, int bursts,
                        reference_result *result) {
    search_tree tree = create_tree(level, from, 8 * bursts);
    random_player player = {.rng = {level->hash}};
    for (int i = 0; i < bursts; i++) {
        play_burst(&tree, &player, pick_node(&tree, &player.rng));
        play_moves(&tree, &player.rng, pick_node(&tree, &player.rng));
    }
    finish_search(&tree, result);
    result->is_complete = false;
}
