/* The settings dialog, with its tabs for options and control bindings. */
#include "frontend-gl/screens/menus/menu_screens.h"

#include "frontend-gl/app/save_transfer.h"
#include "frontend-gl/ui/button_labels.h"

static constexpr float WIDTH = 660;
static constexpr float DESCRIPTION_HEIGHT = 44;
static constexpr float CELL_WIDTH = 130;
static constexpr float NARROW_CELL_WIDTH = 92;
static constexpr float CAPTURE_TIMEOUT_SECONDS = 6;
enum { ROW_GAP = 4, VISIBLE_ROW_COUNT = 9 };
/* Rows for the language and for the export and import of saves. */
enum { EXTRA_GAME_ROW_COUNT = 2 };

typedef enum settings_tab { TAB_GAME, TAB_DISPLAY, TAB_KEYS, TAB_PAD, TAB_COUNT } settings_tab;

static const struct {
    const char *icon, *key;
    int count;
    setting rows[VISIBLE_ROW_COUNT];
} TABS[TAB_COUNT] = {
    {"man",
     "settings.game",
     7,
     {SETTING_MUSIC, SETTING_EFFECTS, SETTING_SPEED, SETTING_ALWAYS_DASH, SETTING_TIPS,
      SETTING_LOST_NOTICE, SETTING_TURN_BASED}},
    {"eye",
     "settings.picture",
     4,
     {SETTING_FULL_SCREEN, SETTING_QUALITY, SETTING_TEXT_SIZE, SETTING_COMFORT_CAMERA}},
    {"keyboard", "settings.keys", .count = ACTION_COUNT + 1},
    {"gamepad", "settings.pad", .count = ACTION_COUNT + 1},
};

typedef struct settings_screen {
    screen base;
    settings_tab tab;
    const char *description_key; /* identifies the description of the focused setting */
    float capture_seconds; /* time remaining to press the new control; 0 if no capture is active */
    action captured_action;
    int captured_index;
    int language_count;
    language_info
        languages[MAX_INSTALLED_LANGUAGES + 1]; /* an empty code means the system language */
} settings_screen;

static int wrap_index(int value, int step, int count) {
    return (value + step + count) % count;
}

static bool is_last_widget_focused(const ui_context *ui) {
    return ui->focus->widget == ui->widget_count - 1;
}

/* The option at index `language_count` selects the system language. */
static void draw_language(application *app, settings_screen *menu, ui_rect area) {
    const char *code = app->options.language ? app->options.language : app->settings.language;
    int language_index = language_find_index(menu->languages, menu->language_count, code);
    language_index = language_index < 0 ? menu->language_count : language_index;
    int step = ui_draw_stepper(&app->ui, area, app_get_text(app, "settings.language"),
                               language_index < menu->language_count
                                   ? menu->languages[language_index].name
                                   : app_get_text(app, "settings.system"));
    menu->description_key = is_last_widget_focused(&app->ui) ? "language" : menu->description_key;
    if (step) {
        language_index = wrap_index(language_index, step, menu->language_count + 1);
        memcpy(app->settings.language, menu->languages[language_index].code,
               sizeof app->settings.language);
        app->options.language = nullptr;
        app_apply_language(app);
    }
}

