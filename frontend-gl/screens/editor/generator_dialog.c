/* The dialog that replaces the level with a generated one. */
#include "frontend-gl/screens/editor/dialog.h"

#include "frontend-gl/profile/daily.h"

static constexpr float WIDTH = 480;
static constexpr float DESCRIPTION_HEIGHT = 64;

typedef struct generator_dialog {
    editor_dialog dialog;
    solver_worker *worker; /* generator worker, created on first use */
    mb_recipe recipe;
    bool is_generating;
} generator_dialog;

static void handle_generator_result(application *app, generator_dialog *generator,
                                    const solver_result *result) {
    editor_state *editor = generator->dialog.editor;
    generator->is_generating = false;
    app_request_redraw(app);
    if (!result->is_generated) {
        app_show_warning(
            app, capitalize_text(localize_core_error(&app->strings, &result->error).text).text);
        return;
    }
    editor->pending.type = PENDING_NEW_LEVEL;
    describe_generated_level(&editor->pending.level, &result->layout, &generator->recipe);
    editor_confirm_pending_action(app, editor);
}

static void start_generator(application *app, generator_dialog *generator) {
    generator->worker = generator->worker ? generator->worker : solver_worker_create();
    if (!generator->worker) {
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
        return;
    }
    generator->recipe = app_make_random_recipe(app, app->settings.values[SETTING_ENDLESS_THROWS]);
    generator->is_generating = true;
    solver_worker_request_level(generator->worker, &generator->recipe);
}

static void draw_generator_dialog(application *app, screen *self) {
    generator_dialog *generator = (generator_dialog *)self;
    ui_context *ui = &app->ui;
    const setting_info *range = &SETTINGS[SETTING_ENDLESS_THROWS];
    int *throws = &app->settings.values[SETTING_ENDLESS_THROWS];
    ui_rect area = ui_draw_dialog(
        ui, WIDTH, DESCRIPTION_HEIGHT + UI_ROW_HEIGHT + UI_BUTTON_HEIGHT + 3 * UI_GAP,
        app_get_text(app, "editor_menu.generate"));
    ui_draw_text(ui, ui_cut_top(&area, DESCRIPTION_HEIGHT),
                 (ui_font){UI_SMALL_TEXT + 1, .align = UI_CENTRE, .wrap = true},
                 app_get_text(app, generator->is_generating ? "endless.making"
                                                            : "editor_menu.generate_about"));
    ui_rect button =
        ui_centre_rect(ui_cut_bottom(&area, UI_BUTTON_HEIGHT), area.w / 2, UI_BUTTON_HEIGHT);
    if (ui_draw_button(ui, button, "dice", app_get_text(app, "editor_menu.roll"))) {
        start_generator(app, generator);
    }
    int step = ui_draw_stepper(ui, ui_centre_rect(area, area.w, UI_ROW_HEIGHT),
                               app_get_text(app, "editor_menu.par"), FORMAT_NUMBER(*throws));
    *throws = SDL_clamp(*throws + step, range->min, range->max);
    const solver_result *result =
        generator->is_generating ? solver_worker_poll_result(generator->worker) : nullptr;
    if (app_draw_back_prompts(app)) {
        editor_close_dialog(app, generator->dialog.editor);
    } else if (result && !app_is_screen_change_pending(app)) {
        handle_generator_result(app, generator, result);
    }
}

static void destroy_generator_dialog(application *, screen *self) {
    solver_worker_destroy(((generator_dialog *)self)->worker);
}

void editor_show_generator(application *app, editor_state *editor) {
    static const screen_type TYPE = {"editor generator", .redraws_on_demand = true,
                                     .draw_ui = draw_generator_dialog,
                                     .destroy = destroy_generator_dialog};
    editor_open_dialog(app, editor, &TYPE, sizeof(generator_dialog));
}
