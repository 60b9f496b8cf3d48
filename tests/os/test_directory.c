#include "os/directory.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OTHER_USER_ID = 12345, LINKED_DIRECTORY_COUNT = 40 };

static const char *const INI_SUFFIXES[] = {".ini", nullptr};

static void create_empty_files(const char *const *paths, int count) {
    for (int i = count - 1; i >= 0; i--) {
        write_test_file(paths[i], "");
    }
}

static void assert_listing(list_mode mode, const char *const *suffixes, const char *const *expected,
                           int expected_count) {
    path_list list = {};
    assert_int_equal(directory_list_paths("pack/", mode, suffixes, &list), 0);
    assert_int_equal(list.count, expected_count);
    for (int i = 0; i < expected_count; i++) {
        assert_string_equal(list.paths[i], expected[i]);
    }
    path_list_free(&list);
}

TEST(test_listing_filters_by_mode_and_suffix) {
    const char *const files[] = {"pack/9.ini", "pack/10.INI", "pack/more/1.ini", "pack/notes.txt",
                                 "pack/._9.ini"};
    create_empty_files(files, COUNT_OF(files));
    assert_int_equal(symlink("..", "pack/more/up"), 0);
    assert_listing(LIST_FILES, INI_SUFFIXES, files, 2);
    assert_listing(LIST_FILES_RECURSIVE, INI_SUFFIXES, files, 3);
    assert_listing(LIST_FILES_RECURSIVE, nullptr, files, 4);
    assert_listing(LIST_DIRECTORIES, nullptr, (const char *[]){"pack/more"}, 1);
    assert_int_equal(directory_list_paths("absent", LIST_FILES_RECURSIVE, nullptr, &(path_list){}),
                     ENOENT);
}

TEST(test_listing_is_in_case_insensitive_natural_order) {
    const char *const files[] = {"pack/A/2.ini",      "pack/a/1.ini",
                                 "pack/a 2/1.ini",    "pack/level.ini",
                                 "pack/level 2.ini",  "pack/level0.ini",
                                 "pack/level1.ini",   "pack/level1-b.ini",
                                 "pack/level2.ini",   "pack/Level3.ini",
                                 "pack/level004.ini", "pack/level５.ini",
                                 "pack/level10.ini",  "pack/level99999999999999999999999.ini",
                                 "pack/é1.ini",       "pack/E\u03012.ini",
                                 "pack/É3.ini",       "pack/\xff.ini"};
    create_empty_files(files, COUNT_OF(files));
    assert_listing(LIST_FILES_RECURSIVE, INI_SUFFIXES, files, COUNT_OF(files));
}

TEST(test_system_and_temporary_entries_are_omitted) {
    const char *const files[] = {"pack/desktop 2.ini",
                                 "pack/desktop.ini",
                                 "pack/w/Desktop.INI",
                                 "pack/Thumbs.db",
                                 "pack/__MACOSX/1.ini",
                                 "pack/$RECYCLE.BIN/S-1/$R1.ini",
                                 "pack/@eaDir/1.ini/x.ini",
                                 "pack/System Volume Information/1.ini",
                                 "pack/#recycle/1.ini",
                                 "pack/.stversions/1.ini",
                                 "pack/~syncthing~1.ini.tmp",
                                 "pack/~$1.ini",
                                 "pack/1.ini~",
                                 "pack/1.ini.part"};
    create_empty_files(files, COUNT_OF(files));
    assert_listing(LIST_FILES_RECURSIVE, nullptr, files, 1);
}

