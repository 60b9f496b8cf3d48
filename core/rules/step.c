/* The order of operations in a tick, and the functions that play many ticks. */
#include <string.h>

#include "core/rules/fast_tick.h"
#include "core/rules/gimmicks/dispatch.h"

void mb_state_start(const mb_level *level, mb_state *state) {
    memset(state, 0, sizeof *state);
    memset(state->item_places, LOCATION_GONE, sizeof state->item_places);
    state->position = (int16_t)(level->start * MB_SLOT_UNITS);
    state->facing = 1;
    state->held = state->flying = MB_NONE;
    for (int i = 0; i < level->item_count; i++) {
        if (level->items[i].ghost) {
            state->item_places[i] = (uint8_t)level->items[i].slot;
        } else {
            mbi_move_item(state, i, level->items[i].slot);
        }
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        const mb_kind kind = level->obstacles[i].kind;
        const gimmick_descriptor *gimmick = get_gimmick(kind);
        state->obstacle_values[i] = CALL_HOOK(get_initial_value, 0, kind);
    }
    mbi_update_fast_path(level, state);
}

static void handle_act_button(tick_context *context) {
    WITH_EACH_GIMMICK(if (CALL_HOOK(can_act, false, context->level, context->state)) {
        gimmick->on_act(context);
        return;
    })
    (context->state->held != MB_NONE ? mbi_throw_item : mbi_lift_item)(context);
}

static void apply_input(tick_context *context, mb_input input) {
    mb_state *state = context->state;
    if (input & MB_INPUT_ACT) {
        handle_act_button(context);
    } else if (input & MB_INPUT_DROP) {
        mbi_drop_item(context);
    }
    const int units = STRIDE_UNITS[input & WALKING_BUTTONS];
    if (is_free_to_act(state) && units != 0) {
        update_facing(state, units);
        mbi_walk_player(context, units, true);
    }
}

/* Marks the level as won if the player touches a goal. Returns true in that case. */
static bool resolve_goal_contact(tick_context *context) {
    const int goal = find_touched_obstacle(context->level, context->state, MB_GOAL);
    if (goal != MB_NONE) {
        context->state->won = true;
        emit_event(context, MB_EVENT_WIN, MB_NONE, MB_NONE, goal);
    }
    return goal != MB_NONE;
}

static void advance_world(tick_context *context) {
    mb_state *state = context->state;
    bool was_pushed = false;
    WITH_EACH_GIMMICK(was_pushed |= CALL_HOOK(advance_before_flight, false, context);)
    if (was_pushed && resolve_goal_contact(context)) {
        return;
    }
    if (state->knock && state->tick == get_knock_end_tick(state)) {
        state->knock = 0;
    }
    if (state->flying != MB_NONE) {
        mbi_advance_flight(context);
    }
    WITH_EACH_GIMMICK(RUN_HOOK(advance_after_flight, context);)
}

[[gnu::noinline]] static uint32_t run_full_tick(const mb_level *level, mb_state *state,
                                                mb_input input, mb_events *events) {
    if (state->won) {
        return 0;
    }
    tick_context context = {level, state, events, 0};
    state->stride = 0;
    if (is_free_to_act(state)) {
        apply_input(&context, input);
    } else if (state->knock) {
        mbi_walk_player(&context, state->knock * MB_KNOCK_UNITS, false);
    }
    state->tick++;
    if (!resolve_goal_contact(&context)) {
        advance_world(&context);
    }
    mbi_update_fast_path(level, state);
    return context.event_mask;
}

static inline uint32_t run_tick(const mb_level *level, mb_state *state, mb_input input,
                                mb_events *events) {
    return try_fast_tick(state, input) ? 0 : run_full_tick(level, state, input, events);
}

uint32_t mb_step(const mb_level *level, mb_state *state, mb_input input, mb_events *events) {
    if (events) {
        events->count = 0;
    }
    return run_tick(level, state, input, events);
}

/* Plays, in constant time, as many of `ticks` as the fast path allows. Returns the number
 * played. */
static int64_t skip_fast_path_ticks(mb_state *state, mb_input input, int64_t ticks) {
    if (!can_use_fast_path(state, input)) {
        return 0;
    }
    ticks = get_earlier_tick(ticks, state->fast_path_end - state->tick);
    const int units =
        STRIDE_UNITS[input & state->fast_path_buttons] + state->knock * MB_KNOCK_UNITS;
    const int range_end = units > 0 ? state->fast_path_last : state->fast_path_first;
    const bool is_blocked_in_range =
        units > 0 ? state->stop_last <= range_end : state->stop_first >= range_end;
    if (units != 0 && !is_blocked_in_range) {
        ticks = get_earlier_tick(ticks, (range_end - state->position) / units);
    }
    state->position = (int16_t)clamp_to_blockers(
        state, state->position + units * (int)get_earlier_tick(ticks, MB_TRACK_UNITS));
    state->tick += ticks;
    return ticks;
}

uint32_t mb_hold(const mb_level *level, mb_state *state, mb_input input, int64_t ticks,
                 mb_events *events) {
    uint32_t event_mask = 0;
    if (events) {
        events->count = 0;
    }
    while (ticks > 0 && !event_mask && !state->won) {
        ticks -= skip_fast_path_ticks(state, input, ticks - 1) + 1;
        event_mask = run_tick(level, state, input, events);
    }
    return event_mask;
}

uint32_t mb_play(const mb_level *level, mb_state *state, const mb_input *inputs, size_t count) {
    uint32_t event_mask = 0;
    for (size_t i = 0; i < count && !state->won; i++) {
        event_mask |= run_tick(level, state, inputs[i], nullptr);
    }
    return event_mask;
}

enum { PREFETCHED_STATES = 32 };

void mb_step_many(const mb_level *level, mb_state *states, const mb_input *inputs, size_t count,
                  int32_t ticks, uint32_t *happened) {
    for (size_t i = 0; i < count; i++) {
        mb_state *state = &states[i];
        /* The stride between states is too large for the hardware prefetcher. */
        const mb_state *prefetched =
            i + PREFETCHED_STATES < count ? state + PREFETCHED_STATES : state;
        __builtin_prefetch(&prefetched->tick, 1);
        __builtin_prefetch(&prefetched->fast_path_end, 1);
        uint32_t event_mask = 0;
        if (ticks == 1) {
            event_mask = run_tick(level, state, inputs[i], nullptr);
        } else {
            const int64_t end = state->tick + ticks;
            while (state->tick < end && !state->won) {
                event_mask |= mb_hold(level, state, inputs[i], end - state->tick, nullptr);
            }
        }
        if (happened) {
            happened[i] = event_mask;
        }
    }
}
