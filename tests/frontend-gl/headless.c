#include "tests/frontend-gl/headless.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

static renderer *shared;

static void exit_with_error(const char *cause) {
    fprintf(stderr, "No headless renderer: %s\n", cause);
    exit(EXIT_FAILURE);
}

/* The context is never destroyed, because LeakSanitizer would report an unloaded driver's
 * globals. */
gl_function_loader headless_get_gl_loader(void) {
    static SDL_GLContext context;
    if (!context) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
            exit_with_error(SDL_GetError());
        }
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_Window *window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_OPENGL);
        context = window ? SDL_GL_CreateContext(window) : nullptr;
        if (!context) {
            exit_with_error(SDL_GetError());
        }
    }
    return SDL_GL_GetProcAddress;
}

static void destroy_shared_renderer(void) {
    renderer_destroy(shared);
}

renderer *headless_get_renderer(void) {
    if (!shared) {
        error_info error = {};
        shared = renderer_create(headless_get_gl_loader(), "shaders", &error);
        if (!shared) {
            exit_with_error(error_format_english(&error).text);
        }
        atexit(destroy_shared_renderer);
    }
    return shared;
}
