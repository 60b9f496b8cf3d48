#define _GNU_SOURCE /* declares setresuid */
#include "os/file.h"
#include "os/posix/file_write.h"
#include "tests/helpers/fault_injection.h"
#include "tests/helpers/temp_directory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { OTHER_USER_ID = 12345, OTHER_GROUP_ID = 23456 };

static int count_entries(void) {
    DIR *stream = opendir(".");
    int count = -2;
    while (stream && readdir(stream)) {
        count++;
    }
    assert_true(stream && closedir(stream) == 0);
    return count;
}

static struct stat get_link_status(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

TEST(test_read_enforces_max_bytes) {
    write_test_file("five", "12345");
    file_content content;
    assert_int_equal(file_read("five", 5, &content), 0);
    assert_int_equal(content.length, 5);
    assert_string_equal(content.bytes, "12345");
    file_content_free(&content);
    assert_int_equal(file_read("five", 4, &content), EFBIG);
    assert_null(content.bytes);
    assert_int_equal(file_read_stream("/dev/zero", 300'000, &content), EFBIG);
    assert_int_equal(file_read("absent", 5, &content), ENOENT);
    assert_int_equal(file_read(".", 5, &content), EISDIR);
    write_test_file("empty", "");
    assert_string_equal(read_test_file("empty"), "");
}

TEST(test_fifo_without_a_peer_fails_without_blocking) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(symlink("pipe", "link"), 0);
    file_content content;
    file_path backup_path;
    assert_int_equal(file_read("pipe", 5, &content), OS_ERROR_NOT_REGULAR_FILE);
    assert_int_equal(file_read("link", 5, &content), OS_ERROR_NOT_REGULAR_FILE);
    assert_int_equal(file_replace("link", "x", 1), OS_ERROR_NOT_REGULAR_FILE);
    assert_int_equal(file_create_backup("link", &backup_path), OS_ERROR_NOT_REGULAR_FILE);
    assert_true(S_ISFIFO(get_link_status("pipe").st_mode));
}

TEST(test_failed_write_close_or_rename_preserves_the_old_file) {
    write_test_file("save", "old");
    for (write_failure failure = WRITE_FAILURE_IN_WRITE; failure < WRITE_FAILURE_COUNT; failure++) {
        inject_write_failure(failure);
        assert_int_equal(file_replace("save", "newer", 5), ENOSPC);
        inject_write_failure(WRITE_FAILURE_NONE);
        assert_string_equal(read_test_file("save"), "old");
        assert_int_equal(count_entries(), 1);
    }
    assert_int_equal(file_replace("save", "newer", 5), 0);
    assert_string_equal(read_test_file("save"), "newer");
    assert_int_equal(count_entries(), 1);
}

TEST(test_replace_preserves_symbolic_links_and_mode) {
    write_test_file("real/save", "old");
    assert_int_equal(chmod("real/save", 0640), 0);
    assert_int_equal(symlink("real/save", "link"), 0);
    assert_int_equal(file_replace("link", "new", 3), 0);
    assert_string_equal(read_test_file("real/save"), "new");
    assert_true(S_ISLNK(get_link_status("link").st_mode));
    assert_int_equal(get_link_status("real/save").st_mode & 0777, 0640);
}

TEST(test_replace_creates_the_target_of_dangling_links) {
    write_test_file("sub/other", "");
    assert_int_equal(symlink("sub/second", "first"), 0);
    assert_int_equal(symlink("target", "sub/second"), 0);
    assert_int_equal(file_check_writable("first"), 0);
    assert_int_equal(file_replace("first", "new", 3), 0);
    assert_string_equal(read_test_file("sub/target"), "new");
    assert_true(S_ISLNK(get_link_status("first").st_mode));
    assert_true(S_ISLNK(get_link_status("sub/second").st_mode));
    assert_int_equal(symlink("absent/target", "broken"), 0);
    assert_int_equal(file_check_writable("broken"), ENOENT);
    assert_int_equal(file_replace("broken", "new", 3), ENOENT);
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_int_equal(file_replace("loop", "new", 3), ELOOP);
}

/* Fails only for the hard-linked file, after the temporary file has been written. */
static ssize_t fail_write_to_linked_file(int descriptor, const void *bytes, size_t length) {
    struct stat status;
    assert_int_equal(fstat(descriptor, &status), 0);
    ssize_t count = write(descriptor, bytes, length);
    errno = EIO;
    return status.st_nlink > 1 ? -1 : count;
}

TEST(test_replace_preserves_hard_links_and_restores_content_on_failure) {
    write_test_file("first", "a long text");
    assert_int_equal(link("first", "second"), 0);
    assert_int_equal(file_replace("first", "short", 5), 0);
    assert_true(path_is_same_file("first", "second"));
    assert_string_equal(read_test_file("second"), "short");
    file_system_calls.write = fail_write_to_linked_file;
    assert_int_equal(file_replace("first", "another long text", 17), EIO);
    inject_write_failure(WRITE_FAILURE_NONE);
    assert_string_equal(read_test_file("second"), "short");
    assert_int_equal(count_entries(), 2);
}

TEST(test_replace_and_backup_as_root_preserve_the_owner) {
    write_test_file("save", "old");
    if (chown("save", OTHER_USER_ID, OTHER_GROUP_ID) != 0) {
        skip();
    }
    assert_int_equal(chmod("save", 02660), 0);
    file_path backup_path;
    assert_int_equal(file_create_backup("save", &backup_path), 0);
    assert_int_equal(file_replace("save", "new", 3), 0);
    const char *const paths[] = {"save", backup_path.text};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        struct stat status = get_link_status(paths[i]);
        assert_int_equal(status.st_uid, OTHER_USER_ID);
        assert_int_equal(status.st_gid, OTHER_GROUP_ID);
        assert_int_equal(status.st_mode & 07777, 02660);
    }
}

TEST(test_unprivileged_replace_preserves_the_owner_and_respects_permissions) {
    write_test_file("shared/save", "old");
    write_test_file("shared/read-only", "old");
    write_test_file("locked/save", "old");
    assert_int_equal(chmod(".", 0755) | chmod("shared", 0777) | chmod("shared/save", 0666), 0);
    assert_int_equal(chmod("locked", 0755) | chmod("locked/save", 0666), 0);
    if (geteuid() != 0 || setresuid(OTHER_USER_ID, OTHER_USER_ID, 0) != 0) {
        skip();
    }
    const int errors[] = {
        file_replace("shared/save", "new", 3), file_replace("locked/save", "new", 3),
        file_replace("shared/read-only", "new", 3), file_check_writable("locked/new")};
    assert_int_equal(setresuid(0, 0, 0), 0);
    assert_memory_equal(errors, ((int[]){0, 0, EACCES, EACCES}), sizeof errors);
    assert_string_equal(read_test_file("shared/save"), "new");
    assert_int_equal(get_link_status("shared/save").st_uid, 0);
    assert_string_equal(read_test_file("locked/save"), "new");
    assert_string_equal(read_test_file("shared/read-only"), "old");
}

TEST(test_replace_preserves_extended_attributes) {
    write_test_file("save", "old");
    if (setxattr("save", "user.tag", "blue", 4, 0) != 0) {
        skip();
    }
    assert_int_equal(file_replace("save", "new", 3), 0);
    char value[8] = "";
    assert_int_equal(getxattr("save", "user.tag", value, sizeof value), 4);
    assert_string_equal(value, "blue");
}

static int directory_sync_count;

static int count_directory_syncs(int descriptor) {
    struct stat status;
    directory_sync_count += fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode);
    return 0;
}

