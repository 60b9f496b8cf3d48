/* Tests the game executable under Xvfb with X11 key events. */
#include "tests/e2e/process_driver.h"

#include <stdlib.h>
#include <string.h>

#define SMALL "--size 320x240 "
enum { WALL = 60 * MB_SLOT_UNITS, REACH = 110 };

static const char OWN_LEVEL[] =
    "[objects]\nnail = 38\nwater = 20\npadlock = 58\ngoal = 76\nbox = 83\n";

TEST(test_won_level_is_recorded_and_verifies) {
    write_test_file("own.ini", OWN_LEVEL);
    process_start_game(SMALL "--record run.replay own.ini");
    process_wait_for_line("man tick 0");
    process_walk_to_position(38 * MB_SLOT_UNITS, REACH, WALL);
    process_press_key("z", "event lift");
    process_walk_to_position(35 * MB_SLOT_UNITS, MB_SLOT_UNITS, WALL);
    process_press_key("space", "event clear");
    process_run_xdotool("keydown Shift_L Left");
    process_wait_for_line("screen win");
    process_run_xdotool("keyup Shift_L Left");
    process_terminate_game();

    assert_int_equal(subprocess_run_command("\"$CLI\" verify run.replay --level own.ini"), 0);
    assert_int_equal(subprocess_run_command("\"$CLI\" replay --json run.replay"), 0);
    assert_contains(subprocess_get_last_output(), "\"result\":\"won\"");
    assert_contains(subprocess_get_last_output(), "\"throws\":1");
}

TEST(test_progress_persists_across_restart) {
    process_start_game(SMALL);
    process_wait_for_line("focus Play");
    process_press_key("Return", "focus 1-1 open");
    process_press_key("Return", "screen play");
    process_wait_for_idle_position();
    process_win_by_hints();
    process_wait_for_line("screen win");
    process_press_key("Escape", "screen select");
    process_press_key("Escape", "screen title");
    process_press_key("Escape", "focus Quit");
    process_run_xdotool("key Return");
    process_wait_for_exit();

    process_start_game(SMALL);
    process_wait_for_line("focus Play");
    if (strcmp(process_press_key("Return", "focus 1-"), "1 won") != 0) {
        process_press_key("Left", "focus 1-1 won");
    }
    process_press_key("r", "screen viewer");
    process_wait_for_line("event win");
    process_terminate_game();
    assert_int_equal(subprocess_run_command("\"$CLI\" verify data/mobyrinth/replays"), 0);
}

TEST(test_terminated_run_leaves_playable_replay) {
    write_test_file("own.ini", OWN_LEVEL);
    setenv("SDL_AUDIODRIVER", "dummy", 1); /* the default is no audio device */
    process_start_game(SMALL "--record half.replay own.ini");
    process_wait_for_line("screen play");
    process_walk_to_position(3 * MB_SLOT_UNITS, MB_SLOT_UNITS, WALL);
    int position = process_wait_for_idle_position();
    process_terminate_game();
    assert_int_equal(subprocess_run_command("\"$CLI\" replay --json half.replay"), 0);
    assert_contains(subprocess_get_last_output(), FORMAT("\"position\":%d", position));
}

static int restore_us_layout(void **state) {
    return subprocess_run_command("setxkbmap -option '' us") | process_tear_down(state);
}

TEST(test_russian_layout_with_swapped_escape_lifts_and_pauses) {
    write_test_file("near.ini", "[objects]\nnail = 0\ngoal = 30\n");
    assert_int_equal(subprocess_run_command("setxkbmap ru -option caps:swapescape"), 0);
    process_start_game(SMALL "near.ini");
    process_wait_for_line("man tick 0");
    process_press_key("Shift_L 52", "event lift"); /* 52 is the X keycode of the Z position */
    process_press_key("66", "screen pause"); /* 66 is the X keycode of the Caps Lock position */
    process_terminate_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(test_russian_layout_with_swapped_escape_lifts_and_pauses,
                                        temp_directory_enter, restore_us_layout),
        PROCESS_TEST(test_won_level_is_recorded_and_verifies),
        PROCESS_TEST(test_progress_persists_across_restart),
        PROCESS_TEST(test_terminated_run_leaves_playable_replay),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
