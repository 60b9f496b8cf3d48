/* The result panel, which is drawn over the play screen after a win. */
#include "frontend-gl/screens/play/play.h"

static constexpr float WIDTH = 330;
static constexpr float PADDING = 20;
static constexpr float STARS_HEIGHT = 84;
static constexpr float HEADING_HEIGHT = 44;
static constexpr float LINE_HEIGHT = 32;
static constexpr float STAR_SECONDS = 0.22F; /* duration of one star's scale animation */
static constexpr float SLIDE_SECONDS = 0.2F;
enum { BUTTON_ROW_COUNT = 4 };

typedef struct win_screen {
    screen base;
    play_screen_state *play;
    bool has_played_cue;
    float animation_seconds, star_seconds;
} win_screen;

static int count_earned_stars(const play_screen_state *play) {
    return compute_star_count(&(level_record){.throws = play->view.session->history.state.throws},
                              play_get_par(play));
}

static void draw_stars(ui_context *ui, ui_rect area, int star_count, float seconds) {
    area = ui_centre_rect(area, MAX_STARS * area.h, area.h);
    for (int i = 0; i < MAX_STARS; i++) {
        ui_rect cell = ui_get_grid_cell(area, MAX_STARS, 1, 0, i);
        float growth = glm_clamp_zo((seconds - SLIDE_SECONDS) / STAR_SECONDS - (float)i);
        float size = cell.h * (i == 1 ? 1.15F : 0.9F);
        cell.y += i == 1 ? -6 : 6;
        ui_draw_icon(ui, ui_centre_rect(cell, size, size), "star_empty", CANVAS_WHITE);
        if (i < star_count && growth > 0) {
            size *= glm_ease_back_out(growth);
            ui_draw_icon(ui, ui_centre_rect(cell, size, size), "star", CANVAS_WHITE);
        }
    }
}

static void draw_score_row(application *app, ui_rect area, const char *icon, const char *value,
                           const char *note, bool is_record) {
    ui_context *ui = &app->ui;
    ui_draw_box(ui, area, (ui_shape){.fill = ui_fade_colour(UI_SAND, 0.7F), .radius = 10});
    area = ui_inset_rect(area, UI_GAP, 0);
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&area, area.h), 3, 3), icon, CANVAS_WHITE);
    ui_cut_left(&area, 4);
    ui_cut_left(&area, ui_draw_text(ui, area, (ui_font){UI_SMALL_TEXT + 2, .bold = true}, value).w +
                           UI_GAP);
    ui_draw_text(
        ui, area,
        (ui_font){UI_SMALL_TEXT - 2, is_record ? UI_TOMATO : UI_FADED, UI_END, .bold = true},
        is_record ? app_get_text(app, "win.record") : note);
}

static bool is_win_assisted(const play_screen_state *play) {
    return history_get_attempt(&play->view.session->history)->is_assisted;
}

static void draw_result(application *app, ui_rect *area, const play_screen_state *play) {
    const mb_state *state = &play->view.session->history.state;
    const level_record *previous_record = &play->previous_record;
    bool has_previous_win = previous_record->ticks > 0;
    int32_t par = play_get_par(play);
    const char *key = par == MB_NONE || state->throws > par ? "win.heading"
                      : state->throws == par                ? "win.par"
                                                            : "win.under_par";
    ui_draw_text(&app->ui, ui_cut_top(area, HEADING_HEIGHT),
                 (ui_font){UI_LARGE_TEXT + 4, .align = UI_CENTRE, .bold = true},
                 app_get_text(app, key));
    ui_draw_text(&app->ui, ui_cut_top(area, LINE_HEIGHT),
                 (ui_font){UI_SMALL_TEXT + 1, UI_FADED, UI_CENTRE, .bold = true},
                 play_format_level_name(app, play).text);
    if (is_win_assisted(play)) {
        draw_score_row(app, ui_cut_top(area, LINE_HEIGHT), "hint",
                       app_get_text(app, "win.assisted"), "", false);
        ui_cut_top(area, 4);
    }
    draw_score_row(app, ui_cut_top(area, LINE_HEIGHT), "throw",
                   LOCALIZE(&app->strings, par == MB_NONE ? "hud.throws" : "hud.throws_and_par",
                            "n", FORMAT_NUMBER(state->throws), "par", FORMAT_NUMBER(par)),
                   has_previous_win ? LOCALIZE(&app->strings, "win.best", "best",
                                               FORMAT_NUMBER(previous_record->throws))
                                    : "",
                   has_previous_win && state->throws < previous_record->throws);
    ui_cut_top(area, 4);
    draw_score_row(app, ui_cut_top(area, LINE_HEIGHT), "clock",
                   format_ticks_as_time(state->tick).text,
                   has_previous_win ? LOCALIZE(&app->strings, "win.best", "best",
                                               format_ticks_as_time(previous_record->ticks).text)
                                    : "",
                   has_previous_win && state->tick < previous_record->ticks);
}

