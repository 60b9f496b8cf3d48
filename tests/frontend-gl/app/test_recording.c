#include "frontend-gl/app/recording.h"

#include "os/file.h"
#include "tests/helpers/fault_injection.h"
#include "tests/helpers/temp_directory.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIN_WALK_TICKS = 600, PARTIAL_WALK_TICKS = 5, MAX_RUN_TICKS = 1000 };

static const char LEVEL[] = "[objects]\ngoal = 4\n";
static const char OTHER_LEVEL[] = "[objects]\ngoal = 3\n";
static const char PATH[] = "run.replay";

static file_path backup_path;
static error_info error;

/* Saves a run that idles for `idle_ticks` and then walks right for `walk_ticks`. */
static bool save_run(const char *level_text, int idle_ticks, int walk_ticks) {
    mb_description description;
    assert_true(mb_description_read(&description, level_text, strlen(level_text), nullptr));
    mb_input inputs[MAX_RUN_TICKS] = {};
    memset(inputs + idle_ticks, MB_INPUT_RIGHT, (size_t)walk_ticks);
    return recording_save_run(PATH, &description, inputs, (size_t)idle_ticks + (size_t)walk_ticks,
                              &backup_path, &error);
}

static bool is_winning_replay(const char *path) {
    const char *text = read_test_file(path);
    mb_replay replay;
    assert_true(mb_replay_read(&replay, text, strlen(text), nullptr));
    bool is_won = replay.won;
    mb_replay_free(&replay);
    return is_won;
}

/* Asserts that the run replaces the file, and that the backup holds the previous bytes. */
static void assert_run_creates_backup(const char *level_text, int idle_ticks, int walk_ticks) {
    char *previous = strdup(read_test_file(PATH));
    assert_true(save_run(level_text, idle_ticks, walk_ticks));
    assert_string_not_equal(read_test_file(PATH), previous);
    assert_string_equal(read_test_file(backup_path.text), previous);
    free(previous);
}

TEST(test_run_without_input_writes_nothing) {
    assert_true(save_run(LEVEL, 0, 0));
    assert_true(save_run(LEVEL, 100, 0));
    assert_false(path_exists(PATH));
    assert_true(save_run(LEVEL, 0, WIN_WALK_TICKS));
    assert_true(save_run(OTHER_LEVEL, 100, 0));
    assert_true(is_winning_replay(PATH));
    assert_string_equal(backup_path.text, "");
}

TEST(test_win_is_copied_before_a_worse_run_or_another_level_replaces_it) {
    assert_true(save_run(LEVEL, 0, WIN_WALK_TICKS));
    assert_run_creates_backup(LEVEL, 1, WIN_WALK_TICKS);
    assert_run_creates_backup(OTHER_LEVEL, 0, WIN_WALK_TICKS);
    assert_run_creates_backup(OTHER_LEVEL, 0, PARTIAL_WALK_TICKS);
    assert_string_equal(backup_path.text, "run.replay.3.bak");
    assert_true(is_winning_replay("run.replay.bak"));
}

TEST(test_partial_run_or_inferior_win_is_replaced_without_a_copy) {
    assert_true(save_run(OTHER_LEVEL, 0, PARTIAL_WALK_TICKS));
    assert_true(save_run(LEVEL, 0, PARTIAL_WALK_TICKS));
    assert_true(save_run(LEVEL, 9, WIN_WALK_TICKS));
    assert_true(save_run(LEVEL, 0, WIN_WALK_TICKS));
    assert_true(save_run(LEVEL, 0, WIN_WALK_TICKS));
    assert_true(is_winning_replay(PATH));
    assert_false(path_exists("run.replay.bak"));
}

TEST(test_replay_without_an_outcome_or_a_level_is_copied) {
    write_test_file(PATH, FORMAT("%s[inputs]\n0 = right\n600 = end\n", LEVEL));
    assert_run_creates_backup(LEVEL, 0, PARTIAL_WALK_TICKS);
    write_test_file(PATH, "[inputs]\n0 = right\n600 = end\n");
    assert_run_creates_backup(LEVEL, 0, PARTIAL_WALK_TICKS);
}

TEST(test_level_that_appears_behind_the_path_is_not_replaced) {
    assert_true(recording_check_path(PATH, &error));
    write_test_file("level.ini", LEVEL);
    assert_int_equal(symlink("level.ini", PATH), 0);
    assert_false(save_run(LEVEL, 0, WIN_WALK_TICKS));
    assert_true(error_has_key(&error, "output.not_replay"));
    assert_string_equal(read_test_file("level.ini"), LEVEL);
}

TEST(test_win_is_not_replaced_if_the_copy_fails) {
    assert_true(save_run(LEVEL, 0, WIN_WALK_TICKS));
    inject_write_failure(WRITE_FAILURE_IN_WRITE);
    bool is_saved = save_run(LEVEL, 0, PARTIAL_WALK_TICKS);
    inject_write_failure(WRITE_FAILURE_NONE);
    assert_false(is_saved);
    assert_string_equal(backup_path.text, "");
    assert_true(is_winning_replay(PATH));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_run_without_input_writes_nothing),
        TEMP_DIRECTORY_TEST(test_win_is_copied_before_a_worse_run_or_another_level_replaces_it),
        TEMP_DIRECTORY_TEST(test_partial_run_or_inferior_win_is_replaced_without_a_copy),
        TEMP_DIRECTORY_TEST(test_replay_without_an_outcome_or_a_level_is_copied),
        TEMP_DIRECTORY_TEST(test_level_that_appears_behind_the_path_is_not_replaced),
        TEMP_DIRECTORY_TEST(test_win_is_not_replaced_if_the_copy_fails),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
