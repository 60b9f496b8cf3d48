/* Decodes a state key, so that a search needs to store only keys. */
#include "core/rules/state_key.h"

static uint8_t read_byte(const uint8_t **key) {
    return *(*key)++;
}

static uint16_t read_uint16(const uint8_t **key) {
    const int low = read_byte(key);
    return (uint16_t)(low | read_byte(key) << 8);
}

static void decode_items(const mb_level *level, const uint8_t **key, mb_state *state) {
    for (int i = 0; i < level->item_count; i++) {
        const int byte = read_byte(key), location = byte & ~(1 << KEY_FLIPPED_BIT);
        state->flipped_items |= (uint32_t)(byte >> KEY_FLIPPED_BIT) << i;
        if (location == LOCATION_GONE || (level->items[i].ghost && !has_solid_ghosts(state))) {
            state->item_places[i] = (uint8_t)location;
        } else {
            mbi_move_item(state, i, location);
        }
    }
}

static void decode_obstacles(const mb_level *level, const uint8_t **key, mb_state *state) {
    for (int i = 0; i < level->obstacle_count; i++) {
        WITH_GIMMICK_OF(level->obstacles[i].kind,
                        RUN_HOOK(decode_obstacle, state, i,
                                 gimmick->has_wide_key ? read_uint16(key) : read_byte(key));)
    }
}

/* The decoded state is at tick 0, so a timer's remaining ticks equal its expiry tick. */
void mb_state_from_key(const mb_level *level, const uint8_t *key, mb_state *state) {
    *state = (mb_state){.facing = 1, .held = MB_NONE, .flying = MB_NONE};
    for (int i = 0; i < MB_MAX_ITEMS; i++) {
        state->item_places[i] = LOCATION_GONE;
    }
    state->position = (int16_t)read_uint16(&key);
    state->won = read_byte(&key);
    state->lift_end = read_byte(&key);
    state->stun_end = read_byte(&key);
    const int knock = read_byte(&key);
    state->knock = (int8_t)(knock == UINT8_MAX ? -1 : knock);
    state->ride_end = read_byte(&key);
    state->flight = read_byte(&key);
    state->flight_to = read_byte(&key);
    state->flight_from =
        (uint8_t)(state->flight == MB_HOPPING ? get_player_slot(state)
                                              : get_slot_beneath(state->flight_to));
    state->flight_end = read_byte(&key);
    WITH_EACH_GIMMICK(if (has_global_key_field(level, gimmick, current_id)) {
        gimmick->decode_global(state, read_uint16(&key));
    })
    decode_items(level, &key, state);
    decode_obstacles(level, &key, state);
    mbi_update_fast_path(level, state);
}
