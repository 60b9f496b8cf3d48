#include "base/utf8.h"
#include "frontend-gl/ui/draw.h"
#include "frontend-gl/ui/image_cache.h"

#include <math.h>
#include <string.h>

/* The size in units of a 4:3 window at the default text size. */
static constexpr float REFERENCE_WIDTH = 960;
static constexpr float REFERENCE_HEIGHT = 720;
static constexpr float MIN_TARGET_POINTS = 44;
/* Minimum scale, at which a button of UI_BUTTON_HEIGHT is at least MIN_TARGET_POINTS high. */
static constexpr float MIN_POINTS_PER_UNIT = 0.85F;
static constexpr float DRAG_THRESHOLD_UNITS = 12;
static constexpr float MAX_SAFE_ASPECT = 2;
static constexpr float MARGIN = 14;
static constexpr float WHEEL_UNITS = 60;
static constexpr float SCROLL_BAR_UNITS = 14;
static constexpr float SIDEWAYS_PENALTY = 3;

bool ui_open(ui_context *ui, const char *data_directory, render_canvas *canvas, error_info *error) {
    *ui = (ui_context){.canvas = canvas, .image_cache = ui_cache_create(data_directory, error)};
    return ui->image_cache != nullptr;
}

void ui_close(ui_context *ui) {
    ui_cache_destroy(ui->image_cache);
    ui->image_cache = nullptr;
}

static float get_pixel_density(const ui_context *ui) {
    return ui->pixel_density > 0 ? ui->pixel_density : 1;
}

static float compute_scale(const ui_context *ui, float width, float height, float text_factor) {
    float proportional = fminf(width / REFERENCE_WIDTH, height / REFERENCE_HEIGHT) * text_factor;
    float readable = MIN_POINTS_PER_UNIT * get_pixel_density(ui) * fmaxf(text_factor, 1);
    float max_scale =
        fminf(fminf(width, height) / UI_MIN_SHORT_SIDE, fmaxf(width, height) / UI_MIN_WIDTH);
    return fminf(fmaxf(proportional, readable), max_scale);
}

/* Converts the window and the pointer from units of `ui->scale` pixels to units of `scale`. */
static void set_scale(ui_context *ui, float scale) {
    float divisor = scale / ui->scale;
    ui->scale = scale;
    ui->min_target_size = MIN_TARGET_POINTS * get_pixel_density(ui) / scale;
    ui->window = (ui_rect){0, 0, ui->window.w / divisor, ui->window.h / divisor};
    float safe_width = fminf(ui->window.w, fmaxf(ui->window.h, UI_MIN_HEIGHT) * MAX_SAFE_ASPECT);
    ui->safe_area =
        ui_inset_rect(ui_centre_rect(ui->window, safe_width, ui->window.h), MARGIN, MARGIN);
    ui->pointer.x /= divisor;
    ui->pointer.y /= divisor;
}

void ui_require_window_size(ui_context *ui, float width, float height) {
    set_scale(ui, ui->scale * fminf(1, fminf(ui->window.w / width, ui->window.h / height)));
}

bool ui_is_narrow(const ui_context *ui) {
    return roundf(ui->window.w) < UI_MIN_WIDTH;
}

bool ui_has_compact_height(const ui_context *ui) {
    return roundf(ui->window.h) < UI_MIN_HEIGHT;
}

void ui_begin_pass(ui_context *ui, int width, int height, int text_percent, ui_command command,
                   ui_pointer pointer, ui_focus *focus) {
    ui->scale = 1;
    ui->window = (ui_rect){0, 0, (float)width, (float)height};
    ui->pointer = pointer;
    set_scale(ui, compute_scale(ui, ui->window.w, ui->window.h, (float)text_percent / 100));
    ui->command = command == UI_NO_COMMAND ? ui->next_command : command;
    ui->next_command = UI_NO_COMMAND;
    ui->focus = focus;
    ui->focus->dragging &= pointer.held;
    ui->layer = ui->widget_count = ui->truncated_text_count = 0;
    ui->is_input_disabled = ui->needs_redraw = false;
    ui->sound = UI_SOUND_NONE;
    ui->focus_name[0] = '\0';
    canvas_clear(ui->canvas);
    ui_cache_begin_pass(ui->image_cache);
}

