/* Most ticks only move the player. After each full tick, this file computes the tick range,
 * position range and buttons for which that remains true; within them a tick only compares a few
 * integers. It implements no rule: a range that is too small only costs time.
 *
 * In mb_state, the fast path applies before tick `fast_path_end`, from position `fast_path_first`
 * to `fast_path_last`, and while no button of `fast_path_wakers` is pressed. `fast_path_buttons`
 * are the buttons that move the player, and `stop_first` and `stop_last` are the positions at which
 * blockers stop the player. */
#include "core/rules/gimmicks/dispatch.h"

/* Distances in units that the player can move left [0] and right [1] without needing a full
 * tick. */
typedef struct fast_path_range {
    int units[2];
} fast_path_range;

static void limit_range(fast_path_range *range, int direction_index, int units) {
    range->units[direction_index] = get_min_int(range->units[direction_index], units);
}

/* Limits `range` so that the player, at `offset`, neither enters nor leaves the region from `first`
 * to `last`. `offset`, `first` and `last` are relative to the same slot. */
static void limit_range_by_region(fast_path_range *range, int offset, int first, int last) {
    if (offset < first) {
        limit_range(range, 1, first - offset - 1);
    } else if (offset > last) {
        limit_range(range, 0, offset - last - 1);
    } else {
        limit_range(range, 0, offset - first);
        limit_range(range, 1, last - offset);
    }
}

static inline trigger_region get_trigger_region(mb_kind kind) {
    WITH_GIMMICK_OF(kind, return gimmick->trigger;)
    return TRIGGER_NONE;
}

static void limit_range_by_obstacles(fast_path_range *range, const mb_level *level,
                                     const mb_state *state) {
    const int slot = get_player_slot(state), offset = get_player_offset(state, slot);
    limit_range(range, 0, level->next_far[0][slot] * MB_SLOT_UNITS - REACH_LIMIT_UNITS + offset);
    limit_range(range, 1, level->next_far[1][slot] * MB_SLOT_UNITS - REACH_LIMIT_UNITS - offset);
    for (uint32_t remaining = get_nearby_obstacles(level, state); remaining;
         remaining &= remaining - 1) {
        const mb_object *obstacle = &level->obstacles[find_lowest_bit(remaining)];
        const trigger_region trigger = get_trigger_region(obstacle->kind);
        if (trigger != TRIGGER_NONE) {
            const mb_reach region = trigger == TRIGGER_BODY
                                        ? mbi_reach[obstacle->kind][obstacle->slot]
                                        : (mb_reach){0, MB_TRACK_UNITS};
            limit_range_by_region(range, get_player_offset(state, obstacle->slot), region.first,
                                  region.last);
        }
    }
}

static_assert(SLOTS_PER_SIDE + 2 <= UINT64_WIDTH,
              "one side and two more slots must fit in a uint64_t");

/* Ends `range` before the nearest item in each direction. The player must not be touching an
 * item. */
static void limit_range_by_items(fast_path_range *range, const mb_state *state) {
    const int slot = get_player_slot(state), index = get_index_in_side(slot) + 1;
    const uint64_t own_side = state->solid_items[get_slot_side(slot)];
    const uint64_t other_side = state->solid_items[get_opposite_side(get_slot_side(slot))];
    /* Bit mask of the items on the player's side, and on one more slot beyond each border. */
    const uint64_t items = other_side >> (SLOTS_PER_SIDE - 1) | own_side << 1 |
                           (other_side & 1U) << (SLOTS_PER_SIDE + 1);
    const uint64_t left = items << (63 - index), right = items >> index;
    const int offset = get_player_offset(state, slot);
    if (left) {
        const int slot_distance = __builtin_clzll(left);
        const int edge = get_item_reach(wrap_slot(slot - slot_distance)).last;
        limit_range(range, 0, slot_distance * MB_SLOT_UNITS + offset - edge - 1);
    }
    if (right) {
        const int slot_distance = __builtin_ctzll(right);
        const int edge = get_item_reach(wrap_slot(slot + slot_distance)).first;
        limit_range(range, 1, slot_distance * MB_SLOT_UNITS - offset + edge - 1);
    }
}

static bool can_any_gimmick_act(const mb_level *level, const mb_state *state) {
    WITH_EACH_GIMMICK(if (CALL_HOOK(can_act, false, level, state)) { return true; })
    return false;
}

static void update_position_range(const mb_level *level, mb_state *state, bool is_free) {
    const int position = state->position;
    fast_path_range range = {
        {get_min_int(get_distance_to_border(state, -1), position),
         get_min_int(get_distance_to_border(state, 1), MB_TRACK_UNITS - 1 - position)}};
    limit_range_by_obstacles(&range, level, state);
    if (is_free) {
        state->fast_path_buttons = MB_INPUT_LEFT | MB_INPUT_RIGHT | MB_INPUT_DASH;
        if (state->held != MB_NONE) {
            state->fast_path_wakers = MB_INPUT_ACT | MB_INPUT_DROP;
        } else if (mbi_find_liftable_slot(state) != MB_NONE || can_any_gimmick_act(level, state)) {
            state->fast_path_wakers = MB_INPUT_ACT;
        } else {
            limit_range_by_items(&range, state);
        }
    }
    state->fast_path_first = (int16_t)(position - range.units[0]);
    state->fast_path_last = (int16_t)(position + range.units[1]);
    /* An obstacle with an on_collision hook needs a full tick, so the stop position is one unit
     * inside it, which is outside the range. */
    const movement_limits limits = mbi_get_movement_limits(level, state);
    int stops[2] = {0, 0};
    for (int direction_index = 0; direction_index < 2; direction_index++) {
        const bool has_collision =
            is_free && limits.blocker[direction_index] != MB_NONE &&
            has_collision_hook(level->obstacles[limits.blocker[direction_index]].kind);
        stops[direction_index] = get_min_int(limits.free_units[direction_index] + has_collision,
                                             range.units[direction_index] + 1);
    }
    state->stop_first = (int16_t)(position - stops[0]);
    state->stop_last = (int16_t)(position + stops[1]);
}

static int64_t get_next_change(const mb_level *level, const mb_state *state, bool is_free) {
    int64_t next_tick = NEVER;
    WITH_EACH_GIMMICK(next_tick = get_earlier_tick(
                          next_tick, CALL_HOOK(get_next_change, NEVER, level, state, is_free));)
    if (is_free) {
        return next_tick;
    }
    next_tick = get_earlier_tick(next_tick, get_pending_expiry(state, state->lift_end));
    next_tick = get_earlier_tick(next_tick, get_pending_expiry(state, state->stun_end));
    next_tick = get_earlier_tick(next_tick, get_knock_end_tick(state));
    return get_earlier_tick(next_tick, mbi_get_next_flight_change(state));
}

void mbi_update_fast_path(const mb_level *level, mb_state *state) {
    const bool is_free = is_free_to_act(state);
    state->fast_path_buttons = state->fast_path_wakers = 0;
    state->fast_path_first = state->fast_path_last = state->stop_first = state->stop_last =
        state->position;
    if (is_free || state->knock) {
        update_position_range(level, state, is_free);
    }
    state->fast_path_end = state->won ? 0 : get_next_change(level, state, is_free) - 1;
}
