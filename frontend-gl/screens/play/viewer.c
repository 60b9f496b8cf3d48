/* The replay viewer. */
#include "frontend-gl/screens/play/hud.h"
#include "frontend-gl/screens/play/timeline.h"

static const int SPEED_PERCENTS[] = {10, 25, 50, 100, 200, 400, 800, 1600};
enum {
    DEFAULT_SPEED_INDEX = 3,
    MAX_AUDIBLE_PERCENT = 200,
    SKIP_TICKS = 2 * MB_TICKS_PER_SECOND,
    DIGIT_KEY_COUNT = 10
};
/* Time after which a paused or finished replay stops redrawing. */
static constexpr float REDRAW_TIMEOUT_SECONDS = 3;

typedef struct viewer_screen {
    screen base;
    session_view view;
    viewer_mode mode;
    timeline_drag drag;
    bool is_paused;
    int speed_index;
    int scrub_direction;
    float scrub_seconds;
} viewer_screen;

static void start_play_from_current_tick(application *app, viewer_screen *viewer) {
    const session *current_session = viewer->view.session;
    if (viewer->mode != VIEWER_READ_ONLY && !current_session->history.state.won) {
        app_replace_screen(
            app, &viewer->base,
            app_create_screen(
                app, &(route){ROUTE_PLAY, &current_session->description,
                              history_get_attempt(&current_session->history)->inputs.items,
                              .input_count = (size_t)current_session->history.state.tick}));
    }
}

static void copy_replay_code(application *app, screen *self) {
    const session *current_session = ((viewer_screen *)self)->view.session;
    const history *play_history = &current_session->history;
    app_copy_share_code(app, &current_session->description,
                        history_get_attempt(play_history)->inputs.items,
                        (size_t)history_get_length(play_history));
}

static void show_share_dialog(application *app, viewer_screen *viewer) {
    const session *current_session = viewer->view.session;
    const history *play_history = &current_session->history;
    viewer->is_paused = true;
    app_push_route(app, &(route){ROUTE_SHARE, &current_session->description,
                                 history_get_attempt(play_history)->inputs.items,
                                 .input_count = (size_t)history_get_length(play_history)});
}

/* Returns the action that opens the share dialog. Its default control has no other function in the
 * viewer. */
static action get_share_action(const application *app) {
    return app->input.active_device == DEVICE_PAD ? ACTION_DASH : ACTION_HINT;
}

static void apply_command(application *app, viewer_screen *viewer, ui_command command) {
    session *current_session = viewer->view.session;
    int64_t tick = current_session->history.state.tick;
    if (command == UI_NO_COMMAND && app->action == ACTION_PAUSE && !app->pressed.is_repeat) {
        command = UI_ACCEPT;
    }
    if (command == UI_ACCEPT && tick == history_get_length(&current_session->history)) {
        session_seek_to_tick(current_session, 0);
        viewer->is_paused = false;
    } else if (command == UI_ACCEPT) {
        viewer->is_paused ^= true;
    } else if (command == UI_LEFT || command == UI_RIGHT) {
        session_seek_to_tick(current_session, tick + (command == UI_LEFT ? -1 : 1) *
                                                         (viewer->is_paused ? 1 : SKIP_TICKS));
    } else if (command == UI_UP || command == UI_DOWN) {
        int requested_index = viewer->speed_index + (command == UI_UP ? 1 : -1);
        viewer->speed_index = SDL_clamp(requested_index, 0, (int)SDL_arraysize(SPEED_PERCENTS) - 1);
    } else if (command == UI_EXTRA) {
        start_play_from_current_tick(app, viewer);
    } else if (command == UI_BACK) {
        app_close_screen(app, &viewer->base);
    } else if (app->action == get_share_action(app) && !app->pressed.is_repeat) {
        show_share_dialog(app, viewer);
    } else if (app->action == ACTION_UNDO || app->action == ACTION_REDO) {
        (app->action == ACTION_UNDO ? session_undo_action : session_redo_action)(current_session);
    }
}

