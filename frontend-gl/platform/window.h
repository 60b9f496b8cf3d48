/* The window and its OpenGL context. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include <SDL.h>

/* Sizes are in the desktop's points. */
typedef struct window_desc {
    int width, height;
    bool is_exact_size; /* if true, the size is kept even if it exceeds the desktop */
    bool is_full_screen;
    bool is_headless; /* if true, only a context is created, which needs no display */
    int min_width, min_height;
} window_desc;

typedef struct window {
    SDL_Window *handle;
    SDL_GLContext context;
} window;

typedef enum window_status { WINDOW_OK, WINDOW_NO_DISPLAY, WINDOW_NO_OPENGL } window_status;

/* Initialises SDL's video and creates the window with an OpenGL 3.3 core context. After
 * WINDOW_NO_OPENGL, SDL_GetError has the cause. Call window_close after a failure too. */
window_status window_create(window *target, window_desc desc);
void window_close(window *target);

/* `pixels` holds `width` by `height` RGBA pixels, top row first. */
void window_set_icon_pixels(const window *target, const uint8_t *pixels, int width, int height);
void window_set_full_screen(const window *target, bool is_full_screen);
/* The screen saver is allowed by default. Does nothing if the state is unchanged. */
void window_inhibit_screen_saver(bool is_inhibited);

/* Returns the pixels per point, which is more than 1 on a HiDPI display. */
float window_get_pixel_density(const window *target);
/* Returns the refresh rate of the window's display in hertz, or 60 if the rate is unknown. */
int window_get_refresh_rate(const window *target);
bool window_is_visible(const window *target);

#endif