static void draw_setting(application *app, setting id, ui_rect area) {
    ui_context *ui = &app->ui;
    const setting_info *info = &SETTINGS[id];
    int *value = &app->settings.values[id];
    string_buffer label =
        string_table_format_text(&app->strings, FORMAT("settings.%s", info->key), nullptr);
    bool is_on = *value;
    if (id == SETTING_QUALITY) {
        int quality = (int)app_get_quality(app);
        int step =
            ui_draw_stepper(ui, area, label.text,
                            app_get_text(app, FORMAT("settings.%s", info->value_names[quality])));
        *value = step ? wrap_index(quality, step, QUALITY_COUNT) : *value;
        app->options.has_quality &= !step;
    } else if (id == SETTING_TURN_BASED) {
        const char *name = app_get_text(app, FORMAT("turn_based.%s", info->value_names[*value]));
        *value = wrap_index(*value, ui_draw_stepper(ui, area, label.text, name), info->max + 1);
    } else if (id == SETTING_TEXT_SIZE) { /* not a slider, which would move under the pointer as the
                                             UI is rescaled */
        int requested =
            *value + info->step * ui_draw_stepper(ui, area, label.text, FORMAT("%d%%", *value));
        *value = SDL_clamp(requested, info->min, info->max);
    } else if (!info->value_names) {
        ui_draw_slider(ui, area, label.text, (ui_range){info->min, info->max, info->step}, value,
                       FORMAT("%d%%", *value));
    } else if (ui_draw_toggle(ui, area, label.text, &is_on)) {
        *value = is_on;
        if (id == SETTING_FULL_SCREEN) {
            window_set_full_screen(&app->window, is_on);
        }
    }
}

static void draw_binding(application *app, settings_screen *menu, input_device device,
                         action requested_action, ui_rect area) {
    ui_context *ui = &app->ui;
    ui_draw_box(ui, area, (ui_shape){.fill = ui_fade_colour(UI_SAND, 0.6F), .radius = 15});
    float cell_width = ui_is_narrow(ui) ? NARROW_CELL_WIDTH : CELL_WIDTH;
    ui_rect cells = ui_inset_rect(ui_cut_right(&area, CONTROLS_PER_ACTION * cell_width), 3, 2);
    ui_draw_text(ui, ui_inset_rect(area, 2 * UI_GAP, 0), (ui_font){.bold = true},
                 app_get_text(app, FORMAT("action.%s", ACTION_NAMES[requested_action])));
    for (int control_index = 0; control_index < CONTROLS_PER_ACTION; control_index++) {
        ui_rect cell = ui_get_grid_cell(cells, CONTROLS_PER_ACTION, 1, UI_GAP, control_index);
        int control = app->settings.bindings.controls[device][requested_action][control_index];
        ui_interaction interaction = ui_add_hotspot(
            ui, cell, FORMAT("%s %d", ACTION_NAMES[requested_action], control_index + 1));
        ui_rect face = ui_draw_button_face(ui, cell, interaction.focused);
        ui_glyph glyph = ui_make_glyph(app->input.pad_style, device, control);
        if (interaction.focused && menu->capture_seconds > 0) {
            ui_draw_text(ui, face, (ui_font){.align = UI_CENTRE, .bold = true}, "?");
        } else if (control != CONTROL_NONE) {
            ui_draw_glyph(ui, ui_centre_rect(face, ui_get_glyph_width(ui, &glyph, 25), 25), &glyph);
        }
        if (interaction.activated) {
            menu->capture_seconds = CAPTURE_TIMEOUT_SECONDS;
            menu->captured_action = requested_action;
            menu->captured_index = control_index;
        } else if (interaction.focused && ui_consume_command(ui, UI_EXTRA) &&
                   !bindings_assign_control(&app->settings.bindings, device, requested_action,
                                            control_index, CONTROL_NONE)) {
            ui->sound = UI_SOUND_REJECT;
        }
        menu->description_key = interaction.focused ? "binding" : menu->description_key;
    }
}

static input_device get_tab_device(const settings_screen *menu) {
    return menu->tab == TAB_KEYS ? DEVICE_KEYBOARD : DEVICE_PAD;
}

/* Returns the height of a row, including ROW_GAP. */
static float get_row_height(const application *app) {
    bool is_touch = app->input.pointer_kind == POINTER_TOUCH;
    return fmaxf(UI_ROW_HEIGHT, is_touch ? app->ui.min_target_size : 0) + ROW_GAP;
}

static ui_rect cut_next_row(const application *app, ui_rect *rows) {
    return ui_inset_rect(ui_cut_top(rows, get_row_height(app)), 0, ROW_GAP / 2.0F);
}

