/* Automatic play for the background of the title and ending screens. */
#ifndef GAME_ATTRACT_MODE_H
#define GAME_ATTRACT_MODE_H

#include "frontend-gl/game/tick_clock.h"
#include "mobyrinth.h"

typedef struct attract_mode attract_mode;

struct attract_mode {
    mb_level level;
    mb_state state;
    tick_clock clock;
    int64_t next_action_tick; /* the earliest tick for the next lift or throw */

    /* Optional callback after each tick. Set on_tick and listener_user after
     * attract_mode_start_walk. */
    void (*on_tick)(void *user_data, const attract_mode *mode, const mb_events *events);
    void *listener_user;
};

/* If `is_ending`, the player walks to the goal. Otherwise the player walks endlessly, and lifts and
 * throws items on the way. */
void attract_mode_start_walk(attract_mode *mode, bool is_ending);
/* Does nothing once the level is won. */
void attract_mode_play_tick(attract_mode *mode);
void attract_mode_advance_time(attract_mode *mode, int64_t elapsed_nanos);

#endif
