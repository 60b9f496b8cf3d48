/* The layout of the state key, shared by its encoder and decoder. Replays store hashes of keys, so
 * the layout, which docs/rules.md specifies, must not change for existing levels. */
#ifndef CORE_RULES_STATE_KEY_H
#define CORE_RULES_STATE_KEY_H

#include "core/rules/gimmicks/dispatch.h"

enum {
    KEY_PLAYER_BYTES = 7,
    KEY_FLIGHT_BYTES = 3,
    KEY_GLOBAL_BYTES = 2, /* key bytes for each gimmick that has an encode_global hook */
    KEY_WIDE_OBSTACLE_BYTES = 2,
    KEY_FLIPPED_BIT = 7 /* in an item's byte, above its location */
};

static_assert(LOCATION_GONE < 1 << KEY_FLIPPED_BIT,
              "an item's location must fit below KEY_FLIPPED_BIT");
static_assert(MB_LIFT_TICKS <= UINT8_MAX && MB_STUN_TICKS <= UINT8_MAX &&
                  MB_RIDE_TICKS <= UINT8_MAX && MB_FLIGHT_TICKS <= UINT8_MAX,
              "each player and flight timer must fit in one byte of the state key");
static_assert(KEY_PLAYER_BYTES + KEY_FLIGHT_BYTES + (GIMMICK_ID_COUNT - 1) * KEY_GLOBAL_BYTES +
                      MB_MAX_ITEMS + MB_MAX_OBSTACLES * KEY_WIDE_OBSTACLE_BYTES <=
                  MB_MAX_KEY_BYTES,
              "the longest state key must fit in MB_MAX_KEY_BYTES");

static inline bool has_obstacle_with_gimmick(const mb_level *level, gimmick_id id) {
    for (int i = 0; i < level->obstacle_count; i++) {
        if (mbi_kinds[level->obstacles[i].kind].gimmick == id) {
            return true;
        }
    }
    return false;
}

/* Returns whether the keys of `level` contain level-wide state of `gimmick`, whose id is `id`. */
static inline bool has_global_key_field(const mb_level *level, const gimmick_descriptor *gimmick,
                                        gimmick_id id) {
    return gimmick->encode_global &&
           (gimmick->is_always_in_key || has_obstacle_with_gimmick(level, id));
}

/* Returns the number of key bytes of each obstacle that has `gimmick`. */
static inline int get_obstacle_key_length(const gimmick_descriptor *gimmick) {
    return !gimmick->encode_obstacle ? 0 : gimmick->has_wide_key ? KEY_WIDE_OBSTACLE_BYTES : 1;
}

#endif