/* Home and End seek to the first and last tick; digit N seeks to N tenths of the length. */
static void handle_seek_key(const application *app, session *current_session) {
    int key = app->pressed.device == DEVICE_KEYBOARD ? app->pressed.control : CONTROL_NONE;
    int64_t length = history_get_length(&current_session->history);
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0) {
        session_seek_to_tick(current_session, length *
                                                  ((key - SDL_SCANCODE_1 + 1) % DIGIT_KEY_COUNT) /
                                                  DIGIT_KEY_COUNT);
    } else if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END) {
        session_seek_to_tick(current_session, key == SDL_SCANCODE_END ? length : 0);
    }
}

static void advance_playback(application *app, viewer_screen *viewer) {
    session *current_session = viewer->view.session;
    const bindings *key_bindings = &app->settings.bindings;
    viewer->scrub_direction = bindings_is_action_held(key_bindings, &app->input, ACTION_FORWARD) -
                              bindings_is_action_held(key_bindings, &app->input, ACTION_REWIND);
    viewer->scrub_seconds =
        viewer->scrub_direction ? viewer->scrub_seconds + app->delta_seconds : 0;
    int percent = viewer->scrub_direction ? compute_scrub_speed_percent(viewer->scrub_seconds)
                                          : SPEED_PERCENTS[viewer->speed_index];
    viewer->view.is_muted = viewer->scrub_direction || percent > MAX_AUDIBLE_PERCENT;
    if (viewer->scrub_direction < 0) {
        session_rewind_time(current_session, app->delta_nanos, percent);
    } else if (viewer->scrub_direction > 0 ||
               (!viewer->is_paused && viewer->drag.mode == TIMELINE_DRAG_NONE)) {
        session_advance_playback(current_session, app->delta_nanos, percent);
    } else {
        current_session->tick_fraction = 1;
    }
}

static void update_viewer(application *app, screen *self) {
    viewer_screen *viewer = (viewer_screen *)self;
    const history *play_history = &viewer->view.session->history;
    int64_t tick = play_history->state.tick;
    viewer->is_paused |= app->input.is_interrupted;
    apply_command(app, viewer, app->ui.command);
    handle_seek_key(app, viewer->view.session);
    advance_playback(app, viewer);
    bool is_running =
        !viewer->is_paused && play_history->state.tick < history_get_length(play_history);
    if (is_running) {
        app_inhibit_screen_saver(app);
    }
    if (is_running || tick != play_history->state.tick ||
        bindings_is_action_held(&app->settings.bindings, &app->input, ACTION_OVERVIEW)) {
        self->active_seconds = 0;
    }
    if (self->active_seconds < REDRAW_TIMEOUT_SECONDS) {
        app->scene_delta_seconds = play_history->state.won ? app->delta_seconds : 0;
        app_request_redraw(app);
    }
}

static void draw_viewer_scene(application *app, screen *self) {
    bool is_overview =
        bindings_is_action_held(&app->settings.bindings, &app->input, ACTION_OVERVIEW);
    session_view_draw_scene(&((viewer_screen *)self)->view,
                            (scene_view){.camera = is_overview ? SCENE_OVERVIEW : SCENE_FOLLOW});
}

static void draw_prompts(application *app, viewer_screen *viewer, ui_rect area) {
    const history *play_history = &viewer->view.session->history;
    bool is_at_end = play_history->state.tick == history_get_length(play_history);
    const struct {
        ui_command command;
        const char *key;
    } row[] = {{UI_BACK, "prompt.back"},
               {UI_ACCEPT, is_at_end           ? "viewer.again"
                           : viewer->is_paused ? "viewer.play"
                                               : "action.pause"},
               {UI_LEFT, nullptr},
               {UI_RIGHT, viewer->is_paused ? "viewer.step" : "viewer.skip"},
               {UI_DOWN, nullptr},
               {UI_UP, "viewer.speed"},
               {UI_EXTRA, "viewer.take_over"}};
    ui_prompt prompts[SDL_arraysize(row) + 2];
    int command_count =
        (int)SDL_arraysize(row) - (viewer->mode == VIEWER_READ_ONLY || play_history->state.won);
    for (int i = 0; i < command_count; i++) {
        prompts[i] = app_make_command_prompt(app, row[i].command, row[i].key);
    }
    prompts[command_count] = app_make_action_prompt(app, ACTION_UNDO, nullptr);
    prompts[command_count + 1] = app_make_action_prompt(app, ACTION_REDO, "viewer.by_action");
    int clicked = ui_draw_prompts(&app->ui, area, UI_CENTRE, prompts, command_count + 2);
    if (clicked >= command_count) {
        app->action = clicked == command_count ? ACTION_UNDO : ACTION_REDO;
        apply_command(app, viewer, UI_NO_COMMAND);
    }
}

