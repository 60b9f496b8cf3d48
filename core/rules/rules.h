/* Accessors and functions shared by the files of the rules. A timer is stored as the tick on which
 * it expires, so that an idle tick has nothing to decrement. */
#ifndef CORE_RULES_RULES_H
#define CORE_RULES_RULES_H

#include "core/rules/kinds.h"
#include "core/track/slots.h"

/* An element of mb_state.item_places is a slot or one of these values. */
enum { LOCATION_HELD = MB_SLOTS, LOCATION_AIR, LOCATION_GONE };

static constexpr int64_t NEVER = INT64_MAX;

/* The limits of the packed fields of mb_level and mb_state. */
static_assert(MB_MAX_ITEMS <= UINT32_WIDTH, "an item mask must fit in a uint32_t");
static_assert(MB_MAX_OBSTACLES <= UINT32_WIDTH, "an obstacle mask must fit in a uint32_t");
static_assert(MB_EVENT_TYPE_COUNT <= UINT32_WIDTH, "an event mask must fit in a uint32_t");
static_assert(LOCATION_GONE <= UINT8_MAX, "an item's location must fit in a uint8_t");
static_assert(MB_SLOTS + NEARBY_SLOTS <= UINT8_MAX, "mb_level.next_far must fit in a uint8_t");
static_assert(MB_TRACK_UNITS <= INT16_MAX, "a position must fit in an int16_t");
static_assert(MB_WALK_UNITS <= INT8_MAX && MB_DASH_UNITS <= INT8_MAX && MB_KNOCK_UNITS <= INT8_MAX,
              "the distance moved in one tick must fit in mb_state.stride");
static_assert(REACH_LIMIT_UNITS + HALF_SLOT_UNITS + MB_DASH_UNITS <=
                  (NEARBY_SLOTS + 1) * MB_SLOT_UNITS,
              "one step must not reach an obstacle that is more than NEARBY_SLOTS away");

/* The arguments and the result of the tick in progress. */
typedef struct tick_context {
    const mb_level *level;
    mb_state *state;
    mb_events *events; /* receives the tick's events; may be nullptr */
    uint32_t event_mask;
} tick_context;

/* The limits of the player's movement. Index 0 is leftward and index 1 is rightward. */
typedef struct movement_limits {
    int free_units[2];
    int blocker[2]; /* the index of the obstacle at the limit, or MB_NONE */
} movement_limits;

