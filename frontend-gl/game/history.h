/* The input log of one level, with a cursor for undo, redo and seeking. Moving the cursor keeps the
 * log; recording a new tick discards everything after the cursor. */
#ifndef GAME_HISTORY_H
#define GAME_HISTORY_H

#include "base/dynamic_array.h"
#include "mobyrinth.h"

enum { HISTORY_SNAPSHOT_TICKS = 256 };

typedef struct history_event {
    int32_t tick; /* the state's tick before the step that caused the event */
    mb_event_type type;
    mb_kind kind;
} history_event;

/* A target for undo: the state before an action that walking back cannot reverse. */
typedef struct undo_point {
    int32_t tick;       /* the tick that undo seeks to */
    int32_t cause_tick; /* the tick of the action; later than `tick` for a hazard */
} undo_point;

/* The inputs from the level's start. Each retry begins a new attempt. */
typedef struct history_attempt {
    ARRAY_OF(mb_input) inputs;
    /* The state at each tick that is a multiple of HISTORY_SNAPSHOT_TICKS. */
    ARRAY_OF(mb_state) snapshots;
    ARRAY_OF(history_event) events;
    ARRAY_OF(undo_point) undo_points;
    bool is_assisted; /* a hint from the solver was shown during this attempt */
} history_attempt;

typedef struct history {
    const mb_level *level;
    mb_state state; /* the state at the cursor; the cursor is state.tick */
    ARRAY_OF(history_attempt) attempts;
    size_t attempt_index;
} history;

/* A state, and the inputs that lead from it to the cursor. */
typedef struct history_span {
    mb_state start_state;
    /* The span's inputs, valid until the history changes; nullptr if `input_count` is 0. */
    const mb_input *inputs;
    size_t input_count;
} history_span;

/* `level` must outlive `timeline`. Returns false if memory runs out. */
bool history_init(history *timeline, const mb_level *level);
void history_free(history *timeline);

/* Returns the attempt that contains the cursor. Its first state.tick inputs lead to
 * timeline->state. */
const history_attempt *history_get_attempt(const history *timeline);
/* Returns the number of ticks in the current attempt. */
int64_t history_get_length(const history *timeline);
/* These functions count the events or undo points of the current attempt whose tick is less than
 * `tick`. */
size_t history_count_events_before(const history *timeline, int64_t tick);
size_t history_count_undo_points_before(const history *timeline, int64_t tick);

/* Plays `input` as a new tick. Returns false, and changes nothing, if the level is won, the attempt
 * has MB_MAX_REPLAY_TICKS ticks or memory runs out. */
bool history_record_tick(history *timeline, mb_input input, mb_events *events);
/* Plays the recorded input at the cursor. Returns false at the end of the attempt. */
bool history_replay_tick(history *timeline, mb_events *events);

/* These functions clamp `tick` to the current attempt, and simulate at most HISTORY_SNAPSHOT_TICKS
 * ticks. */
mb_state history_get_state_at(const history *timeline, int64_t tick);
void history_seek_to_tick(history *timeline, int64_t tick);
/* Returns the last `tick_count` ticks before the cursor, or fewer if the attempt is shorter. */
history_span history_get_recent_span(const history *timeline, int64_t tick_count);

/* Discards everything after the cursor, and records the `count` `inputs` as a new attempt, or as
 * the current one if that is empty. Ignores inputs after a win. Fails as history_record_tick does.
 */
bool history_append_attempt(history *timeline, const mb_input *inputs, size_t count);
/* Sets is_assisted of the current attempt. */
void history_mark_assisted(history *timeline);

/* Restart, undo and redo return whether the cursor of `timeline` moved. */
bool history_restart_attempt(history *timeline);
bool history_undo_action(history *timeline);
bool history_redo_action(history *timeline);

#endif
