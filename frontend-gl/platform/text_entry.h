/* The system's input method and clipboard. */
#ifndef PLATFORM_TEXT_ENTRY_H
#define PLATFORM_TEXT_ENTRY_H

#include "frontend-gl/platform/window.h"

/* Enables the SDL_TEXTINPUT, SDL_TEXTEDITING and SDL_TEXTEDITING_EXT events. */
void text_entry_enable_events(void);
/* Disables the text events, and drops those that are still queued. */
void text_entry_disable_events(void);
/* Positions the input method's candidate list next to a caret. The arguments are in pixels. */
void text_entry_set_caret_position(const window *target, int x, int y, int height);

void clipboard_set_text(const char *text);
/* Copies the whole characters that fit in `capacity` bytes, with a NUL terminator, to `text`. */
void clipboard_get_text(char *text, size_t capacity);

#endif
