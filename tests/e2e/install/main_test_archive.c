/* Tests an unpacked archive through its programs. The argument selects the tests: x11, wayland or
 * windows. check_archives.sh sets RELEASE to the archive's directory, LAUNCHER to the command that
 * runs its programs, and USER_DIRECTORY to where they save. $GAME and $CLI are the native build. */
#include "tests/e2e/process_driver.h"

#include "os/environment.h"
#include "os/file_status.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "--size 320x240 "
#define FIRST_REPLAY "\"$RELEASE\"/data/replays/1-*/1-*.replay"
static const char NEAR_LEVEL[] = "[objects]\nnail = 0\ngoal = 30\n";

static const char *executable_suffix = "";
static subprocess compositor;

/* Returns the shell command that runs `program` of the archive. */
static string_buffer format_command(const char *program, const char *arguments) {
    return string_buffer_format("%s \"$RELEASE/%s%s\" %s", environment_get_variable("LAUNCHER"),
                                program, executable_suffix, arguments);
}

static const char *assert_exit_status(int expected_status, const char *command) {
    int status = subprocess_run_command(command);
    if (status != expected_status) {
        fail_msg("%s exited with %d:\n%s", command, status, subprocess_get_last_output());
    }
    return subprocess_get_last_output();
}

static const char *run_cli(const char *arguments) {
    return assert_exit_status(0, format_command("mobyrinth-cli", arguments).text);
}

static void start_game(const char *arguments) {
    process_start_command(
        format_command("mobyrinth", FORMAT("--trace --quality low %s", arguments)).text);
}

/* wine delivers SIGINT as Ctrl+C. */
static void stop_game(void) {
    process_send_signal(SIGINT);
    process_wait_for_exit();
}

static int set_up(void **fixture) {
    return temp_directory_enter(fixture) || subprocess_run_command("rm -rf \"$USER_DIRECTORY\"");
}

static int tear_down(void **fixture) {
    subprocess_kill(&compositor);
    unsetenv("WAYLAND_DISPLAY");
    return subprocess_run_command("setxkbmap us") | process_tear_down(fixture);
}

#define ARCHIVE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void assert_first_level_is_won(void) {
    process_wait_for_line("focus Play");
    if (strcmp(process_press_key("Return", "focus 1-"), "1 won") != 0) {
        process_press_key("Left", "focus 1-1 won");
    }
    stop_game();
}

/* Asserts that a win is saved. The callback `start` launches the archive's game with
 * `arguments`. */
static void assert_win_is_saved(void (*start)(const char *arguments)) {
    start(SMALL);
    process_wait_for_line("drawn");
    process_press_key("Return", "focus 1-1 open");
    process_press_key("Return", "screen play");
    process_wait_for_idle_position();
    process_win_by_hints();
    process_wait_for_line("screen win");
    stop_game();
    start(SMALL);
    assert_first_level_is_won();
}

TEST(test_win_survives_a_restart_and_opens_in_the_native_build) {
    assert_win_is_saved(start_game);
    assert_exit_status(0, "mkdir -p data && cp -R \"$USER_DIRECTORY\" data/mobyrinth && "
                          "\"$CLI\" verify data/mobyrinth/replays && "
                          "! grep -r \"$(printf '\\r')\" data/mobyrinth");
    process_start_game(SMALL);
    assert_first_level_is_won();
}

static void start_game_without_x11(const char *arguments) {
    string_buffer command =
        format_command("mobyrinth", FORMAT("--trace --quality low %s", arguments));
    process_start_command(FORMAT("env -u DISPLAY %s", command.text));
}

/* The compositor is a window of the X server, so that it receives xdotool's key presses. */
TEST(test_win_survives_a_restart_on_wayland) {
    compositor = subprocess_start(
        "XDG_RUNTIME_DIR=$PWD exec weston --backend=x11-backend.so --shell=kiosk-shell.so "
        "--use-pixman --socket=wayland-test --no-config --width=640 --height=480 --log=weston.log");
    assert_exit_status(0, "until grep -qs kiosk-shell weston.log; do sleep 0.1; done; "
                          "xdotool windowfocus $(sed -n 's/.*window id //p' weston.log)");
    setenv("WAYLAND_DISPLAY", "wayland-test", 1);
    assert_win_is_saved(start_game_without_x11);
}

TEST(test_screenshot_matches_that_of_the_native_build) {
    static const char OPTIONS[] = "run.replay --tick 70 --size 480x270 --quality low --lang ja";
    assert_exit_status(0, "cp " FIRST_REPLAY " run.replay");
    assert_exit_status(
        0, format_command("mobyrinth", FORMAT("%s --screenshot 画面.png", OPTIONS)).text);
    assert_exit_status(0, FORMAT("\"$GAME\" %s --screenshot native.png", OPTIONS));
    assert_exit_status(0,
                       "[ $(compare -metric AE -fuzz 5% 画面.png native.png null: 2>&1) -lt 500 ]");
}

TEST(test_quitting_mid_level_with_azerty_leaves_a_playable_replay) {
    write_test_file("面.ini", NEAR_LEVEL);
    assert_exit_status(0, "setxkbmap fr");
    start_game(SMALL "--record 記録.replay 面.ini");
    process_wait_for_line("drawn");
    process_wait_for_idle_position();
    process_press_key("52", "event lift"); /* 52 is the X keycode of the Z position */
    stop_game();
    assert_exit_status(0, "\"$CLI\" verify 記録.replay --level 面.ini");
}

