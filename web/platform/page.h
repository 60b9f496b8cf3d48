/* The page's services, which web/src/page_imports.ts implements. A function with a `capacity`
 * writes a NUL-terminated UTF-8 string of at most that many bytes to `text`. */
#ifndef WEB_PLATFORM_PAGE_H
#define WEB_PLATFORM_PAGE_H

#include <stddef.h>

bool page_has_float_targets(void);
/* The canvas's size in device pixels, and the device pixels per CSS pixel. */
int page_get_width(void);
int page_get_height(void);
float page_get_pixel_ratio(void);
bool page_is_visible(void);
bool page_is_touch_primary(void);
void page_set_full_screen(bool is_full_screen);
void page_set_wake_lock(bool is_requested);

/* Returns true once the player has pressed a key or a pointer, after which audio may play. */
bool page_has_user_gesture(void);
/* page_open_audio makes the page call game_render_audio, until the audio is closed. */
bool page_open_audio(int sample_rate);
void page_close_audio(void);

void page_set_text_entry(bool is_enabled);
/* `x`, `y` and `height` are in CSS pixels. */
void page_set_caret(float x, float y, float height);
void page_set_clipboard(const char *text);
/* Copies the text of the last paste event. */
void page_get_clipboard(char *text, size_t capacity);
void page_request_paste(void);

void page_get_link_base(char *text, size_t capacity);
void page_open_file_picker(void);
void page_download_file(const char *file_name, const void *bytes, size_t length);

#endif
