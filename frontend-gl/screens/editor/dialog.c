#include "frontend-gl/screens/editor/dialog.h"

#include "frontend-gl/platform/text_entry.h"

static constexpr float CONFIRM_WIDTH = 560;
static constexpr float CONFIRM_TEXT_HEIGHT = 96;
static constexpr float NARROW_CONFIRM_TEXT_HEIGHT = 144;

void *editor_open_dialog(application *app, editor_state *editor, const screen_type *type,
                         size_t size) {
    editor_dialog *dialog = screen_create(type, size);
    if (dialog) {
        dialog->editor = editor;
    }
    tool_clear_selection(&editor->tools);
    app_change_screens(app, &editor->base, (screen *)dialog);
    return dialog;
}

void editor_close_dialog(application *app, editor_state *editor) {
    editor->pending.type = PENDING_NONE;
    app_change_screens(app, &editor->base, nullptr);
}

bool editor_draw_confirmation(application *app, screen *dialog, const confirm_desc *desc,
                              const char *file_name, const char *level_name) {
    ui_context *ui = &app->ui;
    int button_count = 0;
    while (button_count < CONFIRM_MAX_BUTTONS && desc->buttons[button_count].on_click) {
        button_count++;
    }
    int row_count = ui_is_narrow(ui) ? button_count : 1;
    float text_height = ui_is_narrow(ui) ? NARROW_CONFIRM_TEXT_HEIGHT : CONFIRM_TEXT_HEIGHT;
    float buttons_height = (float)row_count * (UI_BUTTON_HEIGHT + UI_GAP) - UI_GAP;
    ui_rect area = ui_draw_dialog(ui, CONFIRM_WIDTH, text_height + UI_GAP + buttons_height,
                                  app_get_text(app, FORMAT("editor_ask.%s", desc->key)));
    ui_draw_text(ui, ui_cut_top(&area, text_height), (ui_font){.align = UI_CENTRE, .wrap = true},
                 LOCALIZE(&app->strings, FORMAT("editor_ask.%s_text", desc->key), "file", file_name,
                          "name", level_name));
    ui_rect buttons = ui_cut_bottom(&area, buttons_height);
    for (int i = 0; i < button_count; i++) {
        const dialog_button *button = &desc->buttons[i];
        if (ui_draw_button(
                ui, ui_get_grid_cell(buttons, button_count / row_count, row_count, UI_GAP, i),
                button->icon, app_get_text(app, button->key))) {
            button->on_click(app, dialog);
        }
    }
    return app_draw_back_prompts(app);
}

void editor_start_typing(application *app, text_input *widget, const char *text, size_t capacity) {
    text_input_start_editing(widget, text, capacity);
    app_print_trace(app, "typing");
}

void editor_draw_text_input(application *app, text_input *widget, ui_rect area,
                            ui_interaction touch) {
    canvas_rect caret =
        ui_convert_to_pixels(&app->ui, text_input_draw_active(&app->ui, widget, area, touch));
    if (app_is_redraw_requested(app)) {
        text_entry_set_caret_position(&app->window, caret.x, caret.y, caret.height);
    }
    if (widget->loss != TEXT_LOSS_NONE) {
        audio_play_cue(app->audio, AUDIO_REJECT);
        app_show_notification(app, app_get_text(app, widget->loss == TEXT_LOSS_FIELD_FULL
                                                         ? "editor.too_long"
                                                         : "editor.text_truncated"));
        widget->loss = TEXT_LOSS_NONE;
    }
}
