/* The message panel of the HUD, which shows one tip, hint or status at a time. */
#include "frontend-gl/screens/play/hud.h"

static constexpr float CENTRED_WIDTH = 700;
/* Fraction of the HUD's width; it keeps the objects below the player visible. */
static constexpr float SIDE_WIDTH_RATIO = 0.38F;
static constexpr float MIN_SIDE_WIDTH = 330;
static constexpr float MAX_TEXT_HEIGHT_RATIO = 0.42F;
static constexpr float MIN_TEXT_HEIGHT = 170;
static constexpr float TEXT_SIZE = UI_SMALL_TEXT + 1;
static constexpr float COMPACT_TEXT_SIZE = UI_SMALL_TEXT - 2;
static constexpr float ICON_SIZE = 40;
static constexpr float PADDING = 12;

typedef struct message_layout {
    ui_rect panel;
    ui_font font;
    /* Maximum width and height with which the text was measured. */
    float text_width, max_text_height;
    float icon_size, button_height, bottom_border;
} message_layout;

/* Returns the layout of `message` in at most `width` units, at the bottom of `area`. */
static message_layout make_message_layout(application *app, const play_message *message,
                                          const ui_prompt *prompt, ui_rect area, float width,
                                          float text_size) {
    ui_context *ui = &app->ui;
    message_layout layout = {
        .font = {text_size, message->is_status ? UI_CREAM : UI_INK, .bold = true, .wrap = true},
        .max_text_height = fmaxf(area.h * MAX_TEXT_HEIGHT_RATIO, MIN_TEXT_HEIGHT),
        .icon_size = message->is_status ? ICON_SIZE * 0.7F : ICON_SIZE,
        .button_height = prompt ? UI_PROMPT_HEIGHT + 4 : 0,
        .bottom_border = message->is_status ? 0 : 4};
    float margin_width = layout.icon_size + 3 * PADDING + 2;
    layout.text_width = fminf(width, area.w) - margin_width;
    ui_rect size =
        ui_measure_text(ui, layout.text_width, layout.max_text_height, layout.font, message->text);
    size.w = fmaxf(size.w, ui_get_prompts_width(ui, prompt, prompt != nullptr) + 1);
    layout.panel = ui_cut_bottom(&area, fmaxf(size.h + layout.button_height, layout.icon_size) +
                                            1.6F * PADDING + layout.bottom_border);
    layout.panel.w = size.w + margin_width;
    return layout;
}

/* Tries each panel width, and then smaller text, until a position covers no object. */
static message_layout position_message(application *app, const play_screen_state *play,
                                       const play_message *message, const ui_prompt *prompt,
                                       ui_rect area) {
    bool is_centred = play->opening_seconds > 0 || ui_is_narrow(&app->ui);
    float side_width = fmaxf(area.w * SIDE_WIDTH_RATIO, MIN_SIDE_WIDTH);
    const struct {
        float width, text_size;
    } variants[] = {{is_centred ? CENTRED_WIDTH : side_width, TEXT_SIZE},
                    {MIN_SIDE_WIDTH, TEXT_SIZE},
                    {CENTRED_WIDTH, TEXT_SIZE},
                    {CENTRED_WIDTH, COMPACT_TEXT_SIZE},
                    {side_width * 1.25F, COMPACT_TEXT_SIZE},
                    {side_width, COMPACT_TEXT_SIZE},
                    {MIN_SIDE_WIDTH * 0.8F, COMPACT_TEXT_SIZE}};
    message_layout layout = {};
    for (size_t i = 0; i < SDL_arraysize(variants); i++) {
        layout = make_message_layout(app, message, prompt, area, variants[i].width,
                                     variants[i].text_size);
        layout.panel.x += is_centred ? (area.w - layout.panel.w) / 2 : 0;
        if (hud_position_panel(app, play, HUD_PANEL_MESSAGE, &layout.panel)) {
            break;
        }
    }
    return layout;
}

action hud_draw_message(application *app, ui_rect area, play_screen_state *play) {
    ui_context *ui = &app->ui;
    play_message message = play_select_message(app, play);
    if (!*message.text) {
        return ACTION_COUNT;
    }
    bool has_button = message.button != ACTION_COUNT;
    ui_prompt prompt = has_button ? app_make_action_prompt(app, message.button, message.button_key)
                                  : (ui_prompt){};
    message_layout layout =
        position_message(app, play, &message, has_button ? &prompt : nullptr, area);
    ui_rect panel = play->hud.panels[HUD_PANEL_MESSAGE] = layout.panel;
    if (message.is_status) {
        ui_draw_chip(ui, panel);
    } else {
        ui_draw_box(ui, panel, (ui_shape){UI_CREAM, UI_INK, 18, 3, layout.bottom_border});
    }
    if (panel.y > ui->window.h / 2) {
        app->notification_bottom = fminf(app->notification_bottom, panel.y);
    }
    ui_cut_bottom(&panel, layout.bottom_border);
    panel = ui_inset_rect(panel, PADDING, 0.8F * PADDING);
    ui_draw_icon(ui, ui_cut_left(&panel, layout.icon_size), message.icon, CANVAS_WHITE);
    ui_cut_left(&panel, PADDING);
    ui_rect button = ui_cut_bottom(&panel, layout.button_height);
    panel.w = layout.text_width;
    ui_draw_text(ui, ui_centre_rect(panel, panel.w, layout.max_text_height), layout.font,
                 message.text);
    return ui_draw_prompts(ui, button, UI_START, &prompt, has_button) == 0 ? message.button
                                                                           : ACTION_COUNT;
}
