/* Keyboard shortcuts, and the slot cursor that the arrow keys and the gamepad move. */
#include "frontend-gl/screens/editor/editor.h"

#include "frontend-gl/platform/keyboard.h"

static int get_target_object(const editor_state *editor) {
    return editor->hovered.piece != MB_NONE || editor->is_cursor_active
               ? editor->hovered.piece
               : editor->tools.selected_piece;
}

static void toggle_ghost(application *app, editor_state *editor) {
    int piece = get_target_object(editor);
    editor_notify_edit_result(app, tool_commit_drag(&editor->tools, &editor->file.document));
    editor_notify_edit_result(app,
                              tool_toggle_ghost(&editor->tools, &editor->file.document, piece));
}

static void erase_target_object(application *app, editor_state *editor) {
    bool is_unplaced = editor->tools.is_dragging && editor->tools.is_new_piece;
    editor_notify_edit_result(app,
                              tool_erase_object(&editor->tools, &editor->file.document,
                                                is_unplaced ? MB_NONE : get_target_object(editor)));
    editor->hovered.piece = MB_NONE;
}

static void paste_level(application *app, editor_state *) {
    app_paste_clipboard(app, true);
}

static const struct {
    key_shortcut shortcut;
    void (*run)(application *app, editor_state *editor);
    bool can_repeat;
} SHORTCUTS[] = {
    {{SDLK_z, MODIFIER_CTRL}, editor_undo_change, .can_repeat = true},
    {{SDLK_z, MODIFIER_CTRL | MODIFIER_SHIFT}, editor_redo_change, .can_repeat = true},
    {{SDLK_y, MODIFIER_CTRL}, editor_redo_change, .can_repeat = true},
    {{SDLK_s, MODIFIER_CTRL}, .run = editor_save_level},
    {{SDLK_s, MODIFIER_CTRL | MODIFIER_SHIFT}, .run = editor_show_save_dialog},
    {{SDLK_o, MODIFIER_CTRL}, .run = editor_show_open_dialog},
    {{SDLK_n, MODIFIER_CTRL}, .run = editor_start_new_level},
    {{SDLK_c, MODIFIER_CTRL}, .run = editor_copy_share_code},
    {{SDLK_v, MODIFIER_CTRL}, .run = paste_level},
    {{.keycode = SDLK_g}, .run = toggle_ghost},
    {{.keycode = SDLK_BACKSPACE}, .run = erase_target_object},
    {{.keycode = SDLK_TAB}, .run = editor_toggle_overview},
    {{.keycode = SDLK_F5}, .run = editor_start_trial},
    {{.keycode = SDLK_F6}, .run = editor_show_solution},
};

bool editor_handle_key_event(application *app, editor_state *editor, const SDL_Event *event) {
    key_event key = keyboard_translate_event(event);
    for (size_t i = 0; i < SDL_arraysize(SHORTCUTS); i++) {
        if (key_matches_shortcut(key, SHORTCUTS[i].shortcut)) {
            if (!key.is_repeat || SHORTCUTS[i].can_repeat) {
                SHORTCUTS[i].run(app, editor);
                editor->hovered =
                    tool_pick_object(&editor->tools, &editor->file.document, editor->hovered.slot);
            }
            return true;
        }
    }
    return key.modifiers & MODIFIER_CTRL;
}

/* Moves the cursor by `slot_offset`. An inactive cursor starts from the hovered or selected slot.
 */
static void move_cursor(editor_state *editor, int slot_offset) {
    int selected_slot =
        placed_object_get_slot(editor_get_layout(editor), editor->tools.selected_piece);
    if (!editor->is_cursor_active &&
        (editor->hovered.slot != MB_NONE || selected_slot != MB_NONE)) {
        editor->cursor_slot =
            editor->hovered.slot != MB_NONE ? editor->hovered.slot : selected_slot;
    }
    editor->is_cursor_active = true;
    editor->cursor_slot = (editor->cursor_slot + slot_offset + MB_SLOTS) % MB_SLOTS;
    tool_move_drag(&editor->tools, editor->cursor_slot);
    editor_focus_camera_on_slot(editor, editor->cursor_slot);
}

/* Adds an object at the cursor, starts dragging the object there, or ends the drag in progress. */
static void activate_cursor(application *app, editor_state *editor) {
    move_cursor(editor, 0);
    if (!editor->tools.is_dragging) {
        pick_target target =
            tool_pick_object(&editor->tools, &editor->file.document, editor->cursor_slot);
        editor_notify_edit_result(
            app, tool_handle_press(&editor->tools, &editor->file.document, target));
        if (target.piece != MB_NONE) {
            return;
        }
    }
    editor_notify_edit_result(app, tool_commit_drag(&editor->tools, &editor->file.document));
}

void editor_handle_commands(application *app, editor_state *editor) {
    ui_context *ui = &app->ui;
    int slot_offset =
        ui_consume_command(ui, UI_RIGHT) - ui_consume_command(ui, UI_LEFT) +
        MB_SLOTS / 2 * (ui_consume_command(ui, UI_UP) || ui_consume_command(ui, UI_DOWN));
    int tool_offset = ui_consume_command(ui, UI_NEXT) - ui_consume_command(ui, UI_PREVIOUS);
    int button = app->pressed.device == DEVICE_PAD && !app->pressed.is_repeat ? app->pressed.control
                                                                              : CONTROL_NONE;
    if (slot_offset) {
        move_cursor(editor, slot_offset);
    } else if (tool_offset) {
        editor->tools.tool = tool_get_neighbour(editor->tools.tool, tool_offset);
    } else if (ui_consume_command(ui, UI_ACCEPT)) {
        activate_cursor(app, editor);
    } else if (ui_consume_command(ui, UI_EXTRA)) {
        erase_target_object(app, editor);
    } else if (button == PAD_BUTTON(SDL_CONTROLLER_BUTTON_X)) {
        toggle_ghost(app, editor);
    } else if (button == PAD_BUTTON(SDL_CONTROLLER_BUTTON_START)) {
        editor_start_trial(app, editor);
    } else if (button == PAD_BUTTON(SDL_CONTROLLER_BUTTON_BACK)) {
        editor_undo_change(app, editor);
    } else if (ui_consume_command(ui, UI_BACK)) {
        if (editor->tools.is_dragging) {
            tool_clear_selection(&editor->tools);
            editor->mouse.drag = DRAG_NONE;
        } else {
            editor_show_menu(app, editor);
        }
    }
}
