/* Tests the game under Xvfb with only a virtual pad for input. */
#include "tests/e2e/in_process_driver.h"

#define TAP(button) driver_tap_pad_button(SDL_CONTROLLER_BUTTON_##button)
#define STICK SDL_CONTROLLER_AXIS_LEFTX

static const char LEVEL[] =
    "[level]\npar = 1\n[objects]\nnail = 6\nbox = 54\ngoal = %d\nbox = 66\n";
enum { LEVELS = 4, MAX_WALK_FRAMES = 600, MAX_MENU_ROWS = 50 };

static application *open_campaign(void) {
    for (int level = 0; level < LEVELS; level++) {
        write_test_file(FORMAT("levels/1-morning/%d.ini", level), FORMAT(LEVEL, 58 + level));
    }
    application *app = driver_start_game((game_options){});
    driver_connect_pad();
    return app;
}

static const mb_state *get_state(void) {
    return &driver_get_play_screen()->view.session->history.state;
}

static void start_level(void) {
    TAP(A);
    driver_wait_for_screen("play");
    assert_int_equal(get_state()->tick, 0);
    TAP(B);
}

static void win_level(application *app) {
    driver_set_pad_axis(STICK, 100);
    for (int frame = 0; get_state()->position < 6 * MB_SLOT_UNITS; frame++) {
        assert_true(frame < MAX_WALK_FRAMES);
        driver_run_frames(1);
    }
    driver_set_pad_axis(STICK, 0);
    TAP(A);
    driver_run_frames(MB_LIFT_TICKS - INPUT_BUFFER_TICKS / 2);
    TAP(A);
    driver_set_pad_axis(STICK, 100);
    driver_wait_for_screen("win");
    driver_set_pad_axis(STICK, 0);
    assert_int_equal(app->input.active_device, DEVICE_PAD);
}

TEST(test_pad_completes_campaign_and_progress_persists) {
    application *app = open_campaign();
    TAP(A);
    driver_wait_for_screen("select");
    TAP(DPAD_DOWN);
    assert_string_equal(app->ui.focus_name, "1-4 locked");
    TAP(A);
    driver_run_frames(60);
    assert_screen(app, "select");
    TAP(DPAD_UP);
    for (int level = 0; level < LEVELS; level++) {
        start_level();
        win_level(app);
    }
    TAP(A);
    driver_wait_for_screen("ending");
    TAP(A);
    driver_wait_for_screen("title");
    TAP(B);
    TAP(A);
    assert_true(app_is_quitting(app));
    driver_stop_game();

    app = open_campaign();
    TAP(A);
    driver_wait_for_screen("select");
    TAP(DPAD_DOWN);
    assert_string_equal(app->ui.focus_name, "1-4 won");
    TAP(Y);
    driver_wait_for_screen("viewer");
}

static void check_drift_and_unplugging(application *app) {
    driver_set_pad_axis(STICK, 10);
    driver_run_frames(30);
    assert_int_equal(get_state()->position, 0);
    driver_set_pad_axis(STICK, 100);
    driver_run_frames(5);
    driver_disconnect_pad();
    driver_run_frames(30);
    assert_screen(app, "pause");
    int position = get_state()->position;
    assert_between(position, MB_WALK_UNITS, 5 * MB_WALK_UNITS);

    driver_connect_pad();
    TAP(START);
    driver_run_frames(10);
    assert_screen(app, "play");
    assert_int_equal(get_state()->position, position);
    TAP(DPAD_RIGHT);
    assert_int_equal(get_state()->position, position + MB_WALK_UNITS);
}

static void check_triggers(void) {
    driver_run_frames(100);
    int64_t tick = get_state()->tick;
    driver_set_pad_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 100);
    driver_run_frames(10);
    driver_set_pad_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    driver_run_frames(10);
    assert_between(tick - get_state()->tick, 20, 30);
    driver_set_pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    driver_run_frames(40);
    driver_set_pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    assert_int_equal(get_state()->tick, tick);
}

static void check_rebinding(application *app) {
    TAP(START);
    TAP(DPAD_DOWN);
    TAP(DPAD_RIGHT);
    TAP(A);
    assert_screen(app, "settings");
    TAP(LEFTSHOULDER);
    for (int row = 0; strncmp(app->ui.focus_name, "left", strlen("left")) != 0; row++) {
        assert_true(row < MAX_MENU_ROWS);
        TAP(DPAD_DOWN);
    }
    TAP(A);
    TAP(LEFTSTICK);
    TAP(B);
    TAP(B);
    assert_contains(read_test_file("player/settings.ini"), "leftstick");
    int position = get_state()->position;
    TAP(LEFTSTICK);
    assert_int_equal(get_state()->position, position - MB_WALK_UNITS);
}

TEST(test_pad_dead_zone_hotplug_triggers_and_rebinding) {
    application *app = open_campaign();
    TAP(A);
    driver_wait_for_screen("select");
    start_level();
    assert_string_equal(app_make_action_prompt(app, ACTION_ACT, nullptr).glyph.text, "A");
    check_drift_and_unplugging(app);
    check_triggers();
    check_rebinding(app);
    driver_tap_key(SDL_SCANCODE_RIGHT);
    assert_string_equal(app_make_action_prompt(app, ACTION_ACT, nullptr).glyph.text, "Z");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_pad_completes_campaign_and_progress_persists),
        DRIVER_TEST(test_pad_dead_zone_hotplug_triggers_and_rebinding),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
