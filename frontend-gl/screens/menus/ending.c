/* The screen that follows the last level of the campaign. */
#include "frontend-gl/screens/menus/menu_screens.h"

#include "frontend-gl/profile/daily.h"
#include "frontend-gl/screens/menus/attract_screen.h"

static constexpr float ENDING_WIDTH = 430;
static constexpr float ENDING_HEIGHT = 500;
static constexpr float LINE_FADE_SECONDS = 1.3F;
enum { ENDING_LINES = 5 };

/* Returns `colour` with the current opacity of line `line_index`; the lines fade in sequentially.
 */
static canvas_colour fade_in_line_colour(const screen *self, int line_index, canvas_colour colour) {
    return ui_fade_colour(
        colour, fmaxf(0.01F, self->active_seconds / LINE_FADE_SECONDS - (float)line_index));
}

static void draw_ending_ui(application *app, screen *self) {
    ui_context *ui = &app->ui;
    ui_require_window_size(ui, ENDING_WIDTH + 4 * UI_GAP, ENDING_HEIGHT + 4 * UI_GAP);
    const pack *level_pack = ((attract_screen *)self)->pack;
    pack_score score =
        pack_compute_score(level_pack, &app->profile.progress, 0, level_pack->levels.count);
    int max_stars = MAX_STARS * (int)level_pack->levels.count;
    ui_rect area = ui_centre_rect(
        ui_is_narrow(ui) ? ui->safe_area : attract_screen_get_menu_column(ui, ENDING_WIDTH),
        ENDING_WIDTH, ENDING_HEIGHT);
    ui_draw_chip(ui, area);
    area = ui_inset_rect(area, 24, 18);
    ui_draw_icon(ui, ui_cut_top(&area, 100), "logo", CANVAS_WHITE);
    ui_font font = {UI_HEADING_TEXT - 4, fade_in_line_colour(self, 0, UI_SUN), UI_CENTRE,
                    .bold = true};
    ui_draw_text(ui, ui_cut_top(&area, 54), font, app_get_text(app, "ending.heading"));
    font = (ui_font){UI_SMALL_TEXT + 2, fade_in_line_colour(self, 1, UI_CREAM), UI_CENTRE,
                     .wrap = true};
    ui_draw_text(ui, ui_cut_top(&area, 90), font, app_get_text(app, "ending.story"));
    font =
        (ui_font){UI_DEFAULT_TEXT, fade_in_line_colour(self, 2, UI_SUN), UI_CENTRE, .bold = true};
    ui_draw_text(ui, ui_cut_top(&area, 36), font,
                 LOCALIZE(&app->strings, "ending.score", "wins", FORMAT_NUMBER(score.win_count),
                          "levels", FORMAT_NUMBER(level_pack->levels.count), "stars",
                          FORMAT_NUMBER(score.star_count), "most", FORMAT_NUMBER(max_stars)));
    font =
        (ui_font){UI_SMALL_TEXT, fade_in_line_colour(self, 3, UI_CREAM), UI_CENTRE, .wrap = true};
    ui_draw_text(
        ui, ui_cut_top(&area, 54), font,
        app_get_text(app, score.star_count == max_stars ? "ending.perfect" : "ending.more"));
    font = (ui_font){UI_SMALL_TEXT - 3, fade_in_line_colour(self, ENDING_LINES - 1, UI_STEEL),
                     UI_CENTRE, .wrap = true};
    ui_draw_text(ui, ui_cut_top(&area, 62), font, app_get_text(app, "ending.credits"));
    ui_rect button = ui_centre_rect(ui_cut_bottom(&area, UI_BUTTON_HEIGHT), ATTRACT_BUTTON_WIDTH,
                                    UI_BUTTON_HEIGHT);
    if (ui_draw_button(ui, button, nullptr, app_get_text(app, "ending.leave")) ||
        ui_consume_command(ui, UI_BACK)) {
        app_close_screen(app, self->below);
    }
}

static const screen_type ENDING_SCREEN = {"ending", .on_enter = attract_screen_on_enter,
                                          .draw_scene = attract_screen_draw_scene,
                                          .draw_ui = draw_ending_ui};

screen *ending_create_screen(application *, const route *target) {
    return attract_screen_create(&ENDING_SCREEN, WORLD_SKIES[WORLD_COUNT - 1], target->origin.pack);
}
