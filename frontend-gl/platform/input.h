/* The state of the keyboard and the pads: which controls are down, and which was just pressed. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "frontend-gl/platform/controls.h"
#include "frontend-gl/platform/keyboard.h"

#include <SDL.h>

enum { INPUT_MAX_PADS = 8 };

typedef struct button_event {
    input_device device;
    int control;    /* the pressed control; CONTROL_NONE if nothing was pressed */
    bool is_repeat; /* true if input_update_repeat generated the event */
    key_event key;  /* the key event; zeroed for a pad */
} button_event;

/* The set of symbols that is printed on a pad's buttons. */
typedef enum pad_style {
    PAD_STYLE_XBOX,
    PAD_STYLE_PLAYSTATION_3,
    PAD_STYLE_PLAYSTATION_4,
    PAD_STYLE_PLAYSTATION_5,
    PAD_STYLE_NINTENDO,
    PAD_STYLE_COUNT
} pad_style;

typedef enum pointer_kind { POINTER_NONE, POINTER_MOUSE, POINTER_TOUCH } pointer_kind;

typedef struct input_pad {
    SDL_GameController *handle;
    SDL_JoystickID id;
    bool is_down[PAD_CONTROL_COUNT];
} input_pad;

typedef struct input_state {
    input_device active_device; /* the device of the last press */
    pointer_kind pointer_kind;  /* POINTER_NONE if a key or a pad was used after the pointer */
    pad_style pad_style;        /* style of the pad that was pressed last */
    /* For each physical scancode, the control that the key holds down, or CONTROL_NONE. */
    int16_t held_key_controls[SDL_NUM_SCANCODES];
    input_pad pads[INPUT_MAX_PADS];
    bool is_interrupted; /* true after the focus or a pad is lost; the caller clears the flag */
    bool is_unfocused;   /* true while the window does not have the focus */
    button_event last_press;
    int64_t nanos_to_repeat;
} input_state;

void input_open(input_state *state);
void input_close(input_state *state);

/* Updates `state` and returns the press that `event` represents, if any. The system's key repeats
 * and the full-screen shortcut are not presses. */
button_event input_handle_event(input_state *state, const SDL_Event *event);
/* Advances the auto-repeat timer by `elapsed_nanos`. Returns the last press again, with `is_repeat`
 * set, if the timer has expired and the control is still down. */
button_event input_update_repeat(input_state *state, int64_t elapsed_nanos);
bool input_is_control_down(const input_state *state, input_device source, int control);

#endif
