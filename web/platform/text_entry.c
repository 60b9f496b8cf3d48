/* The browser's implementation of platform/text_entry.h. */
#include "frontend-gl/platform/text_entry.h"

#include "web/platform/page.h"

void text_entry_enable_events(void) {
    page_set_text_entry(true);
}

void text_entry_disable_events(void) {
    page_set_text_entry(false);
    SDL_FlushEvent(SDL_TEXTINPUT);
}

void text_entry_set_caret_position(const window *target, int x, int y, int height) {
    float density = window_get_pixel_density(target);
    page_set_caret((float)x / density, (float)y / density, (float)height / density);
}

void clipboard_set_text(const char *text) {
    page_set_clipboard(text);
}

void clipboard_get_text(char *text, size_t capacity) {
    page_get_clipboard(text, capacity);
}
