#include "frontend-gl/ui/commands.h"

enum { MAX_CONTROLS_PER_COMMAND = 4 };

static const int COMMAND_CONTROLS[][DEVICE_COUNT][MAX_CONTROLS_PER_COMMAND] = {
    [UI_UP] = {{KEY(UP), KEY(W)}, {BUTTON(DPAD_UP), AXIS(LEFTY, 0)}},
    [UI_DOWN] = {{KEY(DOWN), KEY(S)}, {BUTTON(DPAD_DOWN), AXIS(LEFTY, 1)}},
    [UI_LEFT] = {{KEY(LEFT), KEY(A)}, {BUTTON(DPAD_LEFT), AXIS(LEFTX, 0)}},
    [UI_RIGHT] = {{KEY(RIGHT), KEY(D)}, {BUTTON(DPAD_RIGHT), AXIS(LEFTX, 1)}},
    [UI_ACCEPT] = {{KEY(RETURN), KEY(SPACE), KEY(Z), KEY(KP_ENTER)}, {BUTTON(A)}},
    [UI_BACK] = {{KEY(ESCAPE), KEY(X), KEY(BACKSPACE)}, {BUTTON(B)}},
    [UI_PREVIOUS] = {{KEY(Q), KEY(PAGEUP)}, {BUTTON(LEFTSHOULDER)}},
    [UI_NEXT] = {{KEY(E), KEY(PAGEDOWN)}, {BUTTON(RIGHTSHOULDER)}},
    [UI_EXTRA] = {{KEY(R), KEY(DELETE)}, {BUTTON(Y)}},
};

ui_command ui_map_command(button_event pressed) {
    ui_command last = pressed.is_repeat ? UI_RIGHT : UI_EXTRA;
    for (ui_command command = UI_UP; command <= last && pressed.control != CONTROL_NONE;
         command++) {
        for (int i = 0; i < MAX_CONTROLS_PER_COMMAND; i++) {
            if (COMMAND_CONTROLS[command][pressed.device][i] == pressed.control) {
                return command;
            }
        }
    }
    return UI_NO_COMMAND;
}

int ui_get_command_control(input_device source, ui_command command) {
    return COMMAND_CONTROLS[command][source][0];
}
