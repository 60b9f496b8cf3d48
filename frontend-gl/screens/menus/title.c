/* The title screen and its main menu. */
#include "frontend-gl/screens/menus/menu_screens.h"

#include "frontend-gl/platform/host.h"
#include "frontend-gl/profile/daily.h"
#include "frontend-gl/screens/common/resume.h"
#include "frontend-gl/screens/menus/attract_screen.h"

static constexpr float LOGO_WIDTH = 520;
static constexpr float LOGO_ASPECT = 3.2F;

static constexpr float BUTTON_GAP = UI_GAP + 2;

typedef struct title_screen {
    attract_screen attract;
    bool has_unfinished_run;
    mb_description run_description; /* level of the most recent unfinished run */
    run_origin run_origin;
    pack run_pack; /* the pack of the level that Continue opened */
} title_screen;

static void open_campaign(application *app) {
    pack level_pack;
    error_info error;
    if (!load_campaign(app, &level_pack, &error)) {
        app_show_error(app, nullptr, &error);
        return;
    }
    app_push_route(app, &(route){ROUTE_LEVEL_SELECT, .owned_pack = &level_pack});
}

static const struct {
    const char *icon, *key;
    void (*activate)(application *app); /* if nullptr, the item pushes `target` */
    route_id target;
} MENU_ITEMS[] = {
    {"play", "title.play", .activate = open_campaign},
    {"endless", "title.endless", .target = ROUTE_ENDLESS},
    {"daily", "title.daily", .target = ROUTE_DAILY},
    {"folder", "title.packs", .target = ROUTE_PACKS},
    {"editor", "title.editor", .target = ROUTE_EDITOR},
    {"settings", "title.settings", .target = ROUTE_SETTINGS},
    {"quit", "title.quit", .activate = app_request_quit},
};

/* A browser has no Quit, which is the last item. */
static int count_menu_items(void) {
    return (int)SDL_arraysize(MENU_ITEMS) - host_is_browser();
}

/* Draws the logo, and returns the rect of a menu of `row_count` rows and `column_count` columns. */
static ui_rect lay_out_title(ui_context *ui, int row_count, int column_count) {
    float menu_width = fminf((float)column_count * ATTRACT_BUTTON_WIDTH, ui->safe_area.w);
    ui_rect area =
        ui_is_narrow(ui) || column_count > 1
            ? ui->safe_area
            : attract_screen_get_menu_column(ui, fminf(LOGO_WIDTH, ui->safe_area.w * 0.52F));
    float row_height = fmaxf(UI_BUTTON_HEIGHT, ui->min_target_size) + BUTTON_GAP;
    float logo_height = fminf(fminf(area.w, LOGO_WIDTH) / LOGO_ASPECT, area.h / 4);
    float menu_height = fminf((float)row_count * row_height, area.h - logo_height - 2 * UI_GAP);
    area = ui_centre_rect(area, area.w, logo_height + 2 * UI_GAP + menu_height);
    ui_draw_icon(ui, ui_cut_top(&area, logo_height), "logo", CANVAS_WHITE);
    return ui_centre_rect(ui_cut_bottom(&area, menu_height), menu_width, menu_height);
}

static void continue_run(application *app, title_screen *title) {
    if (!app_is_screen_change_pending(app)) {
        pack_free(&title->run_pack);
        app_push_screen(app, resume_create_screen(app, &title->run_description, &title->run_origin,
                                                  &title->run_pack));
    }
}

static void draw_title_ui(application *app, screen *self) {
    title_screen *title = (title_screen *)self;
    ui_context *ui = &app->ui;
    if (app->options.without & EFFECT_HUD) {
        return;
    }
    int first_index = title->has_unfinished_run;
    int count = first_index + count_menu_items();
    int column_count = ui_has_compact_height(ui) ? 2 : 1;
    int row_count = (count + column_count - 1) / column_count;
    ui_rect menu = lay_out_title(ui, row_count, column_count);
    if (title->has_unfinished_run &&
        ui_draw_button(ui, ui_get_grid_cell(menu, column_count, row_count, BUTTON_GAP, 0),
                       "forward", app_get_text(app, "title.continue"))) {
        continue_run(app, title);
    }
    for (int i = 0; i < count_menu_items(); i++) {
        ui_rect cell = ui_get_grid_cell(menu, column_count, row_count, BUTTON_GAP, first_index + i);
        if (!ui_draw_button(ui, cell, MENU_ITEMS[i].icon, app_get_text(app, MENU_ITEMS[i].key))) {
            continue;
        }
        if (MENU_ITEMS[i].activate) {
            MENU_ITEMS[i].activate(app);
        } else {
            app_push_route(app, &(route){.id = MENU_ITEMS[i].target});
        }
    }
    if (!host_is_browser() && ui_consume_command(ui, UI_BACK)) {
        self->focus.widget = count - 1;
    }
    if (app->input.pointer_kind != POINTER_TOUCH) {
        ui_rect corner = ui->safe_area;
        ui_prompt accept_prompt = app_make_command_prompt(app, UI_ACCEPT, "prompt.choose");
        ui_draw_prompts(ui, ui_cut_bottom(&corner, UI_PROMPT_HEIGHT), UI_END, &accept_prompt, 1);
    }
}

/* Keeps the focus on the same item when Continue appears or disappears. */
static void enter_title_screen(application *app, screen *self) {
    title_screen *title = (title_screen *)self;
    error_list warnings = {};
    file_path path = unfinished_run_find_latest(&app->profile);
    bool had_unfinished_run = title->has_unfinished_run;
    title->has_unfinished_run =
        *path.text && unfinished_run_read_level(path.text, &title->run_description,
                                                &title->run_origin, &warnings);
    app_show_error_list(app, nullptr, &warnings);
    if (self->focus.widget > 0) {
        self->focus.widget += title->has_unfinished_run - had_unfinished_run;
    }
    attract_screen_on_enter(app, self);
}

static void destroy_title(application *, screen *self) {
    pack_free(&((title_screen *)self)->run_pack);
}

static const screen_type TITLE_SCREEN = {"title",
                                         .on_enter = enter_title_screen,
                                         .draw_scene = attract_screen_draw_scene,
                                         .draw_ui = draw_title_ui,
                                         .seek_to_tick = attract_screen_seek_to_tick,
                                         .destroy = destroy_title};

screen *title_create_screen(application *, const route *) {
    title_screen *title = screen_create(&TITLE_SCREEN, sizeof *title);
    if (title) {
        attract_screen_init(&title->attract, WORLD_SKIES[0], nullptr);
    }
    return (screen *)title;
}
