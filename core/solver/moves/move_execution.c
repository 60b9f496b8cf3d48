/* Converts a move to per-tick inputs, and simulates them with the concrete rules. */
#include "core/solver/moves/moves.h"

enum {
    /* A move that the UFO or a wall interrupts is retried with a longer initial delay. */
    RETRY_STEP_TICKS = 12,
    RETRY_LIMIT_TICKS = 2 * MB_BEAM_TICKS,
    /* Timeout in ticks for a blocked walk; longer than any interval for which a running wall is
     * closed. */
    STALL_TICKS = MB_WALL_RISE_TICKS,
    HOLD_LIMIT_TICKS = MB_TRACK_UNITS / 2 / MB_DASH_UNITS
};

static constexpr uint32_t RETRYABLE_EVENTS = 1U << MB_EVENT_CAPTURE | 1U << MB_EVENT_SQUASH;
static constexpr uint32_t INTERRUPTING_EVENTS = 1U << MB_EVENT_CAPTURE | 1U << MB_EVENT_SQUASH |
                                                1U << MB_EVENT_BURN | 1U << MB_EVENT_REPEL |
                                                1U << MB_EVENT_KEEP;

typedef struct move_simulation {
    const mb_level *level;
    mb_state state;
    input_log log;
    uint32_t event_mask;
    mb_event outcome;
} move_simulation;

/* Plays `input` for `ticks` ticks, stopping early at a win or at an event in `stop_events`. */
static void hold_input(move_simulation *simulation, mb_input input, int64_t ticks,
                       uint32_t stop_events) {
    const int64_t start = simulation->state.tick;
    uint32_t event_mask = 0;
    while (simulation->state.tick < start + ticks && !simulation->state.won &&
           !(event_mask & stop_events)) {
        mb_events events;
        event_mask |= mb_hold(simulation->level, &simulation->state, input,
                              start + ticks - simulation->state.tick, &events);
        for (int i = 0; i < events.count; i++) {
            if (is_outcome_event(events.list[i].type)) {
                simulation->outcome = events.list[i];
            }
        }
    }
    simulation->event_mask |= event_mask;
    mbi_input_log_add_run(&simulation->log, input, simulation->state.tick - start);
}

static void wait_until_free(move_simulation *simulation) {
    for (;;) {
        const mb_man man = mb_state_man(simulation->level, &simulation->state);
        if (man.activity == MB_FREE || man.activity == MB_WON) {
            return;
        }
        const int known_ticks = get_max(man.lift_left, get_max(man.stun_left, man.ride_left));
        hold_input(simulation, 0, known_ticks > 0 ? known_ticks : MB_FLIGHT_TICKS, UINT32_MAX);
    }
}

void mbi_wait_until_free(const mb_level *level, mb_state *state, input_log *log) {
    move_simulation simulation = {.level = level, .state = *state, .log = *log};
    wait_until_free(&simulation);
    *state = simulation.state;
    *log = simulation.log;
}

static int get_distance_to_window(int position, int centre, mb_reach window, int direction) {
    const int offset = mb_position_offset(centre, position);
    if (offset >= window.first && offset <= window.last) {
        return 0;
    }
    return mb_position_wrap(direction > 0 ? window.first - offset : offset - window.last);
}

int mbi_get_distance_to_slot(int position, int slot, int direction) {
    return get_distance_to_window(position, slot * MB_SLOT_UNITS, WHOLE_SLOT, direction);
}

static bool walk_to_window(move_simulation *simulation, int slot, mb_reach window, int direction) {
    const mb_input direction_input = direction > 0 ? MB_INPUT_RIGHT : MB_INPUT_LEFT;
    const int width = window.last - window.first;
    int distance_left =
        get_distance_to_window(simulation->state.position, slot * MB_SLOT_UNITS, window, direction);
    int stalled_ticks = 0;
    while (distance_left > 0 && !simulation->state.won &&
           !(simulation->event_mask & INTERRUPTING_EVENTS) && stalled_ticks < STALL_TICKS) {
        int ticks = (distance_left + MB_DASH_UNITS - 1) / MB_DASH_UNITS;
        ticks -= ticks * MB_DASH_UNITS > distance_left + width;
        const int from = simulation->state.position;
        hold_input(simulation, ticks > 0 ? direction_input | MB_INPUT_DASH : direction_input,
                   ticks > HOLD_LIMIT_TICKS ? HOLD_LIMIT_TICKS : get_max(ticks, 1),
                   INTERRUPTING_EVENTS);
        const int moved = mb_position_wrap((simulation->state.position - from) * direction);
        distance_left -= moved;
        stalled_ticks = moved > 0 ? 0 : stalled_ticks + get_max(ticks, 1);
    }
    return distance_left <= 0 && !(simulation->event_mask & INTERRUPTING_EVENTS);
}