TEST(test_each_new_directory_entry_is_synchronized) {
    file_system_calls.fsync = count_directory_syncs;
    file_path backup_path;
    assert_int_equal(file_create("save", "old", 3), 0);
    assert_int_equal(file_replace("save", "new", 3), 0);
    assert_int_equal(file_create_backup("save", &backup_path), 0);
    inject_write_failure(WRITE_FAILURE_NONE);
    assert_int_equal(directory_sync_count, 3);
}

TEST(test_replace_writes_to_a_fifo_that_has_a_reader) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_int_equal(file_replace("pipe", "hi", 2), 0);
    char received[3] = "";
    assert_int_equal(read(reader, received, 2), 2);
    assert_string_equal(received, "hi");
    close(reader);
    assert_int_equal(file_replace(".", "hi", 2), EISDIR);
    assert_int_equal(file_replace("absent/save", "hi", 2), ENOENT);
}

TEST(test_create_fails_for_an_existing_file) {
    assert_int_equal(file_create("save", "old", 3), 0);
    assert_int_equal(file_create("save", "new", 3), EEXIST);
    assert_string_equal(read_test_file("save"), "old");
    assert_int_equal(file_remove("save"), 0);
    assert_false(path_exists("save"));
}

TEST(test_backup_uses_an_unused_name_or_an_equal_backup) {
    file_path backup_path;
    write_test_file("save", "first");
    assert_int_equal(file_create_backup("save", &backup_path), 0);
    assert_string_equal(backup_path.text, "save.bak");
    write_test_file("save", "other");
    assert_int_equal(symlink("save", "save.2.bak"), 0);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(file_create_backup("save", &backup_path), 0);
        assert_string_equal(backup_path.text, "save.3.bak");
    }
    assert_string_equal(read_test_file("save.bak"), "first");
    assert_string_equal(read_test_file("save.3.bak"), "other");
    assert_int_equal(file_create_backup("absent", &backup_path), ENOENT);
}

