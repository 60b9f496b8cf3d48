/* Shared parts of the editor's dialogs: the base struct, confirmation prompts and text fields. */
#ifndef SCREENS_EDITOR_DIALOG_H
#define SCREENS_EDITOR_DIALOG_H

#include "frontend-gl/screens/editor/editor.h"

/* The first member of every dialog above an editor. */
typedef struct editor_dialog {
    screen base;
    editor_state *editor;
} editor_dialog;

/* Replaces the screens above `editor` with a zeroed dialog of `size` bytes, and returns it.
 * Returns nullptr if allocation fails. */
void *editor_open_dialog(application *app, editor_state *editor, const screen_type *type,
                         size_t size);
/* Returns to the editor screen, and cancels editor->pending. */
void editor_close_dialog(application *app, editor_state *editor);

enum { CONFIRM_MAX_BUTTONS = 3 };

typedef struct dialog_button {
    const char *icon, *key;
    void (*on_click)(application *app, screen *dialog);
} dialog_button;

/* The button that has the initial focus, by default the first, must not lose data. */
typedef struct confirm_desc {
    const char *key; /* the title is editor_ask.KEY, and the text editor_ask.KEY_text */
    dialog_button buttons[CONFIRM_MAX_BUTTONS];
} confirm_desc;

/* Draws `desc` with `file_name` for {file} and `level_name` for {name}, and passes `dialog` to the
 * callback of a clicked button. Returns true if the user dismisses the prompt. */
bool editor_draw_confirmation(application *app, screen *dialog, const confirm_desc *desc,
                              const char *file_name, const char *level_name);

/* Calls text_input_start_editing, and prints "typing" for --trace. */
void editor_start_typing(application *app, text_input *widget, const char *text, size_t capacity);
/* Draws the active `widget`, positions the input method, and reports any lost text. */
void editor_draw_text_input(application *app, text_input *widget, ui_rect area,
                            ui_interaction touch);

#endif
