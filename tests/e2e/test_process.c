/* Tests the game as a process: signals, the environment, --record and running without threads. */
#include "tests/e2e/process_driver.h"

#include "os/file_status.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "--size 320x240 "
enum { MAX_HINT_REQUESTS = 50 };

static void assert_replay_result(const char *path, const char *expected_json) {
    assert_int_equal(subprocess_run_command(FORMAT("\"$CLI\" replay --json %s", path)), 0);
    assert_contains(subprocess_get_last_output(), expected_json);
}

static void walk_right_until_win(void) {
    process_run_xdotool("keydown Right");
    process_wait_for_line("screen win");
    process_run_xdotool("keyup Right");
}

/* Moves the player, pauses, switches the language without leaving the dialog, and sends the signal.
 */
static void assert_signal_saves_state(int signal_number, bool is_hidden) {
    write_test_file("level.ini", "[objects]\ngoal = 30\n");
    process_start_game(SMALL "--record run.replay level.ini");
    process_wait_for_line("drawn");
    process_walk_to_position(2 * MB_SLOT_UNITS, MB_SLOT_UNITS, 30 * MB_SLOT_UNITS);
    int position = process_wait_for_idle_position();
    process_press_key("Escape", "screen pause");
    process_press_key("Down Right Return", "screen settings");
    process_press_key("Left", "focus 言語");
    if (is_hidden) {
        process_run_xdotool("search --name Mobyrinth windowunmap --sync");
    }
    process_send_signal(signal_number);
    process_wait_for_exit();
    assert_replay_result("run.replay", FORMAT("\"position\":%d", position));
    assert_contains(read_test_file("data/mobyrinth/settings.ini"), "language = ja");
}

TEST(test_sigterm_saves_the_recording_and_settings_while_hidden) {
    assert_signal_saves_state(SIGTERM, true);
}

TEST(test_sighup_saves_the_recording_and_settings_while_idle) {
    assert_signal_saves_state(SIGHUP, false);
}

TEST(test_sigint_saves_the_recording_and_settings_while_idle) {
    assert_signal_saves_state(SIGINT, false);
}

TEST(test_recorded_win_survives_the_next_level_and_a_later_run) {
    write_test_file("pack/1.ini", "[objects]\ngoal = 2\n");
    write_test_file("pack/2.ini", "[objects]\ngoal = 30\n");
    process_start_game(SMALL "--record run.replay pack");
    process_wait_for_line("drawn");
    process_press_key("Return", "screen play");
    walk_right_until_win();
    process_press_key("Return", "screen play");
    process_press_key("Escape", "screen pause");
    process_terminate_game();
    assert_replay_result("run.replay", "\"result\":\"won\"");
    assert_false(path_exists("run.replay.bak"));

    process_start_game(SMALL "--record run.replay pack/2.ini");
    process_wait_for_line("drawn");
    process_walk_to_position(2 * MB_SLOT_UNITS, MB_SLOT_UNITS, 30 * MB_SLOT_UNITS);
    int position = process_wait_for_idle_position();
    process_terminate_game();
    assert_contains(subprocess_get_last_output(), "run.replay.bak");
    assert_replay_result("run.replay.bak", "\"result\":\"won\"");
    assert_replay_result("run.replay", FORMAT("\"position\":%d", position));
}

TEST(test_empty_or_relative_xdg_data_home_selects_the_default_directory) {
    static const char *const VALUES[] = {"", "relative"};
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        process_start_game_with_environment(
            FORMAT("HOME=\"$PWD\"/home%d XDG_DATA_HOME=%s", i, VALUES[i]), SMALL);
        process_wait_for_line("drawn");
        process_terminate_game();
        assert_true(path_is_directory(FORMAT("home%d/.local/share/mobyrinth", i)));
    }
    assert_false(path_exists("relative"));
}

TEST(test_lc_all_overrides_lang) {
    process_start_game_with_environment("LANG=en_US.UTF-8 LC_ALL=ja_JP.UTF-8", SMALL);
    assert_true((unsigned char)*process_wait_for_line("focus ") > 0x7f);
    process_terminate_game();
}

TEST(test_generator_hints_loading_and_editor_work_without_threads) {
    process_start_game_with_environment("MOBYRINTH_THREADS=0 SDL_AUDIODRIVER=dummy",
                                        SMALL "--seed 407 --throws 1");
    process_wait_for_line("screen play");
    process_wait_for_idle_position();
    bool is_won = false;
    for (int request = 0; request < MAX_HINT_REQUESTS && !is_won; request++) {
        is_won = strcmp(process_press_key("h", "hint "), "showing") == 0 &&
                 strcmp(process_wait_for_line("hint "), "won") == 0;
    }
    assert_true(is_won);
    process_wait_for_line("screen win");
    process_press_key("Escape", "focus Play");
    process_press_key("Return", "focus 1-1");
    process_press_key("Return", "screen play");
    process_terminate_game();

    write_test_file("level.ini", "[objects]\nnail = 6\nbox = 54\ngoal = 58\nflame = 62\n");
    process_start_game_with_environment("MOBYRINTH_THREADS=0", SMALL "--edit level.ini");
    assert_contains(process_wait_for_line("editor objects 4 saved: Par"), "1");
    process_terminate_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROCESS_TEST(test_sigterm_saves_the_recording_and_settings_while_hidden),
        PROCESS_TEST(test_sighup_saves_the_recording_and_settings_while_idle),
        PROCESS_TEST(test_sigint_saves_the_recording_and_settings_while_idle),
        PROCESS_TEST(test_recorded_win_survives_the_next_level_and_a_later_run),
        PROCESS_TEST(test_empty_or_relative_xdg_data_home_selects_the_default_directory),
        PROCESS_TEST(test_lc_all_overrides_lang),
        PROCESS_TEST(test_generator_hints_loading_and_editor_work_without_threads),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