static void draw_save_transfer(application *app, ui_rect area) {
    if (ui_draw_button(&app->ui, ui_get_grid_cell(area, 2, 1, UI_GAP, 0), "save",
                       app_get_text(app, "saves.export"))) {
        app_export_saves(app);
    }
    if (ui_draw_button(&app->ui, ui_get_grid_cell(area, 2, 1, UI_GAP, 1), "folder",
                       app_get_text(app, "saves.import"))) {
        app_import_saves(app);
    }
}

static void draw_rows(application *app, settings_screen *menu, ui_rect rows) {
    if (menu->tab >= TAB_KEYS) {
        input_device device = get_tab_device(menu);
        for (action requested_action = 0; requested_action < ACTION_COUNT; requested_action++) {
            draw_binding(app, menu, device, requested_action, cut_next_row(app, &rows));
        }
        if (ui_draw_button(&app->ui, cut_next_row(app, &rows), "retry",
                           app_get_text(app, "settings.reset"))) {
            memcpy(app->settings.bindings.controls[device], DEFAULT_BINDINGS.controls[device],
                   sizeof DEFAULT_BINDINGS.controls[device]);
        }
        return;
    }
    if (menu->tab == TAB_GAME) {
        draw_language(app, menu, cut_next_row(app, &rows));
    }
    for (int i = 0; i < TABS[menu->tab].count; i++) {
        draw_setting(app, TABS[menu->tab].rows[i], cut_next_row(app, &rows));
        menu->description_key = is_last_widget_focused(&app->ui)
                                    ? SETTINGS[TABS[menu->tab].rows[i]].key
                                    : menu->description_key;
    }
    if (menu->tab == TAB_GAME) {
        draw_save_transfer(app, cut_next_row(app, &rows));
    }
}

static void draw_tabs(application *app, settings_screen *menu, ui_rect area) {
    ui_context *ui = &app->ui;
    ui_focus *focus = &menu->base.focus;
    bool is_tab_focused = focus->widget < TAB_COUNT;
    int step =
        ui_consume_command(ui, UI_NEXT) || (is_tab_focused && ui_consume_command(ui, UI_RIGHT)) ? 1
        : ui_consume_command(ui, UI_PREVIOUS) || (is_tab_focused && ui_consume_command(ui, UI_LEFT))
            ? -1
            : 0;
    if (step) {
        menu->tab = (settings_tab)wrap_index((int)menu->tab, step, TAB_COUNT);
        *focus = (ui_focus){};
    }
    if (focus->widget < TAB_COUNT && !focus->by_pointer) {
        focus->widget = (int)menu->tab;
    }
    for (settings_tab tab = 0; tab < TAB_COUNT; tab++) {
        if (ui_draw_option(
                ui, ui_get_grid_cell(area, TAB_COUNT, 1, UI_GAP, (int)tab), TABS[tab].icon,
                ui_is_narrow(ui) ? nullptr : app_get_text(app, TABS[tab].key), tab == menu->tab)) {
            menu->tab = tab;
            focus->scroll = 0;
        }
    }
}

/* Binds the next pressed control. Escape, a click, another device or the timeout cancels. */
static void capture_control(application *app, settings_screen *menu) {
    ui_context *ui = &app->ui;
    button_event pressed = app->pressed.is_repeat ? (button_event){} : app->pressed;
    menu->capture_seconds -= app->delta_seconds;
    if (pressed.control != CONTROL_NONE || ui->pointer.pressed) {
        bool cancels =
            ui->pointer.pressed || pressed.device != get_tab_device(menu) ||
            (pressed.device == DEVICE_KEYBOARD && pressed.control == SDL_SCANCODE_ESCAPE);
        ui->sound =
            cancels ? UI_SOUND_BACK
            : bindings_assign_control(&app->settings.bindings, pressed.device,
                                      menu->captured_action, menu->captured_index, pressed.control)
                ? UI_SOUND_CONFIRM
                : UI_SOUND_REJECT;
        if (ui->sound == UI_SOUND_REJECT) {
            action conflicting_action =
                bindings_find_action(&app->settings.bindings, pressed.device, pressed.control);
            app_show_notification(
                app,
                LOCALIZE(&app->strings, "settings.needed", "action",
                         app_get_text(app, FORMAT("action.%s", ACTION_NAMES[conflicting_action]))));
        }
        menu->capture_seconds = 0;
    }
    if (menu->capture_seconds <= 0) {
        app_request_redraw(app);
    }
    ui->command = UI_NO_COMMAND;
    ui->pointer.pressed = ui->pointer.moved = false;
}

