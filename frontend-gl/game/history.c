#include "frontend-gl/game/history.h"

#include "frontend-gl/game/preview.h"

#include <stdlib.h>

#define EVENT_BIT(name) (1U << MB_EVENT_##name)
static constexpr uint32_t ACTION_EVENTS = EVENT_BIT(LIFT) | EVENT_BIT(THROW) | EVENT_BIT(DROP) |
                                          EVENT_BIT(REPEL) | EVENT_BIT(SWITCH_ON) |
                                          EVENT_BIT(MIRROR);
static constexpr uint32_t HAZARD_EVENTS = EVENT_BIT(BURN) | EVENT_BIT(SQUASH) | EVENT_BIT(CAPTURE);

/* Number of ticks by which a hazard's undo point precedes the hazard, so that the player can avoid
 * it. */
enum { HAZARD_REACTION_TICKS = 40 };

static history_attempt *get_mutable_attempt(history *timeline) {
    return &timeline->attempts.items[timeline->attempt_index];
}

const history_attempt *history_get_attempt(const history *timeline) {
    return &timeline->attempts.items[timeline->attempt_index];
}

int64_t history_get_length(const history *timeline) {
    return (int64_t)history_get_attempt(timeline)->inputs.count;
}

static void truncate_attempts(history *timeline, size_t count) {
    while (timeline->attempts.count > count) {
        history_attempt *attempt = &timeline->attempts.items[--timeline->attempts.count];
        free(attempt->inputs.items);
        free(attempt->snapshots.items);
        free(attempt->events.items);
        free(attempt->undo_points.items);
    }
}

static bool begin_attempt(history *timeline) {
    if (!ARRAY_RESERVE(&timeline->attempts, 1)) {
        return false;
    }
    timeline->attempt_index = timeline->attempts.count++;
    *get_mutable_attempt(timeline) = (history_attempt){};
    mb_state_start(timeline->level, &timeline->state);
    return true;
}

bool history_init(history *timeline, const mb_level *level) {
    *timeline = (history){.level = level};
    return begin_attempt(timeline);
}

void history_free(history *timeline) {
    truncate_attempts(timeline, 0);
    free(timeline->attempts.items);
    *timeline = (history){};
}

/* Binary search: returns how many of the `count` ascending values, which start at `first` and are
 * `stride_bytes` apart, are less than `tick`. */
static size_t find_lower_bound(const int32_t *first, size_t stride_bytes, size_t count,
                               int64_t tick) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (first[middle * (stride_bytes / sizeof *first)] < tick) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

#define COUNT_ITEMS_BEFORE(array, field, tick)                                                     \
    ((array).count                                                                                 \
         ? find_lower_bound(&(array).items->field, sizeof *(array).items, (array).count, tick)     \
         : 0)

size_t history_count_events_before(const history *timeline, int64_t tick) {
    return COUNT_ITEMS_BEFORE(history_get_attempt(timeline)->events, tick, tick);
}

size_t history_count_undo_points_before(const history *timeline, int64_t tick) {
    return COUNT_ITEMS_BEFORE(history_get_attempt(timeline)->undo_points, tick, tick);
}

static void truncate_at_cursor(history *timeline) {
    history_attempt *attempt = get_mutable_attempt(timeline);
    int64_t tick = timeline->state.tick;
    truncate_attempts(timeline, timeline->attempt_index + 1);
    if (tick == history_get_length(timeline)) {
        return;
    }
    attempt->inputs.count = (size_t)tick;
    attempt->snapshots.count = (size_t)(tick + HISTORY_SNAPSHOT_TICKS - 1) / HISTORY_SNAPSHOT_TICKS;
    attempt->events.count = history_count_events_before(timeline, tick);
    attempt->undo_points.count = COUNT_ITEMS_BEFORE(attempt->undo_points, cause_tick, tick);
}

/* Appends an undo point if the step from `previous` to timeline->state was an action or a hazard.
 */
static void record_undo_point(history *timeline, const mb_state *previous, uint32_t event_mask) {
    uint32_t gates = get_covering_gates(timeline->level, &timeline->state);
    bool enters_gate = gates && (gates & ~get_covering_gates(timeline->level, previous));
    if (!(enters_gate || (event_mask & (ACTION_EVENTS | HAZARD_EVENTS))) ||
        mb_state_man(timeline->level, previous).activity != MB_FREE) {
        return;
    }
    history_attempt *attempt = get_mutable_attempt(timeline);
    size_t count = attempt->undo_points.count++;
    int32_t cause_tick = (int32_t)previous->tick;
    int32_t min_tick = count ? attempt->undo_points.items[count - 1].cause_tick + 1 : 0;
    int32_t tick = event_mask & HAZARD_EVENTS ? cause_tick - HAZARD_REACTION_TICKS : cause_tick;
    attempt->undo_points.items[count] =
        (undo_point){.tick = tick > min_tick ? tick : min_tick, .cause_tick = cause_tick};
}