bool ui_consume_command(ui_context *ui, ui_command command) {
    if (ui->is_input_disabled || ui->command != command) {
        return false;
    }
    ui->command = UI_NO_COMMAND;
    ui->sound = command == UI_BACK     ? UI_SOUND_BACK
                : command == UI_ACCEPT ? UI_SOUND_CONFIRM
                                       : UI_SOUND_MOVE;
    return true;
}

static bool is_pointer_over(const ui_context *ui, ui_rect area) {
    canvas_rect clip = ui->canvas->clip;
    ui_rect shown = {(float)clip.x, (float)clip.y, (float)clip.width, (float)clip.height};
    return ui_rect_contains_point(area, ui->pointer.x, ui->pointer.y) &&
           (!ui->scrolling ||
            ui_rect_contains_point(shown, ui->pointer.x * ui->scale, ui->pointer.y * ui->scale));
}

ui_interaction ui_add_hotspot(ui_context *ui, ui_rect area, const char *name) {
    if (ui->is_input_disabled || ui->widget_count == UI_MAX_WIDGETS) {
        return (ui_interaction){};
    }
    ui_focus *focus = ui->focus;
    int id = ui->widget_count++;
    ui->widgets[id] = area;
    bool pointed =
        is_pointer_over(ui, area) && !focus->dragging && focus->gesture != UI_GESTURE_SCROLL;
    ui_interaction interaction = {.clicked = pointed && ui->pointer.pressed};
    if (pointed && (ui->pointer.moved || interaction.clicked)) {
        ui->sound = interaction.clicked   ? UI_SOUND_CONFIRM
                    : focus->widget != id ? UI_SOUND_MOVE
                                          : ui->sound;
        focus->widget = id;
        focus->dragging = interaction.clicked;
        focus->by_pointer = true;
        ui->pointer.pressed = false;
    }
    interaction.focused = focus->widget == id;
    if (interaction.focused) {
        utf8_copy_sanitized(ui->focus_name, sizeof ui->focus_name, name, strlen(name));
        interaction.activated = interaction.clicked || ui_consume_command(ui, UI_ACCEPT);
        interaction.dragged = focus->dragging;
    }
    return interaction;
}

static float get_interval_gap(float a, float a_size, float b, float b_size) {
    return fmaxf(0, fmaxf(a - (b + b_size), b - (a + a_size)));
}

/* Returns the index of the nearest widget in the direction `sign` on the chosen axis, wrapping
 * around at the edge. */
static int find_adjacent_widget(const ui_context *ui, bool vertical, float sign) {
    ui_rect from = ui->widgets[ui->focus->widget];
    int best_index = ui->focus->widget;
    float min_cost = INFINITY;
    for (int id = 0; id < ui->widget_count; id++) {
        ui_rect to = ui->widgets[id];
        float dx = to.x + to.w / 2 - (from.x + from.w / 2);
        float dy = to.y + to.h / 2 - (from.y + from.h / 2);
        float along = sign * (vertical ? dy : dx);
        float gap_x = get_interval_gap(from.x, from.w, to.x, to.w);
        float gap_y = get_interval_gap(from.y, from.h, to.y, to.h);
        bool level = vertical ? fabsf(dy) < fminf(from.h, to.h) / 2 : gap_x == 0;
        float aside =
            (vertical ? gap_x : gap_y) * SIDEWAYS_PENALTY + fabsf(vertical ? dx : dy) / 100;
        float cost = along + aside + (along < 0 ? 1e5F : 0);
        if (!level && (vertical || gap_y == 0) && cost < min_cost) {
            min_cost = cost;
            best_index = id;
        }
    }
    return best_index;
}

