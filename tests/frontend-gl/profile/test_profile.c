#include "tests/frontend-gl/game/sessions.h"

#include "frontend-gl/profile/profile.h"
#include "frontend-gl/profile/replay_index.h"
#include "os/file.h"
#include "tests/helpers/fault_injection.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char PROGRESS_PATH[] = "progress.ini";

static error_list warnings; /* warnings of the last record_win or load_record call */

/* Each `variant` is a level with a different hash and the same solution. */
static string_buffer format_layout(int variant) {
    return string_buffer_format(ONE_THROW_LEVEL ", key %d", 70 + variant);
}

static uint64_t get_level_hash(int variant) {
    return parse_test_level(format_layout(variant).text).hash;
}

static string_buffer get_replay_path(int variant) {
    return string_buffer_format("replays/%016" PRIx64 ".replay", get_level_hash(variant));
}

static bool record_win(profile *player, int variant, int idle_ticks, bool has_extra_throw) {
    session *game = create_test_session(format_layout(variant).text);
    session_play_to_win(game, idle_ticks, has_extra_throw);
    error_list_free(&warnings);
    bool is_saved = profile_record_win(player, game, &warnings);
    session_destroy(game);
    return is_saved;
}

static bool record_win_in_new_profile(int variant, int idle_ticks, bool has_extra_throw) {
    profile player = {.directory = {"."}};
    bool is_saved = record_win(&player, variant, idle_ticks, has_extra_throw);
    profile_free(&player);
    return is_saved;
}

/* Loads the profile as the game does at startup. Returns a zeroed record if there is no win. */
static level_record load_record(int variant) {
    profile player = {.directory = {"."}};
    error_list_free(&warnings);
    profile_load_progress(&player, &warnings);
    const level_record *record = progress_find_record(&player.progress, get_level_hash(variant));
    level_record copy = record ? *record : (level_record){};
    profile_free(&player);
    return copy;
}

static int64_t get_best_replay_ticks(int variant) {
    mb_replay replay;
    assert_true(
        profile_load_best_replay(&(profile){.directory = {"."}}, get_level_hash(variant), &replay));
    int64_t ticks = replay.ticks;
    mb_replay_free(&replay);
    return ticks;
}

static size_t count_records_in_progress_file(void) {
    progress wins = {};
    error_list_free(&warnings);
    progress_load_file(&wins, PROGRESS_PATH, &warnings);
    assert_int_equal(warnings.count, 0);
    size_t count = wins.records.count;
    progress_free(&wins);
    return count;
}

TEST(test_min_throws_and_min_ticks_are_kept_independently) {
    assert_true(record_win_in_new_profile(0, 0, true));
    int64_t fast_ticks = load_record(0).ticks;
    assert_int_equal(load_record(0).throws, 2);
    assert_true(record_win_in_new_profile(0, 900, false));
    int64_t slow_ticks = get_best_replay_ticks(0);
    assert_true(slow_ticks > fast_ticks);
    assert_int_equal(load_record(0).throws, 1);
    assert_int_equal(load_record(0).ticks, fast_ticks);
    assert_true(record_win_in_new_profile(0, 950, false));
    assert_true(record_win_in_new_profile(0, 0, true));
    assert_int_equal(get_best_replay_ticks(0), slow_ticks);
    assert_true(record_win_in_new_profile(0, 800, false));
    assert_int_equal(get_best_replay_ticks(0), slow_ticks - 100);
}

