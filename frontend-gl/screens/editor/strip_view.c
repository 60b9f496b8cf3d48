/* The editor's 3D view: the orbit camera, the slot markers and the slot tooltip. */
#include "frontend-gl/screens/editor/editor.h"

static constexpr float SMOOTHING_SECONDS = 0.09F; /* time constant of the exponential smoothing */
static constexpr float POSITION_TOLERANCE = 2;
static constexpr float ORBIT_TOLERANCE = 0.002F;
static constexpr float LIFT_UNITS = 150;
static constexpr float TOOLTIP_OFFSET_UNITS = 130;
static constexpr float TOOLTIP_WIDTH = 64;
static constexpr float TOOLTIP_ROW_HEIGHT = 26;
static const scene_orbit NEAR_VIEW = {.pitch = 0.30F, .zoom = 0.42F};
static const scene_orbit OVERVIEW = {.pitch = 0.50F, .zoom = 1.15F};
/* Below this aspect ratio the vertical field of view is larger, so the overview zooms in. */
static constexpr float NARROW_ASPECT = 1.5F;
static constexpr float NARROW_OVERVIEW_ZOOM = 1;

void editor_focus_camera_on_slot(editor_state *editor, int slot) {
    editor->target_camera.position = (float)(slot * MB_SLOT_UNITS);
}

void editor_toggle_overview(application *app, editor_state *editor) {
    float position = editor->target_camera.position;
    bool is_near = editor->target_camera.zoom < (NEAR_VIEW.zoom + OVERVIEW.zoom) / 2;
    editor->target_camera = is_near ? OVERVIEW : NEAR_VIEW;
    editor->target_camera.position = position;
    if (is_near && (float)app->width < NARROW_ASPECT * (float)app->height) {
        editor->target_camera.zoom = NARROW_OVERVIEW_ZOOM;
    }
    app_request_redraw(app);
}

void editor_reset_view(application *app, editor_state *editor) {
    const mb_description *level = &editor->file.document.current;
    editor->tools =
        (tool_state){level->layout.object_count ? TOOL_MOVE : MB_GOAL, .selected_piece = MB_NONE};
    editor->hovered = PICK_NOTHING;
    editor->hovered_step = MB_NONE;
    editor->cursor_slot = level->layout.start;
    editor->is_par_pending = false;
    editor->target_camera = NEAR_VIEW;
    editor_focus_camera_on_slot(editor, editor->cursor_slot);
    editor->camera = editor->target_camera;
    app_prefetch_sky(app, level->sky);
    editor->report_lag_seconds = INFINITY; /* never show the report of the previous level */
}

/* Moves `camera` towards `target` for `seconds`. Returns false once it is within the tolerances. */
static bool smooth_camera(scene_orbit *camera, scene_orbit target, float seconds) {
    float decay = expf(-seconds / SMOOTHING_SECONDS);
    scene_orbit offset = {remainderf(camera->position - target.position, MB_TRACK_UNITS),
                          remainderf(camera->yaw - target.yaw, 2 * GLM_PIf),
                          camera->pitch - target.pitch, .zoom = camera->zoom - target.zoom};
    bool is_moving = fabsf(offset.position) > POSITION_TOLERANCE ||
                     fabsf(offset.yaw) + fabsf(offset.pitch) + fabsf(offset.zoom) > ORBIT_TOLERANCE;
    decay = is_moving ? decay : 0;
    *camera = (scene_orbit){target.position + offset.position * decay,
                            target.yaw + offset.yaw * decay, target.pitch + offset.pitch * decay,
                            .zoom = target.zoom + offset.zoom * decay};
    return is_moving;
}

typedef struct marker_list {
    scene_marker *items;
    int count;
} marker_list;

/* Adds a marker, unless `slot` already has one; in that case only its preview `kind` is updated. */
static void add_marker(marker_list *list, scene_marker_type type, int slot, mb_kind kind) {
    slot = (slot + MB_SLOTS) % MB_SLOTS;
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].slot == slot) {
            list->items[i].kind = kind != MB_NO_KIND ? kind : list->items[i].kind;
            return;
        }
    }
    list->items[list->count++] = (scene_marker){type, slot, kind};
}

