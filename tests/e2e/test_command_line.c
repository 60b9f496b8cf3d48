#include "tests/e2e/process_driver.h"

#include "frontend-gl/assets/image.h"
#include "os/directory.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GAME "\"$GAME\" "
#define HEADLESS "env -u DISPLAY -u SDL_VIDEODRIVER " GAME
#define SMALL "--size 320x180 --quality low "
#define REPLAY "\"$ROOT\"/tests/fixtures/replay-1.replay "

static const char LEVEL[] = "[objects]\ngoal = 9\n";

static void assert_command_result(int expected_status, const char *command,
                                  const char *expected_output) {
    int actual_status = subprocess_run_command(command);
    if (actual_status != expected_status) {
        fail_msg("%s: exit status %d, expected %d:\n%s", command, actual_status, expected_status,
                 subprocess_get_last_output());
    }
    assert_contains(subprocess_get_last_output(), expected_output);
}

TEST(test_invalid_options_and_files_exit_2_with_the_cause) {
    write_test_file("level.ini", LEVEL);
    write_test_file("bad.ini", "[objects]\nhamer = 3\n");
    write_test_file("log.replay", "[inputs]\n0 = end\n");
    write_test_file("empty/notes.txt", "");
    write_test_file("text.png", LEVEL);
    write_test_file("text.replay", LEVEL);
    assert_int_equal(symlink("level.ini", "link.png"), 0);
    assert_int_equal(symlink("level.ini", "link.replay"), 0);
    static const char *const CASES[][2] = {
        {"--size 12", "WIDTHxHEIGHT"},
        {"--size 99999x99999", "WIDTHxHEIGHT"},
        {"--quality best", "low, medium or high"},
        {"--without blom", "blom"},
        {"--lang ../en", "en ja"},
        {"--tick 3", "--screenshot"},
        {"--screenshot a.png --tick -1", "whole number"},
        {"--frobnicate", "--help"},
        {"a b", "one level"},
        {"missing.ini", "missing.ini: cannot be read"},
        {"bad.ini", "bad.ini:2: unknown kind \"hamer\""},
        {"--lang ja bad.ini", "bad.ini:2: 「hamer」"},
        {"log.replay", "no level"},
        {"empty", "holds no level"},
        {"level.ini --record nowhere/run.replay", "nowhere/run.replay: cannot be saved"},
        {"level.ini --record ./level.ini", "would replace"},
        {"--record level.ini", "not a replay"},
        {"--record bad.ini", "not a replay"},
        {"level.ini --screenshot level.ini", "not a .png"},
        {"--screenshot link.png", "not a .png"},
        {"--screenshot text.png", "not a .png"},
        {"--record link.replay", "not a replay"},
        {"--record text.replay", "not a replay"},
        {"--record empty", "empty: cannot be saved"},
        {"\"$(printf 'a\\033[2J.ini')\"", "a\\x1b[2J.ini"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_command_result(2, FORMAT(GAME "%s", CASES[i][0]), CASES[i][1]);
    }
    assert_string_equal(read_test_file("level.ini"), LEVEL);
    assert_command_result(0, GAME "--help", "--screenshot");
    assert_command_result(0, GAME "--version", MB_VERSION);
}

TEST(test_external_tkl_stages_open_or_report_their_error) {
    if (!path_is_directory(FORMAT("%s/../shared/tkl", temp_directory_get_origin()))) {
        skip();
    }
    assert_command_result(2, GAME "\"$ROOT\"/../shared/tkl/stage_title.tkl", "no goal");
    assert_command_result(2, GAME "\"$ROOT\"/../shared/tkl/yuka2.tkl", "no waypoints");
    assert_command_result(2, GAME "\"$ROOT\"/../shared/tkl/stage_proto02.tkl", "unknown kind");
    assert_command_result(0, HEADLESS SMALL "--screenshot a.png \"$ROOT\"/../shared/tkl",
                          "3 files were left out");
}

TEST(test_missing_display_exits_3_with_a_message) {
    assert_command_result(3, "SDL_VIDEODRIVER=x11,offscreen env -u DISPLAY " GAME, "no display");
}

TEST(test_old_opengl_version_exits_1_with_a_message) {
    assert_command_result(1, "MESA_GL_VERSION_OVERRIDE=2.1 " GAME, "needs OpenGL 3.3");
}

TEST(test_screenshot_depends_only_on_the_command_line) {
    assert_command_result(0, HEADLESS SMALL REPLAY "--screenshot a.png --tick 60", "");
    assert_false(path_is_directory("data"));
    write_test_file("data/mobyrinth/settings.ini", "[settings]\ntext_size = 130\nlanguage = ja\n");
    assert_command_result(0,
                          "LANG=ja_JP.UTF-8 " HEADLESS SMALL REPLAY
                          "--screenshot b.png --tick 60 && cmp a.png b.png",
                          "");
    assert_command_result(
        1, HEADLESS SMALL REPLAY "--screenshot b.png --tick 70 && cmp a.png b.png", "differ");
    assert_command_result(
        1, HEADLESS SMALL REPLAY "--screenshot b.png --tick 60 --without hud && cmp a.png b.png",
        "differ");
    render_image image;
    error_info error;
    assert_true(image_load(&image, "a.png", &error));
    assert_int_equal(image.width, 320);
    assert_int_equal(image.height, 180);
    image_free(&image);
}

TEST(test_missing_sky_warns_and_unwritable_screenshot_fails) {
    write_test_file("level.ini", "[level]\nsky = ../aurora\n[objects]\ngoal = 9\n");
    assert_command_result(1, HEADLESS SMALL "level.ini --screenshot nowhere/a.png",
                          "nowhere/a.png");
    assert_contains(subprocess_get_last_output(), "aurora");
}

TEST(test_level_is_read_from_a_pipe) {
    write_test_file("level.ini", LEVEL);
    assert_command_result(0, "cat level.ini | " HEADLESS SMALL "/dev/stdin --screenshot a.png", "");
    assert_true(path_is_nonempty_file("a.png"));
}

TEST(test_benchmark_prints_one_json_object) {
    assert_command_result(0, HEADLESS SMALL REPLAY "--bench --frames 2 2>/dev/null", "");
    cJSON *report = cJSON_ParseWithOpts(subprocess_get_last_output(), nullptr, true);
    static const char *const FIELDS[] = {"frame_ms", "cpu_ms", "p99_ms", "copy_cpu_ms"};
    for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++) {
        assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(report, FIELDS[i])) > 0);
    }
    cJSON_Delete(report);
    assert_false(path_is_directory("data"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_invalid_options_and_files_exit_2_with_the_cause),
        TEMP_DIRECTORY_TEST(test_external_tkl_stages_open_or_report_their_error),
        TEMP_DIRECTORY_TEST(test_missing_display_exits_3_with_a_message),
        TEMP_DIRECTORY_TEST(test_old_opengl_version_exits_1_with_a_message),
        TEMP_DIRECTORY_TEST(test_screenshot_depends_only_on_the_command_line),
        TEMP_DIRECTORY_TEST(test_missing_sky_warns_and_unwritable_screenshot_fails),
        TEMP_DIRECTORY_TEST(test_level_is_read_from_a_pipe),
        TEMP_DIRECTORY_TEST(test_benchmark_prints_one_json_object),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
