/* The screen that waits for the level generator and then replaces itself with the level. */
#include "frontend-gl/screens/menus/menu_screens.h"

#include "frontend-gl/game/solver_worker.h"
#include "frontend-gl/profile/daily.h"

static constexpr float PANEL_WIDTH = 392;
static constexpr float HOPS_PER_SECOND = 1.4F;

typedef struct generating_screen {
    screen base;
    play_origin origin;
    mb_description description;
    solver_worker *worker;
} generating_screen;

static void update_generating(application *app, screen *self) {
    generating_screen *generating = (generating_screen *)self;
    const solver_result *result = solver_worker_poll_result(generating->worker);
    if (!result) {
        return;
    }
    screen *play_screen = nullptr;
    if (result->is_generated) {
        describe_generated_level(&generating->description, &result->layout,
                                 &generating->origin.recipe);
        play_screen = app_create_screen(
            app, &(route){ROUTE_PLAY, &generating->description, .origin = generating->origin});
    } else {
        app_show_warning(
            app, capitalize_text(localize_core_error(&app->strings, &result->error).text).text);
    }
    app_change_screens(app, self->below, play_screen);
}

static void draw_generating_scene(application *app, screen *self) {
    app_draw_sky_only(app, ((generating_screen *)self)->description.sky);
}

static void draw_generating_ui(application *app, screen *self) {
    static const char *const ICONS[] = {"nail", "water", "key", "run", "right"};
    const int count = (int)SDL_arraysize(ICONS);
    ui_context *ui = &app->ui;
    ui_rect area = ui_centre_rect(ui->safe_area, PANEL_WIDTH, 150);
    ui_draw_panel(ui, area);
    area = ui_inset_rect(area, 24, 16);
    ui_draw_text(ui, ui_cut_bottom(&area, 40), (ui_font){.align = UI_CENTRE, .bold = true},
                 app_get_text(app, "endless.making"));
    for (int i = 0; i < count; i++) {
        ui_rect cell = ui_inset_rect(ui_get_grid_cell(area, count, 1, 0, i), 6, 12);
        cell.y -= 14 * fmaxf(0, sinf(self->active_seconds * HOPS_PER_SECOND * 2 * GLM_PIf -
                                     (float)i * 0.7F)) -
                  6;
        ui_draw_icon(ui, cell, ICONS[i], CANVAS_WHITE);
    }
    if (ui_consume_command(ui, UI_BACK)) {
        app_close_screen(app, self);
    }
}

static void destroy_generating(application *, screen *self) {
    solver_worker_destroy(((generating_screen *)self)->worker);
}

static const screen_type GENERATING_SCREEN = {
    "making", .update = update_generating, .draw_scene = draw_generating_scene,
    .draw_ui = draw_generating_ui, .destroy = destroy_generating};

screen *generating_create_screen(application *app, const route *target) {
    generating_screen *generating = screen_create(&GENERATING_SCREEN, sizeof *generating);
    solver_worker *worker = generating ? solver_worker_create() : nullptr;
    if (!worker) {
        free(generating);
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
        return nullptr;
    }
    generating->worker = worker;
    generating->origin = target->origin;
    describe_generated_level(&generating->description, &(mb_layout){}, &generating->origin.recipe);
    solver_worker_request_level(generating->worker, &generating->origin.recipe);
    app_prefetch_sky(app, generating->description.sky);
    return &generating->base;
}
