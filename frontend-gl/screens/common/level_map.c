#include "frontend-gl/screens/common/level_map.h"

#include "frontend-gl/scene/kinds.h"

#include <math.h>
#include <stdlib.h>

enum {
    LANE_SLOTS = MB_SLOTS / 2,
    LANE_UNITS = MB_TRACK_UNITS / 2,
    FIRST_POSITION = (MB_BACK_LAST_SLOT + 1) * MB_SLOT_UNITS - MB_SLOT_UNITS / 2
};

static constexpr float LANE_GAP = 3;
static constexpr float GHOST_OPACITY = 0.55F;
static constexpr float MAX_ICON_SLOTS = 1.6F;

static constexpr float MIN_SINGLE_ROW_ASPECT = 4;
/* Gap between rows, as a fraction of a wrapped map's height. */
static constexpr float ROW_GAP_RATIO = 0.14F;
static constexpr float GUTTER_RATIO = 0.62F; /* gutter height, as a fraction of an icon's size */

static int get_row_count(ui_rect area) {
    return area.w < MIN_SINGLE_ROW_ASPECT * area.h ? 2 : 1;
}

static ui_rect get_row_lane_rect(ui_rect area, int row, mb_side side) {
    ui_rect lanes = ui_get_grid_cell(area, 1, get_row_count(area), area.h * ROW_GAP_RATIO, row);
    return ui_get_grid_cell(lanes, 1, 2, LANE_GAP, (int)side);
}

ui_rect level_map_get_lane_rect(ui_rect area, mb_side side) {
    return get_row_lane_rect(area, 0, side);
}

/* Returns a rect one slot wide, centred on `position`. */
static ui_rect get_position_rect(ui_rect area, int position) {
    int along = mb_position_wrap(position - FIRST_POSITION);
    int row_units = LANE_UNITS / get_row_count(area);
    ui_rect lane = get_row_lane_rect(area, along % LANE_UNITS / row_units,
                                     along < LANE_UNITS ? MB_FRONT : MB_BACK);
    float width = area.w * MB_SLOT_UNITS / (float)row_units;
    return (ui_rect){lane.x + area.w * (float)(along % row_units) / (float)row_units - width / 2,
                     lane.y, width, lane.h};
}

ui_rect level_map_get_slot_rect(ui_rect area, int slot) {
    return get_position_rect(area, slot * MB_SLOT_UNITS);
}

int level_map_find_slot(ui_rect area, float x, float y) {
    if (!ui_rect_contains_point(area, x, y)) {
        return MB_NONE;
    }
    int column_count = LANE_SLOTS / get_row_count(area);
    int row = get_row_count(area) > 1 && y >= area.y + area.h / 2;
    int column = (int)fminf((x - area.x) / area.w * (float)column_count, (float)column_count - 1);
    bool is_back = y >= get_row_lane_rect(area, row, MB_BACK).y - LANE_GAP / 2;
    return (MB_BACK_LAST_SLOT + 1 + row * column_count + column + (is_back ? LANE_SLOTS : 0)) %
           MB_SLOTS;
}

void level_map_tint_slot(ui_context *ui, ui_rect area, int slot, canvas_colour colour) {
    ui_fill_rect(ui, level_map_get_slot_rect(area, slot), colour);
}

void level_map_draw_lanes(ui_context *ui, ui_rect area) {
    const canvas_colour plain[] = {UI_CREAM, UI_RGB(PALETTE_IRIS)};
    const canvas_colour striped[] = {UI_SAND, UI_RGB(PALETTE_DEEP_IRIS)};
    int column_count = LANE_SLOTS / get_row_count(area);
    for (int index = 0; index < 2 * get_row_count(area); index++) {
        mb_side side = (mb_side)(index % 2);
        canvas_rect lane = ui_convert_to_pixels(ui, get_row_lane_rect(area, index / 2, side));
        for (int column = 0; column < column_count; column++) {
            int from = lane.width * column / column_count;
            canvas_rect to = {lane.x + from, lane.y,
                              lane.width * (column + 1) / column_count - from, lane.height};
            canvas_fill_rect(ui->canvas, ui->layer, to, (column % 2 ? striped : plain)[side]);
        }
    }
}

ui_rect level_map_get_icon_rect(ui_rect area, int position) {
    ui_rect rect = get_position_rect(area, position);
    float side = fminf(rect.h, rect.w * MAX_ICON_SLOTS);
    return ui_centre_rect(rect, side, side);
}

float level_map_get_gutter_height(ui_rect area) {
    return GUTTER_RATIO * level_map_get_icon_rect(area, 0).h;
}

void level_map_outline_slot(ui_context *ui, ui_rect area, int slot, canvas_colour colour) {
    ui_rect rect = ui_inset_rect(level_map_get_slot_rect(area, slot), -6, -2);
    ui_draw_box(ui, ui_inset_rect(rect, -1.5F, -1.5F),
                (ui_shape){.border_colour = UI_INK, .radius = 9, .border = 6});
    ui_draw_box(ui, rect, (ui_shape){.border_colour = colour, .radius = 8, .border = 3});
}

