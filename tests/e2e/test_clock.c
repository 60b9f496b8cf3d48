/* Tests the conditions under which the simulation clock advances or is paused. */
#include "tests/e2e/in_process_driver.h"

#define TAP(key) driver_tap_key(SDL_SCANCODE_##key)

static const char LEVEL[] = "[level]\nswitch_seconds = 4\n[objects]\nswitch = 95\nnail = 3\n"
                            "box = 47 51\nufo = 80\n[ghosts]\ngoal = 49\n";

static application *app;

static const mb_state *get_state(void) {
    return &driver_get_play_screen()->view.session->history.state;
}

/* Runs `frame_count` frames, and returns the number of ticks that were played. */
static int64_t count_ticks_in_frames(int frame_count) {
    int64_t tick = get_state()->tick;
    driver_run_frames(frame_count);
    return get_state()->tick - tick;
}

static void open_level(const char *settings_text) {
    write_test_file("level.ini", LEVEL);
    write_test_file("player/settings.ini", settings_text);
    app = driver_start_game((game_options){.path = "level.ini"});
}

TEST(test_clock_waits_for_the_first_input_and_after_a_retry) {
    open_level("[settings]\n");
    assert_int_equal(count_ticks_in_frames((SCENE_OPENING_SECONDS + 2) * MB_TICKS_PER_SECOND), 0);
    TAP(RIGHT);
    assert_int_equal(count_ticks_in_frames(30), 30);
    TAP(R);
    assert_int_equal(count_ticks_in_frames(30), 0);
    assert_int_equal(get_state()->tick, 0);
}

TEST(test_skipping_the_opening_does_not_start_the_clock) {
    open_level("[settings]\n");
    TAP(Z);
    assert_int_equal(count_ticks_in_frames(30), 0);
}

TEST(test_clock_waits_during_the_overview_and_a_hint) {
    open_level("[settings]\n");
    TAP(X);
    TAP(RIGHT);
    driver_push_key_event(SDL_SCANCODE_TAB, true);
    assert_int_equal(count_ticks_in_frames(30), 0);
    driver_push_key_event(SDL_SCANCODE_TAB, false);
    assert_int_equal(count_ticks_in_frames(30), 30);
    TAP(H);
    driver_wait_for_hint_system();
    assert_int_equal(count_ticks_in_frames(30), 0);
}

static void press_switch(void) {
    driver_push_key_event(SDL_SCANCODE_LEFT, true);
    driver_run_frames(MB_SLOT_UNITS / MB_WALK_UNITS);
    driver_push_key_event(SDL_SCANCODE_LEFT, false);
    TAP(Z);
}

TEST(test_switch_look_does_not_use_the_switch_time) {
    open_level("[settings]\n");
    TAP(X);
    press_switch();
    assert_int_equal(mb_state_switch_left(get_state()), 4 * MB_TICKS_PER_SECOND - 1);
    assert_int_equal(count_ticks_in_frames(SCENE_SWITCH_LOOK_TICKS), 0);
    assert_int_equal(count_ticks_in_frames(30), 30);
    TAP(R);
    press_switch();
    TAP(RIGHT);
    assert_int_equal(count_ticks_in_frames(30), 30);
}

TEST(test_turn_based_clock_runs_only_while_moving_acting_or_waiting) {
    open_level("[settings]\nturn_based = on\n");
    TAP(X);
    driver_push_key_event(SDL_SCANCODE_RIGHT, true);
    assert_int_equal(count_ticks_in_frames(37), 37);
    driver_push_key_event(SDL_SCANCODE_RIGHT, false);
    driver_push_key_event(SDL_SCANCODE_LSHIFT, true);
    assert_int_equal(count_ticks_in_frames(30), 0);
    driver_push_key_event(SDL_SCANCODE_Z, true);
    assert_int_equal(count_ticks_in_frames(2 * MB_LIFT_TICKS), MB_LIFT_TICKS);
    driver_push_key_event(SDL_SCANCODE_DOWN, true);
    assert_int_equal(count_ticks_in_frames(20), 20);
    driver_push_key_event(SDL_SCANCODE_DOWN, false);
    assert_int_equal(count_ticks_in_frames(20), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_clock_waits_for_the_first_input_and_after_a_retry),
        DRIVER_TEST(test_skipping_the_opening_does_not_start_the_clock),
        DRIVER_TEST(test_clock_waits_during_the_overview_and_a_hint),
        DRIVER_TEST(test_switch_look_does_not_use_the_switch_time),
        DRIVER_TEST(test_turn_based_clock_runs_only_while_moving_acting_or_waiting),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