/* Returns `window` without the positions within reach `other` of an adjacent `other_slot`, where
 * MB_INPUT_ACT would select the wrong object. */
static mb_reach exclude_neighbor_reach(mb_reach window, int slot, int other_slot, mb_reach other) {
    const int distance = mb_position_offset(slot * MB_SLOT_UNITS, other_slot * MB_SLOT_UNITS);
    if (distance == MB_SLOT_UNITS && distance + other.first <= window.last) {
        window.last = (int16_t)(distance + other.first - 1);
    } else if (distance == -MB_SLOT_UNITS && distance + other.last >= window.first) {
        window.first = (int16_t)(distance + other.last + 1);
    }
    return window;
}

mb_reach mbi_get_move_window(const mb_level *level, const mb_state *state, mb_move move,
                             bool avoids_switches) {
    mb_reach window = WHOLE_SLOT;
    switch (move.verb) {
    case MB_MOVE_PRESS:
        return mb_kind_reach(MB_SWITCH, move.slot);
    case MB_MOVE_RIDE:
        return mb_slot_at(state->position) == move.slot
                   ? window
                   : (mb_reach){-MB_DASH_UNITS / 2, MB_DASH_UNITS / 2};
    case MB_MOVE_GO:
        return level->covering[move.slot] & level->obstacles_of_kind[MB_GOAL]
                   ? (mb_reach){-MB_DASH_UNITS, MB_DASH_UNITS}
                   : window;
    case MB_MOVE_LIFT:
        window = mb_kind_reach(MB_WATER, move.slot);
        for (int i = 0; i < level->item_count; i++) {
            const mb_item item = mb_state_item(level, state, i);
            window = item.place == MB_RESTING
                         ? exclude_neighbor_reach(window, move.slot, item.slot, WHOLE_SLOT)
                         : window;
        }
        break;
    case MB_MOVE_THROW:
        break;
    default:
        return window;
    }
    for (uint32_t mask = avoids_switches ? level->obstacles_of_kind[MB_SWITCH] : 0; mask;
         mask &= mask - 1) {
        const int slot = level->obstacles[__builtin_ctz(mask)].slot;
        window = exclude_neighbor_reach(window, move.slot, slot, mb_kind_reach(MB_SWITCH, slot));
    }
    return window;
}

static bool press_button(move_simulation *simulation, mb_input button, int pause_ticks,
                         uint32_t expected) {
    hold_input(simulation, 0, pause_ticks, INTERRUPTING_EVENTS);
    if (simulation->event_mask & INTERRUPTING_EVENTS) {
        return false;
    }
    simulation->event_mask = 0;
    hold_input(simulation, button, 1, 0);
    const bool succeeded = (simulation->event_mask & expected) != 0;
    wait_until_free(simulation);
    return succeeded && !(simulation->event_mask & 1U << MB_EVENT_CAPTURE);
}

static bool wait_for_switch_expiry(move_simulation *simulation) {
    const int64_t start = simulation->state.tick;
    if (mb_state_man(simulation->level, &simulation->state).activity == MB_FREE) {
        hold_input(simulation, 0, mb_state_switch_left(&simulation->state), 0);
    }
    wait_until_free(simulation);
    return simulation->state.tick > start;
}

static bool ride_ufo(move_simulation *simulation) {
    if (simulation->level->pad != MB_NONE && !(simulation->event_mask & 1U << MB_EVENT_CAPTURE)) {
        hold_input(simulation, 0, MB_UFO_CYCLE_TICKS, RETRYABLE_EVENTS);
    }
    wait_until_free(simulation);
    return (simulation->event_mask & 1U << MB_EVENT_RELEASE) != 0;
}

static bool press_move_button(move_simulation *simulation, mb_verb verb, move_timing timing,
                              int pause_ticks) {
    const mb_input step =
        timing.step_direction == 0
            ? 0
            : MB_INPUT_DASH | (timing.step_direction > 0 ? MB_INPUT_RIGHT : MB_INPUT_LEFT);
    switch (verb) {
    case MB_MOVE_LIFT:
        return press_button(simulation, MB_INPUT_ACT, pause_ticks, 1U << MB_EVENT_LIFT);
    case MB_MOVE_THROW:
        if (timing.outlasts_switch) {
            pause_ticks = get_max(pause_ticks, mb_state_switch_left(&simulation->state) -
                                                   MB_FLIGHT_TICKS * 3 / 2);
        }
        return press_button(simulation, MB_INPUT_ACT, pause_ticks, 1U << MB_EVENT_THROW);
    case MB_MOVE_PRESS:
        return press_button(simulation, MB_INPUT_ACT | step, pause_ticks, 1U << MB_EVENT_SWITCH_ON);
    case MB_MOVE_DROP:
        return press_button(simulation, MB_INPUT_DROP | step, pause_ticks,
                            1U << MB_EVENT_DROP | 1U << MB_EVENT_REPEL);
    default:
        return true;
    }
}

