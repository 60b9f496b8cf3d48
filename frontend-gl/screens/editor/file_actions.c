/* Saving, opening and leaving, with the confirmations that prevent data loss. */
#include "frontend-gl/screens/editor/dialog.h"

static constexpr float POLL_INTERVAL_SECONDS = 0.25F;

typedef struct confirm_dialog {
    editor_dialog dialog;
    const confirm_desc *desc;
    file_path path; /* the file that the prompt is about */
} confirm_dialog;

static editor_state *get_dialog_editor(screen *dialog) {
    return ((editor_dialog *)dialog)->editor;
}

static void handle_cancel_button(application *app, screen *dialog) {
    editor_close_dialog(app, get_dialog_editor(dialog));
}

static void draw_confirm_dialog(application *app, screen *self) {
    const confirm_dialog *confirm = (confirm_dialog *)self;
    if (editor_draw_confirmation(app, self, confirm->desc, path_get_name(confirm->path.text), "")) {
        handle_cancel_button(app, self);
    }
}

static void show_confirm_dialog(application *app, editor_state *editor, const confirm_desc *desc,
                                file_path path) {
    static const screen_type CONFIRM_SCREEN = {"editor question", .redraws_on_demand = true,
                                               .draw_ui = draw_confirm_dialog};
    confirm_dialog *confirm = editor_open_dialog(app, editor, &CONFIRM_SCREEN, sizeof *confirm);
    if (confirm) {
        confirm->desc = desc;
        confirm->path = path;
    }
}

/* A campaign level opens as an untitled copy, so that a save cannot change the game's data. */
static bool open_level(application *app, editor_state *editor, const char *path,
                       error_info *error) {
    return path_is_inside(path, file_path_join(app->data_directory.text, "levels").text)
               ? level_file_open_copy(&editor->file, path, error)
               : level_file_open(&editor->file, path, error);
}

static void run_pending_action(application *app, editor_state *editor) {
    pending_action_type type = editor->pending.type;
    error_info error;
    editor_close_dialog(app, editor);
    if (type == PENDING_LEAVE || type == PENDING_QUIT) {
        editor->is_close_confirmed = true;
        autosave_discard_copy(&editor->autosave);
    }
    if (type == PENDING_LEAVE) {
        app_close_screen(app, &editor->base);
    } else if (type == PENDING_QUIT) {
        app_request_quit(app);
    } else if (type == PENDING_NONE) {
        return;
    } else if (type == PENDING_OPEN_FILE
                   ? open_level(app, editor, editor->pending.path.text, &error)
                   : level_file_start_untitled(&editor->file, &editor->pending.level, &error)) {
        editor_reset_view(app, editor);
    } else {
        app_show_error(app, nullptr, &error);
    }
}

static save_request make_save_request(application *app, editor_state *editor, const char *path,
                                      bool may_replace) {
    const analysis_report *report = &editor->analysis->report;
    tool_clear_selection(&editor->tools);
    editor_update_analysis(app, editor);
    return (save_request){path, may_replace,
                          .is_par_known = report->status == ANALYSIS_PAR ||
                                          report->status == ANALYSIS_UNSOLVABLE,
                          .par = report->status == ANALYSIS_PAR ? report->answer.throws : MB_NONE};
}

/* Saves, shows the outcome and, on success, runs editor->pending. */
static save_result try_save_level(application *app, editor_state *editor, const char *path,
                                  bool may_replace) {
    const level_file *file = &editor->file;
    save_request request = make_save_request(app, editor, path, may_replace);
    error_info error;
    save_result result = level_file_save(&editor->file, request, &error);
    if (result == SAVE_FAILED) {
        app_show_error(app, "editor.unsaved", &error);
        editor_close_dialog(app, editor);
    } else if (result == SAVE_DONE) {
        bool is_valid = editor->analysis->report.status != ANALYSIS_INVALID;
        editor->is_par_pending = is_valid && !request.is_par_known;
        app_show_notification(app, LOCALIZE(&app->strings,
                                            is_valid ? "editor.saved" : "editor.saved_invalid",
                                            "file", file->path.text));
        if (*file->backup_path.text) {
            app_show_notification(app, LOCALIZE(&app->strings, "editor.backup", "file",
                                                path_get_name(file->backup_path.text)));
        }
        run_pending_action(app, editor);
    }
    return result;
}

static void handle_replace_button(application *app, screen *dialog) {
    editor_state *editor = get_dialog_editor(dialog);
    const char *path = ((confirm_dialog *)dialog)->path.text;
    try_save_level(app, editor, strcmp(path, editor->file.path.text) == 0 ? nullptr : path, true);
}

static void handle_other_name_button(application *app, screen *dialog) {
    editor_show_save_dialog(app, get_dialog_editor(dialog));
}

