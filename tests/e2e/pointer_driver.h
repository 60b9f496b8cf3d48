/* Mouse and finger input for the play screen of the in-process driver. Points are in UI units. */
#ifndef TESTS_E2E_POINTER_DRIVER_H
#define TESTS_E2E_POINTER_DRIVER_H

#include "tests/e2e/in_process_driver.h"

typedef struct pointer_driver {
    application *app;
    pointer_kind kind;
} pointer_driver;

/* The pointer_ functions push SDL events and run frames. */
void pointer_move_to_point(pointer_driver driver, SDL_FPoint point);
void pointer_set_button(pointer_driver driver, SDL_FPoint point, bool is_down);
void pointer_click_point(pointer_driver driver, SDL_FPoint point);
/* Clicks `button` of the button bar, and waits for any move to finish. */
void pointer_click_button(pointer_driver driver, play_button button);
/* Clicks `slot` on the map, twice with a finger, and waits for the move to finish. */
void pointer_play_slot(pointer_driver driver, int slot);
/* Runs frames until the session has no script and the player is free or has won. */
void pointer_wait_for_move(pointer_driver driver);

SDL_FPoint pointer_get_slot_point(pointer_driver driver, int slot);
SDL_FPoint pointer_get_button_point(play_button button);

#endif