bool history_record_tick(history *timeline, mb_input input, mb_events *events) {
    history_attempt *attempt = get_mutable_attempt(timeline);
    if (timeline->state.won || timeline->state.tick >= MB_MAX_REPLAY_TICKS ||
        !ARRAY_RESERVE(&attempt->inputs, 1) || !ARRAY_RESERVE(&attempt->snapshots, 1) ||
        !ARRAY_RESERVE(&attempt->events, MB_MAX_EVENTS) ||
        !ARRAY_RESERVE(&attempt->undo_points, 1)) {
        return false;
    }
    truncate_at_cursor(timeline);
    mb_state previous = timeline->state;
    if (previous.tick % HISTORY_SNAPSHOT_TICKS == 0) {
        attempt->snapshots.items[attempt->snapshots.count++] = previous;
    }
    attempt->inputs.items[attempt->inputs.count++] = input;
    record_undo_point(timeline, &previous,
                      mb_step(timeline->level, &timeline->state, input, events));
    for (int i = 0; i < events->count; i++) {
        const mb_event *event = &events->list[i];
        attempt->events.items[attempt->events.count++] =
            (history_event){(int32_t)previous.tick, event->type, event->kind};
    }
    return true;
}

bool history_replay_tick(history *timeline, mb_events *events) {
    if (timeline->state.tick >= history_get_length(timeline)) {
        return false;
    }
    mb_step(timeline->level, &timeline->state,
            history_get_attempt(timeline)->inputs.items[timeline->state.tick], events);
    return true;
}

mb_state history_get_state_at(const history *timeline, int64_t tick) {
    const history_attempt *attempt = history_get_attempt(timeline);
    mb_state state;
    tick = tick < history_get_length(timeline) ? tick : history_get_length(timeline);
    if (tick <= 0) {
        mb_state_start(timeline->level, &state);
        return state;
    }
    state = attempt->snapshots.items[(tick - 1) / HISTORY_SNAPSHOT_TICKS];
    mb_play(timeline->level, &state, attempt->inputs.items + state.tick,
            (size_t)(tick - state.tick));
    return state;
}

void history_seek_to_tick(history *timeline, int64_t tick) {
    timeline->state = history_get_state_at(timeline, tick);
}

history_span history_get_recent_span(const history *timeline, int64_t tick_count) {
    history_span span = {.start_state =
                             history_get_state_at(timeline, timeline->state.tick - tick_count)};
    span.input_count = (size_t)(timeline->state.tick - span.start_state.tick);
    if (span.input_count > 0) {
        span.inputs = history_get_attempt(timeline)->inputs.items + span.start_state.tick;
    }
    return span;
}

/* Returns true if no input before the cursor has a button other than dash. */
static bool is_attempt_idle(const history *timeline) {
    const history_attempt *attempt = history_get_attempt(timeline);
    for (int64_t tick = 0; tick < timeline->state.tick; tick++) {
        if (attempt->inputs.items[tick] & ~MB_INPUT_DASH) {
            return false;
        }
    }
    return true;
}

bool history_restart_attempt(history *timeline) {
    if (is_attempt_idle(timeline)) {
        bool has_moved = timeline->state.tick > 0;
        history_seek_to_tick(timeline, 0);
        return has_moved;
    }
    truncate_at_cursor(timeline);
    return begin_attempt(timeline);
}

bool history_append_attempt(history *timeline, const mb_input *inputs, size_t count) {
    truncate_at_cursor(timeline);
    bool is_recorded = timeline->state.tick == 0 || begin_attempt(timeline);
    for (size_t i = 0; i < count && is_recorded && !timeline->state.won; i++) {
        mb_events events;
        is_recorded = history_record_tick(timeline, inputs[i], &events);
    }
    return is_recorded;
}

void history_mark_assisted(history *timeline) {
    get_mutable_attempt(timeline)->is_assisted = true;
}

bool history_undo_action(history *timeline) {
    size_t count = history_count_undo_points_before(timeline, timeline->state.tick);
    if (count > 0) {
        history_seek_to_tick(timeline,
                             history_get_attempt(timeline)->undo_points.items[count - 1].tick);
    } else if (timeline->attempt_index > 0 && is_attempt_idle(timeline)) {
        timeline->attempt_index--;
        history_seek_to_tick(timeline, history_get_length(timeline));
    } else if (timeline->state.tick > 0) {
        history_seek_to_tick(timeline, 0);
    } else {
        return false;
    }
    return true;
}

bool history_redo_action(history *timeline) {
    const history_attempt *attempt = history_get_attempt(timeline);
    size_t next_index = history_count_undo_points_before(timeline, timeline->state.tick + 1);
    if (next_index < attempt->undo_points.count) {
        history_seek_to_tick(timeline, attempt->undo_points.items[next_index].tick);
    } else if (timeline->state.tick < history_get_length(timeline)) {
        history_seek_to_tick(timeline, history_get_length(timeline));
    } else if (timeline->attempt_index + 1 < timeline->attempts.count) {
        timeline->attempt_index++;
        history_seek_to_tick(timeline, 0);
    } else {
        return false;
    }
    return true;
}
