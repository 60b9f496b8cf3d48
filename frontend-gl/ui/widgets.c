#include "frontend-gl/ui/widgets.h"

#include <math.h>

static constexpr float BORDER = 3;
static constexpr float BOTTOM_BORDER = 4;
static constexpr float RADIUS = 15;
/* Width of the control, as a fraction of the row's width. */
static constexpr float CONTROL_WIDTH_FRACTION = 0.5F;
static constexpr float MIN_ICON_AND_LABEL_ASPECT = 3.2F; /* of a button in a narrow window */
static constexpr float HEADING_HEIGHT = 60;
static constexpr float DIALOG_PADDING = 24;
static constexpr float COMPACT_DIALOG_PADDING = 14;

static ui_rect draw_raised_box(ui_context *ui, ui_rect area, canvas_colour fill) {
    ui_draw_box(ui, area, (ui_shape){fill, UI_INK, RADIUS, BORDER, BOTTOM_BORDER});
    area.h -= BOTTOM_BORDER;
    return ui_inset_rect(area, BORDER, BORDER);
}

/* A focused face has a wider rim as well as another colour, so that focus does not depend on colour
 * vision. */
static ui_rect draw_focusable_face(ui_context *ui, ui_rect area, bool focused,
                                   canvas_colour unfocused) {
    if (!focused) {
        return draw_raised_box(ui, area, unfocused);
    }
    ui_draw_box(ui, ui_inset_rect(area, -BORDER, -BORDER),
                (ui_shape){.fill = CANVAS_WHITE, .radius = RADIUS + BORDER});
    return draw_raised_box(ui, area, UI_SUN);
}

ui_rect ui_draw_button_face(ui_context *ui, ui_rect area, bool focused) {
    return draw_focusable_face(ui, area, focused, UI_CREAM);
}

static void draw_content(ui_context *ui, ui_rect inside, const char *icon, const char *label,
                         canvas_colour colour) {
    if (label && ui_is_narrow(ui) && inside.w < MIN_ICON_AND_LABEL_ASPECT * inside.h) {
        icon = nullptr;
    }
    ui_font font = {.size = fminf(inside.h * 0.54F, UI_LARGE_TEXT),
                    .bold = true,
                    .colour = colour,
                    .align = icon ? UI_START : UI_CENTRE};
    if (icon && !label) {
        ui_draw_icon(ui, ui_inset_rect(inside, 3, 3), icon, CANVAS_WHITE);
        return;
    }
    inside = ui_inset_rect(inside, UI_GAP, 0);
    if (icon) {
        ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&inside, inside.h), 4, 4), icon, CANVAS_WHITE);
        ui_cut_left(&inside, UI_GAP);
    }
    ui_draw_text(ui, inside, font, label ? label : "");
}

bool ui_draw_button(ui_context *ui, ui_rect area, const char *icon, const char *label) {
    ui_interaction interaction = ui_add_hotspot(ui, area, label);
    draw_content(ui, ui_draw_button_face(ui, area, interaction.focused), icon, label, UI_INK);
    return interaction.activated;
}

bool ui_draw_icon_button(ui_context *ui, ui_rect area, const char *icon, const char *name) {
    ui_interaction interaction = ui_add_hotspot(ui, area, name);
    draw_content(ui, ui_draw_button_face(ui, area, interaction.focused), icon, nullptr, UI_INK);
    return interaction.activated;
}

bool ui_draw_option(ui_context *ui, ui_rect area, const char *icon, const char *label,
                    bool is_selected) {
    ui_interaction interaction = ui_add_hotspot(ui, area, label ? label : icon ? icon : "");
    if (is_selected && interaction.focused) {
        ui_draw_box(ui, ui_inset_rect(area, -BORDER - 1, -BORDER - 1),
                    (ui_shape){.fill = UI_SUN, .radius = RADIUS + BORDER});
    }
    ui_rect inside = is_selected ? draw_raised_box(ui, area, UI_VIOLET)
                                 : draw_focusable_face(ui, area, interaction.focused, UI_CREAM);
    draw_content(ui, inside, icon, label, is_selected ? CANVAS_WHITE : UI_INK);
    return interaction.activated;
}

/* Draws the row's background and `label`, and returns the rect for the control. */
static ui_rect draw_row(ui_context *ui, ui_rect area, const char *label, bool focused) {
    ui_draw_box(ui, area,
                focused ? (ui_shape){UI_SUN, UI_INK, RADIUS, BORDER, 0}
                        : (ui_shape){.fill = ui_fade_colour(UI_SAND, 0.6F), .radius = RADIUS});
    area = ui_inset_rect(area, 2 * UI_GAP, 0);
    ui_rect control = ui_cut_right(&area, area.w * CONTROL_WIDTH_FRACTION);
    ui_font font = {ui_is_narrow(ui) ? UI_SMALL_TEXT : UI_DEFAULT_TEXT, .bold = true,
                    .wrap = ui_is_narrow(ui)};
    ui_draw_text(ui, area, font, label);
    return control;
}

static int consume_horizontal_step(ui_context *ui, ui_interaction interaction) {
    return !interaction.focused              ? 0
           : ui_consume_command(ui, UI_LEFT) ? -1
                                             : ui_consume_command(ui, UI_RIGHT);
}