void level_map_draw_icon(ui_context *ui, ui_rect area, int position, const char *icon,
                         float opacity) {
    ui_draw_icon(ui, level_map_get_icon_rect(area, position), icon,
                 ui_fade_colour(CANVAS_WHITE, opacity));
}

static void tint_covered_slots(ui_context *ui, ui_rect area, mb_kind kind, int slot) {
    int radius = mb_kind_about(kind)->cover_radius;
    for (int offset = -radius; offset <= radius && radius > 0; offset++) {
        bool is_dark = mb_slot_side(slot + offset) == MB_BACK;
        level_map_tint_slot(ui, area, slot + offset,
                            ui_fade_colour(UI_INK, is_dark ? 0.6F : 0.22F));
    }
}

static void draw_object(ui_context *ui, ui_rect area, mb_kind kind, int slot, bool is_translucent) {
    if (scene_get_kind_descriptor(kind)->map_style == MAP_PAD) {
        ui_rect rect = level_map_get_icon_rect(area, slot * MB_SLOT_UNITS);
        ui_draw_box(ui, ui_inset_rect(rect, 1, rect.h / 4),
                    (ui_shape){UI_TEAL, UI_INK, rect.h, 2, 0});
    } else {
        level_map_draw_icon(ui, area, slot * MB_SLOT_UNITS, mb_kind_name(kind),
                            is_translucent ? GHOST_OPACITY : 1);
    }
}

/* Returns the rect of a badge at the top right corner of the icon at `position`. */
static ui_rect get_badge_rect(ui_rect area, int position) {
    ui_rect rect = level_map_get_icon_rect(area, position);
    return (ui_rect){rect.x + rect.w * 0.62F, rect.y - rect.h * 0.05F, rect.w * 0.7F,
                     rect.h * 0.7F};
}

/* Opacity alone does not identify a ghost: pale icons vanish on the light lane, and ghosts are
 * opaque while the switch is on. */
static void draw_ghost_badge(ui_context *ui, ui_rect area, int slot) {
    ui_rect rect = level_map_get_icon_rect(area, slot * MB_SLOT_UNITS);
    float side = rect.h * 0.52F;
    ui_draw_icon(ui, (ui_rect){rect.x + rect.w * 0.55F, rect.y + rect.h - side, side, side},
                 "ghost", CANVAS_WHITE);
}

static void draw_obstacle(ui_context *ui, ui_rect area, mb_obstacle obstacle) {
    map_style style = scene_get_kind_descriptor(obstacle.kind)->map_style;
    ui_rect badge = get_badge_rect(area, obstacle.slot * MB_SLOT_UNITS);
    bool is_translucent =
        (obstacle.ghost && !obstacle.solid) || (style == MAP_LATCHED_ITEM && !obstacle.blocking);
    draw_object(ui, area, obstacle.kind, obstacle.slot, is_translucent);
    if (obstacle.ghost) {
        draw_ghost_badge(ui, area, obstacle.slot);
    }
    if (style == MAP_LATCHED_ITEM) {
        ui_draw_icon(ui, badge, mb_kind_name(obstacle.latched), CANVAS_WHITE);
    } else if (style == MAP_ARROW_LEFT || style == MAP_ARROW_RIGHT) {
        ui_rect gate = level_map_get_icon_rect(area, obstacle.slot * MB_SLOT_UNITS);
        bool left = style == MAP_ARROW_LEFT;
        gate.x += gate.w * (left ? -0.5F : 0.5F);
        ui_draw_icon(ui, ui_centre_rect(gate, badge.w, badge.h),
                     left ? "arrow_left" : "arrow_right", CANVAS_WHITE);
    } else if (style == MAP_LIVES) {
        ui_font font = {.size = badge.h * 0.7F, .align = UI_CENTRE, .bold = true, .outline = true};
        ui_draw_text(ui, badge, font, (char[]){(char)('0' + obstacle.lives), '\0'});
    }
}

/* A covered goal is drawn on a disc over the lower corner of the obstacle's icon. */
static void draw_covered_goal(ui_context *ui, ui_rect area, int slot, bool is_translucent) {
    ui_rect icon = level_map_get_icon_rect(area, slot * MB_SLOT_UNITS);
    float side = icon.h * 0.86F;
    ui_rect disc = {icon.x - icon.w * 0.36F, icon.y + icon.h - side * 0.9F, side, side};
    ui_draw_box(ui, disc, (ui_shape){UI_INK, UI_SUN, side, 1.5F, 0});
    ui_draw_icon(ui, ui_inset_rect(disc, 1, 1), mb_kind_name(MB_GOAL),
                 ui_fade_colour(CANVAS_WHITE, is_translucent ? GHOST_OPACITY : 1));
}

static void draw_goal(ui_context *ui, ui_rect area, mb_obstacle goal, bool is_covered) {
    if (!is_covered) {
        draw_obstacle(ui, area, goal);
        return;
    }
    draw_covered_goal(ui, area, goal.slot, goal.ghost && !goal.solid);
    if (goal.ghost) {
        draw_ghost_badge(ui, area, goal.slot);
    }
}

