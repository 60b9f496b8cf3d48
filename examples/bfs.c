/* A complete solver: breadth-first search over whole moves.
 *
 *     cc -std=c23 -O2 bfs.c $(pkg-config --cflags --libs mobyrinth) -o bfs
 *     ./bfs LEVEL > solution.replay
 */
#include <stdio.h>

#include <mobyrinth.h>

enum { MAX_NODES = 1 << 21, TABLE_SIZE = 2 * MAX_NODES, NO_NODE = 0, START = 1 };

typedef struct node {
    mb_state state;
    mb_move move; /* the move from `parent` to this node */
    int parent;
} node;

static mb_description description;
static mb_level level;
/* Search nodes in discovery order; the array is also the FIFO queue. */
static node nodes[MAX_NODES];
static int table[TABLE_SIZE];
static mb_input inputs[MB_MAX_REPLAY_TICKS];

/* Returns the hash table entry for `state`, which holds NO_NODE if `state` is not stored. */
static int *find_table_entry(const mb_state *state) {
    uint8_t key[MB_MAX_KEY_BYTES];
    const size_t length = mb_state_key(&level, state, key);
    uint32_t hash = 2166136261U; /* The hash function is FNV-1a. */
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ key[i]) * 16777619U;
    }
    int *entry = &table[hash % TABLE_SIZE];
    while (*entry != NO_NODE && !mb_state_equal(&level, state, &nodes[*entry].state)) {
        entry = &table[++hash % TABLE_SIZE];
    }
    return entry;
}

/* Returns the index of the winning node with the fewest moves, or NO_NODE. */
static int search_for_win(void) {
    static mb_move moves[MB_MAX_MOVES];
    static mb_state results[MB_MAX_MOVES];
    mb_state_start(&level, &nodes[START].state);
    *find_table_entry(&nodes[START].state) = START;
    for (int next = START, end = START + 1; next < end && end < MAX_NODES - MB_MAX_MOVES; next++) {
        const size_t count = mb_moves_expand(&level, &nodes[next].state, moves, results);
        for (size_t i = 0; i < count; i++) {
            int *entry = find_table_entry(&results[i]);
            if (*entry == NO_NODE) {
                nodes[end] = (node){results[i], moves[i], next};
                *entry = end++;
            }
            if (results[i].won) {
                return *entry;
            }
        }
    }
    return NO_NODE;
}

/* Re-executes each move on the path to `winning_node` to record its inputs, and prints the replay.
 */
static void write_replay(int winning_node) {
    for (int index = winning_node; index != START; index = nodes[index].parent) {
        mb_state state = nodes[nodes[index].parent].state;
        const size_t first = (size_t)state.tick;
        mb_move_play(&level, &state, nodes[index].move, inputs + first, sizeof inputs - first);
    }
    mb_text replay = mb_replay_write(&description, inputs, (size_t)nodes[winning_node].state.tick);
    fwrite(replay.bytes, 1, replay.length, stdout);
    mb_text_free(&replay);
}

static bool load_level(const char *path) {
    static char text[MB_MAX_LEVEL_BYTES + 1];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    const size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    mb_error error;
    if (!mb_description_read(&description, text, length, &error)) {
        mb_error_text(&error, text, sizeof text);
        fprintf(stderr, "%s:%d: %s\n", path, error.line, text);
        return false;
    }
    return mb_level_init(&level, &description.layout, nullptr);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: bfs LEVEL > solution.replay\n", stderr);
        return 2;
    }
    if (!load_level(argv[1])) {
        return 2;
    }
    const int winning_node = search_for_win();
    if (winning_node == NO_NODE) {
        fputs("no win found, within these moves and MAX_NODES\n", stderr);
        return 3;
    }
    write_replay(winning_node);
    fprintf(stderr, "won; throws: %d\n", nodes[winning_node].state.throws);
    return 0;
}