void editor_save_to_path(application *app, editor_state *editor, const char *path) {
    static const confirm_desc REPLACE_OTHER_FILE = {
        "exists",
        {{"editor", "editor_ask.other_name", handle_other_name_button},
         {"warning", "editor_ask.replace", handle_replace_button}}};
    static const confirm_desc REPLACE_OTHER_VERSION = {
        "newer",
        {{"editor", "editor_ask.other_name", handle_other_name_button},
         {"warning", "editor_ask.replace", handle_replace_button}}};
    if (try_save_level(app, editor, path, false) == SAVE_WOULD_REPLACE) {
        file_path target = level_file_get_save_path(&editor->file, path);
        bool is_own_file = path_is_same_file(target.text, editor->file.path.text);
        show_confirm_dialog(app, editor, is_own_file ? &REPLACE_OTHER_VERSION : &REPLACE_OTHER_FILE,
                            target);
    }
}

void editor_save_level(application *app, editor_state *editor) {
    if (*editor->file.path.text) {
        editor_save_to_path(app, editor, nullptr);
    } else {
        editor_show_save_dialog(app, editor);
    }
}

static void handle_save_button(application *app, screen *dialog) {
    editor_save_level(app, get_dialog_editor(dialog));
}

static void handle_discard_button(application *app, screen *dialog) {
    run_pending_action(app, get_dialog_editor(dialog));
}

void editor_confirm_pending_action(application *app, editor_state *editor) {
    static const confirm_desc UNSAVED_CHANGES = {
        "unsaved",
        {{"save", "editor_ask.save", handle_save_button},
         {"trash", "editor_ask.discard", handle_discard_button},
         {"undo", "editor_ask.cancel", handle_cancel_button}}};
    if (level_file_is_unsaved(&editor->file)) {
        show_confirm_dialog(app, editor, &UNSAVED_CHANGES, editor->file.path);
    } else {
        run_pending_action(app, editor);
    }
}

void editor_open_file(application *app, editor_state *editor, const char *path) {
    editor->pending.type = PENDING_OPEN_FILE;
    editor->pending.path = file_path_format("%s", path);
    editor_confirm_pending_action(app, editor);
}

void editor_open_text(application *app, editor_state *editor, const char *text) {
    mb_replay replay;
    if (app_parse_pasted_text(app, text, &replay)) {
        editor->pending = (pending_action){PENDING_NEW_LEVEL, .level = replay.description};
        mb_replay_free(&replay);
        editor_confirm_pending_action(app, editor);
    }
}

void editor_start_new_level(application *app, editor_state *editor) {
    editor->pending = (pending_action){.type = PENDING_NEW_LEVEL};
    editor_confirm_pending_action(app, editor);
}

void editor_leave_screen(application *app, editor_state *editor) {
    editor->pending.type = PENDING_LEAVE;
    editor_confirm_pending_action(app, editor);
}

static void handle_reloaded_file(application *app, editor_state *editor) {
    tool_clear_selection(&editor->tools);
    editor->hovered = PICK_NOTHING;
    editor->is_par_pending = false;
    audio_play_cue(app->audio, AUDIO_NOTICE);
    app_show_notification(app, LOCALIZE(&app->strings, "editor.reloaded", "file",
                                        path_get_name(editor->file.path.text)));
}

static void handle_reload_button(application *app, screen *dialog) {
    editor_state *editor = get_dialog_editor(dialog);
    if (level_file_reload_from_disk(&editor->file)) {
        handle_reloaded_file(app, editor);
    }
    editor_close_dialog(app, editor);
}

/* A save does not wait for the solver, so a par that is proved later is saved here. */
static void save_pending_par(application *app, editor_state *editor) {
    const analysis_report *report = &editor->analysis->report;
    if (!editor->is_par_pending || report->phase < PHASE_FIND_UNNEEDED) {
        return;
    }
    editor->is_par_pending = false;
    error_info error;
    if (report->status == ANALYSIS_PAR && !level_file_is_unsaved(&editor->file) &&
        level_file_save(&editor->file, make_save_request(app, editor, nullptr, false), &error) ==
            SAVE_FAILED) {
        app_show_error(app, nullptr, &error);
    }
}

void editor_poll_file(application *app, editor_state *editor) {
    static const confirm_desc CONFLICT = {"changed",
                                          {{"editor", "editor_ask.keep", handle_cancel_button},
                                           {"retry", "editor_ask.reload", handle_reload_button}}};
    level_file *file = &editor->file;
    editor->seconds_since_poll += app->delta_seconds;
    if (editor->seconds_since_poll < POLL_INTERVAL_SECONDS || editor->tools.is_dragging ||
        app_is_screen_change_pending(app)) {
        return;
    }
    editor->seconds_since_poll = 0;
    disk_state previous_state = file->disk;
    uint64_t previous_hash = file->base_hash;
    file_change change = level_file_poll_disk(file);
    if (change == FILE_CHANGE_RELOADED) {
        handle_reloaded_file(app, editor);
    } else if (change == FILE_CHANGE_CONFLICT) {
        show_confirm_dialog(app, editor, &CONFLICT, file->path);
    } else if (change == FILE_CHANGE_INVALID) {
        app_print_trace(app,
                        FORMAT("fault %s", localize_error(&app->strings, &file->disk_error).text));
    } else {
        save_pending_par(app, editor);
    }
    if (change != FILE_CHANGE_NONE || previous_state != file->disk ||
        previous_hash != file->base_hash) {
        app_request_redraw(app);
    }
}
