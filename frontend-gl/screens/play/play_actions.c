/* Applies the player's actions and held controls to the session, and advances its clock. */
#include "frontend-gl/screens/play/play.h"

enum {
    LIVE_FORWARD_PERCENT = 300,
    /* A pointer move with more remaining idle ticks than this limit, as when waiting for the UFO,
     * is accelerated. */
    MAX_UNACCELERATED_IDLE_TICKS = 45,
    IDLE_SCRIPT_PERCENT = 600
};
/* Hold time after which ACTION_WAIT accelerates to LIVE_FORWARD_PERCENT. */
static constexpr float WAIT_ACCELERATION_SECONDS = 2;

static const mb_input INPUT_BY_ACTION[ACTION_COUNT] = {[ACTION_LEFT] = MB_INPUT_LEFT,
                                                       [ACTION_RIGHT] = MB_INPUT_RIGHT,
                                                       [ACTION_DASH] = MB_INPUT_DASH,
                                                       [ACTION_ACT] = MB_INPUT_ACT,
                                                       [ACTION_DROP] = MB_INPUT_DROP};

static bool is_action_held(const application *app, action requested_action) {
    return bindings_is_action_held(&app->settings.bindings, &app->input, requested_action);
}

bool play_is_lost_notice_visible(const application *app, const play_screen_state *play) {
    return play->hints.is_unsolvable &&
           (play->is_lost_notice_forced || app->settings.values[SETTING_LOST_NOTICE]);
}

static void request_hint(application *app, play_screen_state *play) {
    if (play_is_lost_notice_visible(app, play)) {
        audio_play_cue(app->audio,
                       hint_system_seek_to_solvable_tick(&play->hints, play->view.session)
                           ? AUDIO_UNDO
                           : AUDIO_REJECT);
        return;
    }
    session *current_session = play->view.session;
    play->is_level_hint_visible =
        !play->has_shown_level_hint && current_session->description.spoiler &&
        *mb_description_tip(&current_session->description, app->strings.code);
    play->has_shown_level_hint = true;
    if (play->is_level_hint_visible) {
        current_session->is_waiting = true;
        app_print_trace(app, "hint idea");
    } else {
        play->is_lost_notice_forced = true;
        hint_system_request_hint(&play->hints, current_session);
    }
    audio_play_cue(app->audio, AUDIO_HINT);
}

static void play_seek_cue(application *app, bool has_moved, audio_cue cue) {
    if (has_moved || !app->pressed.is_repeat) {
        audio_play_cue(app->audio, has_moved ? cue : AUDIO_REJECT);
    }
}

static mb_input get_held_directions(const application *app) {
    return (is_action_held(app, ACTION_LEFT) ? MB_INPUT_LEFT : 0) |
           (is_action_held(app, ACTION_RIGHT) ? MB_INPUT_RIGHT : 0);
}

void play_wait_for_input(const application *app, play_screen_state *play) {
    play->view.session->is_waiting = !get_held_directions(app);
}

static void press_play_button(const application *app, play_screen_state *play,
                              action requested_action) {
    bool is_dash_inverted =
        requested_action == ACTION_DASH && app->settings.values[SETTING_ALWAYS_DASH];
    play->is_pointer_playing = app->input.pointer_kind != POINTER_NONE;
    if (requested_action == ACTION_WAIT) {
        session_press_wait(play->view.session);
    } else {
        session_press_button(play->view.session,
                             is_dash_inverted ? 0 : INPUT_BY_ACTION[requested_action]);
    }
}

