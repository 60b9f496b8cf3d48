/* The layout of the play screen's HUD, with the tip card, the prompts and the level title. */
#include "frontend-gl/screens/play/hud.h"

static constexpr float CARD_WIDTH = 300;
static constexpr float CARD_HEADER_HEIGHT = 40;
static constexpr float CARD_MAX_TEXT_HEIGHT = 66;
static constexpr float CARD_PADDING = 12;
static constexpr float OPENING_FADE_SECONDS = 0.4F;
static constexpr float OPENING_ZOOM_SECONDS =
    1.2F; /* duration of the opening's final zoom, during which the title would hide the player */
enum { MAX_PROMPTS = 6 };

static void draw_kind_label(application *app, ui_rect *row, mb_kind kind, float max_width) {
    ui_context *ui = &app->ui;
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(row, row->h), 2, 2), mb_kind_name(kind),
                 CANVAS_WHITE);
    ui_rect name = {row->x + 2, row->y, max_width - row->h - 2, row->h};
    ui_font font = {UI_SMALL_TEXT + 1, UI_CREAM, .bold = true};
    ui_cut_left(
        row,
        ui_draw_text(ui, name, font, capitalize_text(localize_kind(&app->strings, kind)).text).w +
            6);
}

static string_buffer format_tip_text(const application *app, const play_screen_state *play,
                                     nearest_object nearest) {
    if (play->has_throw_preview) {
        return string_table_format_text(&app->strings, "hud.if_thrown", "outcome",
                                        localize_outcome(&app->strings,
                                                         &play->throw_preview.outcome,
                                                         play->throw_preview.bounces)
                                            .text,
                                        nullptr);
    }
    return string_table_format_text(
        &app->strings,
        nearest.is_intangible ? "tip.ghost" : FORMAT("tip.%s", mb_kind_name(nearest.kind)),
        nullptr);
}

/* Draws the name, the opposite and the tip of the held item or the nearest object. */
static void draw_tip_card(application *app, ui_rect area, play_screen_state *play) {
    const float arrow_width = 24;
    ui_context *ui = &app->ui;
    nearest_object nearest =
        find_nearest_object(&play->view.session->level, &play->view.session->history.state);
    if (nearest.kind == MB_NO_KIND || !app->settings.values[SETTING_TIPS]) {
        return;
    }
    string_buffer text = format_tip_text(app, play, nearest);
    bool has_target = play->has_throw_preview && play->throw_preview.outcome.target != MB_NONE;
    ui_font font = {UI_SMALL_TEXT - 1, has_target ? UI_RGB(0x9ff08a) : UI_CREAM, .bold = has_target,
                    .wrap = true};
    float width = CARD_WIDTH - 2 * CARD_PADDING;
    float height = ui_measure_text(ui, width, CARD_MAX_TEXT_HEIGHT, font, text.text).h;
    ui_rect card = ui_cut_right(&area, CARD_WIDTH);
    card.h = CARD_HEADER_HEIGHT + height + CARD_PADDING;
    if (!hud_position_panel(app, play, HUD_PANEL_TIP_CARD, &card)) {
        return;
    }
    play->hud.panels[HUD_PANEL_TIP_CARD] = card;
    ui_draw_chip(ui, card);
    card = ui_inset_rect(card, CARD_PADDING, 4);
    ui_rect header = ui_cut_top(&card, CARD_HEADER_HEIGHT);
    ui_cut_left(&header, -4);
    bool is_item = mb_kind_about(nearest.kind)->is_item;
    draw_kind_label(app, &header, nearest.kind, is_item ? (header.w - arrow_width) / 2 : header.w);
    if (is_item) {
        ui_draw_icon(ui, ui_cut_left(&header, arrow_width), "flip", UI_SUN);
        draw_kind_label(app, &header, mb_kind_opposite(nearest.kind), header.w);
    }
    ui_draw_text(ui, ui_centre_rect(ui_cut_top(&card, height), width, CARD_MAX_TEXT_HEIGHT), font,
                 text.text);
}

typedef struct prompt_row {
    ui_prompt prompts[MAX_PROMPTS];
    action actions[MAX_PROMPTS];
    int count;
} prompt_row;

static void add_prompt(const application *app, prompt_row *row, action requested_action,
                       const char *key) {
    row->actions[row->count] = requested_action;
    row->prompts[row->count++] = app_make_action_prompt(app, requested_action, key);
}

