/* The map panel: both lanes, slot numbers, the solution's route and the status line. */
#include "frontend-gl/screens/editor/editor.h"

#include "frontend-gl/screens/common/level_map.h"

static constexpr float PADDING = 10;
static constexpr float RULER_HEIGHT = 16;
static constexpr float STATUS_HEIGHT = 26;
static constexpr float LOAD_WIDTH = 50;
static constexpr float ROUTE_HEIGHT = 4;
static constexpr float BADGE_SIZE = 17;
static constexpr float GHOST_OPACITY = 0.55F;
enum { RULER_STEP_SLOTS = 6, LANE_SLOTS = MB_SLOTS / 2 };

static void draw_ruler(application *app, const editor_state *editor) {
    ui_context *ui = &app->ui;
    int hovered_slot = editor->hovered.slot;
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        int distance_to_hovered =
            hovered_slot == MB_NONE ? MB_SLOTS : abs(slot % LANE_SLOTS - hovered_slot % LANE_SLOTS);
        bool is_highlighted = distance_to_hovered == 0;
        if (!is_highlighted && (slot % RULER_STEP_SLOTS != 0 || distance_to_hovered == 1)) {
            continue;
        }
        ui_rect cell = level_map_get_slot_rect(editor->map_rect, slot);
        cell.y = mb_slot_side(slot) == MB_FRONT ? cell.y - RULER_HEIGHT : cell.y + cell.h;
        cell.h = RULER_HEIGHT;
        ui_draw_text(ui, ui_inset_rect(cell, -cell.w, 0),
                     (ui_font){is_highlighted ? 14 : 12, is_highlighted ? UI_SUN : UI_STEEL,
                               UI_CENTRE, .bold = true},
                     FORMAT_NUMBER(slot));
    }
}

static void draw_loads(application *app, const editor_state *editor, ui_rect area) {
    ui_context *ui = &app->ui;
    const analysis_report *report = &editor->shown_report;
    mb_state start = {};
    if (report->status != ANALYSIS_INVALID) {
        mb_state_start(&report->level, &start);
    }
    for (mb_side side = MB_FRONT; side <= MB_BACK; side++) {
        ui_rect lane = level_map_get_lane_rect(area, side);
        int capacity = mb_layout_get_capacity(&report->layout);
        int load =
            report->status == ANALYSIS_INVALID ? 0 : mb_state_load(&report->level, &start, side);
        ui_draw_text(ui, ui_cut_top(&lane, lane.h / 2),
                     (ui_font){12, UI_STEEL, UI_CENTRE, .bold = true},
                     app_get_text(app, side == MB_FRONT ? "editor.front" : "editor.back"));
        if (report->status != ANALYSIS_INVALID) {
            ui_draw_text(
                ui, lane,
                (ui_font){14, load >= capacity ? UI_SUN : UI_CREAM, UI_CENTRE, .bold = true},
                FORMAT("%d/%d", load, capacity));
        }
    }
}

static void draw_badge(ui_context *ui, ui_rect area, canvas_colour fill, const char *text) {
    ui_rect disc = ui_centre_rect(area, BADGE_SIZE, BADGE_SIZE);
    ui_draw_box(ui, disc, (ui_shape){fill, UI_INK, BADGE_SIZE, 1.5F, 0});
    ui_draw_text(ui, ui_inset_rect(disc, -BADGE_SIZE, 0),
                 (ui_font){12, UI_INK, UI_CENTRE, .bold = true}, text);
}

/* Marks the slots that the solution visits, on the lanes' outer edges so that icons do not cover
 * them. */
static void draw_route(ui_context *ui, const editor_state *editor) {
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        ui_rect cell = ui_inset_rect(level_map_get_slot_rect(editor->map_rect, slot), -0.5F, 0);
        if (editor->shown_report.visited_slots[slot]) {
            ui_fill_rect(
                ui,
                (mb_slot_side(slot) == MB_FRONT ? ui_cut_top : ui_cut_bottom)(&cell, ROUTE_HEIGHT),
                UI_ORANGE);
        }
    }
}

static void draw_objects(ui_context *ui, const editor_state *editor) {
    const mb_layout *layout = editor_get_layout(editor);
    level_map_draw_layout(ui, editor->map_rect, layout);
    for (int i = 0; i < layout->object_count; i++) {
        ui_rect cell = level_map_get_slot_rect(editor->map_rect, layout->objects[i].slot);
        ui_rect corner = {cell.x + cell.w * 0.55F, cell.y, BADGE_SIZE, BADGE_SIZE};
        if (analysis_is_object_unneeded(&editor->shown_report, layout->objects[i])) {
            draw_badge(ui, corner, UI_STEEL, "?");
        }
    }
}