TEST(test_concurrent_processes_lose_no_win) {
    enum { PROCESS_COUNT = 4, WINS_PER_PROCESS = 5 };
    for (int process = 0; process < PROCESS_COUNT; process++) {
        if (fork() == 0) {
            profile player = {.directory = {"."}};
            bool is_saved = true;
            for (int i = 0; i < WINS_PER_PROCESS; i++) {
                is_saved &= record_win(&player, process * WINS_PER_PROCESS + i, 0, false);
            }
            _exit(!is_saved);
        }
    }
    for (int status = 0; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    assert_int_equal(count_records_in_progress_file(), PROCESS_COUNT * WINS_PER_PROCESS);
}

TEST(test_write_failure_is_reported_and_preserves_old_files) {
    assert_true(record_win_in_new_profile(0, 100, false));
    int64_t ticks = load_record(0).ticks;
    string_buffer original = string_buffer_format("%s", read_test_file(PROGRESS_PATH));
    for (write_failure failure = WRITE_FAILURE_IN_WRITE; failure < WRITE_FAILURE_COUNT; failure++) {
        inject_write_failure(failure);
        bool is_saved = record_win_in_new_profile(0, 0, false);
        inject_write_failure(WRITE_FAILURE_NONE);
        assert_false(is_saved);
        assert_string_equal(warnings.items[0].key, "trouble.unsaved");
        assert_int_equal(warnings.items[0].system_error, ENOSPC);
        assert_string_equal(read_test_file(PROGRESS_PATH), original.text);
        assert_int_equal(get_best_replay_ticks(0), ticks);
    }
}

TEST(test_damaged_progress_is_reported_backed_up_and_rebuilt) {
    static const struct {
        const char *text, *key;
    } CASES[] = {{"[wins]\n", "trouble.no_format"},
                 {"[progress]\nformat = 1\n[wins]\n89a15838e9e6", "trouble.bad_line"},
                 {"[progress]\nformat = 1\n[wins]\n89a15838e9e692ec = 1", "trouble.bad_value"},
                 {"[progress]\nformat = 1\n[wins]\n89a1 = 1 2", "trouble.unknown_key"},
                 {"\xff\xfe[", "trouble.not_text"},
                 {"", "trouble.no_format"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_test_file(PROGRESS_PATH, CASES[i].text);
        assert_true(record_win_in_new_profile(i, 0, false));
        assert_string_equal(warnings.items[0].key, CASES[i].key);
        assert_contains(warnings.items[0].path, PROGRESS_PATH);
        assert_int_equal(count_records_in_progress_file(), i + 1);
        assert_int_equal(load_record(i).throws, 1);
    }
    for (int i = 0; *CASES[i].text; i++) {
        assert_string_equal(
            read_test_file(FORMAT("progress.ini%s.bak", i ? FORMAT(".%d", i + 1) : "")),
            CASES[i].text);
    }
    assert_int_equal(file_remove(PROGRESS_PATH), 0);
    assert_int_equal(mkfifo(PROGRESS_PATH, S_IRUSR | S_IWUSR), 0);
    assert_int_equal(load_record(0).throws, 1);
    assert_int_equal(count_records_in_progress_file(), COUNT_OF(CASES));
}

TEST(test_bad_line_keeps_other_records_and_comments) {
    write_test_file(PROGRESS_PATH, "[progress]\nformat = 1\n[wins]\noops\n"
                                   "00000000000000ab = 3 400 ; mine\n");
    load_record(0);
    assert_int_equal(warnings.items[0].line, 4);
    assert_string_equal(read_test_file(PROGRESS_PATH), "[progress]\nformat = 1\n[wins]\n; oops\n"
                                                       "00000000000000ab = 3 400 ; mine\n");
}

TEST(test_progress_truncated_at_any_offset_gives_same_record) {
    assert_true(record_win_in_new_profile(0, 0, false));
    level_record expected = load_record(0);
    string_buffer original = string_buffer_format("%s", read_test_file(PROGRESS_PATH));
    for (int length = 0; original.text[length]; length++) {
        write_test_file(PROGRESS_PATH, FORMAT("%.*s", length, original.text));
        level_record actual = load_record(0);
        assert_int_equal(actual.throws, expected.throws);
        assert_int_equal(actual.ticks, expected.ticks);
        assert_int_equal(count_records_in_progress_file(), 1);
    }
}

TEST(test_newer_progress_is_not_overwritten_and_win_is_kept_as_replay) {
    static const char TEXT[] = "[progress]\nmedals = gold\nformat = 2\n%%%";
    write_test_file(PROGRESS_PATH, TEXT);
    assert_false(record_win_in_new_profile(0, 0, false));
    assert_string_equal(warnings.items[0].key, "trouble.newer");
    assert_int_equal(load_record(0).throws, 1);
    assert_string_equal(read_test_file(PROGRESS_PATH), TEXT);
}

TEST(test_better_of_progress_and_stored_replay_counts) {
    assert_true(record_win_in_new_profile(0, 0, true));
    string_buffer worse_progress = string_buffer_format("%s", read_test_file(PROGRESS_PATH));
    char *worse_replay = strdup(read_test_file(get_replay_path(0).text));
    assert_true(record_win_in_new_profile(0, 0, false));
    int64_t best_ticks = get_best_replay_ticks(0);
    write_test_file(PROGRESS_PATH, worse_progress.text);
    assert_int_equal(load_record(0).throws, 1);

    static const char CONFLICT_PATH[] = "replays/win (conflicted copy).replay";
    assert_int_equal(rename(get_replay_path(0).text, CONFLICT_PATH), 0);
    write_test_file(get_replay_path(0).text, worse_replay);
    write_test_file(PROGRESS_PATH, worse_progress.text);
    assert_int_equal(load_record(0).throws, 1);
    assert_int_equal(get_best_replay_ticks(0), best_ticks);

    assert_int_equal(file_remove(CONFLICT_PATH), 0);
    assert_int_equal(load_record(0).throws, 1);
    free(worse_replay);
}

static size_t count_verified_replays(size_t expected_win_count) {
    replay_index index = replay_index_build(".", &warnings);
    assert_int_equal(index.records.count, expected_win_count);
    size_t count = index.verified_count;
    replay_index_free(&index);
    return count;
}

TEST(test_each_stored_replay_is_verified_once) {
    enum { REPLAY_COUNT = 200 };
    assert_true(record_win_in_new_profile(0, 0, false));
    char *text = strdup(read_test_file(get_replay_path(0).text));
    for (int i = 1; i < REPLAY_COUNT; i++) {
        write_test_file(FORMAT("replays/%d.replay", i), text);
    }
    free(text);
    write_test_file("replays/damaged.replay", "[level");
    assert_int_equal(count_verified_replays(REPLAY_COUNT), REPLAY_COUNT + 1);
    assert_int_equal(count_verified_replays(REPLAY_COUNT), 0);
    write_test_file("replays/1.replay", "changed");
    assert_int_equal(count_verified_replays(REPLAY_COUNT - 1), 1);
    write_test_file("replay_index.ini", "\xff");
    assert_int_equal(count_verified_replays(REPLAY_COUNT - 1), REPLAY_COUNT + 1);
}

TEST(test_unusable_stored_replay_is_reported_and_not_overwritten) {
    string_buffer path = get_replay_path(0);
    write_test_file(path.text, "[level]\nformat = 9\n");
    assert_true(record_win_in_new_profile(0, 0, false));
    assert_string_equal(warnings.items[0].key, "error.newer_format");
    assert_string_equal(read_test_file(path.text), "[level]\nformat = 9\n");
    assert_int_equal(get_best_replay_ticks(0), load_record(0).ticks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_min_throws_and_min_ticks_are_kept_independently),
        TEMP_DIRECTORY_TEST(test_concurrent_processes_lose_no_win),
        TEMP_DIRECTORY_TEST(test_write_failure_is_reported_and_preserves_old_files),
        TEMP_DIRECTORY_TEST(test_damaged_progress_is_reported_backed_up_and_rebuilt),
        TEMP_DIRECTORY_TEST(test_bad_line_keeps_other_records_and_comments),
        TEMP_DIRECTORY_TEST(test_progress_truncated_at_any_offset_gives_same_record),
        TEMP_DIRECTORY_TEST(test_newer_progress_is_not_overwritten_and_win_is_kept_as_replay),
        TEMP_DIRECTORY_TEST(test_better_of_progress_and_stored_replay_counts),
        TEMP_DIRECTORY_TEST(test_each_stored_replay_is_verified_once),
        TEMP_DIRECTORY_TEST(test_unusable_stored_replay_is_reported_and_not_overwritten),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
