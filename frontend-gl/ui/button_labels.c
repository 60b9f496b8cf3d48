#include "frontend-gl/ui/button_labels.h"

typedef struct button_label {
    int code;     /* a keycode in KEY_LABELS; a control in the pad tables; 0 ends a table */
    uint32_t rgb; /* background colour, or 0 for the default */
    const char *text;
    const char *icon; /* icon name, drawn instead of `text` */
} button_label;

/* Labels for keys whose SDL name is long or differs from the keycap. */
static const button_label KEY_LABELS[] = {
    {SDLK_LEFT, .icon = "arrow_left"}, {SDLK_RIGHT, .icon = "arrow_right"},
    {SDLK_UP, .icon = "arrow_up"},     {SDLK_DOWN, .icon = "arrow_down"},
    {SDLK_ESCAPE, .text = "Esc"},      {SDLK_RETURN, .text = "Enter"},
    {SDLK_LSHIFT, .text = "Shift"},    {SDLK_RSHIFT, .text = "R Shift"},
    {SDLK_LCTRL, .text = "Ctrl"},      {SDLK_RCTRL, .text = "R Ctrl"},
    {SDLK_LALT, .text = "Alt"},        {SDLK_RALT, .text = "R Alt"},
    {SDLK_BACKSPACE, .text = "Bksp"},  {},
};

static const button_label COMMON_PAD_LABELS[] = {
    {BUTTON(A), .text = "A"},
    {BUTTON(B), .text = "B"},
    {BUTTON(X), .text = "X"},
    {BUTTON(Y), .text = "Y"},
    {BUTTON(BACK), .text = "Back"},
    {BUTTON(GUIDE), .icon = "home"},
    {BUTTON(START), .text = "Start"},
    {BUTTON(LEFTSTICK), .text = "LS"},
    {BUTTON(RIGHTSTICK), .text = "RS"},
    {BUTTON(LEFTSHOULDER), .text = "LB"},
    {BUTTON(RIGHTSHOULDER), .text = "RB"},
    {BUTTON(DPAD_LEFT), .icon = "arrow_left"},
    {BUTTON(DPAD_RIGHT), .icon = "arrow_right"},
    {BUTTON(DPAD_UP), .icon = "arrow_up"},
    {BUTTON(DPAD_DOWN), .icon = "arrow_down"},
    {BUTTON(MISC1), .text = "Share"},
    {BUTTON(PADDLE1), .text = "P1"},
    {BUTTON(PADDLE2), .text = "P2"},
    {BUTTON(PADDLE3), .text = "P3"},
    {BUTTON(PADDLE4), .text = "P4"},
    {BUTTON(TOUCHPAD), .text = "Touchpad"},
    {AXIS(LEFTX, 0), .text = "‹ LS"},
    {AXIS(LEFTX, 1), .text = "LS ›"},
    {AXIS(LEFTY, 0), .text = "LS Up"},
    {AXIS(LEFTY, 1), .text = "LS Down"},
    {AXIS(RIGHTX, 0), .text = "‹ RS"},
    {AXIS(RIGHTX, 1), .text = "RS ›"},
    {AXIS(RIGHTY, 0), .text = "RS Up"},
    {AXIS(RIGHTY, 1), .text = "RS Down"},
    {AXIS(TRIGGERLEFT, 1), .text = "LT"},
    {AXIS(TRIGGERRIGHT, 1), .text = "RT"},
    {},
};

static const button_label XBOX_LABELS[] = {
    {BUTTON(A), .text = "A", .rgb = PALETTE_LEAF},
    {BUTTON(B), .text = "B", .rgb = PALETTE_CORAL},
    {BUTTON(X), .text = "X", .rgb = PALETTE_AZURE},
    {BUTTON(Y), .text = "Y", .rgb = PALETTE_SUN},
    {},
};

