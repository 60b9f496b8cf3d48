#include "frontend-gl/profile/pack.h"

#include "tests/core/formats/samples.h"
#include "tests/helpers/temp_directory.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static pack levels;
static error_info error;

static void write_level(const char *path, int goal_slot) {
    write_test_file(path, FORMAT("[level]\npar = 2\nname.ja = 面%d\n[objects]\ngoal = %d\n",
                                 goal_slot, goal_slot));
}

TEST(test_record_follows_moved_level_but_not_changed_level) {
    progress wins = {};
    write_level("pack/a.ini", 5);
    write_level("pack/b.ini", 6);
    assert_true(pack_load_directory(&levels, "pack", "en", &error));
    progress_add_record(&wins, (level_record){levels.levels.items[0].hash, 2, 60});
    pack_free(&levels);
    write_level("pack/a.ini", 7);
    write_test_file("pack/z.ini", "\xef\xbb\xbf[Objects]\r\nGOAL = 5\r\n[level]\r\nname = Renamed");
    assert_true(pack_load_directory(&levels, "pack", "ja", &error));
    assert_null(progress_find_record(&wins, levels.levels.items[0].hash));
    assert_non_null(progress_find_record(&wins, levels.levels.items[2].hash));
    assert_string_equal(levels.levels.items[0].name, "面7");
    pack_reload_names(&levels, "en");
    assert_string_equal(levels.levels.items[0].name, "a.ini");
    pack_free(&levels);
    progress_free(&wins);
}

TEST(test_each_world_starts_page_and_invalid_level_is_reported) {
    for (int i = 1; i <= 11; i++) {
        write_level(FORMAT("pack/1-long/%d.ini", i), i);
    }
    write_level("pack/2-short/1.ini", 20);
    write_test_file("pack/2-short/2.ini", "[objects]\nnail = 3\n");
    assert_true(pack_load_directory(&levels, "pack/", "en", &error));
    assert_int_equal(levels.pages.count, 3);
    assert_string_equal(levels.levels.items[9].name, "10.ini");
    assert_int_equal(levels.pages.items[1].level_count, 2);
    assert_string_equal(levels.pages.items[2].world_name, "2-short");
    assert_int_equal(levels.warnings.count, 1);
    assert_string_equal(levels.warnings.items[0].key, "error.no_goal");
    pack_free(&levels);
}

TEST(test_unusable_entries_are_named_and_other_levels_load_in_natural_order) {
    static const char *const NAMES[] = {"level1.ini", "level2.ini", "Level3.ini", "level10.ini"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        write_level(FORMAT("pack/%s", NAMES[i]), i + 1);
    }
    write_test_file("pack/desktop.ini", "[.ShellClassInfo]\n");
    assert_int_equal(mkfifo("pack/pipe.ini", S_IRUSR | S_IWUSR), 0);
    assert_int_equal(symlink("missing", "pack/dangling.ini"), 0);
    assert_int_equal(symlink(".", "pack/cycle"), 0);
    assert_true(pack_load_directory(&levels, "pack", "en", &error));
    assert_int_equal(levels.levels.count, COUNT_OF(NAMES));
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_string_equal(levels.levels.items[i].name, NAMES[i]);
    }
    assert_int_equal(levels.warnings.count, 2);
    assert_string_equal(levels.warnings.items[0].path, "pack/dangling.ini");
    assert_string_equal(error_format_english(&levels.warnings.items[1]).text,
                        "pack/pipe.ini: cannot be read: Not a regular file");
    pack_free(&levels);
}

TEST(test_skipping_any_one_level_still_unlocks_ending) {
    enum { LEVEL_COUNT = 10 };
    for (int i = 1; i <= LEVEL_COUNT; i++) {
        write_level(FORMAT("pack/%d.ini", i), i);
    }
    assert_true(pack_load_directory(&levels, "pack", "en", &error));
    levels.is_sequential = true;
    for (size_t skipped_index = 0; skipped_index < LEVEL_COUNT; skipped_index++) {
        progress wins = {};
        assert_false(pack_is_level_unlocked(&levels, &wins, PACK_LEVELS_UNLOCKED_PER_WIN));
        for (size_t i = 0; i < LEVEL_COUNT; i++) {
            assert_true(pack_is_level_unlocked(&levels, &wins, i));
            assert_true(i + PACK_LEVELS_UNLOCKED_PER_WIN > LEVEL_COUNT ||
                        !pack_is_level_unlocked(&levels, &wins, i + PACK_LEVELS_UNLOCKED_PER_WIN));
            if (i != skipped_index) {
                progress_add_record(&wins,
                                    (level_record){levels.levels.items[i].hash, (int32_t)i, 60});
            }
        }
        assert_true(pack_is_level_unlocked(&levels, &wins, LEVEL_COUNT));
        assert_int_equal(pack_find_resume_index(&levels, &wins), skipped_index);
        progress_free(&wins);
    }
    pack_free(&levels);
}

TEST(test_star_count_depends_on_throws_over_par) {
    assert_int_equal(compute_star_count(nullptr, 2), 0);
    assert_int_equal(compute_star_count(&(level_record){.throws = 5}, 2), 1);
    assert_int_equal(compute_star_count(&(level_record){.throws = 4}, 2), 2);
    assert_int_equal(compute_star_count(&(level_record){.throws = 2}, 2), 3);
    assert_int_equal(compute_star_count(&(level_record){.throws = 9}, MB_NONE), 0);
}

TEST(test_missing_or_beaten_par_is_replaced_by_solver_par) {
    static const int32_t EXPECTED_PARS[] = {1, 0, 2, MB_NONE};
    write_test_file("pack/1.ini", SAMPLE_OBJECTS);
    write_test_file("pack/2.ini", "[level]\npar = 9\n[objects]\ngoal = 5\n");
    write_level("pack/3.ini", 6);
    write_test_file("pack/4.ini", "[objects]\ngoal = 7\n");
    assert_true(pack_load_directory(&levels, "pack", "en", &error));
    assert_int_equal(unlink("pack/4.ini"), 0);
    profile player = {};
    for (size_t i = 0; i < levels.levels.count; i++) {
        progress_add_record(&player.progress, (level_record){levels.levels.items[i].hash, 3, 60});
    }
    while (pack_update_pars(&levels, &player, 0, levels.levels.count)) {
        solver_worker_wait_for_result(player.pars.worker);
    }
    for (int i = 0; i < COUNT_OF(EXPECTED_PARS); i++) {
        assert_int_equal(levels.levels.items[i].par, EXPECTED_PARS[i]);
    }
    assert_int_equal(pack_compute_score(&levels, &player.progress, 0, 4).star_count, 2 + 1 + 2 + 0);
    profile_free(&player);
    pack_free(&levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_record_follows_moved_level_but_not_changed_level),
        TEMP_DIRECTORY_TEST(test_each_world_starts_page_and_invalid_level_is_reported),
        TEMP_DIRECTORY_TEST(test_unusable_entries_are_named_and_other_levels_load_in_natural_order),
        TEMP_DIRECTORY_TEST(test_skipping_any_one_level_still_unlocks_ending),
        cmocka_unit_test(test_star_count_depends_on_throws_over_par),
        TEMP_DIRECTORY_TEST(test_missing_or_beaten_par_is_replaced_by_solver_par),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
