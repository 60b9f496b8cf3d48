/* The packed form of the nodes of an A* search, and dominance between them. */
#include <string.h>

#include "core/solver/relaxed/astar.h"

enum { CLASS_MEMORY_DIVISOR = 8, MAX_CLASS_COUNT = 1 << 18 };

static int get_world_bytes(const mb_level *level) {
    return (level->obstacle_count * OBSTACLE_VALUE_BITS + 7) / 8;
}

void mbi_astar_init_nodes(astar_search *search, void *memory, size_t bytes) {
    const mb_level *level = search->model->level;
    const size_t key_bytes =
        (size_t)get_world_bytes(level) + 2 + (size_t)level->item_count * sizeof(relaxed_item);
    const size_t node_bytes =
        search->options.precision == UNTIMED ? offsetof(astar_node, elapsed) : sizeof(astar_node);
    const size_t class_count = bytes / CLASS_MEMORY_DIVISOR / sizeof(class_entry);
    search->classes = memory;
    search->class_count = 0;
    search->max_class_count =
        class_count < MAX_CLASS_COUNT ? (uint32_t)class_count : MAX_CLASS_COUNT;
    search->has_joined = false;
    const size_t class_bytes = search->max_class_count * sizeof(class_entry);
    mbi_hash_table_init(&search->nodes, (uint8_t *)memory + class_bytes, bytes - class_bytes,
                        key_bytes, key_bytes + node_bytes);
}

astar_node mbi_astar_read_node(const astar_search *search, uint32_t record) {
    astar_node node = {};
    const uint8_t *value = hash_table_get_value(&search->nodes, record);
    if (search->options.precision == UNTIMED) {
        memcpy(&node, value, offsetof(astar_node, elapsed));
    } else {
        memcpy(&node, value, sizeof node);
    }
    return node;
}

void mbi_astar_write_node(astar_search *search, uint32_t record, const astar_node *node) {
    memcpy(hash_table_get_value(&search->nodes, record), node,
           search->nodes.record_bytes - search->nodes.key_bytes);
}

void mbi_astar_supersede_node(astar_search *search, uint32_t record) {
    hash_table_get_value(&search->nodes, record)[offsetof(astar_node, is_superseded)] = true;
}

/* Ordinary items are interchangeable, so they are sorted, after a held one at index 0. */
astar_node mbi_astar_pack_state(const relaxed_model *model, const relaxed_state *state,
                                uint8_t *key) {
    relaxed_item items[MB_MAX_ITEMS];
    memcpy(items, state->items, sizeof items);
    const bool holds_ordinary = state->held != MB_NONE && state->held < model->ordinary_count;
    if (holds_ordinary) {
        items[state->held] = items[0];
        items[0] = state->items[state->held];
    }
    for (int i = 1; i < model->ordinary_count; i++) {
        const relaxed_item item = items[i];
        int index = i;
        for (; index > holds_ordinary && items[index - 1] > item; index--) {
            items[index] = items[index - 1];
        }
        items[index] = item;
    }
    for (int i = 0; i < get_world_bytes(model->level); i++) {
        *key++ = (uint8_t)(state->world >> (8 * i));
    }
    *key++ = (uint8_t)(2 * state->zone + state->is_switch_on);
    *key++ = (uint8_t)(holds_ordinary ? 1 : state->held + 1);
    memcpy(key, items, sizeof items);
    return (astar_node){.min_front_count = (uint8_t)state->front_count.first,
                        .max_front_count = (uint8_t)state->front_count.last,
                        .elapsed = (uint16_t)state->timer.elapsed,
                        .window_first = (uint16_t)state->timer.window.first,
                        .window_last = (uint16_t)state->timer.window.last,
                        .opening_end = (uint16_t)state->timer.opening_end,
                        .opening_wall = (uint8_t)(state->timer.opening_wall + 1),
                        .drop_count = (uint8_t)state->timer.drop_count,
                        .has_used_button = state->timer.has_used_button};
}

relaxed_state mbi_astar_unpack_state(const relaxed_model *model, const uint8_t *key,
                                     const astar_node *node) {
    relaxed_state state = {.front_count = {node->min_front_count, node->max_front_count},
                           .timer = {.window = {node->window_first, node->window_last},
                                     .elapsed = node->elapsed,
                                     .drop_count = node->drop_count,
                                     .has_used_button = node->has_used_button,
                                     .opening_wall = node->opening_wall - 1,
                                     .opening_end = node->opening_end}};
    for (int i = 0; i < get_world_bytes(model->level); i++) {
        state.world |= (uint64_t)*key++ << (8 * i);
    }
    state.is_switch_on = *key % 2;
    state.zone = *key++ / 2;
    state.held = *key++ - 1;
    memcpy(state.items, key, (size_t)model->level->item_count * sizeof(relaxed_item));
    for (int i = 0; i < count_solid_items(model, &state); i++) {
        state.resting_count += state.items[i] != ITEM_GONE && i != state.held;
    }
    return state;
}

bool mbi_astar_is_simulating(const astar_node *a, const astar_node *b) {
    const int lead = b->elapsed - a->elapsed, margin = lead * MB_DASH_UNITS;
    return lead >= (a->has_used_button && !b->has_used_button) &&
           a->min_front_count <= b->min_front_count && a->max_front_count >= b->max_front_count &&
           a->window_first - margin <= b->window_first &&
           a->window_last + margin >= b->window_last &&
           (a->opening_end <= b->elapsed ||
            (a->opening_wall == b->opening_wall && a->opening_end <= b->opening_end));
}