static bool has_next_level(const play_origin *origin) {
    return origin->mode == PLAY_ENDLESS ||
           (origin->mode == PLAY_PACK &&
            (origin->pack->is_sequential || origin->level_index + 1 < origin->pack->levels.count));
}

static screen *create_next_screen(application *app, const play_origin *origin) {
    if (origin->mode == PLAY_ENDLESS) {
        return app_create_screen(
            app,
            &(route){ROUTE_GENERATING, .origin = {PLAY_ENDLESS, .recipe = app_make_random_recipe(
                                                                    app, origin->recipe.throws)}});
    }
    return origin->level_index + 1 < origin->pack->levels.count
               ? app_create_pack_level_screen(app, origin->pack, origin->level_index + 1)
               : app_create_screen(app, &(route){ROUTE_ENDING, .origin = *origin});
}

static float get_button_height(const application *app) {
    return fmaxf(UI_ROW_HEIGHT + 2,
                 app->input.pointer_kind == POINTER_TOUCH ? app->ui.min_target_size : 0);
}

static bool draw_next_button(application *app, ui_rect *area, const char *icon, const char *key) {
    ui_cut_top(area, UI_GAP);
    return ui_draw_button(&app->ui, ui_cut_top(area, get_button_height(app)), icon,
                          app_get_text(app, key));
}

/* Returns the route `id` for the replay of the win. */
static route make_replay_route(const play_screen_state *play, route_id id) {
    const session *current_session = play->view.session;
    return (route){id,
                   &current_session->description,
                   history_get_attempt(&current_session->history)->inputs.items,
                   (size_t)current_session->history.state.tick,
                   play->origin,
                   .viewer_mode = VIEWER_READ_ONLY};
}

static void copy_replay_code(application *app, screen *self) {
    route replay = make_replay_route(((win_screen *)self)->play, ROUTE_SHARE);
    app_copy_share_code(app, replay.description, replay.inputs, replay.input_count);
}

static void draw_buttons(application *app, win_screen *win, ui_rect area) {
    play_screen_state *play = win->play;
    bool is_trial = play->origin.mode == PLAY_TRIAL;
    const char *leave_key = is_trial ? "pause.to_editor" : "pause.leave";
    bool is_leave_clicked = false;
    if (!has_next_level(&play->origin)) {
        is_leave_clicked = draw_next_button(app, &area, is_trial ? "editor" : "home", leave_key);
    } else if (draw_next_button(app, &area, "play", "win.next")) {
        app_replace_screen(app, &play->base, create_next_screen(app, &play->origin));
    }
    if (draw_next_button(app, &area, "retry", "action.retry")) {
        play_perform_action(app, play, ACTION_RETRY);
        app_close_screen(app, &win->base);
    }
    if (draw_next_button(app, &area, "eye", "win.watch")) {
        route target = make_replay_route(play, ROUTE_VIEWER);
        app_push_route(app, &target);
    }
    /* If Next has the first row, the last row holds Leave and a square Share button. */
    ui_rect share_area = area;
    if (has_next_level(&play->origin)) {
        share_area = ui_cut_right(&area, UI_BUTTON_HEIGHT);
        ui_cut_right(&area, UI_GAP);
    }
    if (is_leave_clicked ||
        (has_next_level(&play->origin) && draw_next_button(app, &area, "home", leave_key)) ||
        ui_consume_command(&app->ui, UI_BACK)) {
        app_close_screen(app, &play->base);
    }
    ui_cut_top(&share_area, UI_GAP);
    share_area.h = get_button_height(app);
    const char *share_label = app_get_text(app, "share.heading");
    if (has_next_level(&play->origin)
            ? ui_draw_icon_button(&app->ui, share_area, "share", share_label)
            : ui_draw_button(&app->ui, share_area, "share", share_label)) {
        route target = make_replay_route(play, ROUTE_SHARE);
        app_push_route(app, &target);
    }
}

