#include "frontend-gl/screens/play/play.h"

#include "frontend-gl/screens/common/resume.h"
#include "frontend-gl/screens/play/hud.h"

enum { IDLE_BENCH_TICKS = 10 * MB_TICKS_PER_SECOND };
/* Delay before the win panel appears, during which the camera reaches the player. */
static constexpr float WIN_PANEL_DELAY_SECONDS = 1.6F;

static int32_t get_stated_par(const play_screen_state *play) {
    const mb_description *description = &play->view.session->description;
    return description->has_par ? description->par : MB_NONE;
}

int32_t play_get_par(const play_screen_state *play) {
    return play->view.session->history.state.won ? play->win_par : get_stated_par(play);
}

static void update_win_par(application *app, play_screen_state *play) {
    const screen *self = &play->base;
    const session *current_session = play->view.session;
    const mb_state *state = &current_session->history.state;
    const screen *top = app_get_top_screen(app);
    bool is_visible = top == self || (top->below == self && !top->type->draw_scene);
    if (state->won && is_visible && !options_is_headless(&app->options)) {
        play->win_par = par_cache_get_par(&app->profile.pars, &current_session->level,
                                          get_stated_par(play), state->throws);
    }
}

/* The solver and a write may finish while the win panel or the pause menu is on top. */
static void update_play_background(application *app, screen *self) {
    play_screen_state *play = (play_screen_state *)self;
    error_info error;
    update_win_par(app, play);
    bool is_at_rest =
        app_get_top_screen(app) != self || session_is_clock_stopped(play->view.session);
    if (!run_saver_update_file(&play->saver, play->view.session, app->delta_seconds, is_at_rest,
                               &error)) {
        app_show_error(app, nullptr, &error);
    }
}

string_buffer play_format_level_number(const play_screen_state *play) {
    if (play->origin.mode != PLAY_PACK) {
        return (string_buffer){""};
    }
    const pack *level_pack = play->origin.pack;
    size_t page_index = level_pack->levels.items[play->origin.level_index].page_index;
    return string_buffer_format("%zu-%zu", page_index + 1,
                                play->origin.level_index -
                                    level_pack->pages.items[page_index].first_level + 1);
}

string_buffer play_format_level_name(const application *app, const play_screen_state *play) {
    uint64_t seed = play->origin.recipe.seed;
    if (play->origin.mode == PLAY_DAILY) {
        return string_table_format_text(&app->strings, "endless.daily_name", "seed",
                                        calendar_format_date(calendar_decode_date(seed)).text,
                                        nullptr);
    }
    if (play->origin.mode == PLAY_ENDLESS) {
        return string_table_format_text(&app->strings, "endless.name", "seed", FORMAT_NUMBER(seed),
                                        nullptr);
    }
    const char *name = mb_description_name(&play->view.session->description, app->strings.code);
    return string_buffer_format("%s", *name ? name : app_get_text(app, "hud.unnamed"));
}

static void save_win(application *app, play_screen_state *play) {
    const session *current_session = play->view.session;
    const level_record *previous_record =
        progress_find_record(&app->profile.progress, current_session->level.hash);
    play->previous_record = previous_record ? *previous_record : (level_record){};
    if (play->origin.mode == PLAY_TRIAL) {
        return;
    }
    error_list warnings = {};
    if (profile_record_win(&app->profile, current_session, &warnings)) {
        run_saver_remove_file(&play->saver);
    } else if (warnings.count > 0 &&
               error_has_key(&warnings.items[warnings.count - 1], "trouble.unsaved")) {
        app_show_error(app, "notice.win_unsaved", &warnings.items[--warnings.count]);
    }
    if (play->origin.mode == PLAY_DAILY) {
        daily_record_win(&app->profile, calendar_decode_date(play->origin.recipe.seed),
                         current_session, &warnings);
    }
    app_show_error_list(app, "notice.progress_kept", &warnings);
    session_view_record_run(&play->view);
}

