#include "frontend-gl/screens/play/session_view.h"

enum { INITIAL_SCRUB_PERCENT = 200, SCRUB_PERCENT_PER_SECOND = 300, MAX_SCRUB_PERCENT = 3200 };

static void handle_session_tick(void *user_data, const session *current_session,
                                const mb_events *events) {
    session_view *view = user_data;
    scene_history_record_tick(&view->history, &current_session->level,
                              &current_session->history.state, events);
    if (!view->is_muted) {
        audio_play_tick_sounds(view->app->audio, &current_session->level,
                               &current_session->history.state, events);
    }
    for (int i = 0; i < events->count && view->app->options.trace; i++) {
        app_print_trace(view->app, FORMAT("event %s", mb_event_name(events->list[i].type)));
    }
}

static void handle_session_pause(void *user_data) {
    scene_history_record_pause(&((session_view *)user_data)->history);
}

static void handle_session_seek(void *user_data, const session *current_session) {
    session_view *view = user_data;
    history_span span = history_get_recent_span(&current_session->history, SCENE_HISTORY_TICKS);
    scene_history_rebuild(&view->history, &current_session->level, &span.start_state, span.inputs,
                          span.input_count);
}

bool session_view_open(session_view *view, application *app, const mb_description *description,
                       const mb_input *inputs, size_t count) {
    mb_error error;
    *view =
        (session_view){.app = app, .session = session_create(description, inputs, count, &error)};
    if (!view->session) {
        app_show_warning(app, localize_core_error(&app->strings, &error).text);
        return false;
    }
    view->session->on_tick = handle_session_tick;
    view->session->on_seek = handle_session_seek;
    view->session->on_pause = handle_session_pause;
    view->session->listener_user = view;
    handle_session_seek(view, view->session);
    app_prefetch_sky(app, description->sky);
    return true;
}

static void trace_player(session_view *view) {
    const session *current_session = view->session;
    mb_man player = mb_state_man(&current_session->level, &current_session->history.state);
    string_buffer trace_line = string_buffer_format(
        "man tick %lld position %d %s", (long long)current_session->history.state.tick,
        (int)player.position, player.activity == MB_FREE ? "free" : "busy");
    if (strcmp(trace_line.text, view->traced_line.text) != 0) {
        app_print_trace(view->app, trace_line.text);
        view->traced_line = trace_line;
    }
}

void session_view_draw_scene(session_view *view, scene_view camera_view) {
    application *app = view->app;
    const session *current_session = view->session;
    const mb_state *state = &current_session->history.state;
    bool is_idle = current_session->tick_fraction >= 1 && state->tick == view->drawn_tick;
    view->idle_seconds += is_idle ? app->scene_delta_seconds : 0;
    view->won_seconds = state->won ? view->won_seconds + app->scene_delta_seconds : 0;
    view->drawn_tick = state->tick;

    scene_view full_view = app_make_scene_view(app);
    full_view.camera = camera_view.camera;
    full_view.progress = camera_view.progress;
    full_view.margins = camera_view.margins;
    full_view.markers = camera_view.markers;
    full_view.marker_count = camera_view.marker_count;
    full_view.fraction = current_session->tick_fraction;
    full_view.idle_seconds = view->idle_seconds;
    full_view.won_seconds = view->won_seconds;
    scene_draw_level(app->scene, &current_session->level, &view->history, &full_view,
                     &app->draw_list);
    app_draw_sky(app, current_session->description.sky, current_session->description.brightness);
    audio_set_listener_position(app->audio, state->position);
    if (app->options.trace) {
        trace_player(view);
    }
}

void session_view_record_run(const session_view *view) {
    const history *play_history = &view->session->history;
    app_record_run(view->app, &view->session->description,
                   history_get_attempt(play_history)->inputs.items,
                   (size_t)play_history->state.tick);
}

int compute_scrub_speed_percent(float held_seconds) {
    return (int)fminf(INITIAL_SCRUB_PERCENT + SCRUB_PERCENT_PER_SECOND * held_seconds,
                      MAX_SCRUB_PERCENT);
}