int ui_draw_stepper(ui_context *ui, ui_rect area, const char *label, const char *value) {
    ui_interaction interaction = ui_add_hotspot(ui, area, label);
    ui_rect control = draw_row(ui, area, label, interaction.focused);
    bool on_left = ui->pointer.x >= control.x - UI_GAP && ui->pointer.x < control.x + control.w / 3;
    float arrow = area.h * 0.55F;
    ui_draw_icon(ui, ui_cut_left(&control, arrow), "arrow_left", CANVAS_WHITE);
    ui_draw_icon(ui, ui_cut_right(&control, arrow), "arrow_right", CANVAS_WHITE);
    ui_draw_text(ui, control, (ui_font){.align = UI_CENTRE, .bold = true}, value);
    return interaction.clicked && on_left ? -1
           : interaction.activated        ? 1
                                          : consume_horizontal_step(ui, interaction);
}

static void draw_track(ui_context *ui, ui_rect area, canvas_colour fill) {
    ui_draw_box(ui, area, (ui_shape){fill, UI_INK, area.h, BORDER, 0});
}

bool ui_draw_toggle(ui_context *ui, ui_rect area, const char *label, bool *value) {
    ui_interaction interaction = ui_add_hotspot(ui, area, label);
    bool changed = interaction.activated || consume_horizontal_step(ui, interaction) != 0;
    *value ^= changed;
    ui_rect control = draw_row(ui, area, label, interaction.focused);
    ui_rect track = ui_centre_rect(ui_cut_right(&control, 58), 58, 30);
    draw_track(ui, track, *value ? UI_LEAF : UI_STEEL);
    ui_rect knob = *value ? ui_cut_right(&track, track.h) : ui_cut_left(&track, track.h);
    draw_track(ui, knob, CANVAS_WHITE);
    if (*value) {
        ui_draw_icon(ui, ui_inset_rect(knob, 6, 6), "check", CANVAS_WHITE);
    }
    return changed;
}

bool ui_draw_slider(ui_context *ui, ui_rect area, const char *label, ui_range range, int *value,
                    const char *value_text) {
    const float knob = 24;
    ui_interaction interaction = ui_add_hotspot(ui, area, label);
    ui_rect control = draw_row(ui, area, label, interaction.focused);
    ui_draw_text(ui, ui_cut_right(&control, 72), (ui_font){.align = UI_END, .bold = true},
                 value_text);
    ui_rect track = ui_centre_rect(control, control.w, 14);
    float travel = track.w - knob;
    float span = (float)(range.max - range.min);
    int target = *value + range.step * consume_horizontal_step(ui, interaction);
    if (interaction.dragged && ui->pointer.x > track.x - knob) {
        float steps = (ui->pointer.x - track.x - knob / 2) / travel * span / (float)range.step;
        target = range.min + range.step * (int)lroundf(steps);
    }
    target = target < range.min ? range.min : target > range.max ? range.max : target;
    bool changed = target != *value;
    ui->sound = changed ? UI_SOUND_MOVE : ui->sound;
    *value = target;
    float filled = travel * (float)(target - range.min) / span;
    draw_track(ui, track, CANVAS_WHITE);
    draw_track(ui, (ui_rect){track.x, track.y, filled + knob / 2 + BORDER, track.h}, UI_TEAL);
    draw_track(ui, ui_centre_rect((ui_rect){track.x + filled, track.y, knob, track.h}, knob, knob),
               CANVAS_WHITE);
    return changed;
}

ui_rect ui_draw_dialog(ui_context *ui, float width, float height, const char *heading) {
    ui_rect available = ui->safe_area;
    ui_cut_top(&available, HEADING_HEIGHT / 2);
    ui_cut_bottom(&available, UI_PROMPT_HEIGHT + UI_GAP);
    float padding =
        ui_is_narrow(ui) || ui_has_compact_height(ui) ? COMPACT_DIALOG_PADDING : DIALOG_PADDING;
    float around = 2 * padding;
    ui_rect panel = ui_centre_rect(available, fminf(width + around, available.w),
                                   fminf(height + around + HEADING_HEIGHT / 3, available.h));
    ui_dim_background(ui);
    ui_draw_panel(ui, panel);
    ui_font font = {
        .size = UI_LARGE_TEXT + 2, .colour = CANVAS_WHITE, .align = UI_CENTRE, .bold = true};
    float max_width = panel.w - 2 * around;
    float text_width = ui_measure_text(ui, max_width, HEADING_HEIGHT, font, heading).w;
    ui_rect banner =
        ui_centre_rect((ui_rect){panel.x, panel.y, panel.w, 0},
                       fmaxf(text_width + around + UI_GAP, panel.w * 0.4F), HEADING_HEIGHT);
    ui_rect inside = draw_raised_box(ui, banner, UI_VIOLET);
    ui_draw_text(ui, ui_centre_rect(inside, max_width, inside.h), font, heading);
    ui_cut_top(&panel, HEADING_HEIGHT / 3);
    return ui_inset_rect(panel, padding, padding);
}

void ui_draw_stars(ui_context *ui, ui_rect area, int earned, int count) {
    for (int i = 0; i < count; i++) {
        ui_draw_icon(ui, ui_get_grid_cell(area, count, 1, 0, i), i < earned ? "star" : "star_empty",
                     ui_fade_colour(CANVAS_WHITE, i < earned ? 1 : 0.3F));
    }
}
