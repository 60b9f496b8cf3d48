/* Converts the page's input to SDL events. */
#include "frontend-gl/platform/keyboard.h"
#include "web/platform/game.h"

#include <SDL.h>

/* Declarations from SDL's internal interface for video drivers. */
/* NOLINTNEXTLINE(readability-identifier-naming) */
void SDL_SetKeymap(int start, const SDL_Keycode *keys, int length, SDL_bool send_event);

void game_push_key(int scancode, bool is_down, bool is_repeat, unsigned modifiers) {
    SDL_Keysym keysym = {.scancode = (SDL_Scancode)scancode,
                         .sym = SDL_GetKeyFromScancode((SDL_Scancode)scancode),
                         .mod = (Uint16)((modifiers & MODIFIER_SHIFT ? KMOD_LSHIFT : 0) |
                                         (modifiers & MODIFIER_CTRL ? KMOD_LCTRL : 0) |
                                         (modifiers & MODIFIER_ALT ? KMOD_LALT : 0))};
    SDL_SetModState((SDL_Keymod)keysym.mod);
    SDL_PushEvent(&(SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = is_down,
                                       .repeat = is_repeat,
                                       .keysym = keysym}});
}

void game_set_key_label(int scancode, int code_point) {
    SDL_SetKeymap(scancode, &(SDL_Keycode){code_point}, 1, SDL_FALSE);
}

/* Each chunk is shorter than its event's buffer, because a text field treats a full chunk as
 * possibly truncated. */
void game_push_text(const char *text) {
    while (*text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text - 1);
        SDL_PushEvent(&event);
    }
}

/* `text` is the allocated member of `event`, which the event's receiver frees. */
static void push_event_with_text(SDL_Event *event, char *text) {
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): the queue takes the ownership of `text` */
    if (!text || SDL_PushEvent(event) != 1) {
        SDL_free(text);
    }
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
}

void game_push_composition(const char *text) {
    SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}};
    push_event_with_text(&event, event.editExt.text);
}

void game_push_pointer(int x, int y, unsigned buttons, bool is_touch) {
    static SDL_MouseMotionEvent previous;
    SDL_MouseMotionEvent motion = {.type = SDL_MOUSEMOTION,
                                   .which = is_touch ? SDL_TOUCH_MOUSEID : 0,
                                   .state = previous.state,
                                   .x = x,
                                   .y = y,
                                   .xrel = x - previous.x,
                                   .yrel = y - previous.y};
    if (motion.xrel || motion.yrel) {
        SDL_PushEvent(&(SDL_Event){.motion = motion});
    }
    for (int button = SDL_BUTTON_LEFT; button <= SDL_BUTTON_RIGHT; button++) {
        unsigned mask = (unsigned)SDL_BUTTON(button);
        bool is_down = buttons & mask;
        if ((buttons ^ previous.state) & mask) {
            SDL_PushEvent(
                &(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                        .which = motion.which,
                                        .button = (Uint8)button,
                                        .state = is_down,
                                        .clicks = 1,
                                        .x = x,
                                        .y = y}});
        }
    }
    previous = motion;
    previous.state = buttons;
}

void game_push_wheel(int steps) {
    SDL_PushEvent(
        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = steps, .preciseY = (float)steps}});
}

static void push_window_event(SDL_WindowEventID id) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)id}});
}

void game_push_focus(bool has_focus) {
    push_window_event(has_focus ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST);
}

void game_push_expose(void) {
    push_window_event(SDL_WINDOWEVENT_EXPOSED);
}

void game_push_drop(const char *content, bool is_file) {
    SDL_Event event = {
        .drop = {.type = is_file ? SDL_DROPFILE : SDL_DROPTEXT, .file = SDL_strdup(content)}};
    push_event_with_text(&event, event.drop.file);
}
