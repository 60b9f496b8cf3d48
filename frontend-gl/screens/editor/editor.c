/* The editor screen. It stops redrawing when idle, which leaves the CPU to the solver. */
#include "frontend-gl/screens/editor/editor.h"

#include "frontend-gl/screens/editor/editor_screens.h"

static constexpr float ANIMATION_SECONDS = 4; /* duration of redrawing after the last input */
static constexpr float MAX_REPORT_LAG_SECONDS = 0.1F;

const mb_layout *editor_get_layout(const editor_state *editor) {
    return tool_get_layout(&editor->tools, &editor->file.document);
}

static void trace_status(application *app, editor_state *editor) {
    string_buffer line = string_buffer_format(
        "editor objects %d %s: %s", (int)editor_get_layout(editor)->object_count,
        level_file_is_unsaved(&editor->file) ? "unsaved" : "saved",
        editor_format_summary(app, &editor->analysis->report).text);
    if (!editor->tools.is_dragging && strcmp(line.text, editor->traced_status.text) != 0) {
        app_print_trace(app, line.text);
        editor->traced_status = line;
    }
}

/* Most analyses finish within MAX_REPORT_LAG_SECONDS. The previous report stays on screen for that
 * long, so that "Thinking" does not flash after every edit. */
void editor_update_analysis(application *app, editor_state *editor) {
    const analysis_report *report = &editor->analysis->report;
    bool is_restarted = level_analysis_set_layout(editor->analysis, editor_get_layout(editor));
    level_analysis_poll_solver(editor->analysis);
    if (report->phase == PHASE_DONE || editor->report_lag_seconds >= MAX_REPORT_LAG_SECONDS) {
        const analysis_report *shown = &editor->shown_report;
        if (is_restarted || shown->phase != report->phase || shown->status != report->status ||
            !mb_layout_is_equivalent(&shown->layout, &report->layout)) {
            app_request_redraw(app);
        }
        editor->shown_report = *report;
    }
    if (report->phase == PHASE_DONE) {
        editor->report_lag_seconds = 0;
    }
    if (app->options.trace) {
        trace_status(app, editor);
    }
}

void editor_register_panel(editor_state *editor, ui_rect area) {
    if (editor->panel_count < EDITOR_MAX_PANELS) {
        editor->panels[editor->panel_count++] = area;
    }
}

void editor_trace_position(const application *app, const editor_state *editor, const char *name,
                           ui_rect area) {
    if (editor->is_tracing_positions) {
        canvas_rect pixels = ui_convert_to_pixels(&app->ui, area);
        app_print_trace(app, FORMAT("place %s at %d %d", name, pixels.x + pixels.width / 2,
                                    pixels.y + pixels.height / 2));
    }
}

static void enter_editor_screen(application *app, screen *self) {
    editor_state *editor = (editor_state *)self;
    editor->mouse.drag = DRAG_NONE;
    editor->traced_status.text[0] = '\0';
    editor->traced_window = (ui_rect){};
    editor->animation_seconds_left = ANIMATION_SECONDS;
    app_select_music(app, editor->file.document.current.sky);
}

static bool handle_editor_event(application *app, screen *self, const SDL_Event *event) {
    editor_state *editor = (editor_state *)self;
    if (event->type == SDL_DROPFILE) {
        editor_open_file(app, editor, event->drop.file);
        return true;
    }
    if (event->type == SDL_DROPTEXT) {
        editor_open_text(app, editor, event->drop.file);
        return true;
    }
    return editor_handle_mouse_event(app, editor, event) ||
           editor_handle_key_event(app, editor, event);
}

static void update_editor_screen(application *app, screen *self) {
    editor_state *editor = (editor_state *)self;
    bool has_input =
        app->ui.pointer.moved || app->ui.pointer.held || app->pressed.control != CONTROL_NONE;
    editor->animation_seconds_left =
        has_input ? ANIMATION_SECONDS
                  : fmaxf(0, editor->animation_seconds_left - app->delta_seconds);
    if (editor->animation_seconds_left > 0) {
        editor->idle_seconds += app->delta_seconds;
        app_request_redraw(app);
    }
    editor_handle_commands(app, editor);
    editor_update_analysis(app, editor);
    editor_poll_file(app, editor);
}

static void update_editor_background(application *app, screen *self) {
    editor_state *editor = (editor_state *)self;
    editor->report_lag_seconds += app->delta_seconds;
    error_info error;
    if (!editor->is_close_confirmed &&
        !autosave_update_copy(&editor->autosave, &editor->file, app->delta_seconds, &error)) {
        app_show_error(app, "editor.no_recovery", &error);
    }
}

static void draw_editor_scene(application *app, screen *self) {
    editor_draw_scene(app, (editor_state *)self);
}

