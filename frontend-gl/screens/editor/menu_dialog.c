/* The editor's menu, with the list of controls. */
#include "frontend-gl/screens/editor/dialog.h"

#include "frontend-gl/ui/button_labels.h"

static constexpr float WIDTH = 820;
static constexpr float MENU_WIDTH_FRACTION = 0.36F;
static constexpr float MENU_ROW_HEIGHT = 46;
static constexpr float MENU_GAP = 5;
static constexpr float CONTROL_WIDTH_FRACTION = 0.46F;
static constexpr float GLYPH_HEIGHT = 28;
enum { KEY_HELP_ROW_COUNT = 15, PAD_HELP_ROW_COUNT = 8, MAX_ROW_BUTTONS = 2 };

/* The buttons that the strings editor_pad.press_N name for an Xbox pad. Rows 0 and 1 are
 * directions. */
static const int PAD_HELP_BUTTONS[PAD_HELP_ROW_COUNT][MAX_ROW_BUTTONS] = {
    [2] = {PAD_BUTTON(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
           PAD_BUTTON(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
    {PAD_BUTTON(SDL_CONTROLLER_BUTTON_A)},
    {PAD_BUTTON(SDL_CONTROLLER_BUTTON_Y)},
    {PAD_BUTTON(SDL_CONTROLLER_BUTTON_X)},
    {PAD_BUTTON(SDL_CONTROLLER_BUTTON_BACK)},
    {PAD_BUTTON(SDL_CONTROLLER_BUTTON_START)}};

static void paste_level(application *app, editor_state *editor) {
    editor_close_dialog(app, editor);
    app_paste_clipboard(app, false);
}

static const struct {
    const char *icon, *key;
    void (*run)(application *app, editor_state *editor);
} MENU_ITEMS[] = {
    {"editor", "editor_menu.details", editor_show_details},
    {"save", "editor_menu.save", editor_save_level},
    {"save", "editor_menu.save_as", editor_show_save_dialog},
    {"folder", "editor_menu.open", editor_show_open_dialog},
    {"plus", "editor_menu.new", editor_start_new_level},
    {"dice", "editor_menu.generate", editor_show_generator},
    {"hint", "editor.watch", editor_show_solution},
    {"share", "share.heading", editor_show_share_dialog},
    {"paste", "share.paste", paste_level},
    {"home", "editor_menu.leave", editor_leave_screen},
};

static void draw_pad_glyphs(application *app, ui_rect area, const int *controls) {
    area = ui_centre_rect(area, area.w, GLYPH_HEIGHT);
    for (int i = 0; i < MAX_ROW_BUTTONS && controls[i] != CONTROL_NONE; i++) {
        ui_glyph glyph = ui_make_glyph(app->input.pad_style, DEVICE_PAD, controls[i]);
        float width = ui_get_glyph_width(&app->ui, &glyph, GLYPH_HEIGHT);
        ui_draw_glyph(&app->ui, ui_cut_left(&area, width + UI_GAP), &glyph);
    }
}

static void draw_controls(application *app, ui_rect area) {
    ui_context *ui = &app->ui;
    bool is_pad = app->input.active_device == DEVICE_PAD;
    int count = is_pad ? PAD_HELP_ROW_COUNT : KEY_HELP_ROW_COUNT;
    ui_draw_box(ui, area, (ui_shape){.fill = ui_fade_colour(UI_SAND, 0.6F), .radius = 15});
    area = ui_inset_rect(area, 2 * UI_GAP, UI_GAP);
    for (int i = 0; i < count; i++) {
        const char *section = is_pad ? "editor_pad" : "editor_keys";
        ui_rect row = ui_get_grid_cell(area, 1, count, 0, i);
        ui_rect control_area = ui_cut_left(&row, row.w * CONTROL_WIDTH_FRACTION);
        if (is_pad && app->input.pad_style != PAD_STYLE_XBOX &&
            PAD_HELP_BUTTONS[i][0] != CONTROL_NONE) {
            draw_pad_glyphs(app, control_area, PAD_HELP_BUTTONS[i]);
        } else {
            ui_draw_text(ui, control_area, (ui_font){UI_SMALL_TEXT - 1, .bold = true},
                         app_get_text(app, FORMAT("%s.press_%d", section, i + 1)));
        }
        ui_cut_left(&row, UI_GAP);
        ui_draw_text(ui, row, (ui_font){.size = UI_SMALL_TEXT - 1},
                     app_get_text(app, FORMAT("%s.does_%d", section, i + 1)));
    }
}

static void draw_menu(application *app, screen *self) {
    editor_state *editor = ((editor_dialog *)self)->editor;
    ui_context *ui = &app->ui;
    const int count = (int)SDL_arraysize(MENU_ITEMS);
    ui_rect area = ui_draw_dialog(ui, WIDTH, (float)count * (MENU_ROW_HEIGHT + MENU_GAP),
                                  app_get_text(app, "title.editor"));
    ui_rect menu = ui_cut_left(&area, area.w * MENU_WIDTH_FRACTION);
    ui_cut_left(&area, 2 * UI_GAP);
    draw_controls(app, area);
    for (int i = 0; i < count; i++) {
        if (ui_draw_button(ui, ui_get_grid_cell(menu, 1, count, MENU_GAP, i), MENU_ITEMS[i].icon,
                           app_get_text(app, MENU_ITEMS[i].key))) {
            MENU_ITEMS[i].run(app, editor);
        }
    }
    if (app_draw_back_prompts(app)) {
        editor_close_dialog(app, editor);
    }
}

static bool handle_menu_event(application *app, screen *self, const SDL_Event *event) {
    if (event->type == SDL_DROPTEXT) {
        editor_open_text(app, ((editor_dialog *)self)->editor, event->drop.file);
    }
    return event->type == SDL_DROPTEXT;
}

void editor_show_menu(application *app, editor_state *editor) {
    static const screen_type TYPE = {"editor menu", .redraws_on_demand = true,
                                     .handle_event = handle_menu_event, .draw_ui = draw_menu};
    editor_open_dialog(app, editor, &TYPE, sizeof(editor_dialog));
}
