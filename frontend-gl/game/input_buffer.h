/* Buffers button presses until a tick can consume them. */
#ifndef GAME_INPUT_BUFFER_H
#define GAME_INPUT_BUFFER_H

#include "mobyrinth.h"

/* Number of ticks for which an act or drop press is buffered while the player is busy. */
enum { INPUT_BUFFER_TICKS = 12 };

/* Initialize with {}. */
typedef struct input_buffer {
    mb_input held;    /* mask of the held left, right and dash buttons; updated by the caller */
    mb_input tapped;  /* mask of the left, right and dash presses since the last tick */
    mb_input pressed; /* an act or drop press that no tick has consumed */
    int press_age_ticks;
} input_buffer;

/* Records a press of `button`, which counts even if it is released before the next tick. */
void input_buffer_add_press(input_buffer *buffer, mb_input button);
/* Returns the input for the next tick. Includes buffer->pressed only if `is_player_free`. */
mb_input input_buffer_take_input(input_buffer *buffer, bool is_player_free);

#endif