void play_perform_action(application *app, play_screen_state *play, action requested_action) {
    session *current_session = play->view.session;
    if (requested_action == ACTION_UNDO) {
        play_seek_cue(app, session_undo_action(current_session), AUDIO_UNDO);
    } else if (requested_action == ACTION_REDO) {
        play_seek_cue(app, session_redo_action(current_session), AUDIO_REDO);
    } else if (requested_action == ACTION_COUNT || app->pressed.is_repeat) {
        return;
    } else if (requested_action == ACTION_RETRY) {
        session_retry_level(current_session);
        play_wait_for_input(app, play);
        audio_play_cue(app->audio, AUDIO_UNDO);
    } else if (requested_action == ACTION_HINT) {
        request_hint(app, play);
    } else if (requested_action == ACTION_PAUSE) {
        app_push_screen(app, pause_create_screen(play));
    } else if (INPUT_BY_ACTION[requested_action] || requested_action == ACTION_WAIT) {
        press_play_button(app, play, requested_action);
    }
}

static mb_input get_held_buttons(const application *app, const session *current_session) {
    mb_input held = get_held_directions(app);
    bool is_dashing =
        is_action_held(app, ACTION_DASH) != (bool)app->settings.values[SETTING_ALWAYS_DASH];
    return (held || current_session->input.tapped) && is_dashing ? held | MB_INPUT_DASH : held;
}

static void configure_session_clock(const application *app, play_screen_state *play) {
    session *current_session = play->view.session;
    turn_based_mode mode = (turn_based_mode)app->settings.values[SETTING_TURN_BASED];
    bool is_wait_held = is_action_held(app, ACTION_WAIT) || play->pointer.is_wait_held;
    play->wait_seconds = is_wait_held ? play->wait_seconds + app->delta_seconds : 0;
    current_session->input.held = get_held_buttons(app, current_session);
    current_session->is_wait_held = is_wait_held || play->scrub_direction > 0;
    current_session->is_turn_based =
        mode == TURN_BASED_ON || (mode == TURN_BASED_AUTO && play->is_pointer_playing);
    /* The buttons remain usable in the overview that they opened. */
    current_session->is_suspended = play->is_overview_open && !play->is_overview_toggled;
    current_session->is_turn_based |= play->is_overview_toggled;
    current_session->switch_look_ticks =
        app->settings.values[SETTING_COMFORT_CAMERA] ? 0 : SCENE_SWITCH_LOOK_TICKS;
}

static int get_live_speed_percent(const application *app, const play_screen_state *play) {
    if (play->pointer.is_plan_running &&
        session_count_idle_script_ticks(play->view.session) > MAX_UNACCELERATED_IDLE_TICKS) {
        return IDLE_SCRIPT_PERCENT;
    }
    return play->scrub_direction || play->wait_seconds > WAIT_ACCELERATION_SECONDS
               ? LIVE_FORWARD_PERCENT
               : app->settings.values[SETTING_SPEED];
}

/* Fast-forward replays undone ticks and stops at the last one. If it is pressed at the last tick,
 * it accelerates live play instead. */
void play_advance_time(application *app, play_screen_state *play) {
    session *current_session = play->view.session;
    int scrub_direction = is_action_held(app, ACTION_FORWARD) - is_action_held(app, ACTION_REWIND);
    if (scrub_direction != play->scrub_direction) {
        play->scrub_direction = scrub_direction;
        play->scrub_seconds = 0;
        current_session->is_waiting &=
            !(scrub_direction > 0 &&
              current_session->history.state.tick == history_get_length(&current_session->history));
    }
    play->scrub_seconds += app->delta_seconds;
    play->view.is_muted = scrub_direction != 0;
    configure_session_clock(app, play);
    if (scrub_direction < 0) {
        session_rewind_time(current_session, app->delta_nanos,
                            compute_scrub_speed_percent(play->scrub_seconds));
    } else if (scrub_direction > 0 && current_session->is_waiting) {
        session_advance_playback(current_session, app->delta_nanos,
                                 compute_scrub_speed_percent(play->scrub_seconds));
        current_session->tick_fraction = 1;
    } else {
        session_advance_play(current_session, app->delta_nanos, get_live_speed_percent(app, play));
    }
    play->is_level_hint_visible &= current_session->is_waiting;
}