static void update_hints(application *app, play_screen_state *play) {
    static const char *const STAGE_NAMES[] = {"none", "which", "where", "showing", "unknown"};
    bool checks_solvability = app->settings.values[SETTING_LOST_NOTICE] && !play->scrub_direction &&
                              !play->view.session->history.state.won &&
                              !options_is_headless(&app->options);
    hint_stage previous_stage = play->hints.stage;
    hint_system_update_state(&play->hints, play->view.session, checks_solvability);
    if (play->hints.stage != previous_stage) {
        app_print_trace(
            app, FORMAT("hint %s", play->is_win_saved ? "won" : STAGE_NAMES[play->hints.stage]));
    }
    if (play->hints.stage != HINT_NONE && play->hints.stage != HINT_UNKNOWN) {
        history_mark_assisted(&play->view.session->history);
    }
    if (play_is_lost_notice_visible(app, play) && !play->was_lost_notice_visible) {
        audio_play_cue(app->audio, AUDIO_NOTICE);
        app_print_trace(app, "lost");
    }
    play->was_lost_notice_visible = play_is_lost_notice_visible(app, play);
    play->is_lost_notice_forced &= play->hints.is_unsolvable || play->hints.task != HINT_TASK_NONE;
}

/* Escape and Start pause unless they are bound to another action, so the menu stays reachable. */
static action get_requested_action(application *app) {
    bool is_escape =
        app->pressed.control ==
        bindings_get_primary_control(&DEFAULT_BINDINGS, app->pressed.device, ACTION_PAUSE);
    return app->input.is_interrupted || app->input.is_unfocused ||
                   (is_escape && app->action == ACTION_COUNT)
               ? ACTION_PAUSE
               : app->action;
}

/* F5, which starts a trial in the editor, also ends the trial. */
static bool is_trial_exit_pressed(const application *app, const play_screen_state *play) {
    return play->origin.mode == PLAY_TRIAL && app->action == ACTION_COUNT &&
           !app->pressed.is_repeat && app->pressed.device == DEVICE_KEYBOARD &&
           app->pressed.control == SDL_SCANCODE_F5;
}

/* Any press skips the opening; only ACTION_PAUSE also takes effect. */
static void update_opening(application *app, play_screen_state *play, bool is_skipped) {
    play->opening_seconds = is_skipped ? 0 : play->opening_seconds - app->delta_seconds;
    app->ui.pointer.pressed = false;
    if (play->opening_seconds <= 0) {
        play_wait_for_input(app, play);
    }
}

static void update_overview(const application *app, play_screen_state *play) {
    play->is_overview_toggled &=
        app->input.pointer_kind != POINTER_NONE && !play->view.session->history.state.won;
    play->is_overview_open =
        play->is_overview_toggled ||
        bindings_is_action_held(&app->settings.bindings, &app->input, ACTION_OVERVIEW);
}

static void update_play(application *app, screen *self) {
    play_screen_state *play = (play_screen_state *)self;
    session *current_session = play->view.session;
    action requested_action = get_requested_action(app);
    app_inhibit_screen_saver(app);
    bool is_skip_pressed = (app->pressed.control != CONTROL_NONE && !app->pressed.is_repeat) ||
                           app->ui.pointer.pressed;
    if (is_trial_exit_pressed(app, play)) {
        app_close_screen(app, self);
        return;
    }
    if (play->opening_seconds > 0) {
        update_opening(app, play, is_skip_pressed || requested_action == ACTION_PAUSE);
        requested_action = requested_action == ACTION_PAUSE ? requested_action : ACTION_COUNT;
    } else if (current_session->history.state.won && play->is_win_saved &&
               !options_is_headless(&app->options)) {
        if (is_skip_pressed || play->view.won_seconds > WIN_PANEL_DELAY_SECONDS) {
            app_push_screen(app, win_create_screen(play));
        }
        return;
    }
    play_perform_action(app, play, requested_action);
    update_overview(app, play);
    if (play->opening_seconds <= 0 && !app_is_screen_change_pending(app)) {
        play_advance_time(app, play);
        play_update_pointer(app, play);
    }
    if (current_session->history.state.won && !play->is_win_saved) {
        save_win(app, play);
    }
    play->is_win_saved = current_session->history.state.won;
    update_hints(app, play);
    play_update_markers(play);
}

static void draw_play_scene(application *app, screen *self) {
    play_screen_state *play = (play_screen_state *)self;
    bool shows_markers =
        !(app->options.without & EFFECT_HUD) && !play->view.session->history.state.won;
    scene_view view = {.markers = play->markers,
                       .marker_count = shows_markers ? play->marker_count : 0};
    play->is_overview_open &= app_get_top_screen(app) == self;
    if (play->opening_seconds > 0) {
        view.camera = SCENE_OPENING;
        view.progress = 1 - play->opening_seconds / SCENE_OPENING_SECONDS;
    } else if (play->is_overview_open) {
        view.camera = SCENE_OVERVIEW;
    }
    view.margins = hud_get_view_margins(app, play);
    session_view_draw_scene(&play->view, view);
}

