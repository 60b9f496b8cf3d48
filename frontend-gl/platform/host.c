#include "frontend-gl/platform/host.h"

#include <SDL.h>

bool host_is_browser(void) {
    return false;
}

bool host_is_touch_primary(void) {
    return false;
}

bool host_is_audio_allowed(void) {
    return true;
}

const char *host_get_link_base(void) {
    return "";
}

/* The receiver of the event frees `text`. */
void host_request_paste(void) {
    char *text = SDL_GetClipboardText();
    SDL_Event event = {.drop = {.type = SDL_DROPTEXT, .file = text}};
    if (!text || !*text || SDL_PushEvent(&event) != 1) {
        SDL_free(text);
    }
}

bool host_open_file_picker(void) {
    return false;
}

bool host_download_file(const char *, const void *, size_t) {
    return false;
}