static const button_label PLAYSTATION_LABELS[] = {
    {BUTTON(A), .icon = "pad_cross"},
    {BUTTON(B), .icon = "pad_circle"},
    {BUTTON(X), .icon = "pad_square"},
    {BUTTON(Y), .icon = "pad_triangle"},
    {BUTTON(BACK), .text = "Share"},
    {BUTTON(GUIDE), .text = "PS"},
    {BUTTON(START), .text = "Options"},
    {BUTTON(LEFTSTICK), .text = "L3"},
    {BUTTON(RIGHTSTICK), .text = "R3"},
    {BUTTON(LEFTSHOULDER), .text = "L1"},
    {BUTTON(RIGHTSHOULDER), .text = "R1"},
    {BUTTON(MISC1), .text = "Mute"},
    {AXIS(TRIGGERLEFT, 1), .text = "L2"},
    {AXIS(TRIGGERRIGHT, 1), .text = "R2"},
    {},
};

static const button_label PLAYSTATION_3_LABELS[] = {
    {BUTTON(BACK), .text = "Select"}, {BUTTON(START), .text = "Start"}, {}};
static const button_label PLAYSTATION_5_LABELS[] = {{BUTTON(BACK), .text = "Create"}, {}};

/* SDL reports a Nintendo pad's face buttons by their labels, so A, B, X and Y need no rows. */
static const button_label NINTENDO_LABELS[] = {
    {BUTTON(BACK), .text = "−"},           {BUTTON(START), .text = "+"},
    {BUTTON(LEFTSHOULDER), .text = "L"},   {BUTTON(RIGHTSHOULDER), .text = "R"},
    {BUTTON(MISC1), .text = "Capture"},    {AXIS(TRIGGERLEFT, 1), .text = "ZL"},
    {AXIS(TRIGGERRIGHT, 1), .text = "ZR"}, {},
};

enum { MAX_TABLES_PER_STYLE = 3 };

/* The label tables of each style, in the order in which they are searched. */
static const button_label *const STYLE_TABLES[][MAX_TABLES_PER_STYLE] = {
    [PAD_STYLE_XBOX] = {XBOX_LABELS, COMMON_PAD_LABELS},
    [PAD_STYLE_PLAYSTATION_3] = {PLAYSTATION_3_LABELS, PLAYSTATION_LABELS, COMMON_PAD_LABELS},
    [PAD_STYLE_PLAYSTATION_4] = {PLAYSTATION_LABELS, COMMON_PAD_LABELS},
    [PAD_STYLE_PLAYSTATION_5] = {PLAYSTATION_5_LABELS, PLAYSTATION_LABELS, COMMON_PAD_LABELS},
    [PAD_STYLE_NINTENDO] = {NINTENDO_LABELS, COMMON_PAD_LABELS},
};
static_assert(SDL_arraysize(STYLE_TABLES) == PAD_STYLE_COUNT);

static const button_label UNBOUND_LABEL = {.text = "–"};

/* Returns nullptr if `table` is nullptr or has no row for `code`. */
static const button_label *find_label(const button_label *table, int code) {
    for (; table && table->code; table++) {
        if (table->code == code) {
            return table;
        }
    }
    return nullptr;
}

static ui_glyph make_label_glyph(const button_label *label) {
    ui_glyph glyph = {.icon = label->icon, .colour = label->rgb ? UI_RGB(label->rgb) : UI_CREAM};
    SDL_utf8strlcpy(glyph.text, label->text ? label->text : "", sizeof glyph.text);
    return glyph;
}

static ui_glyph make_key_glyph(SDL_Scancode position) {
    SDL_Keycode keycode = keyboard_get_keycode(position);
    const button_label *label = find_label(KEY_LABELS, keycode);
    ui_glyph glyph =
        make_label_glyph(label ? label : &(button_label){.text = SDL_GetKeyName(keycode)});
    if (!label && !*glyph.text) {
        SDL_snprintf(glyph.text, sizeof glyph.text, "key%d", (int)position);
    }
    return glyph;
}

static ui_glyph make_pad_glyph(pad_style style, int control) {
    const button_label *label = nullptr;
    for (int i = 0; i < MAX_TABLES_PER_STYLE && !label; i++) {
        label = find_label(STYLE_TABLES[style][i], control);
    }
    ui_glyph glyph = make_label_glyph(label ? label : &UNBOUND_LABEL);
    glyph.round = true;
    return glyph;
}

ui_glyph ui_make_glyph(pad_style style, input_device source, int control) {
    if (control == CONTROL_NONE) {
        return make_label_glyph(&UNBOUND_LABEL);
    }
    return source == DEVICE_KEYBOARD ? make_key_glyph((SDL_Scancode)control)
                                     : make_pad_glyph(style, control);
}
