/* Picking through the HUD, and the positioning of panels where they cover no object. */
#include "frontend-gl/screens/play/hud.h"

#include "frontend-gl/screens/common/level_map.h"

static constexpr float SEARCH_STEP = 12;
/* Distance in UI units from objects at which a moved panel is positioned, so that it need not move
 * again soon. */
static constexpr float CLEARANCE = 36;
/* Costs, relative to that of moving a panel by one unit. */
static constexpr float OVERLAP_COST = 1e5F;  /* cost of overlapping any object or panel */
static constexpr float COVERED_COST = 1e5F;  /* cost of covering an object or panel completely */
static constexpr float CROWDED_COST = 0.04F; /* cost per square UI unit of crowded area */
/* Width in track units of the region around the player, which panels avoid if possible. */
static constexpr float SURROUNDINGS_WIDTH_UNITS = 900;
static constexpr float SURROUNDINGS_HEIGHT_UNITS = 640;

enum { MAX_KEPT_RECTS = SCENE_MAX_VISIBLE_OBJECTS + HUD_PANEL_COUNT };

/* The rects that a panel must not cover; the objects come first. */
typedef struct occupancy {
    ui_rect rects[MAX_KEPT_RECTS];
    int count, object_count;
    ui_rect surroundings;
} occupancy;

ui_rect hud_get_object_rect(const application *app, const scene_object *object) {
    float scale = app->ui.scale;
    return (ui_rect){object->min.x / scale, object->min.y / scale,
                     (object->max.x - object->min.x) / scale,
                     (object->max.y - object->min.y) / scale};
}

static occupancy collect_occupancy(const application *app, const play_screen_state *play) {
    const scene_object *objects = nullptr;
    occupancy result = {.object_count = scene_get_visible_objects(app->scene, &objects)};
    for (int i = 0; i < result.object_count; i++) {
        result.rects[result.count++] = hud_get_object_rect(app, &objects[i]);
    }
    for (int panel = 0; panel < HUD_PANEL_COUNT; panel++) {
        if (play->hud.panels[panel].w > 0) {
            result.rects[result.count++] = ui_inset_rect(play->hud.panels[panel], -1, -1);
        }
    }
    scene_point feet = scene_project_player(app->scene, 0);
    float scale = feet.scale / app->ui.scale;
    result.surroundings =
        ui_centre_rect((ui_rect){feet.x / app->ui.scale, feet.y / app->ui.scale, 0, 0},
                       SURROUNDINGS_WIDTH_UNITS * scale, SURROUNDINGS_HEIGHT_UNITS * scale);
    return result;
}

static float sum_overlap_areas(const ui_rect *rects, int count, ui_rect rect) {
    float area = 0;
    for (int i = 0; i < count; i++) {
        area += ui_get_overlap_area(rects[i], rect);
    }
    return area;
}

static bool is_rect_free(const occupancy *occupied, ui_rect rect) {
    return sum_overlap_areas(occupied->rects, occupied->count, rect) == 0;
}

static float get_cover_cost(const occupancy *occupied, ui_rect rect) {
    float fraction = 0;
    for (const ui_rect *other = occupied->rects; other < occupied->rects + occupied->count;
         other++) {
        fraction += ui_get_overlap_area(*other, rect) / fmaxf(other->w * other->h, 1);
    }
    return fraction > 0 ? OVERLAP_COST + COVERED_COST * fraction : 0;
}

static float get_crowded_area(const occupancy *occupied, ui_rect rect) {
    return ui_get_overlap_area(occupied->surroundings, rect) +
           sum_overlap_areas(occupied->rects, occupied->object_count,
                             ui_inset_rect(rect, -CLEARANCE, -CLEARANCE));
}

static ui_rect clamp_rect(ui_rect rect, ui_rect bounds) {
    rect.x = fmaxf(bounds.x, fminf(rect.x, bounds.x + bounds.w - rect.w));
    rect.y = fmaxf(bounds.y, fminf(rect.y, bounds.y + bounds.h - rect.h));
    return rect;
}

/* Returns the position with the lowest cost on a grid that is aligned with `preferred`. */
static ui_rect search_position(const occupancy *occupied, ui_rect bounds, ui_rect preferred) {
    ui_rect best = preferred;
    float min_cost = INFINITY;
    int first_column = (int)floorf((bounds.x - preferred.x) / SEARCH_STEP);
    int first_row = (int)floorf((bounds.y - preferred.y) / SEARCH_STEP);
    int column_count = (int)((bounds.w - preferred.w) / SEARCH_STEP) + 3;
    int row_count = (int)((bounds.h - preferred.h) / SEARCH_STEP) + 3;
    for (int row = first_row; row < first_row + row_count; row++) {
        for (int column = first_column; column < first_column + column_count; column++) {
            ui_rect rect = preferred;
            rect.x += SEARCH_STEP * (float)column;
            rect.y += SEARCH_STEP * (float)row;
            rect = clamp_rect(rect, bounds);
            float cost = fabsf(rect.x - preferred.x) + fabsf(rect.y - preferred.y);
            if (cost < min_cost) {
                cost += get_cover_cost(occupied, rect) +
                        CROWDED_COST * get_crowded_area(occupied, rect);
            }
            if (cost < min_cost) {
                best = rect;
                min_cost = cost;
            }
        }
    }
    return best;
}