static prompt_row make_movement_prompts(const application *app, const session *current_session) {
    prompt_row row = {};
    mb_event_type next_event =
        preview_action(&current_session->level, &current_session->history.state);
    bool is_holding =
        mb_state_man(&current_session->level, &current_session->history.state).held != MB_NONE;
    if (next_event != MB_EVENT_TYPE_COUNT || is_holding) {
        add_prompt(app, &row, ACTION_ACT,
                   next_event == MB_EVENT_LIFT        ? "prompt.lift"
                   : next_event == MB_EVENT_SWITCH_ON ? "prompt.press"
                                                      : "prompt.throw");
    } else {
        add_prompt(app, &row, ACTION_LEFT, nullptr);
        add_prompt(app, &row, ACTION_RIGHT, "prompt.move");
    }
    if (is_holding) {
        add_prompt(app, &row, ACTION_DROP, "action.drop");
    }
    add_prompt(app, &row, ACTION_DASH,
               app->settings.values[SETTING_ALWAYS_DASH] ? "prompt.walk" : "action.dash");
    return row;
}

static prompt_row make_assist_prompts(const application *app, const session *current_session) {
    prompt_row row = {};
    const history *play_history = &current_session->history;
    bool has_future = play_history->state.tick < history_get_length(play_history) ||
                      play_history->attempt_index + 1 < play_history->attempts.count;
    add_prompt(app, &row, ACTION_PAUSE, "action.pause");
    add_prompt(app, &row, ACTION_HINT, "action.hint");
    add_prompt(app, &row, ACTION_UNDO, "action.undo");
    if (has_future && !options_is_headless(&app->options)) {
        add_prompt(app, &row, ACTION_REDO, "action.redo");
    }
    add_prompt(app, &row, ACTION_REWIND, "action.rewind");
    add_prompt(app, &row, ACTION_OVERVIEW, "action.overview");
    return row;
}

/* Draws `row` at the bottom right of `area`, or elsewhere if it would cover an object there. */
static action draw_prompt_row(application *app, play_screen_state *play, hud_panel panel,
                              ui_rect area, prompt_row row) {
    while (row.count > 0 && ui_get_prompts_width(&app->ui, row.prompts, row.count) > area.w - 1) {
        row.count--;
    }
    ui_rect rect = ui_cut_bottom(&area, UI_PROMPT_HEIGHT);
    rect = ui_cut_right(&rect, ui_get_prompts_width(&app->ui, row.prompts, row.count) + 1);
    if (!hud_position_panel(app, play, panel, &rect)) {
        return ACTION_COUNT;
    }
    play->hud.panels[panel] = rect;
    int clicked = ui_draw_prompts(&app->ui, rect, UI_END, row.prompts, row.count);
    return clicked < 0 ? ACTION_COUNT : row.actions[clicked];
}

static action draw_prompts(application *app, play_screen_state *play, ui_rect rows) {
    const session *current_session = play->view.session;
    action clicked = draw_prompt_row(app, play, HUD_PANEL_ASSIST_PROMPTS, rows,
                                     make_assist_prompts(app, current_session));
    if (!play->is_overview_open) {
        draw_prompt_row(app, play, HUD_PANEL_MOVEMENT_PROMPTS, ui_cut_top(&rows, UI_PROMPT_HEIGHT),
                        make_movement_prompts(app, current_session));
    }
    return clicked;
}

static void draw_opening(application *app, ui_rect area, play_screen_state *play) {
    ui_context *ui = &app->ui;
    float opacity = fminf(play->base.active_seconds, play->opening_seconds - OPENING_ZOOM_SECONDS) /
                    OPENING_FADE_SECONDS;
    ui_font font = {UI_LARGE_TEXT, ui_fade_colour(UI_SUN, opacity), UI_CENTRE, .bold = true,
                    .outline = true};
    if (opacity > 0.01F) {
        ui_rect middle = ui_centre_rect(area, area.w, 130);
        ui_draw_text(ui, ui_cut_top(&middle, 36), font, play_format_level_number(play).text);
        font.size = UI_HEADING_TEXT + 14;
        font.colour = ui_fade_colour(UI_CREAM, opacity);
        ui_draw_text(ui, ui_cut_top(&middle, 70), font, play_format_level_name(app, play).text);
    }
    prompt_row skip = {};
    add_prompt(app, &skip, ACTION_ACT, "prompt.skip");
    draw_prompt_row(app, play, HUD_PANEL_ASSIST_PROMPTS, area, skip);
    ui_cut_bottom(&area, UI_PROMPT_HEIGHT + UI_GAP);
    hud_draw_message(app, area, play);
}

