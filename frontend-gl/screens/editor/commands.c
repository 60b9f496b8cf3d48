/* Editor commands that the toolbar, the menu and the keyboard share. */
#include "frontend-gl/screens/editor/editor.h"

/* Plays `cue` instead of the sound that a widget requested in this pass. */
static void play_feedback(application *app, audio_cue cue) {
    app->ui.sound = UI_SOUND_NONE;
    audio_play_cue(app->audio, cue);
}

void editor_notify_edit_result(application *app, edit_result result) {
    static const struct {
        audio_cue cue;
        const char *key;
    } FEEDBACK[] = {[EDIT_APPLIED] = {AUDIO_PLACE, nullptr},
                    [EDIT_ERASED] = {AUDIO_ERASE, nullptr},
                    [EDIT_CANNOT_BE_GHOST] = {AUDIO_REJECT, "editor.no_ghost"},
                    [EDIT_LAYOUT_FULL] = {AUDIO_REJECT, "editor.no_room"}};
    if (result != EDIT_NONE) {
        play_feedback(app, FEEDBACK[result].cue);
    }
    if (FEEDBACK[result].key) {
        app_show_notification(app, app_get_text(app, FEEDBACK[result].key));
    }
}

void editor_undo_change(application *app, editor_state *editor) {
    tool_clear_selection(&editor->tools);
    bool is_undone = level_document_undo_change(&editor->file.document);
    play_feedback(app, is_undone ? AUDIO_UNDO : AUDIO_REJECT);
}

void editor_redo_change(application *app, editor_state *editor) {
    tool_clear_selection(&editor->tools);
    bool is_redone = level_document_redo_change(&editor->file.document);
    play_feedback(app, is_redone ? AUDIO_REDO : AUDIO_REJECT);
}

/* Cancels any drag, and returns the document with its par if that is proved. */
static mb_description describe_current_level(application *app, editor_state *editor) {
    tool_clear_selection(&editor->tools);
    editor_update_analysis(app, editor);
    const analysis_report *report = &editor->analysis->report;
    mb_description level = editor->file.document.current;
    level.has_par = report->status == ANALYSIS_PAR;
    level.par = level.has_par ? report->answer.throws : 0;
    return level;
}

static void notify_cannot_play(application *app, const editor_state *editor) {
    play_feedback(app, AUDIO_REJECT);
    app_show_notification(
        app, editor_format_explanation(app, &editor->analysis->report, &editor->file.saved).text);
}

void editor_start_trial(application *app, editor_state *editor) {
    mb_description level = describe_current_level(app, editor);
    if (editor->analysis->report.status == ANALYSIS_INVALID) {
        notify_cannot_play(app, editor);
        return;
    }
    route target = {ROUTE_PLAY, &level, .origin = {.mode = PLAY_TRIAL}};
    app_change_screens(app, &editor->base, app_create_screen(app, &target));
}

void editor_show_solution(application *app, editor_state *editor) {
    mb_description level = describe_current_level(app, editor);
    const level_analysis *analysis = editor->analysis;
    if (!analysis_has_solution(&analysis->report)) {
        notify_cannot_play(app, editor);
        return;
    }
    route target = {ROUTE_VIEWER, &level, analysis->inputs, analysis->input_count,
                    .viewer_mode = VIEWER_READ_ONLY};
    app_change_screens(app, &editor->base, app_create_screen(app, &target));
}

/* Stores the level to share in `level`. Returns false, after showing the cause, if it is invalid.
 */
static bool describe_shared_level(application *app, editor_state *editor, mb_description *level) {
    *level = describe_current_level(app, editor);
    const mb_description *saved = &editor->file.saved;
    if (editor->analysis->report.status == ANALYSIS_INVALID) {
        notify_cannot_play(app, editor);
        return false;
    }
    if (!level->has_par && editor->analysis->report.status != ANALYSIS_UNSOLVABLE &&
        mb_layout_is_equivalent(&level->layout, &saved->layout)) {
        level->has_par = saved->has_par;
        level->par = saved->par;
    }
    return true;
}

void editor_show_share_dialog(application *app, editor_state *editor) {
    mb_description level;
    if (describe_shared_level(app, editor, &level)) {
        app_change_screens(app, &editor->base,
                           app_create_screen(app, &(route){ROUTE_SHARE, .description = &level}));
    }
}

void editor_copy_share_code(application *app, editor_state *editor) {
    mb_description level;
    if (describe_shared_level(app, editor, &level)) {
        app_copy_share_code(app, &level, nullptr, 0);
    }
}
