/* Maps controls to menu commands. The mapping is fixed, so no binding can disable the menus. */
#ifndef UI_COMMANDS_H
#define UI_COMMANDS_H

#include "frontend-gl/platform/input.h"
#include "frontend-gl/ui/ui.h"

/* Returns UI_NO_COMMAND if `pressed` has no command. Only the four directions auto-repeat. */
ui_command ui_map_command(button_event pressed);
/* Returns the control of `source` that a prompt for `command` shows. */
int ui_get_command_control(input_device source, ui_command command);

#endif
