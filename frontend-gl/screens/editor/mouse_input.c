/* Mouse input on the 3D view and on the map. Coordinates are in UI units unless noted. */
#include "frontend-gl/screens/editor/editor.h"

#include "frontend-gl/screens/common/level_map.h"

static constexpr float DRAG_THRESHOLD = 5; /* a longer movement turns a click into a drag */
static constexpr float RADIANS_PER_UNIT = 0.006F;
static constexpr float MAX_PITCH = 1.25F;
static constexpr float TRACK_UNITS_PER_UI_UNIT = 5;
static constexpr float ZOOM_PER_NOTCH = 0.12F;
static constexpr float MIN_ZOOM = -0.1F;
static constexpr float MAX_ZOOM = 1.4F;
/* Disc radius in world units, as is PLAYER_DISC_SPACING. */
static constexpr float PLAYER_DISC_RADIUS = 70;
static constexpr float PLAYER_DISC_SPACING = 88;
static constexpr float STRIP_SNAP_DISTANCE = 90;
static constexpr float MAP_DRAG_MARGIN = 18; /* extends the map vertically during a drag */

static bool is_on_panel(const editor_state *editor, float x, float y) {
    for (int i = 0; i < editor->panel_count; i++) {
        if (ui_rect_contains_point(editor->panels[i], x, y)) {
            return true;
        }
    }
    return false;
}

/* Hit-tests the player model as two discs, body and head. `x` and `y` are in pixels. */
static bool is_on_player(const application *app, float x, float y) {
    for (int disc = 1; disc <= 2; disc++) {
        scene_point centre = scene_project_player(app->scene, PLAYER_DISC_SPACING * (float)disc);
        if (centre.in_front && !centre.hidden &&
            hypotf(centre.x - x, centre.y - y) < PLAYER_DISC_RADIUS * centre.scale) {
            return true;
        }
    }
    return false;
}

static scene_pick_result pick_in_scene(const application *app, const editor_state *editor, float x,
                                       float y) {
    x *= app->ui.scale;
    y *= app->ui.scale;
    scene_pick_result picked = scene_pick_object(app->scene, editor_get_layout(editor), x, y);
    if (picked.object == MB_NONE && is_on_player(app, x, y)) {
        picked.object = PIECE_PLAYER;
        picked.slot = editor_get_layout(editor)->start;
    }
    return picked;
}

static pick_target pick_at_point(const application *app, const editor_state *editor, float x,
                                 float y) {
    if (is_on_panel(editor, x, y)) {
        return tool_pick_object(&editor->tools, &editor->file.document,
                                level_map_find_slot(editor->map_rect, x, y));
    }
    scene_pick_result picked = pick_in_scene(app, editor, x, y);
    return picked.object != MB_NONE
               ? (pick_target){picked.object, picked.slot}
               : tool_pick_object(&editor->tools, &editor->file.document, picked.slot);
}

/* Returns the slot under (x, y), else the nearest visible slot within STRIP_SNAP_DISTANCE, else
 * MB_NONE. Snapping is needed because a straight drag leaves the curved strip. */
static int find_nearest_slot(const application *app, const editor_state *editor, float x, float y) {
    int nearest_slot = pick_in_scene(app, editor, x, y).strip_slot;
    float min_distance = nearest_slot == MB_NONE ? STRIP_SNAP_DISTANCE : 0;
    for (int slot = 0; slot < MB_SLOTS && min_distance > 0; slot++) {
        scene_point point = scene_project_position(app->scene, (float)(slot * MB_SLOT_UNITS), 0);
        float distance = hypotf(point.x / app->ui.scale - x, point.y / app->ui.scale - y);
        if (point.in_front && !point.hidden && distance < min_distance) {
            min_distance = distance;
            nearest_slot = slot;
        }
    }
    return nearest_slot;
}

/* Returns the slot that an object dragged to (x, y) would occupy, or MB_NONE. */
static int find_drop_slot(const application *app, const editor_state *editor, float x, float y) {
    if (ui_rect_contains_point(ui_inset_rect(editor->map_rect, 0, -MAP_DRAG_MARGIN), x, y)) {
        return level_map_find_slot(
            editor->map_rect, x,
            glm_clamp(y, editor->map_rect.y, editor->map_rect.y + editor->map_rect.h - 1));
    }
    return is_on_panel(editor, x, y)
               ? MB_NONE
               : find_nearest_slot(app, editor, x + editor->mouse.grab_offset_x,
                                   y + editor->mouse.grab_offset_y);
}

static void rotate_camera(editor_state *editor, float dx, float dy) {
    scene_orbit *target = &editor->target_camera;
    target->yaw -= dx * RADIANS_PER_UNIT;
    target->pitch = glm_clamp(target->pitch + dy * RADIANS_PER_UNIT, -MAX_PITCH, MAX_PITCH);
}

bool editor_handle_mouse_event(application *app, editor_state *editor, const SDL_Event *event) {
    bool is_button = (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
                     event->button.button != SDL_BUTTON_LEFT;
    bool is_rotating = event->type == SDL_MOUSEMOTION &&
                       (event->motion.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK));
    if (!is_button && !is_rotating) {
        return false;
    }
    float units_per_point = window_get_pixel_density(&app->window) / app->ui.scale;
    if (is_rotating) {
        float dx = units_per_point * (float)event->motion.xrel;
        float dy = units_per_point * (float)event->motion.yrel;
        editor->mouse.drag_distance += hypotf(dx, dy);
        if (editor->mouse.drag_distance > DRAG_THRESHOLD) {
            rotate_camera(editor, dx, dy);
        }
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        editor->mouse.drag_distance = 0;
    } else if (event->button.button == SDL_BUTTON_RIGHT &&
               editor->mouse.drag_distance <= DRAG_THRESHOLD) {
        pick_target target = pick_at_point(app, editor, units_per_point * (float)event->button.x,
                                           units_per_point * (float)event->button.y);
        editor_notify_edit_result(
            app, tool_erase_object(&editor->tools, &editor->file.document,
                                   editor->tools.is_dragging ? MB_NONE : target.piece));
    }
    return is_button;
}

