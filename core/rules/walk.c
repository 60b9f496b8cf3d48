/* The player's movement along the track, by walking or by knock-back. */
#include "core/rules/gimmicks/dispatch.h"

movement_limits mbi_get_movement_limits(const mb_level *level, const mb_state *state) {
    movement_limits limits = {{MB_TRACK_UNITS, MB_TRACK_UNITS}, {MB_NONE, MB_NONE}};
    for (uint32_t remaining = get_nearby_obstacles(level, state); remaining;
         remaining &= remaining - 1) {
        const int index = find_lowest_bit(remaining);
        const int offset = get_player_offset(state, level->obstacles[index].slot);
        const int direction_index = offset < 0;
        int units = MB_TRACK_UNITS;
        WITH_GIMMICK_OF(level->obstacles[index].kind,
                        units = CALL_HOOK(get_free_distance, units, level, state, index, offset,
                                          direction_index ? 1 : -1);)
        if (units < limits.free_units[direction_index]) {
            limits.free_units[direction_index] = units;
            limits.blocker[direction_index] = index;
        }
    }
    return limits;
}

static bool is_stopped_by_full_side(const tick_context *context, int units, int direction) {
    const mb_state *state = context->state;
    return state->held != MB_NONE && units > get_distance_to_border(state, direction) &&
           is_side_full(context->level, state,
                        get_opposite_side(get_slot_side(get_player_slot(state))));
}

void mbi_walk_player(tick_context *context, int units, bool is_voluntary) {
    mb_state *state = context->state;
    const int direction_index = units > 0, direction = direction_index ? 1 : -1,
              requested_units = units * direction;
    const movement_limits limits = mbi_get_movement_limits(context->level, state);
    const int from_position = state->position;
    int allowed_units = get_min_int(requested_units, limits.free_units[direction_index]);
    const bool is_at_full_side = is_stopped_by_full_side(context, allowed_units, direction);
    if (is_at_full_side) {
        allowed_units = get_distance_to_border(state, direction);
    }
    state->stride = (int8_t)(allowed_units * direction);
    state->position = (int16_t)wrap_position(from_position + allowed_units * direction);
    WITH_EACH_GIMMICK(RUN_HOOK(on_player_moved, context, from_position);)
    if (is_at_full_side) {
        mbi_repel_item(context, state->held, get_player_slot(state));
    } else if (is_voluntary && allowed_units < requested_units) {
        const int blocker = limits.blocker[direction_index];
        WITH_GIMMICK_OF(context->level->obstacles[blocker].kind,
                        RUN_HOOK(on_collision, context, blocker, direction);)
    }
}
