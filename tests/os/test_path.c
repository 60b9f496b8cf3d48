#include "os/file_status.h"
#include "os/level_files.h"
#include "tests/core/formats/samples.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>
#include <unistd.h>

TEST(test_parent_ignores_trailing_separators) {
    const char *const cases[][2] = {{"a/b", "a"}, {"a//b/", "a"}, {"a", "."},
                                    {"/a", "/"},  {"/", "/"},     {"", "."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(path_get_parent(cases[i][0]).text, cases[i][1]);
    }
}

TEST(test_path_beyond_the_capacity_is_empty) {
    assert_string_equal(file_path_join("a", "b").text, "a/b");
    assert_string_equal(file_path_format("%*s", PATH_CAPACITY, "a").text, "");
    assert_int_equal(file_path_format("%*s", PATH_CAPACITY - 1, "a").text[PATH_CAPACITY - 2], 'a');
}

TEST(test_identity_and_containment_follow_links) {
    write_test_file("data/a", "1");
    write_test_file("data2/a", "1");
    assert_int_equal(symlink("data/a", "link"), 0);
    assert_true(path_is_same_file("link", "./data/a"));
    assert_false(path_is_same_file("link", "data2/a"));
    assert_false(path_is_same_file("absent", "absent"));
    assert_true(path_is_inside("link", "data"));
    assert_false(path_is_inside("data2/a", "data"));
    assert_false(path_is_inside("data", "data"));
}

TEST(test_status_changes_when_the_file_is_replaced) {
    file_status before;
    file_status after;
    write_test_file("a", "1");
    assert_int_equal(file_get_status("a", &before) | file_get_status("a", &after), 0);
    assert_true(file_status_is_equal(&before, &after));
    write_test_file("a", "2");
    assert_int_equal(file_get_status("a", &after), 0);
    assert_false(file_status_is_equal(&before, &after));
    assert_int_equal(file_get_status("absent", &after), ENOENT);
    assert_int_equal(after.type, FILE_TYPE_NONE);
}

TEST(test_replay_guard_depends_on_content_and_not_on_the_name) {
    write_test_file("level.replay", SAMPLE_LEVEL);
    write_test_file("replay.ini", SAMPLE_LEVEL SAMPLE_INPUTS);
    write_test_file("empty.ini", "");
    assert_int_equal(symlink("level.replay", "link.replay"), 0);
    assert_false(replay_can_replace_file("level.replay"));
    assert_false(replay_can_replace_file("link.replay"));
    assert_true(replay_can_replace_file("replay.ini"));
    assert_true(replay_can_replace_file("empty.ini"));
    assert_true(replay_can_replace_file("absent.ini"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_parent_ignores_trailing_separators),
        TEMP_DIRECTORY_TEST(test_path_beyond_the_capacity_is_empty),
        TEMP_DIRECTORY_TEST(test_identity_and_containment_follow_links),
        TEMP_DIRECTORY_TEST(test_status_changes_when_the_file_is_replaced),
        TEMP_DIRECTORY_TEST(test_replay_guard_depends_on_content_and_not_on_the_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
