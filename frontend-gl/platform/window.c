#include "frontend-gl/platform/window.h"

enum { DEFAULT_REFRESH_HERTZ = 60, RGBA_BYTES = 4 };
/* The maximum window size as a fraction of the desktop; the remainder is for the decorations. */
static constexpr double MAX_DESKTOP_FRACTION = 0.94;

#ifdef _WIN32
/* The offscreen driver needs EGL, which Windows lacks; a hidden window has a context. */
static const char HEADLESS_VIDEO_DRIVER[] = "windows";
#else
static const char HEADLESS_VIDEO_DRIVER[] = "offscreen";
#endif

/* Without a display, SDL falls back to a video driver that shows nothing. */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
           strcmp(driver, "evdev") != 0;
}

static window_desc fit_to_desktop(window_desc desc) {
    SDL_Rect desktop;
    if (!desc.is_exact_size && SDL_GetDisplayUsableBounds(0, &desktop) == 0 &&
        (desc.width > desktop.w || desc.height > desktop.h)) {
        double scale = MAX_DESKTOP_FRACTION *
                       SDL_min((double)desktop.w / desc.width, (double)desktop.h / desc.height);
        desc.width = (int)(desc.width * scale);
        desc.height = (int)(desc.height * scale);
    }
    return desc;
}

static bool create_window_and_context(window *target, window_desc desc) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    /* macOS offers no other kind of core context. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= desc.is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    flags |= desc.is_headless ? SDL_WINDOW_HIDDEN : 0;
    if (SDL_GL_LoadLibrary(nullptr) != 0) {
        return false;
    }
    target->handle = SDL_CreateWindow("Mobyrinth", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      desc.width, desc.height, flags);
    target->context = target->handle ? SDL_GL_CreateContext(target->handle) : nullptr;
    return target->context != nullptr;
}

window_status window_create(window *target, window_desc desc) {
    *target = (window){};
    if (desc.is_headless) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, HEADLESS_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        desc = (window_desc){desc.min_width, desc.min_height, .is_exact_size = true,
                             .is_headless = true};
    }
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* Measures windows in points on Windows too, and draws them at the monitor's resolution. */
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    bool has_video = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!desc.is_headless && !(has_video && has_display())) {
        return WINDOW_NO_DISPLAY;
    }
    if (!has_video || !create_window_and_context(target, fit_to_desktop(desc))) {
        return WINDOW_NO_OPENGL;
    }
    SDL_SetWindowMinimumSize(target->handle, desc.min_width, desc.min_height);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); /* an active input method would consume the game's key presses */
    return WINDOW_OK;
}

/* SDL and the driver stay loaded until the process ends: unloading is slow, and makes
 * LeakSanitizer report their globals. */
void window_close(window *target) {
    if (target->context) {
        SDL_GL_DeleteContext(target->context);
    }
    if (target->handle) {
        SDL_DestroyWindow(target->handle);
    }
    *target = (window){};
}

void window_set_icon_pixels(const window *target, const uint8_t *pixels, int width, int height) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)pixels, width, height, 8 * RGBA_BYTES, width * RGBA_BYTES, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(target->handle, surface);
    SDL_FreeSurface(surface);
}

void window_set_full_screen(const window *target, bool is_full_screen) {
    SDL_SetWindowFullscreen(target->handle, is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_inhibit_screen_saver(bool is_inhibited) {
    if (is_inhibited) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

float window_get_pixel_density(const window *target) {
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(target->handle, &points, nullptr);
    SDL_GL_GetDrawableSize(target->handle, &pixels, nullptr);
    return points > 0 ? (float)pixels / (float)points : 1;
}

int window_get_refresh_rate(const window *target) {
    SDL_DisplayMode mode = {};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(target->handle), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_REFRESH_HERTZ;
}

bool window_is_visible(const window *target) {
    return !(SDL_GetWindowFlags(target->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}
