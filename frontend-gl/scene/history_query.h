/* Queries of a scene_history at a time, in ticks, that may be fractional or after the last tick. */
#ifndef SCENE_HISTORY_QUERY_H
#define SCENE_HISTORY_QUERY_H

#include "frontend-gl/scene/ease.h"
#include "frontend-gl/scene/state_history.h"

/* The age returned for an event that is absent from the history. */
static constexpr float EXPIRED_AGE = (float)SCENE_HISTORY_TICKS - 2;

/* The ticks of a UFO ride during which the UFO moves along the track. */
static constexpr interval RIDE_TRAVEL = {45, MB_RIDE_TICKS - 45};

typedef struct history_cursor {
    const scene_history *history;
    double now;
} history_cursor;

typedef struct aged_event {
    float age; /* age in ticks, or EXPIRED_AGE */
    event_record record;
} aged_event;

/* Initialises `history`, without a level, to a player who is idle at `position`. */
void scene_history_init_idle(scene_history *history, int position);

player_sample cursor_get_sample(history_cursor cursor, int ticks_ago);
/* Returns the player's interpolated position, which may be slightly outside 0..MB_TRACK_UNITS. */
float cursor_get_position(history_cursor cursor, int ticks_ago);
/* Returns `get_value` of the player's samples, filtered by a critically damped spring. The result
 * lags a linear change by about `lag` ticks. */
float cursor_smooth_value(history_cursor cursor, float (*get_value)(player_sample), float lag);
/* Returns the player's position, filtered as by cursor_smooth_value. */
float cursor_smooth_position(history_cursor cursor, float lag);

/* Returns the event at `index`, counted from the newest, which is 0. */
aged_event cursor_get_event(history_cursor cursor, int index);
/* Returns the newest event that matches the mask `types` (1 << type), `item` and `target`. MB_NONE
 * matches any item or target. */
aged_event cursor_find_event(history_cursor cursor, uint32_t types, int item, int target);
float cursor_get_event_age(history_cursor cursor, mb_event_type type);
/* Returns the newest bounce's age if it was within `radius` slots of `slot`, else EXPIRED_AGE. */
float cursor_get_bounce_age(history_cursor cursor, int slot, int radius);

#endif
