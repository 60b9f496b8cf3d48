/* Shapes, icons and text. */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "frontend-gl/ui/ui.h"

typedef struct ui_shape {
    canvas_colour fill, border_colour;
    float radius, border;
    float bottom_border; /* width added to `border` at the bottom edge */
} ui_shape;

void ui_draw_box(ui_context *ui, ui_rect area, ui_shape shape);
void ui_fill_rect(ui_context *ui, ui_rect area, canvas_colour colour);
void ui_draw_pill(ui_context *ui, ui_rect area, canvas_colour colour);
/* Draws a cream box with an ink border, as a background for ink text. */
void ui_draw_panel(ui_context *ui, ui_rect area);
/* Draws a dark translucent box, as a background for cream text over the scene. */
void ui_draw_chip(ui_context *ui, ui_rect area);
/* Darkens the whole window, as the background of a dialog. */
void ui_dim_background(ui_context *ui);

/* Draws assets/icons/`name`.png, centred and scaled to fit `area`. */
void ui_draw_icon(ui_context *ui, ui_rect area, const char *name, canvas_colour tint);
/* Draws `image` stretched to fill `area`. */
void ui_draw_image(ui_context *ui, ui_rect area, const render_image *image, canvas_colour tint);

typedef enum ui_align { UI_START, UI_CENTRE, UI_END } ui_align;

/* Zero-initialised: regular weight, ink colour, the default size, one line, left-aligned. */
typedef struct ui_font {
    float size;
    canvas_colour colour;
    ui_align align;
    bool bold;
    bool wrap;
    bool outline; /* true to draw an ink outline, for text over the scene */
    /* True for equal advances; for short ASCII text that changes often, such as a timer. */
    bool fixed_width;
} ui_font;

enum { UI_SMALL_TEXT = 16, UI_DEFAULT_TEXT = 20, UI_LARGE_TEXT = 26, UI_HEADING_TEXT = 38 };

/* Draws `text` vertically centred in `area`. Text that does not fit is shrunk, then truncated.
 * Returns the rect that the text occupies. */
ui_rect ui_draw_text(ui_context *ui, ui_rect area, ui_font font, const char *text);
/* Returns the size of `text` as ui_draw_text would draw it in `width` by `height`; x and y are
 * 0. */
ui_rect ui_measure_text(ui_context *ui, float width, float height, ui_font font, const char *text);
/* Returns the width of `text` on one line at full size, without rendering an image. */
float ui_get_text_width(ui_context *ui, ui_font font, const char *text);

#endif
