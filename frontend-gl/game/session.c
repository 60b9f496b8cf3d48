#include "frontend-gl/game/session.h"

#include <stdlib.h>
#include <string.h>

/* The minimum duration of a wait, so that a short tap has a visible effect. */
enum { MIN_WAIT_TICKS = 6 };

static void finish_seek(session *game) {
    game->input = (input_buffer){};
    game->script.count = 0;
    game->wait_ticks = game->look_ticks = 0;
    game->is_waiting = true;
    game->was_tick_played = false;
    game->tick_fraction = 1;
    game->seek_count++;
    if (game->on_seek) {
        game->on_seek(game->listener_user, game);
    }
}

static bool preload_inputs(session *game, const mb_input *inputs, size_t count) {
    if (!history_append_attempt(&game->history, inputs, count)) {
        return false;
    }
    session_seek_to_tick(game, 0);
    game->is_waiting = false;
    return true;
}

session *session_create(const mb_description *description, const mb_input *inputs, size_t count,
                        mb_error *error) {
    session *game = calloc(1, sizeof *game);
    *error = mb_error_of(MB_ERROR_OUT_OF_MEMORY);
    if (!game) {
        return nullptr;
    }
    game->description = *description;
    if (!mb_level_init(&game->level, &description->layout, error) ||
        !history_init(&game->history, &game->level) || !preload_inputs(game, inputs, count)) {
        session_destroy(game);
        return nullptr;
    }
    return game;
}

void session_destroy(session *game) {
    if (game) {
        history_free(&game->history);
        free(game->script.items);
        free(game);
    }
}

void session_press_button(session *game, mb_input button) {
    input_buffer_add_press(&game->input, button);
    game->script.count = 0;
    game->is_waiting = false;
}

void session_press_wait(session *game) {
    session_press_button(game, 0);
    game->wait_ticks = MIN_WAIT_TICKS;
}

static void notify_tick_listener(const session *game, const mb_events *events) {
    if (game->on_tick) {
        game->on_tick(game->listener_user, game, events);
    }
}

bool session_play_tick(session *game, mb_input input) {
    bool was_switch_on = mb_state_switch_left(&game->history.state) > 0;
    mb_events events;
    if (!history_record_tick(&game->history, input, &events)) {
        return false;
    }
    game->wait_ticks -= game->wait_ticks > 0;
    bool is_switch_pressed = mb_state_switch_left(&game->history.state) > 0 && !was_switch_on;
    game->look_ticks = is_switch_pressed ? game->switch_look_ticks : 0;
    notify_tick_listener(game, &events);
    return true;
}

bool session_is_scripted(const session *game) {
    return game->script_index < game->script.count;
}

static bool is_player_free(const session *game) {
    return mb_state_man(&game->level, &game->history.state).activity == MB_FREE;
}

static mb_input take_next_input(session *game) {
    if (session_is_scripted(game)) {
        mb_input input = game->script.items[game->script_index++];
        game->is_waiting = game->waits_after_script && !session_is_scripted(game);
        return input;
    }
    return input_buffer_take_input(&game->input, is_player_free(game));
}

/* Returns true if the player is moving, acting or explicitly waiting. */
static bool is_player_active(const session *game) {
    const input_buffer *input = &game->input;
    return ((input->held | input->tapped | input->pressed) & ~MB_INPUT_DASH) ||
           game->is_wait_held || game->wait_ticks > 0 || !is_player_free(game);
}

bool session_is_clock_stopped(const session *game) {
    if (game->is_waiting || game->history.state.won) {
        return true;
    }
    return !session_is_scripted(game) &&
           (game->is_suspended ||
            ((game->is_turn_based || game->look_ticks > 0) && !is_player_active(game)));
}

static void skip_stopped_tick(session *game) {
    game->input.tapped = 0;
    game->input.pressed = 0;
    game->look_ticks -= game->look_ticks > 0;
    if (game->on_pause && is_player_free(game)) {
        game->on_pause(game->listener_user);
    }
}

void session_advance_play(session *game, int64_t elapsed_nanos, int speed_percent) {
    for (int due_ticks = tick_clock_add_time(&game->clock, elapsed_nanos, speed_percent);
         due_ticks > 0; due_ticks--) {
        game->was_tick_played =
            !session_is_clock_stopped(game) && session_play_tick(game, take_next_input(game));
        if (!game->was_tick_played) {
            skip_stopped_tick(game);
        }
    }
    bool is_moving = game->was_tick_played && !session_is_clock_stopped(game);
    game->tick_fraction = is_moving ? tick_clock_get_fraction(&game->clock) : 1;
}

bool session_advance_playback(session *game, int64_t elapsed_nanos, int speed_percent) {
    int due_ticks = tick_clock_add_time(&game->clock, elapsed_nanos, speed_percent);
    mb_events events;
    while (due_ticks-- > 0 && history_replay_tick(&game->history, &events)) {
        notify_tick_listener(game, &events);
    }
    bool has_more_ticks = game->history.state.tick < history_get_length(&game->history);
    game->tick_fraction = has_more_ticks ? tick_clock_get_fraction(&game->clock) : 1;
    return has_more_ticks;
}

void session_rewind_time(session *game, int64_t elapsed_nanos, int speed_percent) {
    int due_ticks = tick_clock_add_time(&game->clock, elapsed_nanos, speed_percent);
    session_seek_to_tick(game, game->history.state.tick - due_ticks);
}

void session_seek_to_tick(session *game, int64_t tick) {
    history_seek_to_tick(&game->history, tick);
    finish_seek(game);
}

static bool move_cursor(session *game, bool (*move)(history *timeline)) {
    bool has_moved = move(&game->history);
    if (has_moved) {
        finish_seek(game);
    }
    return has_moved;
}

bool session_undo_action(session *game) {
    return move_cursor(game, history_undo_action);
}

bool session_redo_action(session *game) {
    return move_cursor(game, history_redo_action);
}

void session_retry_level(session *game) {
    move_cursor(game, history_restart_attempt);
}

bool session_append_script(session *game, const mb_input *inputs, size_t count) {
    if (!session_is_scripted(game)) {
        game->script.count = game->script_index = 0;
    }
    if (count == 0 || !ARRAY_RESERVE(&game->script, count)) {
        return false;
    }
    memcpy(game->script.items + game->script.count, inputs, count);
    game->script.count += count;
    game->input = (input_buffer){};
    game->is_waiting = game->waits_after_script = false;
    return true;
}

bool session_start_script(session *game, const mb_input *inputs, size_t count, size_t idle_ticks) {
    game->script.count = 0;
    if (!ARRAY_RESERVE(&game->script, count + idle_ticks) ||
        !session_append_script(game, inputs, count)) {
        return false;
    }
    memset(game->script.items + count, 0, idle_ticks);
    game->script.count += idle_ticks;
    game->waits_after_script = true;
    return true;
}

void session_cancel_script(session *game) {
    game->script.count = 0;
}

mb_state session_predict_script_end(const session *game) {
    mb_state state = game->history.state;
    if (session_is_scripted(game)) {
        mb_play(&game->level, &state, game->script.items + game->script_index,
                game->script.count - game->script_index);
    }
    return state;
}

size_t session_count_idle_script_ticks(const session *game) {
    size_t index = game->script_index;
    while (index < game->script.count && game->script.items[index] == 0) {
        index++;
    }
    return is_player_free(game) ? index - game->script_index : 0;
}

mb_text session_write_replay(const session *game) {
    return mb_replay_write(&game->description, history_get_attempt(&game->history)->inputs.items,
                           (size_t)game->history.state.tick);
}