/* Records the offset from the pointer to the base of `target`, so that an object grabbed by its top
 * does not jump to the slot behind it. */
static void set_drag_offset(const application *app, editor_state *editor, pick_target target) {
    const ui_context *ui = &app->ui;
    bool is_grabbed_above_base =
        !editor->mouse.is_on_map && target.piece != MB_NONE &&
        pick_in_scene(app, editor, ui->pointer.x, ui->pointer.y).strip_slot != target.slot;
    scene_point base_point =
        scene_project_position(app->scene, (float)(target.slot * MB_SLOT_UNITS), 0);
    is_grabbed_above_base &= base_point.in_front && !base_point.hidden;
    editor->mouse.grab_offset_x =
        is_grabbed_above_base ? base_point.x / ui->scale - ui->pointer.x : 0;
    editor->mouse.grab_offset_y =
        is_grabbed_above_base ? base_point.y / ui->scale - ui->pointer.y : 0;
}

static void handle_press(application *app, editor_state *editor, pick_target target) {
    const ui_pointer *pointer = &app->ui.pointer;
    bool is_over_panel = is_on_panel(editor, pointer->x, pointer->y);
    if (is_over_panel && target.slot == MB_NONE) {
        return;
    }
    set_drag_offset(app, editor, target);
    editor_notify_edit_result(app,
                              tool_handle_press(&editor->tools, &editor->file.document, target));
    editor->mouse.drag = editor->tools.is_dragging ? DRAG_PIECE
                         : is_over_panel           ? DRAG_NONE
                                                   : DRAG_CAMERA;
    editor->mouse.drag_distance = 0;
    if (is_over_panel) {
        editor_focus_camera_on_slot(editor, target.slot);
    }
}

static void continue_drag(application *app, editor_state *editor, float distance) {
    const ui_pointer *pointer = &app->ui.pointer;
    editor->mouse.drag_distance += distance;
    int slot = find_drop_slot(app, editor, pointer->x, pointer->y);
    if (editor->mouse.drag == DRAG_TOOL && !editor->tools.is_dragging) {
        editor->mouse.grab_offset_x = editor->mouse.grab_offset_y = 0;
        if (slot != MB_NONE &&
            (editor->tools.tool < MB_KIND_COUNT || editor->tools.tool == TOOL_START)) {
            editor_notify_edit_result(app, tool_handle_press(&editor->tools, &editor->file.document,
                                                             (pick_target){MB_NONE, slot}));
        }
    } else if (editor->mouse.drag == DRAG_TOOL && slot == MB_NONE) {
        tool_clear_selection(&editor->tools);
    } else if (distance > 0 && editor->mouse.drag_distance > DRAG_THRESHOLD) {
        tool_move_drag(&editor->tools, slot);
    }
    if (editor->tools.is_dragging && editor->mouse.is_on_map) {
        editor_focus_camera_on_slot(editor, placed_object_get_slot(editor_get_layout(editor),
                                                                   editor->tools.selected_piece));
    }
    if (!pointer->held) {
        editor_notify_edit_result(app, tool_commit_drag(&editor->tools, &editor->file.document));
    }
}

static void handle_wheel(editor_state *editor, int notches) {
    scene_orbit *target = &editor->target_camera;
    if (editor->mouse.is_on_map) {
        target->position -= (float)(notches * MB_SLOT_UNITS);
    } else {
        target->zoom =
            glm_clamp(target->zoom - ZOOM_PER_NOTCH * (float)notches, MIN_ZOOM, MAX_ZOOM);
    }
}

void editor_update_mouse(application *app, editor_state *editor) {
    const ui_pointer *pointer = &app->ui.pointer;
    mouse_state *mouse = &editor->mouse;
    float dx = pointer->x - mouse->x;
    float dy = pointer->y - mouse->y;
    mouse->x = pointer->x;
    mouse->y = pointer->y;
    mouse->is_on_map = ui_rect_contains_point(editor->map_rect, pointer->x, pointer->y);
    editor->is_cursor_active &= !pointer->moved && !pointer->pressed;
    if (pointer->pressed) {
        handle_press(app, editor, pick_at_point(app, editor, pointer->x, pointer->y));
    } else if (mouse->drag == DRAG_CAMERA) {
        editor->target_camera.position -= dx * TRACK_UNITS_PER_UI_UNIT * cosf(editor->camera.yaw);
        rotate_camera(editor, 0, dy);
    } else if (mouse->drag != DRAG_NONE) {
        continue_drag(app, editor, hypotf(dx, dy));
    }
    mouse->drag = pointer->held ? mouse->drag : DRAG_NONE;
    handle_wheel(editor, pointer->wheel);

    if (editor->tools.is_dragging) {
        editor->hovered = (pick_target){
            editor->tools.selected_piece,
            placed_object_get_slot(editor_get_layout(editor), editor->tools.selected_piece)};
    } else if (editor->is_cursor_active) {
        editor->hovered =
            tool_pick_object(&editor->tools, &editor->file.document, editor->cursor_slot);
    } else {
        bool is_hover_disabled =
            mouse->drag == DRAG_CAMERA || SDL_GetMouseFocus() != app->window.handle;
        editor->hovered =
            is_hover_disabled ? PICK_NOTHING : pick_at_point(app, editor, pointer->x, pointer->y);
    }
}
