/* Encodes a state as a key, and compares and hashes states by their keys. */
#include <string.h>

#include "core/rules/hash.h"
#include "core/rules/state_key.h"

enum { TICK_BYTES = 8, THROW_BYTES = 4 };

static uint8_t *encode_player(uint8_t *out, const mb_state *state) {
    out = write_little_endian(out, state->position, 2);
    out = write_little_endian(out, state->won, 1);
    out = write_little_endian(out, count_ticks_until(state, state->lift_end), 1);
    out = write_little_endian(out, count_ticks_until(state, state->stun_end), 1);
    out = write_little_endian(out, state->knock, 1);
    return write_little_endian(out, count_ticks_until(state, state->ride_end), 1);
}

static uint8_t *encode_flight(uint8_t *out, const mb_state *state) {
    if (state->flying == MB_NONE) {
        return write_little_endian(out, 0, KEY_FLIGHT_BYTES);
    }
    out = write_little_endian(out, state->flight, 1);
    out = write_little_endian(out, state->flight_to, 1);
    return write_little_endian(out, count_ticks_until(state, state->flight_end), 1);
}

size_t mb_state_key(const mb_level *level, const mb_state *state, uint8_t *key) {
    uint8_t *out = encode_flight(encode_player(key, state), state);
    WITH_EACH_GIMMICK(if (has_global_key_field(level, gimmick, current_id)) {
        out = write_little_endian(out, gimmick->encode_global(level, state), KEY_GLOBAL_BYTES);
    })
    for (int i = 0; i < level->item_count; i++) {
        const unsigned location = state->item_places[i];
        const unsigned flipped = state->flipped_items >> i & (location != LOCATION_GONE);
        *out++ = (uint8_t)(location | flipped << KEY_FLIPPED_BIT);
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        WITH_GIMMICK_OF(level->obstacles[i].kind,
                        out = write_little_endian(out, CALL_HOOK(encode_obstacle, 0, state, i),
                                                  get_obstacle_key_length(gimmick));)
    }
    return (size_t)(out - key);
}

/* Returns whether no rule distinguishes items `a` and `b` of `level` once they have the same kind.
 */
static bool are_items_interchangeable(const mb_level *level, int a, int b) {
    const mb_object *first = &level->items[a], *second = &level->items[b];
    return !first->ghost && !second->ghost &&
           (first->kind == second->kind || first->kind == mbi_kinds[second->kind].opposite);
}

static int get_item_sort_key(const mb_level *level, const mb_state *state, int item) {
    return state->item_places[item] * MB_MAX_KINDS + get_item_kind(level, state, item);
}

/* Exchanges the locations and current kinds of items `a` and `b`, in the fields that a key reads.
 */
static void swap_items(const mb_level *level, mb_state *state, int a, int b) {
    const uint8_t location = state->item_places[a];
    state->item_places[a] = state->item_places[b];
    state->item_places[b] = location;
    if (get_item_kind(level, state, a) != get_item_kind(level, state, b)) {
        state->flipped_items ^= 1U << a | 1U << b;
    }
}

size_t mb_state_get_canonical_key(const mb_level *level, const mb_state *state, uint8_t *key) {
    mb_state sorted = *state;
    for (int a = 0; a < level->item_count; a++) {
        for (int b = a + 1; b < level->item_count; b++) {
            if (are_items_interchangeable(level, a, b) &&
                get_item_sort_key(level, &sorted, b) < get_item_sort_key(level, &sorted, a)) {
                swap_items(level, &sorted, a, b);
            }
        }
    }
    return mb_state_key(level, &sorted, key);
}

size_t mb_state_keys(const mb_level *level, const mb_state *states, size_t count, uint8_t *keys) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        length = mb_state_key(level, &states[i], keys + i * length);
    }
    return length;
}

bool mb_state_equal(const mb_level *level, const mb_state *a, const mb_state *b) {
    uint8_t key_a[MB_MAX_KEY_BYTES], key_b[MB_MAX_KEY_BYTES];
    const size_t length = mb_state_key(level, a, key_a);
    mb_state_key(level, b, key_b);
    return memcmp(key_a, key_b, length) == 0;
}

uint64_t mb_state_hash(const mb_level *level, const mb_state *state) {
    uint8_t bytes[TICK_BYTES + THROW_BYTES + MB_MAX_KEY_BYTES];
    uint8_t *key = write_little_endian(write_little_endian(bytes, state->tick, TICK_BYTES),
                                       state->throws, THROW_BYTES);
    return mbi_compute_xxh64(bytes, TICK_BYTES + THROW_BYTES + mb_state_key(level, state, key));
}
