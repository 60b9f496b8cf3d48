/* The toolbar: the command buttons, the level's title and the trial play button. */
#include "frontend-gl/screens/editor/editor.h"

static constexpr float BAR_HEIGHT = 48;
static constexpr float BAR_GAP = 6;
static constexpr float PLAY_WIDTH = EDITOR_SOLVER_PANEL_WIDTH;
static constexpr float MAX_TITLE_WIDTH = 460;
/* A narrower bar omits the last button, which the menu also has, so that the title fits. */
static constexpr float FULL_BAR_MIN_WIDTH = 770;

static const struct {
    const char *icon, *key;
    void (*run)(application *app, editor_state *editor);
    bool (*is_enabled)(const level_document *document);
} BUTTONS[] = {{"folder", "menu", editor_show_menu, nullptr},
               {"save", "save", editor_save_level, nullptr},
               {"undo", "undo", editor_undo_change, level_document_can_undo},
               {"redo", "redo", editor_redo_change, level_document_can_redo},
               {"eye", "overview", editor_toggle_overview, nullptr},
               {"share", "share", editor_show_share_dialog, nullptr}};

/* Adds a hotspot that shows the string editor_about.`key` in the status line while hovered. */
static ui_interaction add_described_hotspot(application *app, editor_state *editor, ui_rect area,
                                            const char *key) {
    ui_interaction touch = ui_add_hotspot(&app->ui, area, key);
    editor_trace_position(app, editor, key, area);
    if (touch.focused) {
        editor->hover_text =
            string_table_format_text(&app->strings, FORMAT("editor_about.%s", key), nullptr);
    }
    return touch;
}

static void draw_title(application *app, editor_state *editor, ui_rect area) {
    ui_context *ui = &app->ui;
    const level_file *file = &editor->file;
    ui_interaction touch = add_described_hotspot(app, editor, area, "details");
    ui_rect face = ui_inset_rect(ui_draw_button_face(ui, area, touch.focused), UI_GAP, 0);
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&face, face.h), 5, 5), "editor", CANVAS_WHITE);
    ui_cut_left(&face, UI_GAP / 2.0F);
    const char *name = mb_description_name(&file->document.current, app->strings.code);
    const char *file_name =
        *file->path.text ? path_get_name(file->path.text) : app_get_text(app, "editor.no_file");
    bool is_unsaved = level_file_is_unsaved(file);
    ui_draw_text(ui, ui_cut_bottom(&face, 16),
                 (ui_font){12, is_unsaved ? UI_RGB(0xb8321f) : UI_FADED, .bold = true},
                 LOCALIZE(&app->strings,
                          is_unsaved && *file->path.text ? "editor.changed" : "editor.unchanged",
                          "file", file_name));
    ui_draw_text(ui, face, (ui_font){UI_SMALL_TEXT + 2, .bold = true},
                 *name ? name : app_get_text(app, "hud.unnamed"));
    if (touch.activated) {
        editor_show_details(app, editor);
    }
}

static void draw_play_button(application *app, editor_state *editor, ui_rect area) {
    ui_context *ui = &app->ui;
    ui_interaction touch = add_described_hotspot(app, editor, area, "play");
    ui_rect face = ui_draw_button_face(ui, area, touch.focused);
    float opacity = editor->shown_report.status == ANALYSIS_INVALID ? 0.35F : 1;
    ui_font font = {UI_DEFAULT_TEXT, ui_fade_colour(UI_INK, opacity), .bold = true};
    const char *label = app_get_text(app, "editor.play");
    float width = ui_measure_text(ui, face.w - 2 * face.h, face.h, font, label).w;
    ui_rect label_area = ui_centre_rect(face, face.h + width, face.h);
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&label_area, face.h), 5, 5), "play",
                 ui_fade_colour(UI_LEAF, opacity));
    label_area.w = face.w - 2 * face.h;
    ui_draw_text(ui, label_area, font, label);
    if (touch.activated) {
        editor_start_trial(app, editor);
    }
}

void editor_draw_toolbar(application *app, editor_state *editor, ui_rect *free_area) {
    ui_context *ui = &app->ui;
    ui_rect bar = ui_cut_top(free_area, BAR_HEIGHT);
    ui_cut_top(free_area, UI_GAP);
    editor_register_panel(editor, bar);
    size_t button_count = SDL_arraysize(BUTTONS) - (bar.w < FULL_BAR_MIN_WIDTH);
    for (size_t i = 0; i < button_count; i++) {
        ui_rect area = ui_cut_left(&bar, BAR_HEIGHT);
        ui_cut_left(&bar, BAR_GAP);
        ui_interaction touch = add_described_hotspot(app, editor, area, BUTTONS[i].key);
        bool is_enabled = !BUTTONS[i].is_enabled || BUTTONS[i].is_enabled(&editor->file.document);
        ui_draw_icon(
            ui, ui_inset_rect(ui_draw_button_face(ui, area, touch.focused && is_enabled), 4, 4),
            BUTTONS[i].icon, ui_fade_colour(CANVAS_WHITE, is_enabled ? 1 : 0.25F));
        if (touch.activated) {
            BUTTONS[i].run(app, editor);
        }
    }
    draw_play_button(app, editor, ui_cut_right(&bar, PLAY_WIDTH));
    bar.w = fminf(bar.w - BAR_GAP, MAX_TITLE_WIDTH);
    draw_title(app, editor, bar);
}