static bool move_to_free_position(const occupancy *occupied, ui_rect bounds, ui_rect *rect) {
    *rect = clamp_rect(*rect, bounds);
    if (!is_rect_free(occupied, *rect)) {
        *rect = search_position(occupied, bounds, *rect);
    }
    return is_rect_free(occupied, *rect);
}

bool hud_find_free_rect(const application *app, const play_screen_state *play, ui_rect *rect) {
    occupancy occupied = collect_occupancy(app, play);
    return move_to_free_position(&occupied, app->ui.safe_area, rect);
}

bool hud_position_panel(const application *app, const play_screen_state *play, hud_panel panel,
                        ui_rect *rect) {
    occupancy occupied = collect_occupancy(app, play);
    ui_rect previous = play->hud.previous_panels[panel];
    bool is_preferred_clear = is_rect_free(&occupied, *rect) &&
                              sum_overlap_areas(occupied.rects, occupied.object_count,
                                                ui_inset_rect(*rect, -CLEARANCE, -CLEARANCE)) == 0;
    ui_rect kept = clamp_rect(previous, app->ui.safe_area);
    if (!is_preferred_clear && previous.w == rect->w && previous.h == rect->h &&
        is_rect_free(&occupied, kept)) {
        *rect = kept;
        return true;
    }
    return move_to_free_position(&occupied, app->ui.safe_area, rect);
}

/* Returns `slot`, or the slot of the nearest resting object within `radius` of `x` in its lane. */
static int snap_to_map_object(const session *current_session, ui_rect lanes, int slot, float x,
                              float radius) {
    const mb_level *level = &current_session->level;
    const mb_state *state = &current_session->history.state;
    int nearest = slot;
    float min_distance = INFINITY;
    for (int i = 0; i < level->item_count + level->obstacle_count; i++) {
        mb_item item = mb_state_item(level, state, i);
        mb_obstacle obstacle = mb_state_obstacle(level, state, i - level->item_count);
        int candidate = item.place == MB_RESTING ? item.slot
                        : obstacle.gone          ? MB_NONE
                                                 : obstacle.slot;
        ui_rect rect = level_map_get_slot_rect(lanes, candidate);
        float distance = fabsf(rect.x + rect.w / 2 - x);
        if (candidate != MB_NONE && rect.y == level_map_get_slot_rect(lanes, slot).y &&
            distance <= fmaxf(radius, rect.w / 2) && distance < min_distance) {
            nearest = candidate;
            min_distance = distance;
        }
    }
    return nearest;
}

static hud_pick pick_map_target(const session *current_session, ui_rect lanes, float x, float y,
                                float radius) {
    int slot = level_map_find_slot(lanes, x, y);
    if (slot == MB_NONE) {
        return (hud_pick){.slot = MB_NONE};
    }
    mb_ufo ufo = mb_state_ufo(&current_session->level, &current_session->history.state);
    return (hud_pick){
        snap_to_map_object(current_session, lanes, slot, x, radius),
        ufo.present && ui_rect_contains_point(level_map_get_icon_rect(lanes, ufo.position), x, y)};
}

hud_pick hud_pick_target(const application *app, const play_screen_state *play, float x, float y,
                         float radius) {
    const ui_rect *panels = play->hud.panels;
    if (ui_rect_contains_point(panels[HUD_PANEL_MAP], x, y)) {
        return pick_map_target(play->view.session, hud_get_lanes_rect(panels[HUD_PANEL_MAP]), x, y,
                               radius);
    }
    for (int panel = 0; panel < HUD_PANEL_COUNT; panel++) {
        if (panel != HUD_PANEL_TIP_CARD && ui_rect_contains_point(panels[panel], x, y)) {
            return (hud_pick){.slot = MB_NONE};
        }
    }
    float scale = app->ui.scale;
    scene_target target = scene_pick_target(app->scene, x * scale, y * scale, radius * scale);
    return (hud_pick){target.slot, target.is_saucer};
}

bool hud_get_slot_point(const application *app, const play_screen_state *play, int slot, float *x,
                        float *y) {
    if (play->is_overview_open) {
        scene_point point = scene_project_position(app->scene, (float)(slot * MB_SLOT_UNITS), 0);
        *x = point.x / app->ui.scale;
        *y = point.y / app->ui.scale;
        return point.in_front;
    }
    ui_rect map = play->hud.panels[HUD_PANEL_MAP];
    if (map.w <= 0) {
        return false;
    }
    ui_rect rect = level_map_get_slot_rect(hud_get_lanes_rect(map), slot);
    *x = rect.x + rect.w / 2;
    *y = rect.y + rect.h / 2;
    return true;
}

scene_margins hud_get_view_margins(const application *app, const play_screen_state *play) {
    const ui_context *ui = &app->ui;
    /* A short window always reserves the bottom row, so that the camera does not move with it. */
    float top = 0, bottom = ui_has_compact_height(ui) ? ui->safe_area.y + HUD_SCORE_HEIGHT : 0;
    for (int panel = 0; panel < HUD_PANEL_COUNTDOWN; panel++) {
        ui_rect rect = play->hud.panels[panel];
        if (rect.w > 0 && rect.y < ui->window.h / 2) {
            top = fmaxf(top, rect.y + rect.h);
        } else if (rect.w > 0) {
            bottom = fmaxf(bottom, ui->window.h - rect.y);
        }
    }
    return (scene_margins){.top = top * ui->scale, .bottom = bottom * ui->scale};
}