static string_buffer format_description(const application *app, const settings_screen *menu) {
    if (menu->capture_seconds > 0) {
        return string_table_format_text(
            &app->strings, menu->tab == TAB_KEYS ? "settings.press_key" : "settings.press_button",
            "action", app_get_text(app, FORMAT("action.%s", ACTION_NAMES[menu->captured_action])),
            nullptr);
    }
    return menu->description_key
               ? string_table_format_text(&app->strings, FORMAT("about.%s", menu->description_key),
                                          nullptr)
               : (string_buffer){""};
}

static void draw_prompts(application *app, const settings_screen *menu) {
    ui_rect area = app->ui.safe_area;
    const ui_prompt prompts[] = {app_make_command_prompt(app, UI_BACK, "prompt.back"),
                                 app_make_command_prompt(app, UI_PREVIOUS, nullptr),
                                 app_make_command_prompt(app, UI_NEXT, "prompt.page"),
                                 app_make_command_prompt(app, UI_ACCEPT, "prompt.change"),
                                 app_make_command_prompt(app, UI_EXTRA, "prompt.clear")};
    int count = (int)SDL_arraysize(prompts) - (menu->tab < TAB_KEYS);
    ui_draw_prompts(&app->ui, ui_cut_bottom(&area, UI_PROMPT_HEIGHT), UI_CENTRE, prompts, count);
}

static void draw_settings_ui(application *app, screen *self) {
    settings_screen *menu = (settings_screen *)self;
    ui_context *ui = &app->ui;
    if (menu->capture_seconds > 0) {
        capture_control(app, menu);
    }
    ui_rect area = ui_draw_dialog(
        ui, WIDTH, (VISIBLE_ROW_COUNT + 1) * get_row_height(app) + DESCRIPTION_HEIGHT + UI_GAP,
        app_get_text(app, "title.settings"));
    draw_tabs(app, menu, ui_cut_top(&area, get_row_height(app)));
    ui_cut_top(&area, UI_GAP);
    ui_rect description_rect = ui_cut_bottom(&area, DESCRIPTION_HEIGHT - UI_GAP);
    description_rect.h += 2 * UI_GAP;
    menu->description_key = nullptr;
    int row_count = TABS[menu->tab].count + (menu->tab == TAB_GAME ? EXTRA_GAME_ROW_COUNT : 0);
    ui_rect rows = ui_begin_scroll_area(ui, area, (float)row_count * get_row_height(app));
    draw_rows(app, menu, rows);
    ui_end_scroll_area(ui, area, rows);
    bool is_capturing = menu->capture_seconds > 0;
    ui_draw_text(ui, description_rect,
                 (ui_font){UI_SMALL_TEXT, is_capturing ? UI_TOMATO : UI_FADED, UI_CENTRE,
                           .bold = is_capturing, .wrap = true},
                 format_description(app, menu).text);
    if (ui->sound != UI_SOUND_NONE) {
        app_apply_volumes(app);
    }
    draw_prompts(app, menu);
    if (ui_consume_command(ui, UI_BACK)) {
        app_save_settings(app);
        app_close_screen(app, self);
    }
}

static const screen_type SETTINGS_SCREEN = {"settings", .redraws_on_demand = true,
                                            .draw_ui = draw_settings_ui};

screen *settings_create_screen(application *app, const route *) {
    settings_screen *menu = screen_create(&SETTINGS_SCREEN, sizeof *menu);
    if (menu) {
        menu->language_count = app_list_languages(app, menu->languages);
        menu->base.focus.widget = TAB_COUNT;
    }
    return (screen *)menu;
}
