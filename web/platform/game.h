/* The functions that the page calls; web/src/game_module.ts declares them in TypeScript. */
#ifndef WEB_PLATFORM_GAME_H
#define WEB_PLATFORM_GAME_H

/* ---- main.c ---- */

/* Flags that game_run_frame returns. */
enum { FRAME_DRAWN = 1, FRAME_BUSY = 2, FRAME_QUIT = 4 };

int game_run_frame(void);
/* Saves all unsaved work before the page is unloaded. No frame may follow. */
void game_terminate(void);
/* No frame may run between game_handle_context_loss and the call that restores the context. */
void game_handle_context_loss(void);
bool game_restore_context(void);
void game_store_full_screen(bool is_full_screen);

/* ---- window.c ---- */

/* Reads page_get_width and page_get_height again. */
void game_update_size(void);
void game_set_pointer_inside(bool is_inside);

/* ---- events.c: each pushes SDL events ---- */

/* `scancode` is a USB usage id. `modifiers` has key_modifier flags. */
void game_push_key(int scancode, bool is_down, bool is_repeat, unsigned modifiers);
/* Records that the active layout types `code_point` with the unshifted key `scancode`. */
void game_set_key_label(int scancode, int code_point);
void game_push_text(const char *text);
void game_push_composition(const char *text);
/* `x` and `y` are in CSS pixels. `buttons` is an SDL_BUTTON mask. Pushes a motion event, and a
 * button event for each bit of `buttons` that has changed. */
void game_push_pointer(int x, int y, unsigned buttons, bool is_touch);
void game_push_wheel(int steps);
void game_push_focus(bool has_focus);
/* `content` is a path if `is_file`, and text otherwise. */
void game_push_drop(const char *content, bool is_file);
/* Makes the next frame redraw. */
void game_push_expose(void);

/* ---- audio_device.c ---- */

enum { AUDIO_BLOCK_FRAMES = 1024 };

/* Returns the next AUDIO_BLOCK_FRAMES interleaved stereo frames, valid until the next call. */
const float *game_render_audio(void);

#endif
