/* The map and the score panel, which the play, pause and viewer screens share. */
#include "frontend-gl/screens/play/hud.h"

#include "frontend-gl/screens/common/level_map.h"

static constexpr float MAP_WIDTH = 1120;
static constexpr float MAP_PADDING = 6;
static constexpr float LANE_ASPECT = 33;
static constexpr float MIN_LANE_HEIGHT = 24;
static constexpr float LOAD_WIDTH = 78;
/* Minimum width of a one-row map; a narrower map has two rows, with the side loads below them. */
static constexpr float MIN_SINGLE_ROW_WIDTH = UI_MIN_WIDTH - 30;
static constexpr float WRAPPED_ASPECT = 3.1F;
static constexpr float LOAD_HEIGHT = 26;
static constexpr float PREVIEW_OPACITY = 0.7F;
static constexpr float SCORE_ROW_HEIGHT = 28;

enum { COUNTDOWN_WARNING_TICKS = 3 * MB_TICKS_PER_SECOND };

static void draw_side_load(ui_context *ui, ui_rect area, const session *current_session,
                           mb_side side) {
    int load = mb_state_load(&current_session->level, &current_session->history.state, side);
    bool is_full = load >= current_session->level.capacity;
    ui_cut_left(&area, MAP_PADDING);
    if (is_full) {
        ui_draw_box(ui, area, (ui_shape){.fill = UI_TOMATO, .radius = 7});
    }
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&area, 26), 2, 2),
                 side == MB_FRONT ? "side_front" : "side_back", CANVAS_WHITE);
    ui_draw_text(ui, area, (ui_font){UI_SMALL_TEXT, UI_CREAM, UI_CENTRE, .bold = true},
                 FORMAT("%d/%d", load, (int)current_session->level.capacity));
}

static void draw_route_dot(ui_context *ui, ui_rect map, int slot) {
    ui_rect cell = level_map_get_slot_rect(map, slot);
    float side = fminf(cell.w * 0.62F, 12);
    ui_draw_box(ui, ui_centre_rect(cell, side, side), (ui_shape){UI_PINK, UI_INK, side, 1.5F, 0});
}

static void draw_markers(ui_context *ui, ui_rect map, const scene_marker *markers, int count) {
    const canvas_colour colours[SCENE_MARKER_TYPE_COUNT] = {
        [SCENE_MARK_RESTS] = UI_WATER,      [SCENE_MARK_ACTS] = UI_LEAF,
        [SCENE_MARK_BOUNCES] = UI_TOMATO,   [SCENE_MARK_HINT] = UI_SUN,
        [SCENE_MARK_DESTINATION] = UI_PINK, [SCENE_MARK_CURSOR] = CANVAS_WHITE};
    for (int i = 0; i < count; i++) {
        if (markers[i].type == SCENE_MARK_ROUTE) {
            draw_route_dot(ui, map, markers[i].slot);
            continue;
        }
        level_map_outline_slot(ui, map, markers[i].slot, colours[markers[i].type]);
        if (markers[i].type == SCENE_MARK_RESTS && markers[i].kind != MB_NO_KIND) {
            level_map_draw_icon(ui, map, markers[i].slot * MB_SLOT_UNITS,
                                mb_kind_name(markers[i].kind), PREVIEW_OPACITY);
        }
    }
}

ui_rect hud_get_map_rect(ui_rect area) {
    float width = fminf(area.w, MAP_WIDTH);
    float height = width < MIN_SINGLE_ROW_WIDTH
                       ? width / WRAPPED_ASPECT + LOAD_HEIGHT + MAP_PADDING
                       : 2 * fmaxf((width - LOAD_WIDTH) / LANE_ASPECT, MIN_LANE_HEIGHT);
    height += 2 * MAP_PADDING;
    return ui_centre_rect(ui_cut_top(&area, height), width, height);
}

ui_rect hud_get_lanes_rect(ui_rect chip) {
    ui_rect lanes = ui_inset_rect(chip, 1.5F * MAP_PADDING, MAP_PADDING);
    if (chip.w < MIN_SINGLE_ROW_WIDTH) {
        ui_cut_bottom(&lanes, LOAD_HEIGHT + MAP_PADDING / 2);
        ui_cut_top(&lanes, MAP_PADDING / 2);
    } else {
        ui_cut_right(&lanes, LOAD_WIDTH - MAP_PADDING / 2);
    }
    return lanes;
}

