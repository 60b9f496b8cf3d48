/* Buttons, setting rows, dialogs, and prompts that show the control of each action. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "frontend-gl/ui/draw.h"

enum { UI_BUTTON_HEIGHT = 52, UI_ROW_HEIGHT = 44, UI_GAP = 8, UI_PROMPT_HEIGHT = 30 };

/* Each button function returns true if the button was activated. `icon` may be nullptr. */
bool ui_draw_button(ui_context *ui, ui_rect area, const char *icon, const char *label);
/* Draws a button with only `icon`. `name` identifies the widget and is not drawn. */
bool ui_draw_icon_button(ui_context *ui, ui_rect area, const char *icon, const char *name);
/* Draws one option of a group, such as a tab or a tool. `icon` or `label` may be nullptr. */
bool ui_draw_option(ui_context *ui, ui_rect area, const char *icon, const char *label,
                    bool is_selected);
/* Draws a button's background for a custom widget. Returns the rect inside the border. */
ui_rect ui_draw_button_face(ui_context *ui, ui_rect area, bool focused);

/* Setting rows have `label` on the left, and UI_LEFT and UI_RIGHT change their value. */

/* Returns the requested step: -1, 0 or 1. */
int ui_draw_stepper(ui_context *ui, ui_rect area, const char *label, const char *value);
/* The toggle and the slider return true if `*value` changed. */
bool ui_draw_toggle(ui_context *ui, ui_rect area, const char *label, bool *value);

typedef struct ui_range {
    int min, max, step;
} ui_range;

bool ui_draw_slider(ui_context *ui, ui_rect area, const char *label, ui_range range, int *value,
                    const char *value_text);

/* Dims the window and draws a centred panel with `heading`. Returns the content's rect. */
ui_rect ui_draw_dialog(ui_context *ui, float width, float height, const char *heading);

void ui_draw_stars(ui_context *ui, ui_rect area, int earned, int count);

/* The label of a key or a pad button. */
typedef struct ui_glyph {
    char text[32];
    const char *icon; /* icon name, drawn instead of `text` */
    bool round;
    canvas_colour colour;
} ui_glyph;

float ui_get_glyph_width(ui_context *ui, const ui_glyph *glyph, float height);
/* Draws `glyph` at the left of `area`, with the height of `area`. */
void ui_draw_glyph(ui_context *ui, ui_rect area, const ui_glyph *glyph);

typedef struct ui_prompt {
    ui_glyph glyph;
    const char *label;  /* label text; nullptr joins this glyph to the next prompt */
    ui_command command; /* optional command that a click on the prompt issues */
} ui_prompt;

/* Draws a row of prompts, omitting trailing ones that do not fit. Prompts take no focus; a click
 * issues the prompt's command in the next pass. Returns the clicked prompt's index, or -1. */
int ui_draw_prompts(ui_context *ui, ui_rect area, ui_align align, const ui_prompt *prompts,
                    int count);
float ui_get_prompts_width(ui_context *ui, const ui_prompt *prompts, int count);

#endif
