#include "frontend-gl/ui/draw.h"

#include "base/string_buffer.h"
#include "frontend-gl/ui/image_cache.h"

#include <SDL_stdinc.h>
#include <math.h>

/* A box is drawn from a nine-slice image whose stretchable centre has this size. */
enum { STRETCH_PIXELS = 3 };

typedef struct box_cache_key {
    canvas_colour fill, edge;
    int radius, border, bottom_border; /* dimensions in pixels */
} box_cache_key;

/* Returns the fraction of the pixel (x, y) that the rounded rectangle `area` covers. */
static float compute_coverage(int x, int y, ui_rect area, float radius) {
    float dx = fabsf((float)x + 0.5F - (area.x + area.w / 2)) - (area.w / 2 - radius);
    float dy = fabsf((float)y + 0.5F - (area.y + area.h / 2)) - (area.h / 2 - radius);
    float outside = hypotf(fmaxf(dx, 0), fmaxf(dy, 0)) + fminf(fmaxf(dx, dy), 0) - radius;
    return fminf(fmaxf(0.5F - outside, 0), 1);
}

static uint8_t lerp_channel(uint8_t from, uint8_t to, float part) {
    return (uint8_t)lroundf((float)from + ((float)to - (float)from) * part);
}

static void render_box_image(render_image *image, const box_cache_key *box, int corner) {
    int side = 2 * corner + STRETCH_PIXELS;
    if (!image_create(image, side, side + box->bottom_border, nullptr, 0)) {
        return;
    }
    ui_rect outer = {0, 0, (float)side, (float)(side + box->bottom_border)};
    ui_rect inner =
        ui_inset_rect((ui_rect){0, 0, outer.w, outer.w}, (float)box->border, (float)box->border);
    canvas_colour edge = box->border || box->bottom_border ? box->edge : box->fill;
    canvas_colour fill = box->fill.a ? box->fill : ui_fade_colour(edge, 0);
    canvas_colour *pixel = (canvas_colour *)image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < side; x++) {
            float in = compute_coverage(x, y, inner, fmaxf(0, (float)(box->radius - box->border)));
            canvas_colour colour = {
                lerp_channel(edge.r, fill.r, in), lerp_channel(edge.g, fill.g, in),
                lerp_channel(edge.b, fill.b, in), lerp_channel(edge.a, fill.a, in)};
            *pixel++ = ui_fade_colour(colour, compute_coverage(x, y, outer, (float)box->radius));
        }
    }
}

static int round_to_pixels(const ui_context *ui, float units) {
    return units > 0 ? (int)fmaxf(1, roundf(units * ui->scale)) : 0;
}

static void draw_nine_slice(ui_context *ui, const render_image *image, canvas_rect to, int corner,
                            int bottom_border, bool hollow) {
    int middle = corner + STRETCH_PIXELS / 2;
    int far = corner + STRETCH_PIXELS;
    const int from_start[] = {0, middle, far};
    const int from_width[] = {corner, 1, corner};
    const int from_height[] = {corner, 1, corner + bottom_border};
    const int xs[] = {0, corner, to.width - corner, to.width};
    const int ys[] = {0, corner, to.height - corner - bottom_border, to.height};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            canvas_rect piece = {to.x + xs[column], to.y + ys[row], xs[column + 1] - xs[column],
                                 ys[row + 1] - ys[row]};
            canvas_rect from = {from_start[column], from_start[row], from_width[column],
                                from_height[row]};
            if (piece.width > 0 && piece.height > 0 && !(hollow && row == 1 && column == 1)) {
                canvas_add_sprite(ui->canvas, (canvas_sprite){ui->layer, image, piece, from,
                                                              .colour = CANVAS_WHITE});
            }
        }
    }
}

void ui_draw_box(ui_context *ui, ui_rect area, ui_shape shape) {
    canvas_rect to = ui_convert_to_pixels(ui, area);
    box_cache_key box = {shape.fill, shape.border_colour, round_to_pixels(ui, shape.radius),
                         round_to_pixels(ui, shape.border),
                         round_to_pixels(ui, shape.bottom_border)};
    int max_corner = SDL_min(to.width, to.height - box.bottom_border) / 2;
    box.radius = SDL_min(box.radius, max_corner);
    int corner = SDL_min(SDL_max(box.radius, box.border), max_corner);
    ui_cached_image *entry =
        max_corner >= 0 ? ui_cache_get_entry(ui->image_cache, &box, sizeof box, "") : nullptr;
    if (entry && !entry->is_initialized) {
        render_box_image(&entry->image, &box, corner);
        entry->is_initialized = true;
    }
    if (entry && entry->image.width == 2 * corner + STRETCH_PIXELS) {
        draw_nine_slice(ui, &entry->image, to, corner, box.bottom_border, shape.fill.a == 0);
    }
}

void ui_fill_rect(ui_context *ui, ui_rect area, canvas_colour colour) {
    canvas_rect to = ui_convert_to_pixels(ui, area);
    to.width = SDL_max(to.width, area.w > 0);
    to.height = SDL_max(to.height, area.h > 0);
    canvas_fill_rect(ui->canvas, ui->layer, to, colour);
}

void ui_draw_pill(ui_context *ui, ui_rect area, canvas_colour colour) {
    ui_draw_box(ui, area, (ui_shape){.fill = colour, .radius = area.h});
}

void ui_draw_panel(ui_context *ui, ui_rect area) {
    ui_draw_box(ui, area,
                (ui_shape){UI_CREAM, UI_INK, .radius = 22, .border = 4, .bottom_border = 5});
}

void ui_draw_chip(ui_context *ui, ui_rect area) {
    ui_draw_box(ui, area, (ui_shape){UI_NIGHT, UI_DUSK, .radius = 14, .border = 1.5F});
}

void ui_dim_background(ui_context *ui) {
    ui_fill_rect(ui, ui->window, ui_fade_colour(UI_RGB(PALETTE_INDIGO), 0.58F));
}

void ui_draw_image(ui_context *ui, ui_rect area, const render_image *image, canvas_colour tint) {
    canvas_add_image(ui->canvas, ui->layer, image, ui_convert_to_pixels(ui, area), tint);
}

void ui_draw_icon(ui_context *ui, ui_rect area, const char *name, canvas_colour tint) {
    static const char ICON_KEY[] = "icon";
    ui_cached_image *entry = ui_cache_get_entry(ui->image_cache, ICON_KEY, sizeof ICON_KEY, name);
    if (entry && !entry->is_initialized) {
        image_load(
            &entry->image,
            FORMAT("%s/assets/icons/%s.png", ui_cache_get_data_directory(ui->image_cache), name),
            &ui->error);
        entry->is_initialized = true;
    }
    if (entry && entry->image.pixels) {
        float width = (float)entry->image.width;
        float height = (float)entry->image.height;
        float fit = fminf(area.w / width, area.h / height);
        ui_draw_image(ui, ui_centre_rect(area, width * fit, height * fit), &entry->image, tint);
    }
}