/* Draws the player at `position`, `clearance` units from the nearest object. The objects are drawn
 * afterwards, so the player never hides one; the icon moves into the gutter to stay visible. */
static void draw_player(ui_context *ui, ui_rect area, int position, int clearance, mb_kind held) {
    const float near_slots = 0.9F, far_slots = 1.7F, gutter_scale = 0.8F;
    ui_rect cell = get_position_rect(area, position);
    ui_rect icon = ui_inset_rect(level_map_get_icon_rect(area, position), -3, -3);
    float slots = (float)clearance / MB_SLOT_UNITS * fminf(1, cell.w * MAX_ICON_SLOTS / icon.w);
    float displacement = fminf(fmaxf((far_slots - slots) / (far_slots - near_slots), 0), 1);
    float side = icon.h * (1 + (gutter_scale - 1) * displacement);
    bool is_front = mb_position_wrap(position - FIRST_POSITION) < LANE_UNITS;
    float shift = cell.h / 2 + level_map_get_gutter_height(area) - side / 2;
    icon = ui_centre_rect(icon, side, side);
    icon.y += (is_front ? -shift : shift) * displacement;
    ui_fill_rect(ui, cell, ui_fade_colour(UI_TOMATO, 0.75F * displacement));
    ui_draw_icon(ui, icon, "man", CANVAS_WHITE);
    if (held != MB_NO_KIND) {
        ui_draw_icon(ui, (ui_rect){icon.x + side * 0.66F, icon.y, side * 0.66F, side * 0.66F},
                     mb_kind_name(held), CANVAS_WHITE);
    }
}

static int get_distance_to_slot(int position, int slot) {
    return abs(mb_position_offset(position, slot * MB_SLOT_UNITS));
}

/* Returns the distance in units from the player to the nearest resting item or obstacle. */
static int get_player_clearance(const mb_level *level, const mb_state *state) {
    int clearance = MB_TRACK_UNITS;
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        int distance = get_distance_to_slot(state->position, obstacle.slot);
        clearance = !obstacle.gone && distance < clearance ? distance : clearance;
    }
    for (int i = 0; i < level->item_count; i++) {
        mb_item item = mb_state_item(level, state, i);
        int distance = get_distance_to_slot(state->position, item.slot);
        clearance = item.place == MB_RESTING && distance < clearance ? distance : clearance;
    }
    return clearance;
}

static void draw_resting_items(ui_context *ui, ui_rect area, const mb_level *level,
                               const mb_state *state) {
    for (int i = 0; i < level->item_count; i++) {
        mb_item item = mb_state_item(level, state, i);
        if (item.place == MB_RESTING) {
            draw_object(ui, area, item.kind, item.slot, item.ghost && !item.solid);
            if (item.ghost) {
                draw_ghost_badge(ui, area, item.slot);
            }
        }
    }
}

void level_map_draw_state(ui_context *ui, ui_rect area, const mb_level *level,
                          const mb_state *state) {
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        if (!obstacle.gone) {
            tint_covered_slots(ui, area, obstacle.kind, obstacle.slot);
        }
    }
    mb_man player = mb_state_man(level, state);
    draw_player(ui, area, player.position, get_player_clearance(level, state),
                player.held == MB_NONE ? MB_NO_KIND : player.held_kind);
    mb_ufo ufo = mb_state_ufo(level, state);
    if (ufo.present) {
        level_map_draw_icon(ui, area, ufo.position, "ufo", ufo.beam ? 1 : 0.6F);
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        if (!obstacle.gone && obstacle.kind != MB_GOAL) {
            draw_obstacle(ui, area, obstacle);
        }
    }
    draw_resting_items(ui, area, level, state);
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        if (obstacle.kind == MB_GOAL) {
            draw_goal(ui, area, obstacle, scene_is_goal_covered(level, state, obstacle.slot));
        }
    }
}

void level_map_draw_layout(ui_context *ui, ui_rect area, const mb_layout *layout) {
    int start_position = layout->start * MB_SLOT_UNITS;
    int clearance = MB_TRACK_UNITS;
    for (int i = 0; i < layout->object_count; i++) {
        tint_covered_slots(ui, area, layout->objects[i].kind, layout->objects[i].slot);
        int distance = get_distance_to_slot(start_position, layout->objects[i].slot);
        clearance = distance < clearance ? distance : clearance;
    }
    draw_player(ui, area, start_position, clearance, MB_NO_KIND);
    for (int i = 0; i < layout->object_count; i++) {
        const mb_object *object = &layout->objects[i];
        if (object->kind == MB_GOAL) {
            continue;
        }
        level_map_draw_icon(ui, area, object->slot * MB_SLOT_UNITS, mb_kind_name(object->kind),
                            object->ghost ? GHOST_OPACITY : 1);
        if (object->ghost) {
            draw_ghost_badge(ui, area, object->slot);
        }
    }
    for (int i = 0; i < layout->object_count; i++) {
        mb_object goal = layout->objects[i];
        if (goal.kind == MB_GOAL) {
            draw_goal(ui, area, (mb_obstacle){MB_GOAL, goal.slot, .ghost = goal.ghost},
                      scene_is_layout_goal_covered(layout, goal.slot));
        }
    }
}