TEST(test_move_to_backup_replaces_no_entry) {
    assert_int_equal(mkfifo("save", 0600) | symlink("absent", "save.bak"), 0);
    file_path backup_path;
    assert_int_equal(file_move_to_backup("save", &backup_path), 0);
    assert_string_equal(backup_path.text, "save.2.bak");
    assert_true(S_ISFIFO(get_link_status("save.2.bak").st_mode));
    assert_false(path_exists("save"));
}

TEST(test_lock_is_exclusive_until_released) {
    int lock = -1;
    int second_lock = 0;
    assert_int_equal(file_acquire_lock("lock", &lock), 0);
    assert_int_equal(file_try_acquire_lock("lock", &second_lock), EAGAIN);
    assert_int_equal(second_lock, -1);
    int descriptor = open("lock", O_RDWR);
    assert_int_equal(flock(descriptor, LOCK_EX | LOCK_NB), -1);
    file_release_lock(lock);
    assert_int_equal(flock(descriptor, LOCK_EX | LOCK_NB), 0);
    close(descriptor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_read_enforces_max_bytes),
        TEMP_DIRECTORY_TEST(test_fifo_without_a_peer_fails_without_blocking),
        TEMP_DIRECTORY_TEST(test_failed_write_close_or_rename_preserves_the_old_file),
        TEMP_DIRECTORY_TEST(test_replace_preserves_symbolic_links_and_mode),
        TEMP_DIRECTORY_TEST(test_replace_creates_the_target_of_dangling_links),
        TEMP_DIRECTORY_TEST(test_replace_preserves_hard_links_and_restores_content_on_failure),
        TEMP_DIRECTORY_TEST(test_replace_and_backup_as_root_preserve_the_owner),
        TEMP_DIRECTORY_TEST(test_unprivileged_replace_preserves_the_owner_and_respects_permissions),
        TEMP_DIRECTORY_TEST(test_replace_preserves_extended_attributes),
        TEMP_DIRECTORY_TEST(test_each_new_directory_entry_is_synchronized),
        TEMP_DIRECTORY_TEST(test_replace_writes_to_a_fifo_that_has_a_reader),
        TEMP_DIRECTORY_TEST(test_create_fails_for_an_existing_file),
        TEMP_DIRECTORY_TEST(test_backup_uses_an_unused_name_or_an_equal_backup),
        TEMP_DIRECTORY_TEST(test_move_to_backup_replaces_no_entry),
        TEMP_DIRECTORY_TEST(test_lock_is_exclusive_until_released),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