/* Marks `centre.slot`, the slots that an object of `kind` there covers, and the slots beneath them.
 */
static void mark_footprint(marker_list *list, scene_marker centre, mb_kind kind) {
    const mb_kind_info *info = mb_kind_about(kind);
    int radius = info ? SDL_max(info->cover_radius, 0) : 0;
    add_marker(list, centre.type, centre.slot, centre.kind);
    for (int slot = centre.slot - radius; slot <= centre.slot + radius; slot++) {
        add_marker(list, SCENE_MARK_COVERED, slot, MB_NO_KIND);
        add_marker(list, SCENE_MARK_BENEATH, mb_slot_beneath(slot), MB_NO_KIND);
    }
}

static mb_kind get_object_kind(const mb_layout *layout, int piece) {
    return piece >= 0 && piece < layout->object_count ? layout->objects[piece].kind : MB_NO_KIND;
}

static void mark_selection_and_hover(marker_list *list, const editor_state *editor) {
    const mb_layout *layout = editor_get_layout(editor);
    int selected_slot = placed_object_get_slot(layout, editor->tools.selected_piece);
    if (selected_slot != MB_NONE) {
        mark_footprint(list, (scene_marker){SCENE_MARK_SELECTED, selected_slot, MB_NO_KIND},
                       get_object_kind(layout, editor->tools.selected_piece));
    }
    if (editor->hovered.slot != MB_NONE && !editor->tools.is_dragging) {
        bool is_placing = editor->hovered.piece == MB_NONE && editor->tools.tool < MB_KIND_COUNT;
        mb_kind preview_kind = is_placing ? (mb_kind)editor->tools.tool : MB_NO_KIND;
        mark_footprint(list, (scene_marker){SCENE_MARK_CURSOR, editor->hovered.slot, preview_kind},
                       is_placing ? preview_kind : get_object_kind(layout, editor->hovered.piece));
    }
}

int editor_list_markers(const editor_state *editor, scene_marker *markers) {
    const analysis_report *report = &editor->shown_report;
    marker_list list = {markers, 0};
    const int error_slots[] = {report->error.slot, report->error.other_slot};
    for (size_t i = 0; i < SDL_arraysize(error_slots); i++) {
        if (report->status == ANALYSIS_INVALID && error_slots[i] != MB_NONE) {
            add_marker(&list, SCENE_MARK_INVALID, error_slots[i], MB_NO_KIND);
        }
    }
    if (editor->hovered_step != MB_NONE && (size_t)editor->hovered_step < report->step_count) {
        const mb_plan_step *step = &report->steps[editor->hovered_step];
        add_marker(&list, SCENE_MARK_HINT, step->slot, MB_NO_KIND);
        if (step->has_outcome) {
            add_marker(&list, SCENE_MARK_ACTS, step->outcome.slot, MB_NO_KIND);
        }
    }
    mark_selection_and_hover(&list, editor);
    const mb_layout *layout = editor_get_layout(editor);
    for (int i = 0; i < layout->object_count; i++) {
        if (analysis_is_object_unneeded(report, layout->objects[i])) {
            add_marker(&list, SCENE_MARK_UNNEEDED, layout->objects[i].slot, MB_NO_KIND);
        }
    }
    return list.count;
}

static void draw_tooltip_row(ui_context *ui, ui_rect row, const char *icon, int slot,
                             canvas_colour colour) {
    ui_draw_icon(ui, ui_cut_right(&row, row.h), icon, CANVAS_WHITE);
    ui_draw_text(ui, row, (ui_font){UI_SMALL_TEXT, colour, UI_CENTRE, .bold = true},
                 FORMAT_NUMBER(slot));
}

