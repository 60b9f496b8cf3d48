/* The last SCENE_HISTORY_TICKS ticks of play. A frame is a pure function of this value, so the
 * camera, animations and particles are identical after a seek and in continuous play. */
#ifndef SCENE_STATE_HISTORY_H
#define SCENE_STATE_HISTORY_H

#include "mobyrinth.h"

enum {
    SCENE_HISTORY_TICKS = 256, /* the maximum duration of any animation */
    SCENE_HISTORY_EVENTS = 64
};

typedef struct player_sample {
    int16_t position; /* track position as drawn; interpolated towards the pad during a UFO ride */
    int8_t stride, facing;
    uint8_t activity;
    bool is_holding;
} player_sample;

typedef struct event_record {
    mb_event event;
    int64_t tick;      /* tick of the first state that includes the event */
    int32_t position;  /* the player's position */
    bool was_held;     /* the player held the item before the event */
    bool was_reversed; /* the event reversed a gate's direction */
} event_record;

/* Copyable by assignment. `state` is public; the other fields are private to scene/. */
typedef struct scene_history {
    mb_state state, previous;
    int64_t first_tick;
    player_sample samples[SCENE_HISTORY_TICKS];
    event_record events[SCENE_HISTORY_EVENTS];
    int64_t event_count;
} scene_history;

/* Clears `history` and makes `state` its only entry. */
void scene_history_reset(scene_history *history, const mb_level *level, const mb_state *state);
/* Appends the result of one mb_step. Resets `history` if `state` is not the next or the same
 * tick. */
void scene_history_record_tick(scene_history *history, const mb_level *level, const mb_state *state,
                               const mb_events *events);
/* Ages the samples and events of `history` by one tick in which the world does not advance, so that
 * effects finish and the camera settles while the clock is stopped. */
void scene_history_record_pause(scene_history *history);
/* Rebuilds `history` after a seek by simulating `inputs` from `snapshot`. The result is exact if
 * `count` >= SCENE_HISTORY_TICKS or `snapshot` is the level's initial state. */
void scene_history_rebuild(scene_history *history, const mb_level *level, const mb_state *snapshot,
                           const mb_input *inputs, size_t count);

#endif
