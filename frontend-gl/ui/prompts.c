#include "frontend-gl/ui/widgets.h"

#include <math.h>

static constexpr float GLYPH_HEIGHT = 24;
static constexpr float LABEL_GAP = 5;
static constexpr float PROMPT_GAP = 14;
static constexpr float MAX_LABEL_WIDTH = 400;

static ui_font make_glyph_font(float height) {
    return (ui_font){.size = height * 0.58F, .align = UI_CENTRE, .bold = true};
}

float ui_get_glyph_width(ui_context *ui, const ui_glyph *glyph, float height) {
    float text_width =
        glyph->icon
            ? 0
            : ui_measure_text(ui, MAX_LABEL_WIDTH, height, make_glyph_font(height), glyph->text).w;
    return text_width < height * 0.7F ? height : text_width + height / 2;
}

void ui_draw_glyph(ui_context *ui, ui_rect area, const ui_glyph *glyph) {
    float bottom_border = glyph->round ? 0 : area.h / 12;
    ui_font font = make_glyph_font(area.h);
    area.w = ui_get_glyph_width(ui, glyph, area.h);
    ui_draw_box(
        ui, area,
        (ui_shape){glyph->colour, UI_FADED, glyph->round ? area.h : area.h / 4, 1, bottom_border});
    area.h -= bottom_border;
    if (glyph->icon) {
        ui_draw_icon(ui, ui_inset_rect(area, 3, 3), glyph->icon, UI_INK);
    } else {
        ui_draw_text(ui, ui_centre_rect(area, MAX_LABEL_WIDTH, area.h), font, glyph->text);
    }
}

#define LABEL_FONT ((ui_font){.size = UI_SMALL_TEXT, .colour = UI_CREAM, .bold = true})

static float get_prompt_width(ui_context *ui, const ui_prompt *prompt) {
    float glyph = ui_get_glyph_width(ui, &prompt->glyph, GLYPH_HEIGHT) + LABEL_GAP;
    return prompt->label
               ? glyph +
                     ui_measure_text(ui, MAX_LABEL_WIDTH, GLYPH_HEIGHT, LABEL_FONT, prompt->label)
                         .w +
                     PROMPT_GAP
               : glyph;
}

float ui_get_prompts_width(ui_context *ui, const ui_prompt *prompts, int count) {
    float width = 0;
    for (int i = 0; i < count; i++) {
        width += get_prompt_width(ui, &prompts[i]);
    }
    return width;
}

int ui_draw_prompts(ui_context *ui, ui_rect area, ui_align align, const ui_prompt *prompts,
                    int count) {
    int shown = count;
    while (shown > 0 &&
           (!prompts[shown - 1].label || ui_get_prompts_width(ui, prompts, shown) > area.w)) {
        shown--;
    }
    float width = ui_get_prompts_width(ui, prompts, shown);
    ui_rect row = {area.x + (area.w - width) * (float)align / 2,
                   area.y + (area.h - UI_PROMPT_HEIGHT) / 2, width, UI_PROMPT_HEIGHT};
    if (shown > 0) {
        ui_draw_box(ui, row, (ui_shape){UI_NIGHT, UI_DUSK, .radius = 9, .border = 1});
    }
    row.x += (UI_PROMPT_HEIGHT - GLYPH_HEIGHT) / 2 + 1;
    int clicked = -1;
    for (int i = 0; i < shown; i++) {
        ui_rect cell = ui_cut_left(&row, get_prompt_width(ui, &prompts[i]));
        ui_rect target = ui_centre_rect(cell, cell.w, fmaxf(cell.h, ui->min_target_size));
        if (ui->pointer.pressed && !ui->is_input_disabled &&
            ui_rect_contains_point(target, ui->pointer.x, ui->pointer.y)) {
            ui->pointer.pressed = false;
            ui->next_command = prompts[i].command;
            ui->needs_redraw = true;
            clicked = i;
        }
        ui_draw_glyph(ui, ui_centre_rect(cell, cell.w, GLYPH_HEIGHT), &prompts[i].glyph);
        cell.x += ui_get_glyph_width(ui, &prompts[i].glyph, GLYPH_HEIGHT) + LABEL_GAP;
        cell.w = MAX_LABEL_WIDTH;
        ui_draw_text(ui, cell, LABEL_FONT, prompts[i].label ? prompts[i].label : "");
    }
    return clicked;
}