/* Draws the score at the top left of `row`, and returns the rest of `row`. */
static ui_rect draw_score_panel(application *app, play_screen_state *play, ui_rect row) {
    const session *current_session = play->view.session;
    hud_draw_score(app, row, current_session, play_format_level_number(play).text,
                   play_format_level_name(app, play).text);
    play->hud.panels[HUD_PANEL_SCORE] = ui_cut_left(&row, HUD_SCORE_WIDTH);
    ui_cut_left(&row, UI_GAP);
    if (mb_state_switch_left(&current_session->history.state) > 0) {
        play->hud.panels[HUD_PANEL_COUNTDOWN] = ui_cut_left(&row, HUD_COUNTDOWN_WIDTH);
        ui_cut_left(&row, UI_GAP);
    }
    return row;
}

/* Draws the map, the score and the buttons, and reduces `*area` to the space between them. Returns
 * the rect of the prompts, which is empty if there are buttons. In a compact window the overview
 * replaces the map. */
static ui_rect draw_fixed_panels(application *app, play_screen_state *play, ui_rect *area) {
    ui_context *ui = &app->ui;
    if (ui_is_narrow(ui)) {
        draw_score_panel(app, play, ui_cut_top(area, HUD_SCORE_HEIGHT));
        ui_cut_top(area, 2 * UI_GAP);
    }
    if (!play->is_overview_open || !(ui_is_narrow(ui) || ui_has_compact_height(ui))) {
        ui_rect rest = *area;
        play->hud.panels[HUD_PANEL_MAP] = hud_get_map_rect(rest);
        hud_draw_map(app, &rest, play->view.session, play->markers, play->marker_count);
        ui_cut_top(area, rest.y - area->y + UI_GAP);
    }
    ui_rect controls = *area;
    if (play_draw_buttons(app, play, area)) {
        play->hud.panels[HUD_PANEL_BUTTONS] = ui_cut_bottom(&controls, controls.h - area->h);
        ui_cut_bottom(area, UI_GAP);
        if (!ui_is_narrow(ui) && !play->is_overview_open) {
            draw_score_panel(app, play, ui_cut_top(&controls, HUD_SCORE_HEIGHT));
        }
        return (ui_rect){};
    }
    if (!ui_is_narrow(ui)) {
        ui_rect rest = *area;
        ui_rect row = draw_score_panel(app, play, ui_cut_bottom(&rest, HUD_SCORE_HEIGHT));
        ui_cut_left(&controls, row.x - controls.x);
    }
    ui_cut_bottom(area, HUD_SCORE_HEIGHT + UI_GAP);
    return ui_cut_bottom(&controls, HUD_SCORE_HEIGHT);
}

void hud_draw_overlay(application *app, play_screen_state *play) {
    ui_rect area = app->ui.safe_area;
    memcpy(play->hud.previous_panels, play->hud.panels, sizeof play->hud.panels);
    memset(play->hud.panels, 0, sizeof play->hud.panels);
    if (play->opening_seconds > 0) {
        draw_opening(app, area, play);
        return;
    }
    if (play->view.session->history.state.won) {
        return;
    }
    ui_rect prompt_rect = draw_fixed_panels(app, play, &area);
    app->notification_bottom = area.y + area.h;
    /* While the strip moves, every panel would keep changing its position. */
    float unrolled = scene_get_unroll_progress(app->scene);
    if (unrolled > 0 && unrolled < 1) {
        return;
    }
    /* Panels choose their positions in order of importance. */
    action message_action = hud_draw_message(app, area, play);
    action clicked = prompt_rect.w > 0 ? draw_prompts(app, play, prompt_rect) : ACTION_COUNT;
    if (!play_draw_tooltip(app, play) && !play->is_overview_open) {
        draw_tip_card(app, area, play);
    }
    play_perform_action(app, play, clicked != ACTION_COUNT ? clicked : message_action);
}
