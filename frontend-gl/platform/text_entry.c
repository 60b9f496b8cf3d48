#include "frontend-gl/platform/text_entry.h"

void text_entry_enable_events(void) {
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_StartTextInput();
}

void text_entry_disable_events(void) {
    SDL_StopTextInput();
}

void text_entry_set_caret_position(const window *target, int x, int y, int height) {
    float density = window_get_pixel_density(target);
    SDL_SetTextInputRect(&(SDL_Rect){(int)((float)x / density), (int)((float)y / density), 1,
                                     (int)((float)height / density)});
}

void clipboard_set_text(const char *text) {
    SDL_SetClipboardText(text);
}

void clipboard_get_text(char *text, size_t capacity) {
    char *content = SDL_GetClipboardText();
    SDL_utf8strlcpy(text, content ? content : "", capacity);
    SDL_free(content);
}
