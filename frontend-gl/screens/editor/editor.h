/* The state and functions that the editor screen shares with its panels and dialogs. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "frontend-gl/app/app.h"
#include "frontend-gl/editor/autosave.h"
#include "frontend-gl/editor/level_analysis.h"
#include "frontend-gl/editor/tool.h"
#include "frontend-gl/ui/text_input.h"
#include "frontend-gl/ui/widgets.h"

enum { EDITOR_MAX_PANELS = 8, EDITOR_SOLVER_PANEL_WIDTH = 236, EDITOR_MAP_HEIGHT = 136 };

/* An action that closes the document, deferred until unsaved changes are saved or discarded. */
typedef enum pending_action_type {
    PENDING_NONE,
    PENDING_NEW_LEVEL, /* uses pending_action.level */
    PENDING_OPEN_FILE, /* uses pending_action.path */
    PENDING_LEAVE,
    PENDING_QUIT
} pending_action_type;

typedef struct pending_action {
    pending_action_type type;
    mb_description level;
    file_path path;
} pending_action;

/* The object that the left mouse button drags. DRAG_TOOL is a new object from the palette. */
typedef enum drag_mode { DRAG_NONE, DRAG_PIECE, DRAG_TOOL, DRAG_CAMERA } drag_mode;

/* All lengths are in UI units. */
typedef struct mouse_state {
    drag_mode drag;
    float x, y; /* pointer position in the previous pass */
    /* Offset from the pointer to the base of the dragged object. */
    float grab_offset_x, grab_offset_y;
    bool is_on_map;
    float drag_distance; /* pointer travel since the last button press */
} mouse_state;

typedef struct editor_state {
    screen base;
    level_file file;
    autosave_state autosave;
    tool_state tools;
    level_analysis *analysis;
    analysis_report shown_report; /* delayed copy of analysis->report, to avoid flicker */
    float report_lag_seconds;     /* time for which the analysis has been unfinished */
    pending_action pending;
    bool is_close_confirmed; /* the user has saved or discarded the document, and is leaving */
    bool is_par_pending;     /* the level was saved before its par was proved */
    float seconds_since_poll;

    pick_target hovered;
    bool is_cursor_active; /* `hovered` follows `cursor_slot` instead of the mouse */
    int cursor_slot;
    mouse_state mouse;
    scene_orbit camera, target_camera;
    double idle_seconds;          /* the time base of the idle animations */
    float animation_seconds_left; /* time remaining until redrawing stops */
    bool is_solution_hidden;

    /* Results of the last UI pass. */
    ui_rect map_rect, panels[EDITOR_MAX_PANELS];
    int panel_count;
    string_buffer hover_text; /* describes the widget under the pointer */
    int hovered_step;         /* an index into shown_report.steps, or MB_NONE */

    ui_rect traced_window; /* the window size for which --trace has printed positions */
    bool is_tracing_positions;
    string_buffer traced_status;
} editor_state;

/* ---- editor.c ---- */

/* Creates an editor that takes ownership of `file` and `copy` and zeroes both. On failure, shows
 * the error, leaves both unchanged and returns nullptr. */
editor_state *editor_create_state(application *app, level_file *file, recovery_copy *copy);
/* Returns `candidate` as an editor, or nullptr if it is another type of screen. */
const editor_state *editor_cast_screen(const screen *candidate);
/* Returns an empty path if there is no user directory. */
file_path editor_get_recovery_directory(const application *app);
/* Returns the layout to draw and analyze, which includes any drag in progress. */
const mb_layout *editor_get_layout(const editor_state *editor);
/* Submits a changed layout to the analysis, polls it and refreshes editor->shown_report. */
void editor_update_analysis(application *app, editor_state *editor);
/* Makes `area` block pointer input to the 3D view for this pass. */
void editor_register_panel(editor_state *editor, ui_rect area);
/* Prints the centre of `area` for --trace, in a pass in which positions may have changed. */
void editor_trace_position(const application *app, const editor_state *editor, const char *name,
                           ui_rect area);

