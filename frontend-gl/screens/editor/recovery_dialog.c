/* The start-up dialog that offers recovery copies one at a time. Only a confirmed Discard removes a
 * copy with unsaved changes; every other exit keeps it for the next start. */
#include "frontend-gl/screens/editor/dialog.h"
#include "frontend-gl/screens/editor/editor_screens.h"

enum { CANCEL_BUTTON_INDEX = 1 };

typedef struct recovery_dialog {
    screen base;
    path_list paths;
    size_t next_index;  /* index into `paths` */
    recovery_copy copy; /* the recovery copy that the dialog currently shows */
    level_file file;    /* the content of `copy` */
    bool is_confirming_discard;
} recovery_dialog;

/* Claims and loads the next unlocked copy, and removes any whose content has since been saved.
 * Returns false if none remains. */
static bool load_next_copy(application *app, recovery_dialog *dialog) {
    recovery_copy_release_lock(&dialog->copy);
    while (dialog->next_index < dialog->paths.count) {
        error_info error;
        if (!recovery_copy_claim_file(&dialog->copy, dialog->paths.paths[dialog->next_index++])) {
            continue;
        }
        if (!recovery_copy_load_file(&dialog->copy, &dialog->file, &error)) {
            app_show_error(app, nullptr, &error);
            recovery_copy_release_lock(&dialog->copy);
        } else if (level_file_is_unsaved(&dialog->file)) {
            return true;
        } else {
            recovery_copy_remove_file(&dialog->copy);
        }
    }
    return false;
}

/* The prompt's Cancel button has the focus and lies under the offer's Discard button, so a double
 * click or a repeated Enter discards nothing. */
static void toggle_discard_prompt(application *app, screen *self) {
    recovery_dialog *dialog = (recovery_dialog *)self;
    dialog->is_confirming_discard ^= true;
    self->focus.widget = dialog->is_confirming_discard ? CANCEL_BUTTON_INDEX : 0;
    app_request_redraw(app);
}

static void prompt_for_next_copy(application *app, screen *self) {
    recovery_dialog *dialog = (recovery_dialog *)self;
    if (load_next_copy(app, dialog)) {
        dialog->is_confirming_discard = false;
        self->focus.widget = 0;
        app_request_redraw(app);
    } else {
        app_close_screen(app, self);
    }
}

static void discard_copy(application *app, screen *self) {
    recovery_copy_remove_file(&((recovery_dialog *)self)->copy);
    prompt_for_next_copy(app, self);
}

/* An editor that --edit opened has had no input yet, so the restored one replaces it. */
static void restore_copy(application *app, screen *self) {
    recovery_dialog *dialog = (recovery_dialog *)self;
    editor_state *editor = editor_create_state(app, &dialog->file, &dialog->copy);
    app_replace_screen(app, editor_cast_screen(self->below) ? self->below : self, (screen *)editor);
}

static void draw_recovery_ui(application *app, screen *self) {
    static const confirm_desc DISCARD_PROMPT = {
        "discard_recovered",
        {{"trash", "editor_ask.discard", discard_copy},
         {"undo", "editor_ask.cancel", toggle_discard_prompt}}};
    recovery_dialog *dialog = (recovery_dialog *)self;
    const level_file *file = &dialog->file;
    const confirm_desc offer = {*file->path.text ? "recover" : "recover_untitled",
                                {{"editor", "editor_ask.restore", restore_copy},
                                 {"clock", "editor_ask.later", prompt_for_next_copy},
                                 {"trash", "editor_ask.discard", toggle_discard_prompt}}};
    if (app_is_screen_change_pending(app)) {
        return; /* `file` may have moved to the restored editor */
    }
    const char *name = mb_description_name(&file->document.current, app->strings.code);
    bool is_confirming = dialog->is_confirming_discard;
    if (!editor_draw_confirmation(app, self, is_confirming ? &DISCARD_PROMPT : &offer,
                                  path_get_name(file->path.text),
                                  *name ? name : app_get_text(app, "hud.unnamed"))) {
        return;
    }
    if (is_confirming) {
        toggle_discard_prompt(app, self);
    } else {
        app_close_screen(app, self);
    }
}

static void destroy_recovery_dialog(application *, screen *self) {
    recovery_dialog *dialog = (recovery_dialog *)self;
    recovery_copy_release_lock(&dialog->copy);
    level_file_close(&dialog->file);
    path_list_free(&dialog->paths);
}

screen *editor_create_recovery_screen(application *app) {
    static const screen_type RECOVERY_SCREEN = {"editor recovery", .redraws_on_demand = true,
                                                .draw_ui = draw_recovery_ui,
                                                .destroy = destroy_recovery_dialog};
    file_path directory = editor_get_recovery_directory(app);
    recovery_dialog *dialog =
        *directory.text ? screen_create(&RECOVERY_SCREEN, sizeof *dialog) : nullptr;
    if (!dialog) {
        return nullptr;
    }
    const editor_state *editor = editor_cast_screen(app_get_top_screen(app));
    recovery_copy_list_paths(directory.text, editor ? editor->file.path.text : "", &dialog->paths);
    if (!load_next_copy(app, dialog)) {
        destroy_recovery_dialog(app, &dialog->base);
        free(dialog);
        return nullptr;
    }
    return &dialog->base;
}
