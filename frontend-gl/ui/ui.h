/* Immediate-mode drawing and focus for pad, keyboard and mouse. Lengths are in UI units: at any
 * size, aspect and text size, the window's sides are at least UI_MIN_SHORT_SIDE and UI_MIN_WIDTH.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "frontend-gl/draw/canvas.h"
#include "frontend-gl/draw/palette.h"

/* A window narrower than UI_MIN_WIDTH or lower than UI_MIN_HEIGHT needs a compact layout. */
enum { UI_MIN_WIDTH = 738, UI_MIN_HEIGHT = 553, UI_MIN_SHORT_SIDE = 423, UI_MAX_WIDGETS = 192 };

#define UI_RGBA(hex, alpha)                                                                        \
    ((canvas_colour){((hex) >> 16) & 255, ((hex) >> 8) & 255, (hex) & 255, alpha})
#define UI_RGB(hex) UI_RGBA(hex, 255)
#define UI_INK UI_RGB(PALETTE_INK)
#define UI_NIGHT UI_RGBA(PALETTE_NIGHT, 240) /* the fill of chips */
#define UI_DUSK UI_RGB(PALETTE_DUSK)         /* the border of chips */
#define UI_CREAM UI_RGB(PALETTE_CREAM)
#define UI_SAND UI_RGB(PALETTE_SAND)
#define UI_FADED UI_RGB(PALETTE_FADED) /* secondary text on UI_CREAM */
#define UI_SUN UI_RGB(PALETTE_SUN)
#define UI_ORANGE UI_RGB(PALETTE_ORANGE)
#define UI_TOMATO UI_RGB(PALETTE_TOMATO)
#define UI_WATER UI_RGB(PALETTE_WATER)
#define UI_TEAL UI_RGB(PALETTE_TEAL)
#define UI_LEAF UI_RGB(PALETTE_LEAF)
#define UI_VIOLET UI_RGB(PALETTE_VIOLET)
#define UI_PINK UI_RGB(PALETTE_PINK)
#define UI_STEEL UI_RGB(PALETTE_STEEL)

/* Returns `colour` with its alpha multiplied by `opacity`. */
canvas_colour ui_fade_colour(canvas_colour colour, float opacity);

typedef struct ui_rect {
    float x, y, w, h;
} ui_rect;

/* Each function removes a strip of `size` from one side of `area` and returns the strip. */
ui_rect ui_cut_top(ui_rect *area, float size);
ui_rect ui_cut_bottom(ui_rect *area, float size);
ui_rect ui_cut_left(ui_rect *area, float size);
ui_rect ui_cut_right(ui_rect *area, float size);
ui_rect ui_inset_rect(ui_rect area, float x, float y);
ui_rect ui_centre_rect(ui_rect area, float w, float h);
/* Returns cell `index`, in row-major order, of a grid that fills `area`. */
ui_rect ui_get_grid_cell(ui_rect area, int columns, int rows, float gap, int index);
bool ui_rect_contains_point(ui_rect area, float x, float y);
/* Returns the area of the intersection of `a` and `b`, in square units. */
float ui_get_overlap_area(ui_rect a, ui_rect b);

typedef enum ui_command {
    UI_NO_COMMAND,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_ACCEPT,
    UI_BACK,
    UI_PREVIOUS, /* selects the previous page or tab */
    UI_NEXT,
    UI_EXTRA /* a screen-specific command */
} ui_command;

typedef struct ui_pointer {
    float x, y;   /* position in UI units; ui_begin_pass receives it in pixels */
    bool moved;   /* true if the pointer has moved since the last pass */
    bool pressed; /* true if the left button was pressed since the last pass */
    bool held;
    int wheel; /* wheel steps; positive is up */
} ui_pointer;