/* ---- commands.c ---- */

/* Plays the sound for `result`, and shows the reason if the edit was rejected. */
void editor_notify_edit_result(application *app, edit_result result);
void editor_undo_change(application *app, editor_state *editor);
void editor_redo_change(application *app, editor_state *editor);
void editor_start_trial(application *app, editor_state *editor);
void editor_show_solution(application *app, editor_state *editor);
void editor_show_share_dialog(application *app, editor_state *editor);
void editor_copy_share_code(application *app, editor_state *editor);

/* ---- mouse_input.c, keyboard_input.c ---- */

bool editor_handle_mouse_event(application *app, editor_state *editor, const SDL_Event *event);
/* Call after every panel of the pass has been registered. */
void editor_update_mouse(application *app, editor_state *editor);
bool editor_handle_key_event(application *app, editor_state *editor, const SDL_Event *event);
void editor_handle_commands(application *app, editor_state *editor);

/* ---- strip_view.c ---- */

/* Resets the tool, cursor and camera for a newly opened level. */
void editor_reset_view(application *app, editor_state *editor);
void editor_focus_camera_on_slot(editor_state *editor, int slot);
void editor_toggle_overview(application *app, editor_state *editor);
void editor_draw_scene(application *app, editor_state *editor);
/* Stores at most MB_SLOTS markers, for the 3D view and the map, and returns their count. */
int editor_list_markers(const editor_state *editor, scene_marker *markers);
/* Draws the numbers and icons of the hovered slot and of the slot beneath it. */
void editor_draw_slot_tooltip(application *app, const editor_state *editor);

/* ---- Panels. Those that take `free_area` remove their own rectangle from it. ---- */

void editor_draw_toolbar(application *app, editor_state *editor, ui_rect *free_area);
void editor_draw_palette(application *app, editor_state *editor, ui_rect *free_area);
void editor_draw_solver_panel(application *app, editor_state *editor, ui_rect *free_area);
/* Shows the file's error or first warning, if it has one, at the top of `area`. */
void editor_draw_file_banner(application *app, editor_state *editor, ui_rect area);
void editor_draw_map(application *app, editor_state *editor, ui_rect panel);

/* Returns the verdict's title, such as "Par 4" or "Unsolvable". */
string_buffer editor_format_summary(const application *app, const analysis_report *report);
/* Returns the text below the headline. `saved` is the saved level, whose par may be wrong. */
string_buffer editor_format_explanation(const application *app, const analysis_report *report,
                                        const mb_description *saved);
/* Returns `target.piece`, else the object that covers `target.slot`, else MB_NONE. */
int editor_find_occupant(const editor_state *editor, pick_target target);
string_buffer editor_describe_tool(const application *app, int tool);

/* ---- file_actions.c ---- */

/* Runs editor->pending, after a confirmation dialog if there are unsaved changes. */
void editor_confirm_pending_action(application *app, editor_state *editor);
void editor_open_file(application *app, editor_state *editor, const char *path);
/* Opens the level of the share code or file in `text` as an untitled document. */
void editor_open_text(application *app, editor_state *editor, const char *text);
void editor_start_new_level(application *app, editor_state *editor);
void editor_leave_screen(application *app, editor_state *editor);
void editor_save_level(application *app, editor_state *editor);
/* `path` is nullptr for the level's own file. */
void editor_save_to_path(application *app, editor_state *editor, const char *path);
/* Call every pass. Periodically checks the file for external changes. */
void editor_poll_file(application *app, editor_state *editor);

/* ---- Dialogs ---- */

void editor_show_menu(application *app, editor_state *editor);
void editor_show_details(application *app, editor_state *editor);
void editor_show_generator(application *app, editor_state *editor);
void editor_show_open_dialog(application *app, editor_state *editor);
void editor_show_save_dialog(application *app, editor_state *editor);

#endif
