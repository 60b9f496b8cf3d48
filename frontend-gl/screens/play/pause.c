/* The pause menu, which is drawn over the play screen. */
#include "frontend-gl/platform/host.h"
#include "frontend-gl/screens/play/hud.h"

static constexpr float WIDTH = 540;
static constexpr float DIALOG_MARGIN = 48; /* total of the left and right padding, in UI units */
static constexpr float MAX_TIP_HEIGHT = 96;
enum { COLUMN_COUNT = 2, ROW_COUNT = 3, BUTTON_GAP = 12 };

typedef struct pause_screen {
    screen base;
    play_screen_state *play;
} pause_screen;

static bool draw_grid_button(application *app, ui_rect grid, int index, const char *icon,
                             const char *key) {
    return ui_draw_button(&app->ui,
                          ui_get_grid_cell(grid, COLUMN_COUNT, ROW_COUNT, BUTTON_GAP, index), icon,
                          app_get_text(app, key));
}

static void draw_buttons(application *app, pause_screen *menu, ui_rect grid) {
    play_screen_state *play = menu->play;
    if (draw_grid_button(app, grid, 0, "play", "pause.resume")) {
        app_close_screen(app, &menu->base);
    }
    if (draw_grid_button(app, grid, 1, "retry", "action.retry")) {
        play_perform_action(app, play, ACTION_RETRY);
        app_close_screen(app, &menu->base);
    }
    if (draw_grid_button(app, grid, 2, "hint", "action.hint")) {
        play_perform_action(app, play, ACTION_HINT);
        app_close_screen(app, &menu->base);
    }
    if (draw_grid_button(app, grid, 3, "settings", "title.settings")) {
        app_push_route(app, &(route){.id = ROUTE_SETTINGS});
    }
    bool is_trial = play->origin.mode == PLAY_TRIAL;
    if (draw_grid_button(app, grid, 4, is_trial ? "editor" : "home",
                         is_trial ? "pause.to_editor" : "pause.leave")) {
        app_close_screen(app, &play->base);
    }
    if (!host_is_browser() && draw_grid_button(app, grid, 5, "quit", "pause.quit")) {
        app_request_quit(app);
    }
}

static void draw_pause_ui(application *app, screen *self) {
    pause_screen *menu = (pause_screen *)self;
    const play_screen_state *play = menu->play;
    ui_context *ui = &app->ui;
    const mb_description *description = &play->view.session->description;
    const char *tip = description->spoiler && !play->has_shown_level_hint
                          ? ""
                          : mb_description_tip(description, app->strings.code);
    ui_font font = {UI_SMALL_TEXT + 2, .align = UI_CENTRE, .wrap = true};
    float width = fminf(WIDTH, ui->safe_area.w - DIALOG_MARGIN);
    float buttons_height =
        ROW_COUNT * (fmaxf(UI_BUTTON_HEIGHT, ui->min_target_size) + BUTTON_GAP) - BUTTON_GAP;
    float tip_height =
        *tip ? ui_measure_text(ui, width, MAX_TIP_HEIGHT, font, tip).h + BUTTON_GAP : 0;

    /* The map is on a higher layer, so that the dialog does not dim it. */
    ui_rect full_safe_area = ui->safe_area;
    ui->layer = 1;
    if (!ui_has_compact_height(ui)) {
        hud_draw_map(app, &ui->safe_area, play->view.session, play->markers, play->marker_count);
    }
    ui->layer = 0;
    ui_rect area = ui_draw_dialog(ui, width, tip_height + buttons_height,
                                  play_format_level_name(app, play).text);
    ui->safe_area = full_safe_area;
    ui_rect grid = ui_cut_bottom(&area, buttons_height);
    ui_cut_bottom(&area, BUTTON_GAP);
    ui_draw_text(ui, ui_centre_rect(area, width, MAX_TIP_HEIGHT), font, tip);
    draw_buttons(app, menu, grid);
    if (app_draw_back_prompts(app) ||
        (app->action == ACTION_PAUSE && !app->pressed.is_repeat &&
         !app_is_screen_change_pending(app) && ui->sound == UI_SOUND_NONE)) {
        app_close_screen(app, self);
    }
}

static const screen_type PAUSE_SCREEN = {"pause", .redraws_on_demand = true,
                                         .draw_ui = draw_pause_ui};

screen *pause_create_screen(play_screen_state *play) {
    pause_screen *menu = screen_create(&PAUSE_SCREEN, sizeof *menu);
    if (menu) {
        menu->play = play;
    }
    return (screen *)menu;
}
