#include "frontend-gl/profile/bindings.h"

#include "frontend-gl/platform/input.h"

#include <stdio.h>
#include <string.h>

const bindings DEFAULT_BINDINGS = {{
    [DEVICE_KEYBOARD] = {[ACTION_LEFT] = {KEY(LEFT), KEY(A)},
                         [ACTION_RIGHT] = {KEY(RIGHT), KEY(D)},
                         [ACTION_DASH] = {KEY(LSHIFT), KEY(RSHIFT)},
                         [ACTION_ACT] = {KEY(Z), KEY(SPACE)},
                         [ACTION_DROP] = {KEY(X)},
                         [ACTION_UNDO] = {KEY(C), KEY(BACKSPACE)},
                         [ACTION_REDO] = {KEY(V)},
                         [ACTION_REWIND] = {KEY(Q)},
                         [ACTION_FORWARD] = {KEY(E)},
                         [ACTION_RETRY] = {KEY(R)},
                         [ACTION_HINT] = {KEY(H)},
                         [ACTION_OVERVIEW] = {KEY(TAB)},
                         [ACTION_PAUSE] = {KEY(ESCAPE), KEY(P)},
                         [ACTION_WAIT] = {KEY(DOWN), KEY(S)}},
    [DEVICE_PAD] = {[ACTION_LEFT] = {BUTTON(DPAD_LEFT), AXIS(LEFTX, 0)},
                    [ACTION_RIGHT] = {BUTTON(DPAD_RIGHT), AXIS(LEFTX, 1)},
                    [ACTION_DASH] = {BUTTON(RIGHTSHOULDER)},
                    [ACTION_ACT] = {BUTTON(A)},
                    [ACTION_DROP] = {BUTTON(B)},
                    [ACTION_UNDO] = {BUTTON(X)},
                    [ACTION_REDO] = {BUTTON(LEFTSHOULDER)},
                    [ACTION_REWIND] = {AXIS(TRIGGERLEFT, 1)},
                    [ACTION_FORWARD] = {AXIS(TRIGGERRIGHT, 1)},
                    [ACTION_RETRY] = {BUTTON(RIGHTSTICK)},
                    [ACTION_HINT] = {BUTTON(Y)},
                    [ACTION_OVERVIEW] = {BUTTON(BACK)},
                    [ACTION_PAUSE] = {BUTTON(START)},
                    [ACTION_WAIT] = {BUTTON(DPAD_DOWN)}},
}};

const char *const ACTION_NAMES[ACTION_COUNT] = {"left", "right",    "dash",   "act",     "drop",
                                                "undo", "redo",     "rewind", "forward", "retry",
                                                "hint", "overview", "pause",  "wait"};

action bindings_find_action(const bindings *table, input_device device, int control) {
    for (action candidate = 0; candidate < ACTION_COUNT && control != CONTROL_NONE; candidate++) {
        for (int i = 0; i < CONTROLS_PER_ACTION; i++) {
            if (table->controls[device][candidate][i] == control) {
                return candidate;
            }
        }
    }
    return ACTION_COUNT;
}

int bindings_get_primary_control(const bindings *table, input_device device, action target) {
    const int *controls = table->controls[device][target];
    return controls[0] != CONTROL_NONE ? controls[0] : controls[1];
}

bool bindings_assign_control(bindings *table, input_device device, action target, int index,
                             int control) {
    bindings updated = *table;
    int *target_control = &updated.controls[device][target][index];
    action previous_owner = bindings_find_action(table, device, control);
    if (previous_owner != ACTION_COUNT) {
        int *owner_controls = updated.controls[device][previous_owner];
        owner_controls[owner_controls[0] == control ? 0 : 1] = *target_control;
    }
    *target_control = control;
    action affected = previous_owner != ACTION_COUNT ? previous_owner : target;
    if (bindings_get_primary_control(&updated, device, affected) == CONTROL_NONE) {
        return false;
    }
    *table = updated;
    return true;
}

bool bindings_is_action_held(const bindings *table, const struct input_state *input,
                             action target) {
    bool is_held = false;
    for (input_device device = 0; device < DEVICE_COUNT; device++) {
        for (int i = 0; i < CONTROLS_PER_ACTION; i++) {
            is_held |= input_is_control_down(input, device, table->controls[device][target][i]);
        }
    }
    return is_held;
}

/* Returns the replacement for a `character` that would end a token in settings.ini, or nullptr. */
static const char *find_delimiter_escape(char character) {
    static const struct {
        char delimiter;
        const char *escape;
    } ESCAPES[] = {{' ', "_"}, {',', "comma"}, {';', "semicolon"}, {'#', "hash"}};
    for (size_t i = 0; i < sizeof ESCAPES / sizeof *ESCAPES; i++) {
        if (ESCAPES[i].delimiter == character) {
            return ESCAPES[i].escape;
        }
    }
    return nullptr;
}

static control_name get_key_name(SDL_Scancode key) {
    control_name name = {{}};
    const char *sdl_name = SDL_GetScancodeName(key);
    /* SDL gives SDL_SCANCODE_RETURN2 the same name as SDL_SCANCODE_RETURN. */
    if (!*sdl_name || key == SDL_SCANCODE_RETURN2) {
        snprintf(name.text, sizeof name.text, "key%d", (int)key);
        return name;
    }
    for (; *sdl_name; sdl_name++) {
        const char *escape = find_delimiter_escape(*sdl_name);
        char letter[] = {ascii_to_lower(*sdl_name), '\0'};
        SDL_strlcat(name.text, escape ? escape : letter, sizeof name.text);
    }
    return name;
}

control_name control_get_name(input_device device, int control) {
    if (device == DEVICE_KEYBOARD) {
        return get_key_name((SDL_Scancode)control);
    }
    control_name name = {{}};
    int half_axis = control - PAD_AXIS(0, 0);
    if (half_axis < 0) {
        SDL_strlcpy(name.text, SDL_GameControllerGetStringForButton(control - PAD_BUTTON(0)),
                    sizeof name.text);
    } else {
        snprintf(name.text, sizeof name.text, "%s%c",
                 SDL_GameControllerGetStringForAxis(half_axis / 2), half_axis % 2 ? '+' : '-');
    }
    return name;
}

int control_parse_name(input_device device, string_view name) {
    int count = device == DEVICE_KEYBOARD ? SDL_NUM_SCANCODES : PAD_CONTROL_COUNT;
    for (int control = CONTROL_NONE + 1; control < count; control++) {
        if (string_view_is_keyword(name, control_get_name(device, control).text)) {
            return control;
        }
    }
    return CONTROL_NONE;
}