void ui_end_pass(ui_context *ui) {
    ui_focus *focus = ui->focus;
    if (ui->widget_count == 0) {
        return;
    }
    focus->widget = focus->widget < ui->widget_count ? focus->widget : ui->widget_count - 1;
    if (ui->command >= UI_UP && ui->command <= UI_RIGHT) {
        int next = find_adjacent_widget(ui, ui->command == UI_UP || ui->command == UI_DOWN,
                                        ui->command == UI_UP || ui->command == UI_LEFT ? -1 : 1);
        ui->sound = next != focus->widget ? UI_SOUND_MOVE : ui->sound;
        *focus = (ui_focus){next, focus->scroll, .dragging = false, .by_pointer = false};
        ui->needs_redraw = true;
    }
}

/* A vertical drag in `area` scrolls. A release or a horizontal drag delivers the deferred press. */
static void update_scroll_gesture(ui_context *ui, ui_rect area) {
    ui_focus *focus = ui->focus;
    ui_pointer *pointer = &ui->pointer;
    if (pointer->pressed && ui_rect_contains_point(area, pointer->x, pointer->y)) {
        pointer->pressed = false;
        focus->gesture = UI_GESTURE_PRESS;
        focus->press_x = pointer->x;
        focus->press_y = pointer->y;
        focus->press_scroll = focus->scroll;
    }
    if (focus->gesture == UI_GESTURE_PRESS) {
        if (fabsf(pointer->y - focus->press_y) > DRAG_THRESHOLD_UNITS) {
            focus->gesture = UI_GESTURE_SCROLL;
        } else if (!pointer->held || fabsf(pointer->x - focus->press_x) > DRAG_THRESHOLD_UNITS) {
            focus->gesture = UI_GESTURE_NONE;
            pointer->pressed = true;
        }
    }
    if (focus->gesture == UI_GESTURE_SCROLL) {
        focus->scroll = focus->press_scroll + focus->press_y - pointer->y;
        focus->by_pointer = true;
        focus->gesture = pointer->held ? UI_GESTURE_SCROLL : UI_GESTURE_NONE;
    }
}

ui_rect ui_begin_scroll_area(ui_context *ui, ui_rect area, float height) {
    float *scroll = &ui->focus->scroll;
    if (height > area.h && !ui->is_input_disabled) {
        update_scroll_gesture(ui, area);
    }
    if (ui->pointer.wheel && !ui->is_input_disabled) {
        *scroll -= WHEEL_UNITS * (float)ui->pointer.wheel;
        ui->focus->by_pointer = true;
    }
    *scroll = fmaxf(0, fminf(*scroll, height - area.h));
    ui->outer_clip = canvas_intersect_clip(
        ui->canvas, ui_convert_to_pixels(ui, ui_inset_rect(area, -MARGIN, 0)));
    ui->scrolling = true;
    ui->first_scrolled = ui->widget_count;
    float width = height > area.h ? area.w - SCROLL_BAR_UNITS : area.w;
    return (ui_rect){area.x, area.y - *scroll, width, height};
}

void ui_end_scroll_area(ui_context *ui, ui_rect area, ui_rect content) {
    ui_focus *focus = ui->focus;
    ui->canvas->clip = ui->outer_clip;
    ui->scrolling = false;
    if (!focus->by_pointer && focus->widget >= ui->first_scrolled &&
        focus->widget < ui->widget_count) {
        ui_rect target = ui_inset_rect(ui->widgets[focus->widget], 0, -2 * MARGIN);
        float scroll = focus->scroll + fminf(0, target.y - area.y) +
                       fmaxf(0, target.y + target.h - (area.y + area.h));
        scroll = fmaxf(0, fminf(scroll, content.h - area.h));
        ui->needs_redraw |= fabsf(scroll - focus->scroll) > 1;
        focus->scroll = scroll;
    }
    if (content.h > area.h) {
        ui_rect track = ui_cut_right(&area, SCROLL_BAR_UNITS / 2);
        ui_rect thumb = {track.x, track.y + track.h * (area.y - content.y) / content.h, track.w,
                         track.h * area.h / content.h};
        ui_draw_pill(ui, track, ui_fade_colour(UI_INK, 0.15F));
        ui_draw_pill(ui, thumb, UI_VIOLET);
    }
}
