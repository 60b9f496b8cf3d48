#include "frontend-gl/ui/ui.h"

#include <math.h>

canvas_colour ui_fade_colour(canvas_colour colour, float opacity) {
    colour.a = (uint8_t)lroundf((float)colour.a * fminf(fmaxf(opacity, 0), 1));
    return colour;
}

ui_rect ui_cut_top(ui_rect *area, float size) {
    area->y += size;
    area->h -= size;
    return (ui_rect){area->x, area->y - size, area->w, size};
}

ui_rect ui_cut_bottom(ui_rect *area, float size) {
    area->h -= size;
    return (ui_rect){area->x, area->y + area->h, area->w, size};
}

ui_rect ui_cut_left(ui_rect *area, float size) {
    area->x += size;
    area->w -= size;
    return (ui_rect){area->x - size, area->y, size, area->h};
}

ui_rect ui_cut_right(ui_rect *area, float size) {
    area->w -= size;
    return (ui_rect){area->x + area->w, area->y, size, area->h};
}

ui_rect ui_inset_rect(ui_rect area, float x, float y) {
    return (ui_rect){area.x + x, area.y + y, area.w - 2 * x, area.h - 2 * y};
}

ui_rect ui_centre_rect(ui_rect area, float w, float h) {
    return ui_inset_rect(area, (area.w - w) / 2, (area.h - h) / 2);
}

ui_rect ui_get_grid_cell(ui_rect area, int columns, int rows, float gap, int index) {
    float across = (area.w + gap) / (float)columns;
    float down = (area.h + gap) / (float)rows;
    int row = index / columns;
    return (ui_rect){area.x + across * (float)(index % columns), area.y + down * (float)row,
                     across - gap, down - gap};
}

bool ui_rect_contains_point(ui_rect area, float x, float y) {
    return x >= area.x && x < area.x + area.w && y >= area.y && y < area.y + area.h;
}

float ui_get_overlap_area(ui_rect a, ui_rect b) {
    return fmaxf(0, fminf(a.x + a.w, b.x + b.w) - fmaxf(a.x, b.x)) *
           fmaxf(0, fminf(a.y + a.h, b.y + b.h) - fmaxf(a.y, b.y));
}

canvas_rect ui_convert_to_pixels(const ui_context *ui, ui_rect area) {
    return (canvas_rect){(int)lroundf(area.x * ui->scale), (int)lroundf(area.y * ui->scale),
                         (int)lroundf(area.w * ui->scale), (int)lroundf(area.h * ui->scale)};
}
