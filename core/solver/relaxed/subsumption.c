/* Compares a new state with the stored states of its class: those that differ only in the items'
 * slot sets, the load and the timer. A cache keeps a few records of each class, so the cost is
 * bounded. The state is pruned if one of them contains it. A search with `allows_joins` also merges
 * those with equal throws into their smallest common superset, which keeps the relaxation sound but
 * can make its plans unplayable. */
#include <string.h>

#include "core/solver/relaxed/astar.h"

/* Below MIN_NODE_COUNT nodes, clearing the cache costs more than subsumption saves. */
enum { MIN_NODE_COUNT = 1000 };

/* Returns the offset of the items within a key. */
static size_t get_items_offset(const astar_search *search) {
    return search->nodes.key_bytes -
           (size_t)search->model->level->item_count * sizeof(relaxed_item);
}

static void read_items(const astar_search *search, const uint8_t *key, relaxed_item *items) {
    const size_t offset = get_items_offset(search);
    memcpy(items, key + offset, search->nodes.key_bytes - offset);
}

static class_entry *find_class_entry(astar_search *search, const uint8_t *key) {
    uint8_t class_key[MAX_KEY_BYTES];
    relaxed_item items[MB_MAX_ITEMS];
    size_t length = get_items_offset(search);
    memcpy(class_key, key, length);
    read_items(search, key, items);
    for (int i = 0; i < search->model->level->item_count; i++) {
        class_key[length++] = (uint8_t)get_item_face(items[i]);
    }
    const uint64_t hash = mbi_hash_bytes(class_key, length);
    if (search->class_count < search->max_class_count &&
        search->class_count < search->nodes.count) {
        search->class_count = search->max_class_count / 8 < search->nodes.count
                                  ? search->max_class_count
                                  : 8 * search->nodes.count;
        memset(search->classes, 0, search->class_count * sizeof(class_entry));
    }
    class_entry *entry = &search->classes[(hash >> 32) * search->class_count >> 32];
    if (entry->tag != (uint32_t)hash) {
        *entry = (class_entry){.tag = (uint32_t)hash};
    }
    return entry;
}

/* Returns whether each item of `a` has the same face as an item of `b`, and a superset of its
 * slots. */
static bool contains_items(const relaxed_model *model, const relaxed_item *a, const relaxed_item *b,
                           int first_unordered) {
    uint32_t unmatched = UINT32_MAX;
    for (int i = model->level->item_count - 1; i >= 0; i--) {
        const bool is_ordered = i < first_unordered || i >= model->ordinary_count;
        int match = is_ordered ? i : model->ordinary_count - 1;
        const int last = is_ordered ? i : first_unordered;
        while (match >= last &&
               (!(unmatched >> match & 1U) || get_item_face(a[match]) != get_item_face(b[i]) ||
                (a[match] != b[i] &&
                 slot_set_has_any(slot_set_subtract(get_item_slots(model, b[i]),
                                                    get_item_slots(model, a[match])))))) {
            match--;
        }
        if (match < last) {
            return false;
        }
        unmatched &= ~(1U << match);
    }
    return true;
}

static bool is_subsuming(const astar_search *search, const uint8_t *key_a, const astar_node *a,
                         const uint8_t *key_b, const astar_node *b) {
    const size_t offset = get_items_offset(search);
    if (a->throws > b->throws || !mbi_astar_is_simulating(a, b) ||
        memcmp(key_a, key_b, offset) != 0) {
        return false;
    }
    relaxed_item items_a[MB_MAX_ITEMS], items_b[MB_MAX_ITEMS];
    read_items(search, key_a, items_a);
    read_items(search, key_b, items_b);
    /* The byte before the items is 1 if the item at index 0 is held. */
    return contains_items(search->model, items_a, items_b, key_a[offset - 1] == 1);
}

/* Widens `key` and `node` to contain the stored `record`, if their throws and timers allow. */
static bool try_joining(astar_search *search, uint32_t record, uint8_t *key, astar_node *node) {
    const astar_node stored = mbi_astar_read_node(search, record);
    const uint8_t *stored_key = hash_table_get_key(&search->nodes, record);
    astar_node joined = *node, earlier = stored;
    joined.min_front_count = earlier.min_front_count =
        (uint8_t)get_min(node->min_front_count, stored.min_front_count);
    joined.max_front_count = earlier.max_front_count =
        (uint8_t)get_max(node->max_front_count, stored.max_front_count);
    const bool is_new_timer_better = mbi_astar_is_simulating(&joined, &earlier);
    if (stored.throws != node->throws || memcmp(key, stored_key, get_items_offset(search)) != 0 ||
        (!is_new_timer_better && !mbi_astar_is_simulating(&earlier, &joined))) {
        return false;
    }
    relaxed_state state;
    relaxed_item stored_items[MB_MAX_ITEMS];
    read_items(search, key, state.items);
    read_items(search, stored_key, stored_items);
    for (int i = 0; i < search->model->level->item_count; i++) {
        if (get_item_face(state.items[i]) != get_item_face(stored_items[i])) {
            return false;
        }
        if (state.items[i] != stored_items[i]) {
            mbi_set_item_slots(search->model, &state, i,
                               slot_set_union(get_item_slots(search->model, state.items[i]),
                                              get_item_slots(search->model, stored_items[i])));
        }
    }
    memcpy(key + get_items_offset(search), state.items,
           search->nodes.key_bytes - get_items_offset(search));
    *node = is_new_timer_better ? joined : earlier;
    node->is_superseded = false;
    search->has_joined = true;
    return true;
}

/* Marks the records of `entry` that the new state contains as superseded, and removes them. */
static void remove_subsumed_records(astar_search *search, class_entry *entry, const uint8_t *key,
                                    const astar_node *node) {
    for (int i = entry->count - 1; i >= 0; i--) {
        const astar_node stored = mbi_astar_read_node(search, entry->records[i]);
        if (is_subsuming(search, key, node, hash_table_get_key(&search->nodes, entry->records[i]),
                         &stored)) {
            mbi_astar_supersede_node(search, entry->records[i]);
            entry->records[i] = entry->records[--entry->count];
        }
    }
}

bool mbi_astar_check_subsumption(astar_search *search, uint8_t *key, astar_node *node,
                                 class_entry **entry) {
    *entry = nullptr;
    if (search->nodes.count < MIN_NODE_COUNT || search->options.required_plan) {
        return true;
    }
    *entry = find_class_entry(search, key);
    for (int i = 0; i < (*entry)->count; i++) {
        const uint32_t record = (*entry)->records[i];
        const astar_node stored = mbi_astar_read_node(search, record);
        if (is_subsuming(search, hash_table_get_key(&search->nodes, record), &stored, key, node)) {
            return false;
        }
    }
    for (int i = (*entry)->count - 1; search->options.allows_joins && i >= 0; i--) {
        try_joining(search, (*entry)->records[i], key, node);
    }
    return true;
}

void mbi_astar_add_to_class(astar_search *search, class_entry *entry, uint32_t record) {
    const astar_node node = mbi_astar_read_node(search, record);
    remove_subsumed_records(search, entry, hash_table_get_key(&search->nodes, record), &node);
    /* The oldest records tend to have the fewest throws, so only the later half is replaced. */
    const int index = entry->count < CLASS_SIZE ? entry->count++
                                                : CLASS_SIZE / 2 + (int)(record % (CLASS_SIZE / 2));
    entry->records[index] = record;
}
