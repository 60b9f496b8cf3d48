/* Services that differ between a desktop and a browser. host.c implements them for a desktop, and
 * web/platform/host.c for a browser. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include <stddef.h>

/* A browser has no Quit command, and its file system is not visible to the player. */
bool host_is_browser(void);
/* Returns true if the main pointer is a finger, as on a phone. */
bool host_is_touch_primary(void);
/* Returns false in a browser until the player's first key press, click or touch. */
bool host_is_audio_allowed(void);
/* Returns the page's URL, to which "#CODE" is appended to make a link; "" on a desktop. */
const char *host_get_link_base(void);

/* Requests the clipboard's text. Unless it is empty or access is denied, it arrives later as an
 * SDL_DROPTEXT event. For a button; clipboard_get_text is sufficient while handling Ctrl+V. */
void host_request_paste(void);
/* Opens the browser's file picker. The chosen file arrives later as an SDL_DROPFILE event. Returns
 * false on a desktop, which has no picker. */
bool host_open_file_picker(void);
/* Saves `length` bytes as a download named `file_name`. Returns false on a desktop. */
bool host_download_file(const char *file_name, const void *bytes, size_t length);

#endif