static void draw_play_ui(application *app, screen *self) {
    if (!(app->options.without & EFFECT_HUD)) {
        hud_draw_overlay(app, (play_screen_state *)self);
    }
}

/* After the last input, plays ticks without input or continues the win animation. */
static int64_t seek_play_to_tick(application *, screen *self, int64_t tick) {
    play_screen_state *play = (play_screen_state *)self;
    session *current_session = play->view.session;
    play->opening_seconds = 0;
    session_seek_to_tick(current_session, tick);
    while (current_session->history.state.tick < tick && session_play_tick(current_session, 0)) {
    }
    current_session->is_waiting = true;
    play->is_win_saved = current_session->history.state.won;
    play->view.won_seconds =
        (float)(tick - current_session->history.state.tick) / MB_TICKS_PER_SECOND;
    return play->last_tick ? play->last_tick : IDLE_BENCH_TICKS;
}

static void handle_play_enter(application *app, screen *self) {
    play_screen_state *play = (play_screen_state *)self;
    play->is_win_saved &= play->view.session->history.state.won;
    app_select_music(app, play->view.session->description.sky);
}

static void destroy_play(application *app, screen *self) {
    play_screen_state *play = (play_screen_state *)self;
    error_info error;
    if (!run_saver_flush_file(&play->saver, play->view.session, &error)) {
        app_show_error(app, nullptr, &error);
    }
    if (play->origin.mode != PLAY_TRIAL) {
        session_view_record_run(&play->view);
    }
    solver_worker_destroy(play->hints.worker);
    session_destroy(play->view.session);
}

static const screen_type PLAY_SCREEN = {"play",
                                        .on_enter = handle_play_enter,
                                        .update = update_play,
                                        .update_background = update_play_background,
                                        .draw_scene = draw_play_scene,
                                        .draw_ui = draw_play_ui,
                                        .seek_to_tick = seek_play_to_tick,
                                        .destroy = destroy_play};

static play_screen_state *allocate_play_screen(application *app,
                                               const mb_description *description) {
    play_screen_state *play = screen_create(&PLAY_SCREEN, sizeof *play);
    solver_worker *worker = solver_worker_create();
    if (!play || !worker) {
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
    } else if (session_view_open(&play->view, app, description, nullptr, 0)) {
        play->hints.worker = worker;
        return play;
    }
    solver_worker_destroy(worker);
    free(play);
    return nullptr;
}

/* Restores the level's unfinished run, and starts saving. Returns true if there was one. */
static bool resume_run(application *app, play_screen_state *play) {
    session *current_session = play->view.session;
    if (play->origin.mode == PLAY_TRIAL || !*app->profile.directory.text) {
        return false;
    }
    file_path path = unfinished_run_get_path(&app->profile, current_session->level.hash);
    error_list warnings = {};
    bool is_resumed = unfinished_run_restore_history(path.text, current_session, &warnings);
    app_show_error_list(app, nullptr, &warnings);
    run_origin origin = resume_describe_origin(&play->origin);
    run_saver_init(&play->saver, path.text, &origin, current_session);
    return is_resumed;
}

/* Continues from the last of the route's inputs. Undo leads back to an earlier unfinished run. */
static void append_route_inputs(application *app, play_screen_state *play, const route *target) {
    session *current_session = play->view.session;
    history *timeline = &current_session->history;
    if (!history_append_attempt(timeline, target->inputs, target->input_count)) {
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
    }
    /* The inputs may be those of the assisted win. */
    if (profile_is_win_assisted(&app->profile, current_session->level.hash)) {
        history_mark_assisted(timeline);
    }
    play->last_tick = history_get_length(timeline);
    session_seek_to_tick(current_session, play->last_tick);
}

screen *play_create_screen(application *app, const route *target) {
    play_screen_state *play = allocate_play_screen(app, target->description);
    if (!play) {
        return nullptr;
    }
    play->origin = target->origin;
    play->win_par = get_stated_par(play);
    play->pointer.target.slot = MB_NONE;
    bool is_resumed = resume_run(app, play);
    if (target->inputs) {
        append_route_inputs(app, play, target);
    } else if (is_resumed) {
        app_show_notification(app, app_get_text(app, "notice.resumed"));
    } else if (play->origin.mode != PLAY_TRIAL) {
        play->opening_seconds = SCENE_OPENING_SECONDS;
    }
    play->view.session->is_waiting = true;
    play->hints = make_hint_system(play->hints.worker, play->view.session);
    return &play->base;
}
