/* The browser's implementation of platform/window.h. The page owns the canvas and its WebGL
 * context. An SDL window of the dummy driver mirrors the canvas's size in device pixels. */
#include "frontend-gl/platform/window.h"

#include "web/platform/game.h"
#include "web/platform/page.h"

/* The browser schedules the frames, so this rate only sets the time budget of background tasks. */
enum { ASSUMED_REFRESH_HERTZ = 60 };

/* Declaration from SDL's internal interface for video drivers. */
void SDL_SetMouseFocus(SDL_Window *window); /* NOLINT(readability-identifier-naming) */

static SDL_Window *canvas_window;

window_status window_create(window *target, window_desc) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    /* The dummy window never has the keyboard focus, without which SDL drops gamepad events. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    canvas_window = SDL_CreateWindow("", 0, 0, page_get_width(), page_get_height(), 0);
    *target = (window){.handle = canvas_window};
    return canvas_window ? WINDOW_OK : WINDOW_NO_DISPLAY;
}

void window_close(window *target) {
    if (target->handle) {
        SDL_DestroyWindow(target->handle);
    }
    canvas_window = nullptr;
    *target = (window){};
}

void game_update_size(void) {
    SDL_SetWindowSize(canvas_window, page_get_width(), page_get_height());
    game_push_expose();
}

void game_set_pointer_inside(bool is_inside) {
    SDL_SetMouseFocus(is_inside ? canvas_window : nullptr);
}

/* Does nothing, because index.html specifies the icon. */
void window_set_icon_pixels(const window *, const uint8_t *, int, int) {}

void window_set_full_screen(const window *, bool is_full_screen) {
    page_set_full_screen(is_full_screen);
}

void window_inhibit_screen_saver(bool is_inhibited) {
    page_set_wake_lock(is_inhibited);
}

float window_get_pixel_density(const window *) {
    return page_get_pixel_ratio();
}

int window_get_refresh_rate(const window *) {
    return ASSUMED_REFRESH_HERTZ;
}

bool window_is_visible(const window *) {
    return page_is_visible();
}
