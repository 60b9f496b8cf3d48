/* The 2D sprites drawn over the 3D scene, as plain data. Positions are whole pixels from the top
 * left. Referenced images must stay valid until the frame has been drawn. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "frontend-gl/assets/image.h"

enum { CANVAS_MAX_SPRITES = 8192 };

typedef struct canvas_rect {
    int x, y, width, height;
} canvas_rect;

/* An sRGB colour with straight alpha. */
typedef struct canvas_colour {
    uint8_t r, g, b, a;
} canvas_colour;

#define CANVAS_WHITE ((canvas_colour){255, 255, 255, 255})

typedef struct canvas_sprite {
    int layer;                 /* draw order; higher layers, then later sprites, are drawn on top */
    const render_image *image; /* source image; nullptr draws a solid rectangle */
    canvas_rect destination;
    canvas_rect source; /* source rectangle in pixels of `image`; all zero means the entire image */
    canvas_colour colour; /* colour that multiplies the texels of `image` */
    float angle;          /* rotation in radians, clockwise about the centre of `destination` */
    canvas_rect clip;     /* clip rectangle, which canvas_add_sprite sets */
} canvas_sprite;

/* A render_canvas is about 600 KiB; do not allocate it on the stack. */
typedef struct render_canvas {
    canvas_rect clip;
    int count;
    int dropped_count; /* number of sprites rejected because `sprites` was full */
    canvas_sprite sprites[CANVAS_MAX_SPRITES];
} render_canvas;

/* Removes all sprites and resets `canvas->clip`. Also initializes a new canvas. */
void canvas_clear(render_canvas *canvas);
void canvas_add_sprite(render_canvas *canvas, canvas_sprite sprite);
void canvas_fill_rect(render_canvas *canvas, int layer, canvas_rect destination,
                      canvas_colour colour);
/* Adds a sprite that scales all of `image` to `destination`. */
void canvas_add_image(render_canvas *canvas, int layer, const render_image *image,
                      canvas_rect destination, canvas_colour colour);
/* Intersects `canvas->clip` with `clip`, for the sprites added afterwards. Returns the previous
 * clip rectangle; assign it to `canvas->clip` to restore it. */
canvas_rect canvas_intersect_clip(render_canvas *canvas, canvas_rect clip);
/* The width or height of the result is 0 if `a` and `b` do not overlap. */
canvas_rect canvas_intersect_rects(canvas_rect a, canvas_rect b);

#endif