static const char *get_slot_icon(const editor_state *editor, pick_target target) {
    int piece = editor_find_occupant(editor, target);
    mb_kind kind = get_object_kind(editor_get_layout(editor), piece);
    const char *side_icon = mb_slot_side(target.slot) == MB_FRONT ? "side_front" : "side_back";
    return piece == PIECE_PLAYER ? "man" : kind != MB_NO_KIND ? mb_kind_name(kind) : side_icon;
}

void editor_draw_slot_tooltip(application *app, const editor_state *editor) {
    ui_context *ui = &app->ui;
    pick_target target = editor->hovered;
    scene_point base_point =
        scene_project_position(app->scene, (float)(target.slot * MB_SLOT_UNITS), 0);
    if (target.slot == MB_NONE || !base_point.in_front || base_point.hidden) {
        return;
    }
    pick_target beneath =
        tool_pick_object(&editor->tools, &editor->file.document, mb_slot_beneath(target.slot));
    ui_rect tooltip = {(base_point.x + TOOLTIP_OFFSET_UNITS * base_point.scale) / ui->scale,
                       base_point.y / ui->scale + TOOLTIP_ROW_HEIGHT / 2, TOOLTIP_WIDTH,
                       2 * TOOLTIP_ROW_HEIGHT + UI_GAP};
    tooltip.y = fminf(tooltip.y,
                      ui->safe_area.y + ui->safe_area.h - EDITOR_MAP_HEIGHT - UI_GAP - tooltip.h);
    ui_draw_chip(ui, tooltip);
    tooltip = ui_inset_rect(tooltip, UI_GAP / 2.0F + 1, UI_GAP / 2.0F);
    draw_tooltip_row(ui, ui_inset_rect(ui_cut_top(&tooltip, TOOLTIP_ROW_HEIGHT), 0, 1),
                     get_slot_icon(editor, target), target.slot, UI_CREAM);
    ui_fill_rect(ui, (ui_rect){tooltip.x, tooltip.y, tooltip.w, 1}, UI_FADED);
    draw_tooltip_row(ui, ui_inset_rect(tooltip, 0, 1), get_slot_icon(editor, beneath), beneath.slot,
                     UI_WATER);
}

static void trace_slots(application *app, editor_state *editor) {
    const ui_context *ui = &app->ui;
    editor->is_tracing_positions =
        app->options.trace && app_get_top_screen(app) == &editor->base &&
        (editor->traced_window.w != ui->window.w || editor->traced_window.h != ui->window.h);
    editor->traced_window = ui->window;
    for (int slot = 0; slot < MB_SLOTS && editor->is_tracing_positions; slot++) {
        scene_point point = scene_project_position(app->scene, (float)(slot * MB_SLOT_UNITS), 0);
        if (point.in_front && !point.hidden) {
            editor_trace_position(app, editor, FORMAT("strip %d", slot),
                                  (ui_rect){point.x / ui->scale, point.y / ui->scale, 0, 0});
        }
    }
}

void editor_draw_scene(application *app, editor_state *editor) {
    const mb_description *level = &editor->file.document.current;
    bool is_moving = smooth_camera(&editor->camera, editor->target_camera, app->delta_seconds);
    scene_marker markers[MB_SLOTS];
    scene_view view = app_make_scene_view(app);
    view.camera = SCENE_ORBIT;
    view.orbit = editor->camera;
    view.orbit.lift = LIFT_UNITS;
    view.frame_seconds = 0;
    view.idle_seconds = editor->idle_seconds;
    view.markers = markers;
    view.marker_count =
        app_get_top_screen(app) == &editor->base ? editor_list_markers(editor, markers) : 0;
    scene_draw_layout(app->scene, editor_get_layout(editor), &view, &app->draw_list);
    app_draw_sky(app, level->sky, level->brightness);
    audio_set_listener_position(app->audio, mb_position_wrap((int)editor->camera.position));
    if (is_moving) {
        editor->traced_window = (ui_rect){};
        app_request_redraw(app);
    } else {
        trace_slots(app, editor);
    }
}
