/* The mapping from keys and pad controls to actions. Keys are identified by position. */
#ifndef PROFILE_BINDINGS_H
#define PROFILE_BINDINGS_H

#include "base/string_view.h"
#include "frontend-gl/platform/controls.h"

typedef enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DASH,
    ACTION_ACT,
    ACTION_DROP,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_REWIND,
    ACTION_FORWARD,
    ACTION_RETRY,
    ACTION_HINT,
    ACTION_OVERVIEW,
    ACTION_PAUSE,
    ACTION_WAIT,
    ACTION_COUNT
} action;

enum { CONTROLS_PER_ACTION = 2, CONTROL_NAME_BYTES = 48 };

typedef struct bindings {
    int controls[DEVICE_COUNT][ACTION_COUNT][CONTROLS_PER_ACTION];
} bindings;

extern const bindings DEFAULT_BINDINGS;
/* The key of each action in settings.ini. */
extern const char *const ACTION_NAMES[ACTION_COUNT];

/* Returns ACTION_COUNT if `control` is not bound. */
action bindings_find_action(const bindings *table, input_device device, int control);
/* Returns the control that prompts show for `target`, or CONTROL_NONE if it is unbound. */
int bindings_get_primary_control(const bindings *table, input_device device, action target);
/* Makes `control` the control number `index` of `target`. An action that had `control` receives the
 * replaced control. Returns false, and changes nothing, if an action would be left unbound. */
bool bindings_assign_control(bindings *table, input_device device, action target, int index,
                             int control);

struct input_state;
bool bindings_is_action_held(const bindings *table, const struct input_state *input, action target);

typedef struct control_name {
    char text[CONTROL_NAME_BYTES];
} control_name;

/* Returns the token for `control` in settings.ini, such as "left_shift" or "leftx-". */
control_name control_get_name(input_device device, int control);
/* Returns CONTROL_NONE if no control of `device` is called `name`. */
int control_parse_name(input_device device, string_view name);

#endif
