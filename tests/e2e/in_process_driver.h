/* Runs the game in the test's process, in an X11 window, with simulated time. Frames are rendered
 * only for screenshots. Requires display_start_server. */
#ifndef TESTS_E2E_IN_PROCESS_DRIVER_H
#define TESTS_E2E_IN_PROCESS_DRIVER_H

#include "frontend-gl/app/app_private.h"
#include "frontend-gl/screens/play/play.h"
#include "tests/e2e/subprocess.h"

#define FRAME_NANOS (NANOSECONDS_PER_SECOND / MB_TICKS_PER_SECOND + 1)

int driver_tear_down(void **fixture);
#define DRIVER_TEST(name)                                                                          \
    cmocka_unit_test_setup_teardown(name, temp_directory_enter, driver_tear_down)

/* The user directory is ./player. If ./levels exists, it replaces the campaign. */
application *driver_start_game(game_options options);
void driver_stop_game(void);

/* Advances `frame_count` frames of one tick each. */
void driver_run_frames(int frame_count);
/* Runs `frame_count` frames and returns whether any of them requested a redraw. */
bool driver_is_redraw_requested_within(int frame_count);
/* Returns true if a visible notification contains `substring`. */
bool driver_has_notification(const char *substring);
/* Runs frames until `screen_name` is the top screen and the wipe has finished. */
void driver_wait_for_screen(const char *screen_name);
#define assert_screen(app, expected)                                                               \
    assert_string_equal(app_get_top_screen(app)->type->name, expected)
/* Returns the play screen, which must be the top screen or directly below it. */
play_screen_state *driver_get_play_screen(void);
/* Runs frames of zero duration until the hint system has no task. */
void driver_wait_for_hint_system(void);

/* The driver_push functions queue an event without running a frame. */
void driver_push_key_event(SDL_Scancode key, bool is_down);
void driver_push_window_event(SDL_WindowEventID event_id);
void driver_push_drop_event(const char *path);
/* The functions from driver_tap_key to driver_click_widget queue events and run frames. `x` and `y`
 * are in UI units. */
void driver_tap_key(SDL_Scancode key);
void driver_set_mouse_button(float x, float y, bool is_down);
void driver_click_point(float x, float y);
void driver_click_widget(int widget_index);

void driver_resize_window(int width, int height);
void driver_save_screenshot(const char *path);

/* The pad functions control a single virtual game controller. */
void driver_connect_pad(void);
void driver_disconnect_pad(void);
void driver_set_pad_axis(SDL_GameControllerAxis axis, int percent);
void driver_tap_pad_button(SDL_GameControllerButton button);

#endif
