#include "frontend-gl/platform/keyboard.h"

#include <SDL_stdinc.h>

/* The end of the Unicode block Latin Extended-A. */
enum { LAST_LATIN_CODE_POINT = 0x17f };

/* The US layout's characters for the scancodes from SDL_SCANCODE_A to SDL_SCANCODE_SLASH. */
static const char US_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\33\b\t -=[]\\#;'`,./";
static_assert(sizeof US_CHARACTERS - 1 == SDL_SCANCODE_SLASH - SDL_SCANCODE_A + 1);

static SDL_Keycode get_us_keycode(SDL_Scancode position) {
    if (position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_SLASH) {
        return US_CHARACTERS[position - SDL_SCANCODE_A];
    }
    return position == SDL_SCANCODE_DELETE ? SDLK_DELETE : SDL_SCANCODE_TO_KEYCODE((int)position);
}

/* Returns the default scancode of `keycode`, or SDL_SCANCODE_UNKNOWN if `keycode` is a printable
 * character or is unknown. */
static SDL_Scancode get_function_scancode(SDL_Keycode keycode) {
    switch (keycode) {
    case SDLK_RETURN:
        return SDL_SCANCODE_RETURN;
    case SDLK_ESCAPE:
        return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE:
        return SDL_SCANCODE_BACKSPACE;
    case SDLK_TAB:
        return SDL_SCANCODE_TAB;
    case SDLK_DELETE:
        return SDL_SCANCODE_DELETE;
    default:
        SDL_Keycode scancode = keycode ^ SDLK_SCANCODE_MASK;
        return scancode >= 0 && scancode < SDL_NUM_SCANCODES ? (SDL_Scancode)scancode
                                                             : SDL_SCANCODE_UNKNOWN;
    }
}

static bool is_ascii_letter(SDL_Keycode keycode) {
    return keycode >= SDLK_a && keycode <= SDLK_z;
}

/* Returns `keycode`, or the US keycode of `position` if `keycode` is not a Latin character. The
 * Greek and Hebrew layouts have punctuation at some letter positions, so a letter that the layout
 * lacks also replaces punctuation. */
static SDL_Keycode to_latin_keycode(SDL_Scancode position, SDL_Keycode keycode) {
    SDL_Keycode us_keycode = get_us_keycode(position);
    bool is_latin = keycode > SDLK_SPACE && keycode <= LAST_LATIN_CODE_POINT;
    bool replaces_missing_letter = is_ascii_letter(us_keycode) && !is_ascii_letter(keycode) &&
                                   SDL_GetScancodeFromKey(us_keycode) == SDL_SCANCODE_UNKNOWN;
    return is_latin && !replaces_missing_letter ? keycode : us_keycode;
}

key_event keyboard_translate_event(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) {
        return (key_event){};
    }
    SDL_Keysym keysym = event->key.keysym;
    SDL_Scancode function = get_function_scancode(keysym.sym);
    return (key_event){.position = function ? function : keysym.scancode,
                       .keycode =
                           function ? keysym.sym : to_latin_keycode(keysym.scancode, keysym.sym),
                       .modifiers = (keysym.mod & KMOD_SHIFT ? MODIFIER_SHIFT : 0U) |
                                    (keysym.mod & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CTRL : 0U) |
                                    (keysym.mod & KMOD_ALT ? MODIFIER_ALT : 0U),
                       .is_repeat = event->key.repeat != 0};
}

SDL_Keycode keyboard_get_keycode(SDL_Scancode position) {
    SDL_Keycode us_keycode = get_us_keycode(position);
    return get_function_scancode(us_keycode)
               ? us_keycode
               : to_latin_keycode(position, SDL_GetKeyFromScancode(position));
}

bool key_matches_shortcut(key_event key, key_shortcut shortcut) {
    bool has_keycode = key.keycode == shortcut.keycode ||
                       (key.keycode == SDLK_KP_ENTER && shortcut.keycode == SDLK_RETURN);
    return key.keycode != SDLK_UNKNOWN && has_keycode && key.modifiers == shortcut.modifiers;
}

bool key_is_full_screen_shortcut(key_event key) {
    return key_matches_shortcut(key, (key_shortcut){SDLK_RETURN, MODIFIER_ALT});
}