static bool try_move(move_simulation *simulation, mb_move move, move_timing timing,
                     int pause_ticks) {
    if (move.verb == MB_MOVE_WAIT) {
        return wait_for_switch_expiry(simulation);
    }
    const mb_reach window =
        timing.has_window ? timing.window
                          : mbi_get_move_window(simulation->level, &simulation->state, move, true);
    const int offset = mb_position_offset(move.slot * MB_SLOT_UNITS, simulation->state.position);
    if (mb_slot_at(simulation->state.position) == move.slot) {
        move.direction = offset < window.first ? 1 : -1;
    }
    hold_input(simulation, 0, timing.delay_ticks, INTERRUPTING_EVENTS);
    const bool arrived = walk_to_window(simulation, move.slot, window, move.direction);
    /* A capture before arrival is equivalent, unless the rest of the walk may cross a mirror. */
    const bool caught = (simulation->event_mask & 1U << MB_EVENT_CAPTURE) &&
                        (mb_slot_at(simulation->state.position) == move.slot ||
                         !simulation->level->obstacles_of_kind[MB_MIRROR]);
    if (move.verb == MB_MOVE_RIDE && (arrived || caught)) {
        return ride_ufo(simulation);
    }
    return arrived && !simulation->state.won &&
           press_move_button(simulation, move.verb, timing, pause_ticks);
}

static bool has_frozen_wall_closed(const move_simulation *simulation, const mb_state *before) {
    const int wall = simulation->outcome.target;
    return simulation->outcome.type == MB_EVENT_LATCH && simulation->outcome.kind == MB_STOP &&
           mb_state_obstacle(simulation->level, before, wall).latched == MB_RUN &&
           mb_state_obstacle(simulation->level, &simulation->state, wall).blocking;
}

static bool is_playable(const mb_level *level, const mb_state *state, mb_move move) {
    return !state->won && (move.verb == MB_MOVE_WAIT ||
                           ((unsigned)move.verb <= MB_MOVE_RIDE && move.slot >= 0 &&
                            move.slot < MB_SLOTS && (move.direction == 1 || move.direction == -1) &&
                            mb_state_man(level, state).activity == MB_FREE));
}

bool mbi_execute_move(const mb_level *level, mb_state *state, mb_move move, move_timing timing,
                      int pause_ticks, input_log *log, mb_event *outcome) {
    if (!is_playable(level, state, move)) {
        return false;
    }
    const int last_delay = timing.delay_ticks + RETRY_LIMIT_TICKS;
    for (int delay = timing.delay_ticks; delay <= last_delay; delay += RETRY_STEP_TICKS) {
        timing.delay_ticks = (int16_t)delay;
        input_run runs[MAX_RUNS_PER_MOVE];
        move_simulation simulation = {.level = level,
                                      .state = *state,
                                      .log = {.runs = runs, .capacity = MAX_RUNS_PER_MOVE},
                                      .outcome = {.type = MB_EVENT_TYPE_COUNT}};
        const bool succeeded =
            try_move(&simulation, move, timing, pause_ticks) || simulation.state.won;
        if (succeeded && !simulation.log.overflowed &&
            !has_frozen_wall_closed(&simulation, state)) {
            *state = simulation.state;
            *outcome = simulation.outcome;
            mbi_input_log_append_log(log, &simulation.log);
            return true;
        }
        if (!succeeded && !(simulation.event_mask & RETRYABLE_EVENTS)) {
            break;
        }
    }
    return false;
}

int64_t mb_move_play(const mb_level *level, mb_state *state, mb_move move, mb_input *inputs,
                     size_t capacity) {
    input_run runs[MAX_RUNS_PER_MOVE];
    input_log log = {.runs = runs, .capacity = MAX_RUNS_PER_MOVE};
    mb_event outcome;
    if (!mbi_execute_move(level, state, move, (move_timing){}, 0, &log, &outcome)) {
        return MB_NONE;
    }
    mbi_input_log_copy_inputs(&log, inputs, capacity);
    return log.ticks;
}

size_t mb_moves_expand(const mb_level *level, const mb_state *state, mb_move *moves,
                       mb_state *results) {
    return mb_moves_expand_selected(level, state, moves, mb_moves_list(level, state, moves),
                                    results);
}

size_t mb_moves_expand_selected(const mb_level *level, const mb_state *state, mb_move *moves,
                                size_t count, mb_state *results) {
    const mb_state from = *state;
    size_t succeeded = 0;
    for (size_t i = 0; i < count; i++) {
        results[succeeded] = from;
        if (mb_move_play(level, &results[succeeded], moves[i], nullptr, 0) != MB_NONE) {
            moves[succeeded++] = moves[i];
        }
    }
    return succeeded;
}