static inline int get_min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int64_t get_earlier_tick(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* Returns the index of the lowest set bit of `mask`, which must not be 0. */
static inline int find_lowest_bit(uint32_t mask) {
    return __builtin_ctz(mask);
}

/* ---- Timers ---- */

/* Returns the number of ticks until `end_tick`, or 0 if it has passed. */
static inline int count_ticks_until(const mb_state *state, int64_t end_tick) {
    return end_tick > state->tick ? (int)(end_tick - state->tick) : 0;
}

/* Returns `end_tick` if it is in the future, and otherwise NEVER. */
static inline int64_t get_pending_expiry(const mb_state *state, int64_t end_tick) {
    return end_tick > state->tick ? end_tick : NEVER;
}

/* ---- The player ---- */

static inline int get_player_slot(const mb_state *state) {
    return get_slot_at_position(state->position);
}

/* Returns the player's signed offset from the centre of `slot`, in units. */
static inline int get_player_offset(const mb_state *state, int slot) {
    return get_position_offset(slot * MB_SLOT_UNITS, state->position);
}

static inline bool is_player_within_reach(const mb_state *state, int slot, mb_reach reach) {
    const int offset = get_player_offset(state, slot);
    return offset >= reach.first && offset <= reach.last;
}

/* Returns whether the player responds to input: no flight, ride, lift or stun is in progress. */
static inline bool is_free_to_act(const mb_state *state) {
    return state->flying == MB_NONE && state->ride_end == 0 && state->tick >= state->lift_end &&
           state->tick >= state->stun_end;
}

/* Returns how far the player can move in `direction` (-1 or 1) without changing sides. */
static inline int get_distance_to_border(const mb_state *state, int direction) {
    const int slot = get_player_slot(state);
    const int left_distance =
        get_index_in_side(slot) * MB_SLOT_UNITS + HALF_SLOT_UNITS + get_player_offset(state, slot);
    return direction < 0 ? left_distance : SLOTS_PER_SIDE * MB_SLOT_UNITS - 1 - left_distance;
}

/* Stuns the player from `start_tick`. `knock_direction` is -1 or 1, or 0 for no knock-back. */
static inline void stun_player(mb_state *state, int64_t start_tick, int knock_direction) {
    state->stun_end = start_tick + MB_STUN_TICKS;
    state->knock = (int8_t)knock_direction;
}

static inline int64_t get_knock_end_tick(const mb_state *state) {
    return state->knock ? state->stun_end - MB_STUN_TICKS + MB_KNOCK_TICKS : NEVER;
}

/* ---- Obstacles ---- */

static inline bool has_solid_ghosts(const mb_state *state) {
    return state->switch_end != 0;
}

/* Returns the mask of the obstacles that are neither removed nor inactive ghosts. */
static inline uint32_t get_solid_obstacles(const mb_level *level, const mb_state *state) {
    return ~(state->gone_obstacles | (has_solid_ghosts(state) ? 0 : level->ghost_obstacles));
}

/* Returns the mask of the solid obstacles within NEARBY_SLOTS of the player's slot. */
static inline uint32_t get_nearby_obstacles(const mb_level *level, const mb_state *state) {
    return level->nearby[get_player_slot(state)] & get_solid_obstacles(level, state);
}

/* Returns the index of the first solid obstacle of `kind` that the player touches, or MB_NONE. */
static inline int find_touched_obstacle(const mb_level *level, const mb_state *state,
                                        mb_kind kind) {
    for (uint32_t remaining = get_nearby_obstacles(level, state) & level->obstacles_of_kind[kind];
         remaining; remaining &= remaining - 1) {
        const int index = find_lowest_bit(remaining), slot = level->obstacles[index].slot;
        if (is_player_within_reach(state, slot, mbi_reach[kind][slot])) {
            return index;
        }
    }
    return MB_NONE;
}

/* ---- Items ---- */

static inline mb_kind get_item_kind(const mb_level *level, const mb_state *state, int item) {
    const mb_kind kind = level->items[item].kind, opposite = mbi_kinds[kind].opposite;
    return state->flipped_items >> item & 1U ? opposite : kind;
}

static inline bool has_solid_item(const mb_state *state, int slot) {
    return (state->solid_items[get_slot_side(slot)] & get_slot_bit(slot)) != 0;
}

static inline bool is_side_full(const mb_level *level, const mb_state *state, int side) {
    return mb_state_load(level, state, (mb_side)side) >= level->capacity;
}

/* ---- events.c ---- */

/* Appends an event to context->events. The parameters are those of emit_event. */
void mbi_append_event(const tick_context *context, mb_event_type type, int item, int slot,
                      int target);

/* Adds an event to the tick. `target` is an obstacle index, or an item index for MB_EVENT_CANCEL.
 * A `slot` of MB_NONE means the player's slot. */
static inline void emit_event(tick_context *context, mb_event_type type, int item, int slot,
                              int target) {
    context->event_mask |= 1U << type;
    if (context->events) {
        mbi_append_event(context, type, item, slot, target);
    }
}

/* ---- items.c ---- */

/* Returns the index of the first item whose location is `slot`, or MB_NONE. */
int mbi_find_item_on_slot(const mb_state *state, int slot);
/* Moves `item` to `location`, a slot or a LOCATION_ value, and ends the item's lift or flight. */
void mbi_move_item(mb_state *state, int item, int location);
/* Returns the slot of the nearest solid item that the player touches, or MB_NONE. */
int mbi_find_liftable_slot(const mb_state *state);
void mbi_lift_item(tick_context *context);
void mbi_drop_item(tick_context *context);

/* ---- flight.c ---- */

void mbi_throw_item(tick_context *context);
/* Starts a flight of `item`. `flight_type` is MB_THROWN, MB_BOUNCING or MB_HOPPING. */
void mbi_start_flight(mb_state *state, int item, mb_place flight_type, int from_slot, int to_slot);
void mbi_advance_flight(tick_context *context);
/* Returns the tick on which the item in flight next flips or lands, or NEVER. */
int64_t mbi_get_next_flight_change(const mb_state *state);

/* ---- repel.c ---- */

/* Starts a hop of `item` from `from_slot` to the free slot nearest to the player. If there is none,
 * makes the player hold `item` and returns false. */
bool mbi_repel_item(tick_context *context, int item, int from_slot);

/* ---- walk.c ---- */

movement_limits mbi_get_movement_limits(const mb_level *level, const mb_state *state);
/* Moves the player by at most the signed distance `units`. `is_voluntary` is false for knock-back.
 */
void mbi_walk_player(tick_context *context, int units, bool is_voluntary);

/* ---- fast_path.c ---- */

/* Recomputes the fast_path_ and stop_ fields of `state`; required after any other change to
 * `state`. */
void mbi_update_fast_path(const mb_level *level, mb_state *state);

#endif
