/* The public lower bound and walking times, which are queries of the solver's relaxation. */
#include "core/solver/moves/moves.h"
#include "core/solver/relaxed/relaxed.h"

static_assert((unsigned)MB_DEAD_END == DEAD_END, "mbi_estimate_throws must return MB_DEAD_END");

/* Returns `state` advanced until the player is free or has won. */
static mb_state play_until_free(const mb_level *level, const mb_state *state) {
    mb_state result = *state;
    mbi_wait_until_free(level, &result, &(input_log){});
    return result;
}

void mb_states_estimate_throws(const mb_level *level, const mb_state *states, size_t count,
                               uint8_t *estimates) {
    relaxed_model model;
    mbi_init_relaxed_model(&model, level);
    for (size_t i = 0; i < count; i++) {
        const mb_state state = play_until_free(level, &states[i]);
        mbi_reclaim_set_ids(&model);
        relaxed_state relaxed = mbi_make_relaxed_state(&model, &state);
        mbi_canonicalize_state(&model, &relaxed);
        estimates[i] = state.won ? 0 : (uint8_t)mbi_estimate_throws(&model, &relaxed);
    }
}

int mb_state_estimate_throws(const mb_level *level, const mb_state *state) {
    uint8_t estimate = 0;
    mb_states_estimate_throws(level, state, 1, &estimate);
    return estimate;
}

bool mb_state_is_dead_end(const mb_level *level, const mb_state *state) {
    return mb_state_estimate_throws(level, state) == MB_DEAD_END;
}

/* Returns the slots that the player of `state` can enter by walking only in `direction`, which is
 * LEFT or RIGHT, and the other slots of the initial zone. */
static slot_set find_slots_in_direction(relaxed_model *model, const relaxed_state *state,
                                        int direction) {
    const reachable_region *region = mbi_get_region(model, state);
    slot_set slots = slot_set_make_empty();
    for (int zone = state->zone, count = 0; count < model->graph.count; count++) {
        const track_zone *current = &model->graph.zones[zone];
        slots = slot_set_union(
            slots, mbi_get_window_slots(get_standable_window(current, region->blocking)));
        if (!mbi_can_cross(model, region, zone, direction)) {
            break;
        }
        zone = current->neighbors[direction];
    }
    return slots;
}

void mb_state_get_walk_ticks(const mb_level *level, const mb_state *state, int32_t *ticks) {
    const mb_state free_state = play_until_free(level, state);
    const int busy_ticks = (int)(free_state.tick - state->tick);
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        ticks[slot] = slot == get_slot_at_position(free_state.position) ? busy_ticks : MB_NONE;
    }
    relaxed_model model;
    mbi_init_relaxed_model(&model, level);
    const relaxed_state relaxed = mbi_make_relaxed_state(&model, &free_state);
    for (int direction = LEFT; direction <= RIGHT && !free_state.won; direction++) {
        slot_set slots = find_slots_in_direction(&model, &relaxed, direction);
        while (slot_set_has_any(slots)) {
            const int slot = pop_slot(&slots);
            const int arrival =
                busy_ticks + count_dash_ticks(mbi_get_distance_to_slot(
                                 free_state.position, slot, direction == RIGHT ? 1 : -1));
            if (ticks[slot] == MB_NONE || arrival < ticks[slot]) {
                ticks[slot] = arrival;
            }
        }
    }
}

size_t mb_state_list_reachable_slots(const mb_level *level, const mb_state *state, int32_t *slots) {
    int32_t ticks[MB_SLOTS];
    mb_state_get_walk_ticks(level, state, ticks);
    size_t count = 0;
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        if (ticks[slot] != MB_NONE) {
            slots[count++] = slot;
        }
    }
    return count;
}