static void draw_share_prompt(application *app, viewer_screen *viewer, ui_rect area) {
    ui_prompt prompt = app_make_action_prompt(app, get_share_action(app), "share.heading");
    if (ui_draw_prompts(&app->ui, area, UI_END, &prompt, 1) == 0) {
        show_share_dialog(app, viewer);
    }
}

static void draw_viewer_ui(application *app, screen *self) {
    viewer_screen *viewer = (viewer_screen *)self;
    session *current_session = viewer->view.session;
    ui_rect area = app->ui.safe_area;
    if (app->options.without & EFFECT_HUD) {
        return;
    }
    const char *name = mb_description_name(&current_session->description, app->strings.code);
    /* The timeline is taller than the map, so it is at the top, where it hides less of the strip.
     */
    ui_rect map = hud_get_map_rect(area);
    area = ui_centre_rect(area, map.w, area.h);
    draw_prompts(app, viewer, ui_cut_bottom(&area, UI_PROMPT_HEIGHT));
    ui_cut_bottom(&area, UI_GAP / 2.0F);
    map = ui_cut_bottom(&area, map.h);
    ui_cut_bottom(&area, UI_GAP / 2.0F);
    draw_share_prompt(app, viewer, ui_cut_bottom(&area, UI_PROMPT_HEIGHT));
    app->notification_bottom = area.y + area.h;
    hud_draw_map(app, &map, current_session, nullptr, 0);
    const char *status_icon = viewer->scrub_direction < 0 ? "rewind"
                              : viewer->scrub_direction   ? "forward"
                              : viewer->is_paused         ? "pause"
                                                          : "play";
    int64_t requested_tick = timeline_draw_panel(
        app, &viewer->drag, ui_cut_top(&area, TIMELINE_HEIGHT), &current_session->history,
        status_icon, SPEED_PERCENTS[viewer->speed_index]);
    ui_cut_top(&area, UI_GAP);
    hud_draw_score(app, area, current_session, "", *name ? name : app_get_text(app, "hud.unnamed"));
    if (requested_tick != MB_NONE && requested_tick != current_session->history.state.tick) {
        session_seek_to_tick(current_session, requested_tick);
        self->active_seconds = 0;
    }
}

static void handle_viewer_enter(application *app, screen *self) {
    app_select_music(app, ((viewer_screen *)self)->view.session->description.sky);
}

static void destroy_viewer(application *, screen *self) {
    viewer_screen *viewer = (viewer_screen *)self;
    if (viewer->mode == VIEWER_RECORDED) {
        session_view_record_run(&viewer->view);
    }
    session_destroy(viewer->view.session);
}

static const screen_type VIEWER_SCREEN = {"viewer",
                                          .redraws_on_demand = true,
                                          .on_enter = handle_viewer_enter,
                                          .update = update_viewer,
                                          .draw_scene = draw_viewer_scene,
                                          .draw_ui = draw_viewer_ui,
                                          .copy_to_clipboard = copy_replay_code,
                                          .destroy = destroy_viewer};

screen *viewer_create_screen(application *app, const route *target) {
    viewer_screen *viewer = screen_create(&VIEWER_SCREEN, sizeof *viewer);
    if (!viewer || !session_view_open(&viewer->view, app, target->description, target->inputs,
                                      target->input_count)) {
        free(viewer);
        return nullptr;
    }
    viewer->mode = target->viewer_mode;
    viewer->speed_index = DEFAULT_SPEED_INDEX;
    return &viewer->base;
}