/* The panel is at the right of the player; in a narrow window it is below, and in a short one the
 * buttons are in a second column. */
static ui_rect position_panel(const application *app, const win_screen *win) {
    const ui_context *ui = &app->ui;
    ui_rect area = ui->safe_area;
    float result_height = STARS_HEIGHT / 2 + HEADING_HEIGHT + 3 * LINE_HEIGHT +
                          (is_win_assisted(win->play) ? LINE_HEIGHT + 4 : 0);
    float buttons_height = BUTTON_ROW_COUNT * (get_button_height(app) + UI_GAP);
    float height = 2 * PADDING + (ui_has_compact_height(ui) ? fmaxf(result_height, buttons_height)
                                                            : result_height + buttons_height);
    float width = ui_has_compact_height(ui) ? 2 * WIDTH - 3 * PADDING : WIDTH;
    ui_cut_top(&area, STARS_HEIGHT / 2);
    if (ui_is_narrow(ui) && !ui_has_compact_height(ui)) {
        area = ui_cut_bottom(&area, height);
    } else if (!ui_has_compact_height(ui)) {
        area = ui_cut_right(&area, width + (area.w / 2 - width) * 0.6F);
    }
    ui_rect panel = ui_centre_rect(area, width, height);
    panel.x +=
        width * (1 - glm_ease_cubic_out(glm_clamp_zo(win->animation_seconds / SLIDE_SECONDS)));
    return panel;
}

static void draw_win_ui(application *app, screen *self) {
    win_screen *win = (win_screen *)self;
    ui_context *ui = &app->ui;
    win->animation_seconds += app->delta_seconds;
    ui_rect panel = position_panel(app, win);
    ui_draw_panel(ui, panel);
    ui_rect second_column = ui_cut_right(&panel, ui_has_compact_height(ui) ? panel.w - WIDTH : 0);
    ui_cut_right(&second_column, PADDING);
    ui_cut_top(&second_column, PADDING - UI_GAP / 2.0F);
    if (play_get_par(win->play) != MB_NONE) {
        draw_stars(ui, (ui_rect){panel.x, panel.y - STARS_HEIGHT / 2, panel.w, STARS_HEIGHT},
                   count_earned_stars(win->play), win->star_seconds);
    }
    ui_rect area = ui_inset_rect(panel, PADDING, 0);
    ui_cut_top(&area, STARS_HEIGHT / 2 + UI_GAP);
    draw_result(app, &area, win->play);
    ui_cut_top(&area, 4);
    draw_buttons(app, win, ui_has_compact_height(ui) ? second_column : area);
}

/* The star animation and the medal cue wait until the par is known. */
static void update_win(application *app, screen *self) {
    win_screen *win = (win_screen *)self;
    int star_count = count_earned_stars(win->play);
    if (star_count == MAX_STARS && !win->has_played_cue) {
        audio_play_cue(app->audio, AUDIO_MEDAL);
        win->has_played_cue = true;
    }
    win->star_seconds += star_count > 0 ? app->delta_seconds : 0;
}

static const screen_type WIN_SCREEN = {"win", .update = update_win, .draw_ui = draw_win_ui,
                                       .copy_to_clipboard = copy_replay_code};

screen *win_create_screen(play_screen_state *play) {
    win_screen *win = screen_create(&WIN_SCREEN, sizeof *win);
    if (win) {
        win->play = play;
    }
    return (screen *)win;
}