/* A screen's state between passes. Initialise with {}. */
typedef struct ui_focus {
    int widget; /* the focused widget's index, in creation order */
    float scroll;
    bool dragging; /* true while the left button, pressed on `widget`, is held */
    bool by_pointer;
    /* A press in the scroll area becomes a click on release, unless it has scrolled. */
    enum { UI_GESTURE_NONE, UI_GESTURE_PRESS, UI_GESTURE_SCROLL } gesture;
    /* Pointer position and scroll offset at the start of `gesture`. */
    float press_x, press_y, press_scroll;
} ui_focus;

typedef enum ui_sound {
    UI_SOUND_NONE,
    UI_SOUND_MOVE,
    UI_SOUND_CONFIRM,
    UI_SOUND_BACK,
    UI_SOUND_REJECT
} ui_sound;

typedef struct ui_image_cache ui_image_cache;

typedef struct ui_context {
    ui_rect window;
    ui_rect safe_area;     /* the central part of the window, minus a margin */
    float scale;           /* pixels per unit */
    float pixel_density;   /* pixels per point; set before ui_begin_pass. 0 means 1. */
    float min_target_size; /* minimum touch target size, 44 points, in UI units */
    int layer;             /* the canvas layer of subsequent drawing */
    ui_command command;
    ui_command next_command; /* command for the next pass, set by a click on a prompt */
    ui_pointer pointer;
    ui_focus *focus;
    bool is_input_disabled; /* true if widgets are drawn but ignore input, as behind a dialog */
    ui_sound sound;         /* sound that this pass requested */
    bool needs_redraw;      /* true if the next pass would draw a different frame */
    char focus_name[128];
    /* Number of texts that did not fit at their minimum size in this pass. */
    int truncated_text_count;
    error_info error; /* set if an icon fails to load; the caller clears it */

    render_canvas *canvas;
    ui_image_cache *image_cache;
    int widget_count, first_scrolled;
    bool scrolling;
    canvas_rect outer_clip;
    ui_rect widgets[UI_MAX_WIDGETS];
} ui_context;

/* `data_directory` contains assets/icons and fonts. No window is required. */
bool ui_open(ui_context *ui, const char *data_directory, render_canvas *canvas, error_info *error);
void ui_close(ui_context *ui);

/* Clears the canvas and starts a pass, which handles at most one command or click. */
void ui_begin_pass(ui_context *ui, int width, int height, int text_percent, ui_command command,
                   ui_pointer pointer, ui_focus *focus);
/* Reduces the scale for this pass, if necessary, so that the window is at least `width` by `height`
 * units. A screen without a compact layout calls this before it reads any rect. */
void ui_require_window_size(ui_context *ui, float width, float height);
/* Returns true if the window is narrower than UI_MIN_WIDTH, as a phone in portrait is. */
bool ui_is_narrow(const ui_context *ui);
/* Returns true if the window is lower than UI_MIN_HEIGHT, as a phone in landscape is. */
bool ui_has_compact_height(const ui_context *ui);
/* Moves the focus if the pass's command is a direction that no widget consumed. */
void ui_end_pass(ui_context *ui);

/* Returns true, and clears the pass's command, if that command is `command`. */
bool ui_consume_command(ui_context *ui, ui_command command);

typedef struct ui_interaction {
    bool focused;
    bool activated; /* true if the widget received UI_ACCEPT or a click */
    bool clicked;
    bool dragged;
} ui_interaction;

/* Adds an invisible focusable `area`. Every widget is built on a hotspot. */
ui_interaction ui_add_hotspot(ui_context *ui, ui_rect area, const char *name);

/* Scrolls `height` units of content within `area`, keeping the focused widget visible. Returns the
 * content's rect; pass both rects to ui_end_scroll_area. A screen may have one scroll area. */
ui_rect ui_begin_scroll_area(ui_context *ui, ui_rect area, float height);
void ui_end_scroll_area(ui_context *ui, ui_rect area, ui_rect content);

canvas_rect ui_convert_to_pixels(const ui_context *ui, ui_rect area);

#endif
