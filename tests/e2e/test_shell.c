/* The application shell in the test's process: the window, the frame function and warnings. */
#include "tests/e2e/in_process_driver.h"

#include "os/clock.h"

#include <time.h>

static const char LEVEL[] = "[objects]\ngoal = 30\n";

static application *start_game_on_level(const char *level_text) {
    write_test_file("level.ini", level_text);
    return driver_start_game((game_options){.path = "level.ini", .has_quality = true});
}

static application *start_paused_game(void) {
    application *app = start_game_on_level(LEVEL);
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    driver_wait_for_screen("pause");
    return app;
}

TEST(test_frame_that_handles_a_resize_uses_the_new_size_and_redraws) {
    application *app = start_paused_game();
    assert_int_equal(subprocess_run_command("xdotool search --name Mobyrinth windowsize 700 500"),
                     0);
    time_t start_time = time(nullptr);
    int window_width = 0;
    bool is_redrawn = false;
    while (window_width != 700 && time(nullptr) - start_time < TIMEOUT_SECONDS) {
        is_redrawn = driver_is_redraw_requested_within(1);
        SDL_GetWindowSize(app->window.handle, &window_width, nullptr);
    }
    assert_true(is_redrawn);
    assert_int_equal(app_get_render_frame(app).width, 700);
    assert_int_equal(app_get_render_frame(app).height, 500);
}

TEST(test_idle_frame_returns_an_idle_time) {
    application *app = start_paused_game();
    int64_t idle_nanos = 0;
    time_t start_time = time(nullptr);
    while (idle_nanos == 0 && time(nullptr) - start_time < TIMEOUT_SECONDS) {
        idle_nanos = app_run_frame(app);
    }
    assert_between(idle_nanos, 1, NANOSECONDS_PER_SECOND / 10);
}

TEST(test_wipe_stays_closed_and_time_stops_until_the_sky_is_loaded) {
    task_set_threads_enabled(false);
    application *app = start_game_on_level(LEVEL);
    app->options.loads_synchronously = false;
    write_test_file("night.ini", "[level]\nsky = night\n[objects]\ngoal = 9\n");
    driver_push_drop_event("night.ini");
    for (int frame = 0; frame < 2 * MB_TICKS_PER_SECOND; frame++) {
        app_advance_frame(app, FRAME_NANOS); /* this call runs no task slices */
    }
    assert_string_equal(driver_get_play_screen()->view.session->description.sky, "night");
    assert_true(app_get_render_frame(app).wipe.coverage >= 1);
    assert_true(app_get_top_screen(app)->active_seconds < 0.1F);
    driver_wait_for_screen("play");
    assert_string_equal(app->shell->skies.current.name, "night");
    task_set_threads_enabled(true);
}

TEST(test_screen_saver_is_inhibited_only_during_play) {
    start_paused_game();
    assert_true(SDL_IsScreenSaverEnabled());
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    driver_wait_for_screen("play");
    assert_false(SDL_IsScreenSaverEnabled());
    driver_push_window_event(SDL_WINDOWEVENT_MINIMIZED);
    driver_run_frames(1);
    assert_true(SDL_IsScreenSaverEnabled());
}

TEST(test_alt_enter_toggles_full_screen_without_activating_the_menu) {
    application *app = driver_start_game((game_options){});
    for (int expected = 1; expected >= 0; expected--) {
        SDL_Keysym keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, .mod = KMOD_LALT};
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = keysym}});
        driver_push_key_event(SDL_SCANCODE_RETURN, false);
        driver_run_frames(1);
        assert_int_equal(app->settings.values[SETTING_FULL_SCREEN], expected);
        assert_screen(app, "title");
        assert_false(app_is_screen_change_pending(app));
    }
}

TEST(test_ambiguous_comment_shows_a_warning_for_a_file_and_a_pack_level) {
    write_test_file("pack/a.ini", "[objects]\ngoal = 9\nnail = 6 ; 8\n");
    start_game_on_level("[objects]\nnail = 6; fire = 8\ngoal = 9\n");
    assert_true(driver_has_notification("level.ini:2:"));
    assert_true(driver_has_notification("fire = 8"));
    driver_push_drop_event("pack");
    driver_wait_for_screen("select");
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_wait_for_screen("play");
    assert_true(driver_has_notification("a.ini:3:"));
}

TEST(test_unknown_sky_warning_suggests_the_nearest_name) {
    start_game_on_level("[level]\nsky = nite\n[objects]\ngoal = 9\n");
    assert_true(driver_has_notification("did you mean \"night\"?"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_frame_that_handles_a_resize_uses_the_new_size_and_redraws),
        DRIVER_TEST(test_idle_frame_returns_an_idle_time),
        DRIVER_TEST(test_wipe_stays_closed_and_time_stops_until_the_sky_is_loaded),
        DRIVER_TEST(test_screen_saver_is_inhibited_only_during_play),
        DRIVER_TEST(test_alt_enter_toggles_full_screen_without_activating_the_menu),
        DRIVER_TEST(test_ambiguous_comment_shows_a_warning_for_a_file_and_a_pack_level),
        DRIVER_TEST(test_unknown_sky_warning_suggests_the_nearest_name),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
