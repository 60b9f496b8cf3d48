/* Key events, interpreted under the active keyboard layout, and shortcut matching. */
#ifndef PLATFORM_KEYBOARD_H
#define PLATFORM_KEYBOARD_H

#include <SDL_events.h>

typedef enum key_modifier {
    MODIFIER_SHIFT = 1 << 0,
    MODIFIER_CTRL = 1 << 1, /* Ctrl, or the GUI (Command) key */
    MODIFIER_ALT = 1 << 2
} key_modifier;

typedef struct key_event {
    /* The control for bindings. A key that types a character has its physical scancode. Any other
     * key (Escape, Ctrl, F1) has the scancode of the function that the layout assigns to it. */
    SDL_Scancode position;
    /* The keycode for shortcuts and labels; see keyboard_get_keycode. */
    SDL_Keycode keycode;
    unsigned modifiers; /* mask of key_modifier flags */
    bool is_repeat;     /* true if the system's auto-repeat generated the event */
} key_event;

typedef struct key_shortcut {
    SDL_Keycode keycode;
    unsigned modifiers; /* mask of key_modifier flags */
} key_shortcut;

/* Returns a zeroed key_event, which matches no shortcut, unless `event` is an SDL_KEYDOWN. */
key_event keyboard_translate_event(const SDL_Event *event);

/* Returns the keycode that the active layout gives the control `position`. Where a non-Latin layout
 * (Russian, Greek) has no Latin character, returns the keycode of the US layout. */
SDL_Keycode keyboard_get_keycode(SDL_Scancode position);

/* Returns true if `key` has the keycode and exactly the modifiers of `shortcut`. SDLK_RETURN also
 * matches the keypad's Enter. */
bool key_matches_shortcut(key_event key, key_shortcut shortcut);
/* Returns true for Alt+Enter, including its auto-repeats. */
bool key_is_full_screen_shortcut(key_event key);

#endif
