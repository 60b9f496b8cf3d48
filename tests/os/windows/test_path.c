#include "base/text_buffer.h"
#include "os/directory.h"
#include "os/file.h"
#include "os/windows/wildcard.h"
#include "os/windows/win32.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>

/* Asserts that `paths`, each followed by '|', equal `expected`, and frees them. */
static void assert_paths(path_list *paths, const char *expected) {
    text_buffer joined = {};
    for (size_t i = 0; i < paths->count; i++) {
        text_buffer_append_format(&joined, "%s|", paths->paths[i]);
    }
    assert_string_equal(text_buffer_get_string(&joined), expected);
    text_buffer_free(&joined);
    path_list_free(paths);
}

TEST(test_parent_and_name_accept_drives_and_backslashes) {
    const char *const cases[][3] = {{"C:\\a\\b.ini", "C:\\a", "b.ini"},
                                    {"C:/a\\b/", "C:/a", ""},
                                    {"C:\\a", "C:\\", "a"},
                                    {"C:\\", "C:\\", ""},
                                    {"c:a", "c:", "a"},
                                    {"a", ".", "a"},
                                    {"\\\\server\\share\\a", "\\\\server\\share", "a"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(path_get_parent(cases[i][0]).text, cases[i][1]);
        assert_string_equal(path_get_name(cases[i][0]), cases[i][2]);
        assert_int_equal(path_is_absolute(cases[i][0]), cases[i][0][0] != 'a');
    }
}

TEST(test_long_prefix_is_added_and_removed) {
    const struct {
        const char *typed;
        const wchar_t *native;
        const char *normalized;
    } cases[] = {{"C:/a/../日本\\.\\b", L"\\\\?\\C:\\日本\\b", "C:/日本/b"},
                 {"//server/share/a", L"\\\\?\\UNC\\server\\share\\a", "//server/share/a"},
                 {"//?/C:/a", L"\\\\?\\C:\\a", "C:/a"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        win32_path converted;
        assert_int_equal(win32_convert_path(cases[i].typed, &converted), 0);
        assert_int_equal(wcscmp(converted.text, cases[i].native), 0);
        assert_string_equal(win32_convert_to_file_path(converted.text).text, cases[i].normalized);
    }
}

TEST(test_identity_ignores_case_and_separators) {
    write_test_file("data/a", "1");
    write_test_file("data2/a", "1");
    file_path resolved;
    assert_int_equal(path_resolve("data\\..\\data\\a", &resolved), 0);
    assert_true(path_has_suffix(resolved.text, "/data/a"));
    assert_int_equal(path_get_root_length(resolved.text), strlen("C:/"));
    assert_true(path_is_same_file(resolved.text, "DATA\\A"));
    assert_false(path_is_same_file("data/a", "data2/a"));
    assert_true(path_is_inside("data\\a", "Data"));
    assert_false(path_is_inside("data2/a", "data"));
}

TEST(test_path_beyond_max_path_is_written_and_listed) {
    file_path path = {"pack"};
    while (strlen(path.text) < 6 * MAX_PATH) { /* a kanji has 3 bytes, and counts as 1 */
        path = file_path_join(path.text, "とても長いディレクトリの名前");
    }
    path = file_path_join(path.text, "面.ini");
    write_test_file(path.text, "old");
    write_test_file(path.text, "new");
    assert_string_equal(read_test_file(path.text), "new");
    path_list paths = {};
    assert_int_equal(directory_list_paths("pack", LIST_FILES_RECURSIVE, nullptr, &paths), 0);
    assert_paths(&paths, file_path_format("%s|", path.text).text);
}

static void create_pack(void) {
    const char *const files[] = {"pack/10.ini",      "pack/9.INI",     "pack/desktop.ini",
                                 "pack/notes.txt",   "pack/a/1.ini",   "pack/a/deep/2.ini",
                                 "pack/世界/面.ini", "pack/世界/1.ini"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        write_test_file(files[i], "");
    }
}

TEST(test_walk_visits_every_subdirectory) {
    create_pack();
    path_list paths = {};
    const char *const suffixes[] = {".ini", nullptr};
    assert_int_equal(directory_list_paths("pack", LIST_FILES_RECURSIVE, suffixes, &paths), 0);
    assert_paths(&paths, "pack/9.INI|pack/10.ini|pack/a/1.ini|pack/a/deep/2.ini|"
                         "pack/世界/1.ini|pack/世界/面.ini|");
    assert_int_equal(directory_list_paths("absent", LIST_FILES, nullptr, &paths), ENOENT);
    assert_int_equal(directory_list_paths("pack/10.ini", LIST_FILES, nullptr, &paths), ENOTDIR);
    assert_int_equal(directory_create("pack\\10.ini\\below"), ENOTDIR);
}

TEST(test_wildcards_expand_in_every_component) {
    create_pack();
    const char *const cases[][2] = {
        {"pack/*.ini", "pack/9.INI|pack/10.ini|"},
        {"pack/*/1.ini", "pack/a/1.ini|pack/世界/1.ini|"},
        {"p*/?界/?.ini", "pack/世界/1.ini|pack/世界/面.ini|"},
        {"pack/*/deep", "pack/a/deep|"},
        {"pack/*.tkl", "pack/*.tkl|"},
        {"pack/*.in", "pack/*.in|"},
        {"https://a.invalid/?trace#mb1.A", "https://a.invalid/?trace#mb1.A|"},
        {"", "|"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        path_list paths = {};
        assert_int_equal(wildcard_expand(cases[i][0], &paths), 0);
        assert_paths(&paths, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_parent_and_name_accept_drives_and_backslashes),
        cmocka_unit_test(test_long_prefix_is_added_and_removed),
        TEMP_DIRECTORY_TEST(test_identity_ignores_case_and_separators),
        TEMP_DIRECTORY_TEST(test_path_beyond_max_path_is_written_and_listed),
        TEMP_DIRECTORY_TEST(test_walk_visits_every_subdirectory),
        TEMP_DIRECTORY_TEST(test_wildcards_expand_in_every_component),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
