/* Drives the editor screen inside the test process. */
#ifndef TESTS_E2E_EDITOR_DRIVER_H
#define TESTS_E2E_EDITOR_DRIVER_H

#include "frontend-gl/screens/editor/editor.h"
#include "tests/e2e/in_process_driver.h"

application *editor_driver_start_game(game_options options);
/* Starts the game as `--edit path` does. `text`, unless nullptr, is first written to `path`. */
application *editor_driver_open_file(const char *path, const char *text, const char *language_code);
/* Returns the topmost editor on the screen stack. */
editor_state *editor_driver_get_state(void);
/* Runs frames until the analysis reaches PHASE_DONE. */
void editor_driver_wait_for_analysis(void);
/* Runs enough frames for the editor to poll its file. */
void editor_driver_wait_for_poll(void);

/* The functions from editor_driver_press_shortcut to editor_driver_use_tool send their input and
 * then run a frame. */
void editor_driver_press_shortcut(SDL_Keymod modifiers, SDL_Scancode key);
void editor_driver_type_text(const char *text);
void editor_driver_compose_text(const char *text);
void editor_driver_use_tool(int tool, int slot);
/* Clicks the widget called `name` on the top screen; fails the test if there is none. */
void editor_driver_click_widget(const char *name);

#endif