static void draw_editor_ui(application *app, screen *self) {
    editor_state *editor = (editor_state *)self;
    ui_context *ui = &app->ui;
    if (app->options.without & EFFECT_HUD) {
        return;
    }
    /* Widget 0 stands for the 3D view, which has the focus when no other widget is hovered. */
    if (ui->pointer.moved && !self->focus.dragging) {
        self->focus.widget = 0;
    }
    int previous_focus = self->focus.widget;
    ui_add_hotspot(ui, (ui_rect){}, "");
    editor->panel_count = 0;
    editor->hover_text.text[0] = '\0';
    editor->hovered_step = MB_NONE;

    ui_rect area = ui->safe_area;
    ui_rect map_area = ui_cut_bottom(&area, EDITOR_MAP_HEIGHT);
    app->notification_bottom = map_area.y;
    ui_cut_bottom(&area, UI_GAP);
    editor_draw_slot_tooltip(app, editor);
    editor_draw_toolbar(app, editor, &area);
    editor_draw_palette(app, editor, &area);
    editor_draw_solver_panel(app, editor, &area);
    editor_draw_file_banner(app, editor, area);
    editor_draw_map(app, editor, map_area);
    editor_update_mouse(app, editor);
    editor_update_analysis(app, editor);
    if (ui->sound == UI_SOUND_MOVE && previous_focus != self->focus.widget) {
        ui->sound = UI_SOUND_NONE;
    }
    if (editor->is_tracing_positions) {
        app_print_trace(app, "places told");
        editor->is_tracing_positions = false;
    }
}

static int64_t seek_editor_to_tick(application *app, screen *self, int64_t) {
    editor_state *editor = (editor_state *)self;
    editor_update_analysis(app, editor);
    level_analysis_wait_for_phase(editor->analysis, PHASE_DONE);
    editor_update_analysis(app, editor);
    return 0;
}

static bool handle_quit_request(application *app, screen *self) {
    editor_state *editor = (editor_state *)self;
    if (editor->is_close_confirmed || !level_file_is_unsaved(&editor->file)) {
        return true;
    }
    editor->pending.type = PENDING_QUIT;
    editor_confirm_pending_action(app, editor);
    return false;
}

/* Unless the user confirmed closing, the process is terminating: keep the unsaved changes. */
static void destroy_editor_screen(application *app, screen *self) {
    editor_state *editor = (editor_state *)self;
    error_info error;
    if (!editor->is_close_confirmed &&
        !autosave_flush_copy(&editor->autosave, &editor->file, &error)) {
        app_show_error(app, "editor.no_recovery", &error);
    }
    level_analysis_destroy(editor->analysis);
    level_file_close(&editor->file);
}

static const screen_type EDITOR_SCREEN = {"editor",
                                          .redraws_on_demand = true,
                                          .requires_full_layout = true,
                                          .on_enter = enter_editor_screen,
                                          .handle_event = handle_editor_event,
                                          .update = update_editor_screen,
                                          .update_background = update_editor_background,
                                          .draw_scene = draw_editor_scene,
                                          .draw_ui = draw_editor_ui,
                                          .seek_to_tick = seek_editor_to_tick,
                                          .can_quit = handle_quit_request,
                                          .destroy = destroy_editor_screen};

const editor_state *editor_cast_screen(const screen *candidate) {
    return candidate->type == &EDITOR_SCREEN ? (const editor_state *)candidate : nullptr;
}

file_path editor_get_recovery_directory(const application *app) {
    const char *user_directory = app->profile.directory.text;
    return *user_directory ? file_path_join(user_directory, "recovery") : (file_path){};
}

editor_state *editor_create_state(application *app, level_file *file, recovery_copy *copy) {
    editor_state *editor = screen_create(&EDITOR_SCREEN, sizeof *editor);
    level_analysis *analysis = editor ? level_analysis_create() : nullptr;
    if (!analysis) {
        free(editor);
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
        return nullptr;
    }
    editor->analysis = analysis;
    editor->file = *file;
    editor->autosave.copy = *copy;
    editor->autosave.directory = editor_get_recovery_directory(app);
    *file = (level_file){};
    *copy = (recovery_copy){};
    editor_reset_view(app, editor);
    return editor;
}

screen *editor_screen_create(application *app, const route *target) {
    level_file file = {};
    error_info error;
    if (!(target->path ? level_file_open_argument(&file, target->path, &error)
                       : level_file_start_untitled(&file, nullptr, &error))) {
        app_show_error(app, nullptr, &error);
        return nullptr;
    }
    editor_state *editor = editor_create_state(app, &file, &(recovery_copy){});
    level_file_close(&file);
    return (screen *)editor;
}
