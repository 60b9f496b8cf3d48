/* The button bar for a mouse or a finger. The buttons take no keyboard focus. */
#include "frontend-gl/screens/play/play.h"

static constexpr float MOUSE_BUTTON_HEIGHT = 56;
static constexpr float MAX_BUTTON_WIDTH = 88;
static constexpr float MIN_BUTTON_WIDTH = 60;
static constexpr float BUTTON_GAP = 6;
static constexpr float LABEL_HEIGHT = 17;
static constexpr float DISABLED_OPACITY = 0.35F;
enum { GROUP_COUNT = 2, GROUP_SIZE = PLAY_BUTTON_COUNT / GROUP_COUNT };

typedef struct bar_button {
    const char *icon, *key;
    action action;
    bool is_disabled, is_selected;
} bar_button;

static bar_button make_act_button(const session *current_session) {
    const mb_state *state = &current_session->history.state;
    mb_event_type event = preview_action(&current_session->level, state);
    bool is_holding = mb_state_man(&current_session->level, state).held != MB_NONE;
    if (event == MB_EVENT_SWITCH_ON) {
        return (bar_button){.action = ACTION_ACT, .icon = "switch", .key = "prompt.press"};
    }
    return (bar_button){.action = ACTION_ACT,
                        .icon = is_holding ? "throw" : "arrow_up",
                        .key = is_holding ? "prompt.throw" : "prompt.lift",
                        .is_disabled = event == MB_EVENT_TYPE_COUNT};
}

static void list_buttons(const play_screen_state *play, bar_button *buttons) {
    const session *current_session = play->view.session;
    const history *timeline = &current_session->history;
    mb_man player = mb_state_man(&current_session->level, &timeline->state);
    bool has_past = timeline->state.tick > 0 || timeline->attempt_index > 0;
    bool has_future = timeline->state.tick < history_get_length(timeline) ||
                      timeline->attempt_index + 1 < timeline->attempts.count;
    const bar_button all[PLAY_BUTTON_COUNT] = {
        /* rows are in the order of play_button */
        {.action = ACTION_LEFT, .icon = "arrow_left", .key = "action.left"},
        {.action = ACTION_RIGHT, .icon = "arrow_right", .key = "action.right"},
        make_act_button(current_session),
        {.action = ACTION_DROP,
         .icon = "arrow_down",
         .key = "action.drop",
         .is_disabled = player.held == MB_NONE || player.activity != MB_FREE},
        {.action = ACTION_WAIT,
         .icon = "clock",
         .key = "action.wait",
         .is_selected = play->pointer.is_wait_held},
        {.action = ACTION_UNDO, .icon = "undo", .key = "action.undo", .is_disabled = !has_past},
        {.action = ACTION_REDO, .icon = "redo", .key = "action.redo", .is_disabled = !has_future},
        {.action = ACTION_HINT, .icon = "hint", .key = "action.hint"},
        {.action = ACTION_OVERVIEW,
         .icon = "eye",
         .key = "action.overview",
         .is_selected = play->is_overview_open},
        {.action = ACTION_PAUSE, .icon = "pause", .key = "action.pause"}};
    memcpy(buttons, all, sizeof all);
}

static void press_button(application *app, play_screen_state *play, action pressed_action) {
    app->ui.pointer.pressed = false;
    if (pressed_action == ACTION_LEFT || pressed_action == ACTION_RIGHT) {
        play_step_player(app, play, pressed_action == ACTION_LEFT ? -1 : 1);
    } else if (pressed_action == ACTION_OVERVIEW) {
        play->is_overview_toggled ^= true;
    } else {
        play->pointer.is_wait_held = pressed_action == ACTION_WAIT;
        play_perform_action(app, play, pressed_action);
    }
}

/* Returns true if `button` was pressed. */
static bool draw_button(application *app, ui_rect area, const bar_button *button) {
    ui_context *ui = &app->ui;
    bool is_pointed = !button->is_disabled &&
                      ui_rect_contains_point(ui_inset_rect(area, -BUTTON_GAP / 2, -BUTTON_GAP / 2),
                                             ui->pointer.x, ui->pointer.y) &&
                      (app->input.pointer_kind == POINTER_MOUSE || ui->pointer.held);
    float opacity = button->is_disabled ? DISABLED_OPACITY : 1;
    ui_draw_box(ui, area,
                (ui_shape){button->is_selected ? UI_VIOLET : UI_NIGHT,
                           is_pointed ? UI_SUN : UI_DUSK, .radius = 13, .border = 2});
    area = ui_inset_rect(area, 4, 4);
    ui_font font = {UI_SMALL_TEXT - 3, ui_fade_colour(is_pointed ? UI_SUN : UI_CREAM, opacity),
                    UI_CENTRE, .bold = true};
    ui_draw_text(ui, ui_cut_bottom(&area, LABEL_HEIGHT), font, app_get_text(app, button->key));
    ui_draw_icon(ui, ui_inset_rect(area, 1, 1), button->icon,
                 ui_fade_colour(CANVAS_WHITE, opacity));
    return is_pointed && ui->pointer.pressed;
}

/* Positions both button groups at the ends of one row if they fit, and otherwise in separate
 * rows. */
static void lay_out_buttons(const application *app, ui_rect *area, ui_rect *rects) {
    float target_size = app->input.pointer_kind == POINTER_TOUCH ? app->ui.min_target_size : 0;
    float height = fmaxf(MOUSE_BUTTON_HEIGHT, target_size);
    float gaps_width = (GROUP_SIZE - 1) * BUTTON_GAP;
    float half_width = (area->w - BUTTON_GAP) / GROUP_COUNT;
    ui_rect groups[GROUP_COUNT];
    if (GROUP_SIZE * fmaxf(MIN_BUTTON_WIDTH, target_size) + gaps_width <= half_width) {
        float width =
            fminf(half_width, GROUP_SIZE * fmaxf(MAX_BUTTON_WIDTH, target_size) + gaps_width);
        ui_rect row = ui_cut_bottom(area, height);
        groups[0] = ui_cut_left(&row, width);
        groups[1] = ui_cut_right(&row, width);
    } else {
        groups[1] = ui_cut_bottom(area, height);
        ui_cut_bottom(area, BUTTON_GAP);
        groups[0] = ui_cut_bottom(area, height);
    }
    for (int i = 0; i < PLAY_BUTTON_COUNT; i++) {
        rects[i] =
            ui_get_grid_cell(groups[i / GROUP_SIZE], GROUP_SIZE, 1, BUTTON_GAP, i % GROUP_SIZE);
    }
}

bool play_draw_buttons(application *app, play_screen_state *play, ui_rect *area) {
    if (app->input.pointer_kind == POINTER_NONE) {
        return false;
    }
    ui_rect *rects = play->pointer.button_rects;
    bar_button buttons[PLAY_BUTTON_COUNT];
    lay_out_buttons(app, area, rects);
    list_buttons(play, buttons);
    for (int i = 0; i < PLAY_BUTTON_COUNT; i++) {
        if (draw_button(app, rects[i], &buttons[i])) {
            press_button(app, play, buttons[i].action);
        }
    }
    return true;
}