TEST(test_saved_4k_window_is_fitted_to_the_screen) {
    write_test_file(FORMAT("%s/settings.ini", environment_get_variable("USER_DIRECTORY")),
                    "[settings]\nwidth = 3840\nheight = 2160\n");
    start_game("");
    process_wait_for_line("drawn");
    assert_exit_status(0,
                       "eval $(xdotool search --name '^Mobyrinth$' getwindowgeometry --shell) && "
                       "[ $WIDTH -gt 900 ] && [ $WIDTH -le 1024 ] && [ $HEIGHT -lt 600 ]");
    stop_game();
}

TEST(test_losing_focus_pauses) {
    write_test_file("level.ini", NEAR_LEVEL);
    start_game(SMALL "level.ini");
    process_wait_for_line("drawn");
    process_run_xdotool("search --name '^Mobyrinth$' windowfocus --sync");
    process_wait_for_idle_position();
    process_press_key("z", "event lift");
    process_run_xdotool("search --maxdepth 0 --name '' windowfocus"); /* focuses the root window */
    process_wait_for_line("screen pause");
    stop_game();
}

TEST(test_old_driver_gets_a_message) {
    string_buffer command = format_command("mobyrinth", "");
    assert_contains(assert_exit_status(1, FORMAT("MESA_GL_VERSION_OVERRIDE=2.1 %s", command.text)),
                    "needs OpenGL 3.3");
}

TEST(test_cli_output_equals_that_of_the_native_build) {
    write_test_file("面.ini",
                    "\xEF\xBB\xBF[level]\r\nname = メビウス\r\n[objects]\r\ngoal = 3\r\n");
    assert_exit_status(0, "cp " FIRST_REPLAY " run.replay");
    const char *const commands[] = {"show 面.ini", "replay --trace - < run.replay",
                                    "generate --seed 7 --throws 2"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        run_cli(FORMAT("%s > output", commands[i]));
        assert_exit_status(0, FORMAT("\"$CLI\" %s | cmp - output", commands[i]));
    }
}

TEST(test_interrupted_solve_reports_its_results) {
    assert_exit_status(0, "for i in $(seq 50); do cp -R \"$RELEASE/data/levels\" copy$i; done");
    subprocess solver = subprocess_start(
        FORMAT("exec %s", format_command("mobyrinth-cli", "solve . -j1 --json").text));
    assert_non_null(subprocess_read_line(&solver));
    assert_int_equal(kill(solver.id, SIGINT), 0);
    assert_int_equal(subprocess_wait_for_exit(&solver), 3);
}

TEST(test_long_path_with_a_drive_backslashes_and_wildcards) {
    assert_exit_status(0,
                       "name=$(printf 'ながい%.0s' $(seq 25)) && path=$name/$name/$name/$name && "
                       "mkdir -p $path && cp -R \"$RELEASE/data/replays\"/1-*/[12]-* $path");
    assert_contains(run_cli("verify \"Z:$(echo \"$PWD\" | tr / '\\\\')\"'\\*\\*\\*\\*\\*.REPLAY'"),
                    "2 of 2");
}

static void set_dots_per_inch(int dots_per_inch) {
    assert_exit_status(
        0, FORMAT("%s reg add 'HKCU\\Control Panel\\Desktop' /v LogPixels /t REG_DWORD /d %d /f",
                  environment_get_variable("LAUNCHER"), dots_per_inch));
}

/* wine does not scale windows, so the size doubles only if the game renders at twice the
 * resolution. */
TEST(test_window_has_twice_the_pixels_at_200_percent) {
    set_dots_per_inch(192);
    start_game(SMALL);
    process_wait_for_line("drawn");
    set_dots_per_inch(96);
    assert_contains(assert_exit_status(0, "xdotool search --name '^Mobyrinth$' getwindowgeometry"),
                    "640x480");
    stop_game();
}

int main(int argument_count, char **arguments) {
    const struct CMUnitTest common_tests[] = {
        ARCHIVE_TEST(test_win_survives_a_restart_and_opens_in_the_native_build),
        ARCHIVE_TEST(test_screenshot_matches_that_of_the_native_build),
        ARCHIVE_TEST(test_saved_4k_window_is_fitted_to_the_screen),
        ARCHIVE_TEST(test_losing_focus_pauses),
        ARCHIVE_TEST(test_quitting_mid_level_with_azerty_leaves_a_playable_replay),
        ARCHIVE_TEST(test_old_driver_gets_a_message),
        ARCHIVE_TEST(test_cli_output_equals_that_of_the_native_build),
        ARCHIVE_TEST(test_interrupted_solve_reports_its_results),
    };
    const struct CMUnitTest wayland_tests[] = {
        ARCHIVE_TEST(test_win_survives_a_restart_on_wayland),
    };
    const struct CMUnitTest windows_tests[] = {
        ARCHIVE_TEST(test_long_path_with_a_drive_backslashes_and_wildcards),
        ARCHIVE_TEST(test_window_has_twice_the_pixels_at_200_percent),
    };
    const char *platform = argument_count > 1 ? arguments[1] : "";
    bool is_windows = strcmp(platform, "windows") == 0;
    executable_suffix = is_windows ? ".exe" : "";
    if (display_start_server(nullptr) != 0) {
        return EXIT_FAILURE;
    }
    unsetenv("SDL_VIDEODRIVER"); /* the game must select the video driver itself */
    unsetenv("SDL_AUDIODRIVER");
    int failure_count = strcmp(platform, "wayland") == 0
                            ? cmocka_run_group_tests(wayland_tests, nullptr, nullptr)
                            : cmocka_run_group_tests(common_tests, nullptr, nullptr);
    failure_count += is_windows ? cmocka_run_group_tests(windows_tests, nullptr, nullptr) : 0;
    display_stop_server(nullptr);
    return failure_count ? EXIT_FAILURE : EXIT_SUCCESS;
}