TEST(test_unusable_entries_are_reported_and_the_rest_is_listed) {
    const char *const files[] = {"pack/1.ini", "pack/z/2.ini", "pack/lost+found/3.ini"};
    create_empty_files(files, COUNT_OF(files));
    assert_int_equal(mkfifo("pack/fifo.ini", 0600) | mkfifo("pack/fifo.txt", 0600), 0);
    assert_int_equal(symlink("fifo.txt", "pack/link.ini") | symlink("absent", "pack/gone.ini"), 0);
    assert_int_equal(symlink("loop", "pack/loop"), 0);
    assert_int_equal(chmod(".", 0755) | chmod("pack", 0755) | chmod("pack/z", 0755), 0);
    assert_int_equal(chmod("pack/lost+found", 0), 0);
    uid_t user = geteuid();
    if (user == 0 && seteuid(OTHER_USER_ID) != 0) { /* root can read every directory */
        skip();
    }
    path_list paths = {};
    skipped_entry_list skipped = {};
    int error = directory_scan_paths("pack", LIST_FILES_RECURSIVE, INI_SUFFIXES, &paths, &skipped);
    assert_int_equal(seteuid(user) | chmod("pack/lost+found", 0700), 0);
    assert_int_equal(error, 0);
    assert_int_equal(paths.count, 2);
    assert_string_equal(paths.paths[1], "pack/z/2.ini");
    const skipped_entry expected[] = {{"pack/fifo.ini", OS_ERROR_NOT_REGULAR_FILE},
                                      {"pack/gone.ini", ENOENT},
                                      {"pack/link.ini", OS_ERROR_NOT_REGULAR_FILE},
                                      {"pack/loop", ELOOP},
                                      {"pack/lost+found", EACCES}};
    assert_int_equal(skipped.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(skipped.items[i].path, expected[i].path);
        assert_int_equal(skipped.items[i].error, expected[i].error);
    }
    path_list_free(&paths);
    skipped_entry_list_free(&skipped);
}

TEST(test_mutually_linked_directories_are_read_once_under_their_real_paths) {
    static file_path files[LINKED_DIRECTORY_COUNT];
    const char *expected[LINKED_DIRECTORY_COUNT];
    for (int i = 0; i < LINKED_DIRECTORY_COUNT; i++) {
        files[i] = file_path_format("pack/%d/level.ini", i);
        expected[i] = files[i].text;
        write_test_file(expected[i], "");
        for (int j = 0; j < LINKED_DIRECTORY_COUNT; j++) {
            assert_int_equal(symlink(file_path_format("../%d", j).text,
                                     file_path_format("pack/%d/%d", i, j).text),
                             0);
        }
    }
    assert_listing(LIST_FILES_RECURSIVE, INI_SUFFIXES, expected, LINKED_DIRECTORY_COUNT);
}

TEST(test_outside_directory_is_listed_under_its_first_link) {
    write_test_file("outside/1.ini", "");
    write_test_file("pack/c.ini", "");
    assert_int_equal(symlink("../outside", "pack/b") | symlink("../outside", "pack/a"), 0);
    assert_listing(LIST_FILES_RECURSIVE, INI_SUFFIXES,
                   (const char *[]){"pack/a/1.ini", "pack/c.ini"}, 2);
}

TEST(test_create_makes_ancestors_and_fails_below_a_file) {
    assert_int_equal(directory_create("a//b/c/"), 0);
    assert_int_equal(directory_create("a/b"), 0);
    assert_true(path_is_directory("a/b/c"));
    write_test_file("a/file", "");
    assert_int_equal(directory_create("a/file/d"), ENOTDIR);
    struct stat status;
    assert_int_equal(directory_create_private("private/child") | stat("private", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_listing_filters_by_mode_and_suffix),
        TEMP_DIRECTORY_TEST(test_listing_is_in_case_insensitive_natural_order),
        TEMP_DIRECTORY_TEST(test_system_and_temporary_entries_are_omitted),
        TEMP_DIRECTORY_TEST(test_unusable_entries_are_reported_and_the_rest_is_listed),
        TEMP_DIRECTORY_TEST(test_mutually_linked_directories_are_read_once_under_their_real_paths),
        TEMP_DIRECTORY_TEST(test_outside_directory_is_listed_under_its_first_link),
        TEMP_DIRECTORY_TEST(test_create_makes_ancestors_and_fails_below_a_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