static void draw_lanes(application *app, const editor_state *editor) {
    const struct {
        canvas_colour colour;
        bool is_ring;
    } styles[SCENE_MARKER_TYPE_COUNT] = {
        [SCENE_MARK_COVERED] = {ui_fade_colour(UI_PINK, 0.6F), false},
        [SCENE_MARK_BENEATH] = {ui_fade_colour(UI_WATER, 0.55F), false},
        [SCENE_MARK_CURSOR] = {UI_WATER, true},
        [SCENE_MARK_SELECTED] = {UI_ORANGE, true},
        [SCENE_MARK_INVALID] = {UI_TOMATO, true},
        [SCENE_MARK_HINT] = {UI_ORANGE, true},
        [SCENE_MARK_ACTS] = {UI_LEAF, true},
    };
    ui_context *ui = &app->ui;
    scene_marker markers[MB_SLOTS];
    int count = editor_list_markers(editor, markers);
    level_map_draw_lanes(ui, editor->map_rect);
    for (int i = 0; i < count; i++) {
        level_map_tint_slot(ui, editor->map_rect, markers[i].slot,
                            ui_fade_colour(styles[markers[i].type].colour,
                                           styles[markers[i].type].is_ring ? 0.6F : 1));
    }
    if (analysis_has_solution(&editor->shown_report) && !editor->is_solution_hidden) {
        draw_route(ui, editor);
    }
    draw_objects(ui, editor);
    for (int i = 0; i < count; i++) {
        if (markers[i].kind != MB_NO_KIND) {
            level_map_draw_icon(ui, editor->map_rect, markers[i].slot * MB_SLOT_UNITS,
                                mb_kind_name(markers[i].kind), GHOST_OPACITY);
        }
        if (styles[markers[i].type].is_ring) {
            level_map_outline_slot(ui, editor->map_rect, markers[i].slot,
                                   styles[markers[i].type].colour);
        }
    }
}

int editor_find_occupant(const editor_state *editor, pick_target target) {
    const mb_layout *layout = editor_get_layout(editor);
    int piece = target.piece;
    for (int i = 0; i < layout->object_count && piece == MB_NONE; i++) {
        mb_object object = layout->objects[i];
        int distance =
            abs(mb_position_offset(object.slot * MB_SLOT_UNITS, target.slot * MB_SLOT_UNITS));
        piece = distance <= mb_kind_about(object.kind)->cover_radius * MB_SLOT_UNITS ? i : MB_NONE;
    }
    return piece;
}

static string_buffer describe_occupant(const application *app, const editor_state *editor,
                                       pick_target target) {
    const mb_layout *layout = editor_get_layout(editor);
    int piece = editor_find_occupant(editor, target);
    if (piece == MB_NONE || piece >= layout->object_count) {
        return string_table_format_text(
            &app->strings, piece == PIECE_PLAYER ? "editor.the_start" : "editor.empty", nullptr);
    }
    mb_object object = layout->objects[piece];
    int radius = mb_kind_about(object.kind)->cover_radius;
    string_buffer name =
        string_table_format_text(&app->strings, object.ghost ? "editor.ghost_of" : "editor.solid",
                                 "kind", localize_kind(&app->strings, object.kind), nullptr);
    return radius <= 0 ? name
                       : string_table_format_text(
                             &app->strings, "editor.covering", "thing", name.text, "first",
                             FORMAT_NUMBER((object.slot - radius + MB_SLOTS) % MB_SLOTS), "last",
                             FORMAT_NUMBER((object.slot + radius) % MB_SLOTS), nullptr);
}

static string_buffer format_status_line(const application *app, const editor_state *editor) {
    pick_target target = editor->hovered;
    if (*editor->hover_text.text && !editor->is_cursor_active) {
        return editor->hover_text;
    }
    if (target.slot == MB_NONE) {
        return editor->tools.tool >= MB_KIND_COUNT
                   ? editor_describe_tool(app, editor->tools.tool)
                   : string_table_format_text(
                         &app->strings, "editor_about.placing", "kind",
                         localize_kind(&app->strings, (mb_kind)editor->tools.tool), nullptr);
    }
    pick_target beneath =
        tool_pick_object(&editor->tools, &editor->file.document, mb_slot_beneath(target.slot));
    bool is_unneeded = target.piece >= 0 && target.piece < PIECE_PLAYER &&
                       analysis_is_object_unneeded(
                           &editor->shown_report, editor_get_layout(editor)->objects[target.piece]);
    return string_table_format_text(
        &app->strings, is_unneeded ? "editor.spare_slot" : "editor.slot", "slot",
        FORMAT_NUMBER(target.slot), "thing", describe_occupant(app, editor, target).text, "below",
        FORMAT_NUMBER(beneath.slot), "other", describe_occupant(app, editor, beneath).text,
        nullptr);
}

void editor_draw_map(application *app, editor_state *editor, ui_rect panel) {
    ui_context *ui = &app->ui;
    editor_register_panel(editor, panel);
    ui_draw_box(ui, panel, (ui_shape){.fill = UI_INK, .radius = 15});
    panel = ui_inset_rect(panel, PADDING, 2);
    ui_rect status_area = ui_cut_top(&panel, STATUS_HEIGHT);
    panel = ui_inset_rect(panel, 0, RULER_HEIGHT);
    ui_rect loads_area = ui_cut_left(&panel, LOAD_WIDTH);
    ui_cut_right(&loads_area, UI_GAP);
    ui_cut_right(&panel, UI_GAP);
    editor->map_rect = panel;
    ui_draw_text(ui, status_area, (ui_font){UI_SMALL_TEXT, UI_CREAM, .align = UI_CENTRE},
                 format_status_line(app, editor).text);
    draw_loads(app, editor, loads_area);
    draw_ruler(app, editor);
    draw_lanes(app, editor);
    for (int slot = 0; slot < MB_SLOTS && editor->is_tracing_positions; slot++) {
        editor_trace_position(app, editor, FORMAT("map %d", slot),
                              level_map_get_slot_rect(editor->map_rect, slot));
    }
}
