/* One level being played or watched. Converts elapsed time and button presses to ticks, and
 * notifies a listener of each tick and each seek. */
#ifndef GAME_SESSION_H
#define GAME_SESSION_H

#include "frontend-gl/game/history.h"
#include "frontend-gl/game/input_buffer.h"
#include "frontend-gl/game/tick_clock.h"

typedef struct session session;

struct session {
    mb_description description;
    mb_level level;
    history history;
    tick_clock clock;
    input_buffer input;
    bool is_waiting; /* true after a seek: no tick is played until the next press */
    /* Interpolation factor from the previous state (0) to the current state (1). */
    float tick_fraction;
    uint32_t seek_count; /* number of cursor moves other than playing a tick */
    ARRAY_OF(mb_input) script;
    size_t script_index; /* index of the next input in `script` */
    bool waits_after_script;
    bool was_tick_played; /* false if the last due tick was skipped */
    int wait_ticks;       /* ticks remaining of the wait that session_press_wait started */
    int look_ticks;       /* ticks remaining of switch_look_ticks */

    /* The caller sets the following clock options, which session_is_clock_stopped reads. */
    bool is_turn_based; /* ticks are played only while the player moves, acts or waits */
    bool is_suspended;  /* only the ticks of a script are played */
    bool is_wait_held;
    int switch_look_ticks; /* maximum ticks for which play is turn-based after a switch press */

    /* Optional. Called after each tick that is played forwards. */
    void (*on_tick)(void *user_data, const session *game, const mb_events *events);
    /* Optional. Called after each seek, undo, redo and retry. */
    void (*on_seek)(void *user_data, const session *game);
    /* Optional. Called for each due tick that is skipped while the player is free. */
    void (*on_pause)(void *user_data);
    void *listener_user;
};

/* Records `inputs`, which may be nullptr if `count` is 0, and puts the cursor at tick 0. Returns
 * nullptr and sets `error` if the level is invalid or memory runs out. */
session *session_create(const mb_description *description, const mb_input *inputs, size_t count,
                        mb_error *error);
void session_destroy(session *game);

/* Buffers a press of `button`, clears is_waiting and cancels any script. */
void session_press_button(session *game, mb_input button);

/* Like session_press_button, but requests MIN_WAIT_TICKS ticks without input. */
void session_press_wait(session *game);

/* Returns true if session_advance_play would play no tick with the current input. */
bool session_is_clock_stopped(const session *game);
/* Plays the new ticks that are due after `elapsed_nanos`, unless the clock is stopped. */
void session_advance_play(session *game, int64_t elapsed_nanos, int speed_percent);
/* Replays the recorded ticks that are due. Returns false at the end of the attempt. */
bool session_advance_playback(session *game, int64_t elapsed_nanos, int speed_percent);
/* Seeks backwards by the ticks that are due. */
void session_rewind_time(session *game, int64_t elapsed_nanos, int speed_percent);

void session_seek_to_tick(session *game, int64_t tick);
bool session_undo_action(session *game);
bool session_redo_action(session *game);
void session_retry_level(session *game);

/* Plays one new tick immediately. Fails as history_record_tick does. */
bool session_play_tick(session *game, mb_input input);
/* Makes session_advance_play use `inputs` and then `idle_ticks` empty inputs, in place of the
 * player's; is_waiting is set afterwards. Returns false if `count` is 0 or memory runs out. */
bool session_start_script(session *game, const mb_input *inputs, size_t count, size_t idle_ticks);
/* Queues `inputs` after the rest of the script; is_waiting is not set afterwards. Returns false if
 * `count` is 0 or memory runs out. */
bool session_append_script(session *game, const mb_input *inputs, size_t count);
void session_cancel_script(session *game);
bool session_is_scripted(const session *game);
/* Returns the state after the rest of the script. */
mb_state session_predict_script_end(const session *game);
/* Returns the number of empty inputs that are next in the script; 0 if the player is not free. */
size_t session_count_idle_script_ticks(const session *game);

/* Returns a replay of the current attempt up to the cursor. Free it with mb_text_free. */
mb_text session_write_replay(const session *game);

#endif
