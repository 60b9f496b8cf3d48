/* This header is included before each SDL source file in the browser build. The page supplies the
 * window, the input events and the audio output, so SDL keeps only its event queue, gamepads and
 * converters. */
#include <SDL_config.h>

#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_VIDEO_DRIVER_EMSCRIPTEN
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2
#define SDL_VIDEO_DRIVER_DUMMY 1
#define SDL_RENDER_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
