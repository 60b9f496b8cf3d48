/* A text field widget, with keyboard and pointer editing, the clipboard and the input method. */
#ifndef UI_TEXT_INPUT_H
#define UI_TEXT_INPUT_H

#include "frontend-gl/ui/draw.h"
#include "frontend-gl/ui/text_field.h"

#include <SDL_events.h>

/* State of the field that is being edited; a dialog needs only one. Initialize with {}. */
typedef struct text_input {
    bool is_active;
    bool is_selecting;     /* true while the pointer is selecting text */
    int scroll_pixels;     /* offset from the text's left end to the field's left edge */
    bool is_right_to_left; /* the text's direction when it was last drawn */
    text_loss loss;        /* set when typed text is lost; the caller reports and clears it */
    /* Set from a Ctrl shortcut until its key is released. With a non-Latin layout, X11 also sends
     * the key's letter as text. */
    bool is_shortcut_held;
    text_field field;
} text_input;

typedef enum text_input_result {
    TEXT_INPUT_IGNORED, /* the caller should handle the event */
    TEXT_INPUT_EDITED,
    TEXT_INPUT_SUBMIT,
    TEXT_INPUT_CANCEL,
    TEXT_INPUT_NEXT,
    TEXT_INPUT_PREVIOUS
} text_input_result;

/* Starts editing `text`. `capacity` is the size of the buffer that will hold the result. */
void text_input_start_editing(text_input *input, const char *text, size_t capacity);
/* Stops editing and drops queued text events, so do not call it when moving between fields. */
void text_input_stop_editing(text_input *input);
/* Any result other than TEXT_INPUT_IGNORED may have changed the text. */
text_input_result text_input_handle_event(text_input *input, const SDL_Event *event);
/* Call once the event queue is empty; see text_field_finish_commit. Returns whether a commit was
 * pending, in which case the text may have changed. */
bool text_input_finish_commit(text_input *input);

/* Draws a field that is not being edited; `placeholder` is shown if `text` is empty. */
void text_input_draw_inactive(ui_context *ui, ui_rect area, const char *text,
                              const char *placeholder, bool is_focused);
/* Draws `input` and applies pointer selection. Returns the caret's rectangle. */
ui_rect text_input_draw_active(ui_context *ui, text_input *input, ui_rect area,
                               ui_interaction touch);

#endif