static ui_rect get_load_rect(ui_rect chip, mb_side side) {
    ui_rect inside = ui_inset_rect(chip, MAP_PADDING, MAP_PADDING);
    if (chip.w < MIN_SINGLE_ROW_WIDTH) {
        ui_rect row = ui_cut_bottom(&inside, LOAD_HEIGHT);
        return ui_get_grid_cell(ui_cut_right(&row, 2 * LOAD_WIDTH), 2, 1, 0, (int)side);
    }
    return ui_get_grid_cell(ui_cut_right(&inside, LOAD_WIDTH), 1, 2, MAP_PADDING / 2, (int)side);
}

void hud_draw_map(application *app, ui_rect *area, const session *current_session,
                  const scene_marker *markers, int count) {
    ui_context *ui = &app->ui;
    ui_rect chip = hud_get_map_rect(*area);
    ui_cut_top(area, chip.h + UI_GAP);
    ui_draw_chip(ui, chip);
    draw_side_load(ui, get_load_rect(chip, MB_FRONT), current_session, MB_FRONT);
    draw_side_load(ui, get_load_rect(chip, MB_BACK), current_session, MB_BACK);
    ui_rect map = hud_get_lanes_rect(chip);
    level_map_draw_lanes(ui, map);
    draw_markers(ui, map, markers, count);
    level_map_draw_state(ui, map, &current_session->level, &current_session->history.state);
    *area = ui_centre_rect(*area, chip.w, area->h);
}

static void draw_countdown(ui_context *ui, ui_rect area, const session *current_session) {
    int remaining_ticks = mb_state_switch_left(&current_session->history.state);
    if (remaining_ticks == 0) {
        return;
    }
    ui_rect chip = {area.x + HUD_SCORE_WIDTH + UI_GAP, area.y, HUD_COUNTDOWN_WIDTH,
                    HUD_SCORE_HEIGHT};
    ui_draw_chip(ui, chip);
    chip = ui_inset_rect(chip, 12, 12);
    ui_draw_icon(ui, ui_cut_left(&chip, chip.h), "switch", CANVAS_WHITE);
    ui_cut_left(&chip, UI_GAP);
    ui_rect bar = ui_cut_bottom(&chip, 6);
    canvas_colour colour = remaining_ticks < COUNTDOWN_WARNING_TICKS ? UI_ORANGE : UI_CREAM;
    ui_fill_rect(ui, bar, UI_FADED);
    bar.w *= (float)remaining_ticks / (float)current_session->level.switch_ticks;
    ui_fill_rect(ui, bar, colour);
    int tenths = (remaining_ticks * 10 + MB_TICKS_PER_SECOND - 1) / MB_TICKS_PER_SECOND;
    ui_draw_text(ui, chip,
                 (ui_font){UI_LARGE_TEXT, colour, UI_CENTRE, .bold = true, .fixed_width = true},
                 FORMAT("%d.%d", tenths / 10, tenths % 10));
}

void hud_draw_score(application *app, ui_rect area, const session *current_session,
                    const char *number, const char *name) {
    ui_context *ui = &app->ui;
    const mb_state *state = &current_session->history.state;
    const mb_description *description = &current_session->description;
    draw_countdown(ui, area, current_session);
    ui_rect chip = {area.x, area.y, HUD_SCORE_WIDTH, HUD_SCORE_HEIGHT};
    ui_draw_chip(ui, chip);
    chip = ui_inset_rect(chip, 12, UI_GAP / 2.0F);
    ui_rect top = ui_cut_top(&chip, SCORE_ROW_HEIGHT);
    ui_font font = {UI_SMALL_TEXT + 2, UI_SUN, .bold = true};
    if (*number) {
        ui_cut_left(&top, ui_draw_text(ui, top, font, number).w + UI_GAP);
    }
    font.colour = UI_CREAM;
    ui_draw_text(ui, top, font, name);

    font.size = UI_SMALL_TEXT;
    ui_rect time = ui_draw_text(
        ui, chip, (ui_font){font.size, UI_STEEL, UI_END, .bold = true, .fixed_width = true},
        format_ticks_as_time(state->tick).text);
    ui_cut_right(&chip, SDL_max(time.w, 60) + UI_GAP / 2.0F);
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&chip, SCORE_ROW_HEIGHT - 6), 0, 3), "throw",
                 CANVAS_WHITE);
    ui_cut_left(&chip, 5);
    font.colour = description->has_par && state->throws > description->par ? UI_ORANGE : UI_CREAM;
    ui_draw_text(ui, chip, font,
                 LOCALIZE(&app->strings, description->has_par ? "hud.throws_and_par" : "hud.throws",
                          "n", FORMAT_NUMBER(state->throws), "par",
                          FORMAT_NUMBER(description->par)));
}
