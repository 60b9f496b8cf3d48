/* The dialog that copies a level, a replay or a daily result, and downloads files in a browser. */
#include "frontend-gl/screens/menus/menu_screens.h"

#include "base/utf8.h"
#include "frontend-gl/platform/host.h"
#include "os/level_files.h"

static constexpr float WIDTH = 560;
static constexpr float ABOUT_HEIGHT = 66;
static constexpr float CODE_HEIGHT = 36;
enum { ROW_HEIGHT = UI_BUTTON_HEIGHT + UI_GAP, PREVIEW_LENGTH = 28, FILE_STEM_BYTES = 96 };

typedef struct share_dialog {
    screen base;
    mb_description description;
    string_buffer code_preview;
    calendar_date daily_date; /* `day` is 0 unless the level is a daily puzzle */
    size_t input_count;       /* 0 if only the level is shared */
    mb_input inputs[];
} share_dialog;

static void copy_first_item(application *app, screen *self) {
    const share_dialog *dialog = (share_dialog *)self;
    if (!dialog->daily_date.day) {
        app_copy_share_code(app, &dialog->description, nullptr, 0);
        return;
    }
    daily_results results = {};
    error_list warnings = {};
    daily_load_results(&results, &app->profile, &warnings);
    app_show_error_list(app, nullptr, &warnings);
    app_copy_daily_result(app, &results, dialog->daily_date);
    daily_free_results(&results);
}

static void download_file(application *app, const share_dialog *dialog, const mb_input *inputs) {
    char stem[FILE_STEM_BYTES];
    utf8_make_file_name(stem, sizeof stem,
                        mb_description_name(&dialog->description, app->strings.code));
    mb_text text = inputs ? mb_replay_write(&dialog->description, inputs, dialog->input_count)
                          : mb_description_write(&dialog->description);
    if (text.bytes) {
        host_download_file(FORMAT("%s%s", stem, inputs ? REPLAY_SUFFIX : ".ini"), text.bytes,
                           text.length);
    } else {
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
    }
    mb_text_free(&text);
}

/* Draws the buttons for the replay `inputs` or, if that is nullptr, for the level. */
static void draw_code_row(application *app, const share_dialog *dialog, ui_rect row,
                          const mb_input *inputs) {
    ui_rect download_rect = {};
    if (host_is_browser()) {
        download_rect = ui_cut_right(&row, row.w / 3);
        ui_cut_right(&row, UI_GAP);
    }
    if (ui_draw_button(&app->ui, row, "copy",
                       app_get_text(app, inputs ? "share.copy_replay" : "share.copy_level"))) {
        app_copy_share_code(app, &dialog->description, inputs, dialog->input_count);
    }
    if (host_is_browser() &&
        ui_draw_button(&app->ui, download_rect, nullptr, app_get_text(app, "share.download"))) {
        download_file(app, dialog, inputs);
    }
}

static void draw_share_ui(application *app, screen *self) {
    const share_dialog *dialog = (share_dialog *)self;
    ui_context *ui = &app->ui;
    int row_count = 1 + (dialog->input_count > 0) + (dialog->daily_date.day != 0);
    ui_rect area = ui_draw_dialog(
        ui, WIDTH, ABOUT_HEIGHT + CODE_HEIGHT + (float)row_count * ROW_HEIGHT + UI_GAP,
        app_get_text(app, "share.heading"));
    ui_rect rows = ui_cut_bottom(&area, (float)row_count * ROW_HEIGHT - UI_GAP);
    ui_cut_bottom(&area, 2 * UI_GAP);
    if (area.h >= ABOUT_HEIGHT + CODE_HEIGHT / 2) {
        ui_rect code_box = ui_cut_bottom(&area, CODE_HEIGHT);
        ui_draw_box(ui, code_box, (ui_shape){.fill = UI_SAND, .radius = 10});
        ui_draw_text(ui, ui_inset_rect(code_box, UI_GAP, 0),
                     (ui_font){UI_SMALL_TEXT, UI_FADED, .align = UI_CENTRE},
                     dialog->code_preview.text);
    }
    ui_draw_text(ui, area, (ui_font){UI_SMALL_TEXT + 1, .align = UI_CENTRE, .wrap = true},
                 app_get_text(app, *host_get_link_base() ? "share.about_link" : "share.about"));
    int row_index = 0;
    if (dialog->daily_date.day &&
        ui_draw_button(ui, ui_get_grid_cell(rows, 1, row_count, UI_GAP, row_index++), "daily",
                       app_get_text(app, "daily.copy_result"))) {
        copy_first_item(app, self);
    }
    draw_code_row(app, dialog, ui_get_grid_cell(rows, 1, row_count, UI_GAP, row_index++), nullptr);
    if (dialog->input_count > 0) {
        draw_code_row(app, dialog, ui_get_grid_cell(rows, 1, row_count, UI_GAP, row_index),
                      dialog->inputs);
    }
    if (app_draw_back_prompts(app)) {
        app_close_screen(app, self);
    }
}

static const screen_type SHARE_SCREEN = {"share", .redraws_on_demand = true,
                                         .draw_ui = draw_share_ui,
                                         .copy_to_clipboard = copy_first_item};

screen *share_create_screen(application *app, const route *target) {
    mb_text code = mb_description_write_code(target->description);
    share_dialog *dialog =
        code.bytes ? screen_create(&SHARE_SCREEN, sizeof *dialog + target->input_count) : nullptr;
    if (!dialog) {
        mb_text_free(&code);
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
        return nullptr;
    }
    dialog->description = *target->description;
    dialog->code_preview = string_buffer_format("%.*s%s", PREVIEW_LENGTH, code.bytes,
                                                code.length > PREVIEW_LENGTH ? "…" : "");
    mb_text_free(&code);
    if (target->origin.mode == PLAY_DAILY) {
        dialog->daily_date = calendar_decode_date(target->origin.recipe.seed);
    }
    dialog->input_count = target->input_count;
    if (target->input_count > 0) {
        memcpy(dialog->inputs, target->inputs, target->input_count);
    }
    return &dialog->base;
}
