#include "frontend-gl/platform/input.h"

#include "frontend-gl/platform/host.h"

/* Hysteresis: an axis is down from AXIS_PRESS_THRESHOLD until it is within AXIS_RELEASE_THRESHOLD.
 */
enum {
    AXIS_PRESS_THRESHOLD = SDL_JOYSTICK_AXIS_MAX * 45 / 100,
    AXIS_RELEASE_THRESHOLD = SDL_JOYSTICK_AXIS_MAX * 30 / 100
};
enum { REPEAT_DELAY_NANOS = 420'000'000, REPEAT_INTERVAL_NANOS = 110'000'000 };

static input_pad *find_pad(input_state *state, SDL_JoystickID id) {
    for (int i = 0; i < INPUT_MAX_PADS; i++) {
        if (state->pads[i].handle && state->pads[i].id == id) {
            return &state->pads[i];
        }
    }
    return nullptr;
}

static void add_pad(input_state *state, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    for (int i = 0; i < INPUT_MAX_PADS && !find_pad(state, id); i++) {
        if (!state->pads[i].handle) {
            state->pads[i] = (input_pad){.handle = SDL_GameControllerOpen(device_index), .id = id};
        }
    }
}

static void remove_pad(input_pad *pad) {
    if (pad->handle) {
        SDL_GameControllerClose(pad->handle);
        *pad = (input_pad){};
    }
}

void input_open(input_state *state) {
    *state = (input_state){.pointer_kind = host_is_touch_primary() ? POINTER_TOUCH : POINTER_NONE};
    /* If this initialization fails, keyboard input still works. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_close(input_state *state) {
    for (int i = 0; i < INPUT_MAX_PADS; i++) {
        remove_pad(&state->pads[i]);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void release_all_controls(input_state *state) {
    memset(state->held_key_controls, 0, sizeof state->held_key_controls);
    for (int i = 0; i < INPUT_MAX_PADS; i++) {
        memset(state->pads[i].is_down, 0, sizeof state->pads[i].is_down);
    }
}

bool input_is_control_down(const input_state *state, input_device source, int control) {
    bool is_down = false;
    for (int i = 0; i < SDL_NUM_SCANCODES && source == DEVICE_KEYBOARD; i++) {
        is_down |= state->held_key_controls[i] == control;
    }
    for (int i = 0; i < INPUT_MAX_PADS && source == DEVICE_PAD; i++) {
        is_down |= state->pads[i].is_down[control];
    }
    return is_down && control != CONTROL_NONE;
}

/* Makes the device of `pressed` the active one, restarts the auto-repeat and returns `pressed`. */
static button_event record_press(input_state *state, button_event pressed) {
    state->active_device = pressed.device;
    state->pointer_kind = POINTER_NONE;
    state->is_unfocused = false;
    state->last_press = pressed;
    state->last_press.is_repeat = state->last_press.key.is_repeat = true;
    state->nanos_to_repeat = REPEAT_DELAY_NANOS;
    return pressed;
}

static button_event handle_key_event(input_state *state, const SDL_Event *event) {
    SDL_Scancode scancode = event->key.keysym.scancode;
    if ((unsigned)scancode >= SDL_NUM_SCANCODES) {
        return (button_event){};
    }
    int16_t *held_control = &state->held_key_controls[scancode];
    if (event->type == SDL_KEYUP) {
        *held_control = CONTROL_NONE;
        return (button_event){};
    }
    key_event key = keyboard_translate_event(event);
    if (*held_control != CONTROL_NONE || key.position == SDL_SCANCODE_UNKNOWN || key.is_repeat ||
        key_is_full_screen_shortcut(key)) {
        return (button_event){};
    }
    *held_control = (int16_t)key.position;
    return record_press(state, (button_event){DEVICE_KEYBOARD, *held_control, .key = key});
}

static pad_style get_pad_style(const input_pad *pad) {
    switch (SDL_GameControllerGetType(pad->handle)) {
    case SDL_CONTROLLER_TYPE_PS3:
        return PAD_STYLE_PLAYSTATION_3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PAD_STYLE_PLAYSTATION_4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_STYLE_PLAYSTATION_5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_STYLE_NINTENDO;
    default:
        return PAD_STYLE_XBOX;
    }
}

static button_event set_pad_control(input_state *state, input_pad *pad, int control, bool is_down) {
    bool was_down = pad->is_down[control];
    pad->is_down[control] = is_down;
    if (was_down || !is_down) {
        return (button_event){};
    }
    state->pad_style = get_pad_style(pad);
    return record_press(state, (button_event){.device = DEVICE_PAD, .control = control});
}

static button_event set_pad_axis(input_state *state, input_pad *pad, int axis, int value) {
    int control = PAD_AXIS(axis, value > 0);
    int threshold = pad->is_down[control] ? AXIS_RELEASE_THRESHOLD : AXIS_PRESS_THRESHOLD;
    pad->is_down[PAD_AXIS(axis, value <= 0)] = false;
    return set_pad_control(state, pad, control, abs(value) > threshold);
}

/* Ignores buttons and axes beyond SDL 2's enums, such as the buttons 21 to 25 of sdl2-compat. */
static button_event handle_pad_event(input_state *state, const SDL_Event *event) {
    input_pad *pad = find_pad(state, event->cdevice.which);
    if (!pad) {
        return (button_event){};
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        remove_pad(pad);
        state->is_interrupted = true;
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        if (event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
            return set_pad_axis(state, pad, event->caxis.axis, event->caxis.value);
        }
    } else if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
        return set_pad_control(state, pad, PAD_BUTTON(event->cbutton.button),
                               event->cbutton.state == SDL_PRESSED);
    }
    return (button_event){};
}

static pointer_kind get_pointer_kind(Uint32 mouse_id) {
    return mouse_id == SDL_TOUCH_MOUSEID ? POINTER_TOUCH : POINTER_MOUSE;
}

button_event input_handle_event(input_state *state, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key_event(state, event);
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(state, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_pad_event(state, event);
    case SDL_MOUSEMOTION:
        state->pointer_kind = get_pointer_kind(event->motion.which);
        break;
    case SDL_MOUSEBUTTONDOWN:
        state->pointer_kind = get_pointer_kind(event->button.which);
        state->active_device = DEVICE_KEYBOARD;
        state->is_unfocused = false;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED ||
            event->window.event == SDL_WINDOWEVENT_HIDDEN) {
            release_all_controls(state);
            state->is_interrupted = state->is_unfocused = true;
        }
        state->is_unfocused &= event->window.event != SDL_WINDOWEVENT_FOCUS_GAINED;
        break;
    default:
        break;
    }
    return (button_event){};
}

button_event input_update_repeat(input_state *state, int64_t elapsed_nanos) {
    state->nanos_to_repeat -= elapsed_nanos;
    if (state->nanos_to_repeat > 0 ||
        !input_is_control_down(state, state->last_press.device, state->last_press.control)) {
        return (button_event){};
    }
    state->nanos_to_repeat = REPEAT_INTERVAL_NANOS;
    return state->last_press;
}
