/* Tests the editor in subprocesses: signals, two instances, and X11 keyboard layouts. */
#include "os/clock.h"
#include "os/file_status.h"
#include "tests/e2e/process_driver.h"

#include <signal.h>
#include <string.h>

#define FIRST_COPY "data/mobyrinth/recovery/1.ini"
#define SECOND_COPY "data/mobyrinth/recovery/2.ini"
enum { POLLS_PER_SECOND = 50 };

static subprocess first_game, second_game;

static int tear_down(void **fixture) {
    subprocess_kill(&first_game);
    subprocess_kill(&second_game);
    return temp_directory_leave(fixture);
}

static void wait_for_line(subprocess *game, const char *prefix) {
    while (subprocess_read_line(game)) {
        if (strncmp(game->line, prefix, strlen(prefix)) == 0) {
            return;
        }
    }
    fail_msg("the game exited before printing \"%s\"", prefix);
}

/* Starts `game` and waits for its first frame. Returns whether it offers a recovery copy. */
static bool start_game(subprocess *game, const char *arguments) {
    *game = subprocess_start(
        FORMAT("exec \"$GAME\" --trace --quality low --size 320x240 %s", arguments));
    bool has_offer = false;
    while (subprocess_read_line(game) && strcmp(game->line, "drawn") != 0) {
        has_offer |= strcmp(game->line, "screen editor recovery") == 0;
    }
    assert_string_equal(game->line, "drawn");
    return has_offer;
}

/* Keeps xdotool's default delay, because SDL interprets two presses of a key within 2 ms as
 * auto-repeat. */
static void press_keys(subprocess *game, const char *keys, const char *expected_prefix) {
    process_run_xdotool(FORMAT("key %s", keys));
    wait_for_line(game, expected_prefix);
}

static void wait_for_file_text(const char *path, const char *text) {
    for (int poll = 0; poll < TIMEOUT_SECONDS * POLLS_PER_SECOND; poll++) {
        if (path_exists(path) && strstr(read_test_file(path), text)) {
            return;
        }
        clock_sleep_nanos(NANOSECONDS_PER_SECOND / POLLS_PER_SECOND);
    }
    fail_msg("%s did not contain \"%s\" within the timeout", path, text);
}

TEST(test_termination_signal_exits_without_prompt_or_loss) {
    static const int SIGNALS[] = {SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        assert_false(start_game(&first_game, "--edit a.ini"));
        press_keys(&first_game, "Right Return Right Return", "editor objects 2");
        kill(first_game.id, SIGNALS[i]);
        assert_int_equal(subprocess_wait_for_exit(&first_game), 0);
        assert_contains(read_test_file(FIRST_COPY), "goal = 1 2\n");
        assert_false(path_exists("a.ini"));
        assert_int_equal(subprocess_run_command("rm " FIRST_COPY), 0);
    }
}

TEST(test_killed_instance_is_recovered_and_running_instance_is_not) {
    start_game(&first_game, "--edit a.ini");
    press_keys(&first_game, "Right Return", "editor objects 1");
    wait_for_file_text(FIRST_COPY, "goal = 1\n");
    assert_false(start_game(&second_game, "--edit a.ini"));
    press_keys(&second_game, "Left Return", "editor objects 1");
    wait_for_file_text(SECOND_COPY, "goal = 95\n");
    kill(second_game.id, SIGKILL);
    subprocess_wait_for_exit(&second_game);

    assert_true(start_game(&second_game, ""));
    press_keys(&second_game, "Return", "editor objects 1 unsaved");
    press_keys(&second_game, "ctrl+s", "editor objects 1 saved");
    kill(second_game.id, SIGTERM);
    assert_int_equal(subprocess_wait_for_exit(&second_game), 0);
    assert_contains(read_test_file("a.ini"), "goal = 95\n");
    assert_false(path_exists(SECOND_COPY));
    assert_contains(read_test_file(FIRST_COPY), "goal = 1\n");
}

/* xdotool takes X keycodes here: 37 is Ctrl, 66 Caps Lock, and 38, 39, 42, 52, 54, 55 and 29 are
 * the keys that a US layout labels A, S, G, Z, C, V and Y. */
TEST(test_shortcuts_work_with_russian_layout_and_swapped_escape) {
    start_game(&first_game, "--edit a.ini");
    assert_int_equal(subprocess_run_command("setxkbmap ru -option caps:swapescape"), 0);
    press_keys(&first_game, "Right Return", "editor objects 1");
    press_keys(&first_game, "37+52", "editor objects 0");
    press_keys(&first_game, "37+29", "editor objects 1");
    press_keys(&first_game, "42 66", "screen editor menu");
    press_keys(&first_game, "Return", "typing");
    press_keys(&first_game, "38 37+38 37+54 Tab", "typing");
    press_keys(&first_game, "37+55 66 66", "editor objects 1 unsaved");
    press_keys(&first_game, "37+39", "editor objects 1 saved");
    assert_contains(read_test_file("a.ini"), "name = ф\ntip = ф\n");
    assert_contains(read_test_file("a.ini"), "[ghosts]\ngoal = 1\n");
}

#define SUBPROCESS_TEST(name) cmocka_unit_test_setup_teardown(name, temp_directory_enter, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SUBPROCESS_TEST(test_termination_signal_exits_without_prompt_or_loss),
        SUBPROCESS_TEST(test_killed_instance_is_recovered_and_running_instance_is_not),
        SUBPROCESS_TEST(test_shortcuts_work_with_russian_layout_and_swapped_escape),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
