#include "frontend-gl/game/input_buffer.h"

void input_buffer_add_press(input_buffer *buffer, mb_input button) {
    if (button & (MB_INPUT_ACT | MB_INPUT_DROP)) {
        buffer->pressed = button;
        buffer->press_age_ticks = 0;
    } else {
        buffer->tapped |= button;
    }
}

mb_input input_buffer_take_input(input_buffer *buffer, bool is_player_free) {
    mb_input input = buffer->held | buffer->tapped;
    buffer->tapped = 0;
    if (is_player_free) {
        input |= buffer->pressed;
        buffer->pressed = 0;
    } else if (buffer->pressed && ++buffer->press_age_ticks > INPUT_BUFFER_TICKS) {
        buffer->pressed = 0;
    }
    return input;
}
