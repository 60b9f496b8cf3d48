/* The banner that shows an error or an ambiguous line in the level's file. */
#include "frontend-gl/screens/editor/editor.h"

#include "frontend-gl/i18n/core_error.h"

static constexpr float MAX_TEXT_HEIGHT = 120;
static constexpr float MAX_BANNER_WIDTH = 620;
static constexpr float ICON_SIZE = 36;
static constexpr float NOTE_HEIGHT = 22;

static void draw_banner(application *app, editor_state *editor, ui_rect area, error_info error,
                        canvas_colour border, const char *note) {
    ui_context *ui = &app->ui;
    const char *path = editor->file.path.text;
    error_set_path(&error, *path ? path_get_name(path) : app_get_text(app, "hud.unnamed"));
    string_buffer text = localize_error(&app->strings, &error);
    ui_font font = {UI_SMALL_TEXT, UI_CREAM, .bold = true, .wrap = true};
    float banner_width = fminf(area.w, MAX_BANNER_WIDTH);
    float width = banner_width - ICON_SIZE - 4 * UI_GAP;
    float height = ui_measure_text(ui, width, MAX_TEXT_HEIGHT, font, text.text).h;
    ui_rect banner = ui_centre_rect(area, banner_width, area.h);
    banner.h = height + NOTE_HEIGHT + 2 * UI_GAP;
    editor_register_panel(editor, banner);
    ui_draw_box(ui, banner, (ui_shape){UI_INK, border, 14, 3, 0});
    banner = ui_inset_rect(banner, 1.5F * UI_GAP, UI_GAP);
    ui_draw_icon(ui, ui_cut_left(&banner, ICON_SIZE), "warning", CANVAS_WHITE);
    ui_cut_left(&banner, UI_GAP);
    ui_draw_text(ui, ui_centre_rect(ui_cut_top(&banner, height), width, MAX_TEXT_HEIGHT), font,
                 text.text);
    ui_draw_text(ui, banner, (ui_font){UI_SMALL_TEXT - 1, .colour = UI_STEEL}, note);
}

void editor_draw_file_banner(application *app, editor_state *editor, ui_rect area) {
    const level_file *file = &editor->file;
    if (file->disk == DISK_INVALID) {
        draw_banner(app, editor, area, file->disk_error, UI_TOMATO,
                    app_get_text(app, file->base_text.bytes ? "editor.faulty" : "editor.unread"));
    } else if (file->warning_count > 0) {
        error_info warning;
        error_set_from_core(&warning, nullptr, &file->first_warning);
        draw_banner(
            app, editor, area, warning, UI_SUN,
            LOCALIZE(&app->strings, "editor.warnings", "n", FORMAT_NUMBER(file->warning_count)));
    }
}
