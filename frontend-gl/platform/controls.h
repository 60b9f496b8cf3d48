/* Input devices and their controls. A control is an int: an SDL_Scancode for the keyboard, or a
 * PAD_BUTTON or PAD_AXIS value for a pad. */
#ifndef PLATFORM_CONTROLS_H
#define PLATFORM_CONTROLS_H

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

typedef enum input_device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } input_device;

#define PAD_BUTTON(button) (1 + (button))
#define PAD_AXIS(axis, positive) (PAD_BUTTON(SDL_CONTROLLER_BUTTON_MAX) + 2 * (axis) + (positive))
#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) PAD_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, positive) PAD_AXIS(SDL_CONTROLLER_AXIS_##name, positive)

enum { CONTROL_NONE = 0, PAD_CONTROL_COUNT = PAD_AXIS(SDL_CONTROLLER_AXIS_MAX, 0) };

#endif
