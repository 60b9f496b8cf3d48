#include "frontend-gl/draw/canvas.h"

enum { UNCLIPPED_SIZE = 1 << 24 };

static int get_min(int a, int b) {
    return a < b ? a : b;
}

static int get_max(int a, int b) {
    return a > b ? a : b;
}

canvas_rect canvas_intersect_rects(canvas_rect a, canvas_rect b) {
    int x = get_max(a.x, b.x);
    int y = get_max(a.y, b.y);
    return (canvas_rect){x, y, get_max(0, get_min(a.x + a.width, b.x + b.width) - x),
                         get_max(0, get_min(a.y + a.height, b.y + b.height) - y)};
}

void canvas_clear(render_canvas *canvas) {
    canvas->clip = (canvas_rect){0, 0, UNCLIPPED_SIZE, UNCLIPPED_SIZE};
    canvas->count = 0;
    canvas->dropped_count = 0;
}

void canvas_add_sprite(render_canvas *canvas, canvas_sprite sprite) {
    if (canvas->count == CANVAS_MAX_SPRITES) {
        canvas->dropped_count++;
        return;
    }
    sprite.clip = canvas->clip;
    canvas->sprites[canvas->count++] = sprite;
}

void canvas_fill_rect(render_canvas *canvas, int layer, canvas_rect destination,
                      canvas_colour colour) {
    canvas_add_image(canvas, layer, nullptr, destination, colour);
}

void canvas_add_image(render_canvas *canvas, int layer, const render_image *image,
                      canvas_rect destination, canvas_colour colour) {
    canvas_add_sprite(
        canvas, (canvas_sprite){
                    .layer = layer, .image = image, .destination = destination, .colour = colour});
}

canvas_rect canvas_intersect_clip(render_canvas *canvas, canvas_rect clip) {
    canvas_rect previous = canvas->clip;
    canvas->clip = canvas_intersect_rects(previous, clip);
    return previous;
}
