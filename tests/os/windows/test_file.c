#include "os/clock.h"
#include "os/directory_entries.h"
#include "os/file.h"
#include "os/task.h"
#include "os/windows/file_write.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>

static int count_entry(void *count, const char *, file_type type) {
    *(int *)count += type == FILE_TYPE_REGULAR;
    return 0;
}

static int count_files(void) {
    int count = 0;
    assert_int_equal(directory_visit_entries(".", count_entry, &count), 0);
    return count;
}

static file_id get_file_id(const char *path) {
    file_status status;
    assert_int_equal(file_get_status(path, &status), 0);
    return status.id;
}

TEST(test_bytes_are_not_translated) {
    static const char BYTES[] = "a\nb\r\nc\x1a d";
    assert_int_equal(file_replace("保存.ini", BYTES, strlen(BYTES)), 0);
    file_status status;
    assert_int_equal(file_get_status("保存.ini", &status), 0);
    assert_int_equal(status.size, strlen(BYTES));
    assert_string_equal(read_test_file("保存.ini"), BYTES);
    assert_int_not_equal(GetFileAttributesW(L"保存.ini"), INVALID_FILE_ATTRIBUTES);
    char streamed[sizeof BYTES] = "";
    FILE *stream = file_open_for_reading("保存.ini");
    assert_int_equal(fread(streamed, 1, strlen(BYTES), stream), strlen(BYTES));
    fclose(stream);
    assert_string_equal(streamed, BYTES);
}

TEST(test_errors_are_those_of_posix) {
    write_test_file("five", "12345");
    file_content content;
    assert_int_equal(file_read("five", 4, &content), EFBIG);
    assert_int_equal(file_read("absent", 5, &content), ENOENT);
    assert_int_equal(file_read("", 5, &content), ENOENT);
    assert_int_equal(file_read(".", 5, &content), EISDIR);
    assert_int_equal(file_replace(".", "x", 1), EISDIR);
    assert_int_equal(file_replace("absent/save", "x", 1), ENOENT);
    assert_int_equal(file_create("five", "x", 1), EEXIST);
    assert_int_equal(file_check_writable("five") | file_check_writable("new"), 0);
    assert_int_equal(file_check_writable("absent/new"), ENOENT);
    assert_int_equal(file_check_writable("."), EISDIR);
    assert_string_equal(read_test_file("five"), "12345");
    assert_int_equal(file_remove("five"), 0);
    assert_int_equal(count_files(), 0);
}

TEST(test_names_of_devices_and_streams_are_not_saved_to) {
    file_content content;
    assert_int_equal(file_replace("nul.ini", "x", 1), OS_ERROR_NOT_REGULAR_FILE);
    assert_int_not_equal(file_create("nul.ini", "x", 1), 0);
    assert_int_equal(file_read("NUL", 5, &content), OS_ERROR_NOT_REGULAR_FILE);
    assert_int_equal(file_write_stream("NUL", "x", 1), 0);
    assert_int_equal(file_replace("level: two.ini", "x", 1), EINVAL);
    assert_int_equal(file_replace("why?.ini", "x", 1), EINVAL);
    assert_int_equal(count_files(), 0);
}

static BOOL fail_with_error(DWORD error) {
    SetLastError(error);
    return false;
}

static BOOL WINAPI write_half_and_fail(HANDLE handle, const void *bytes, DWORD length, DWORD *count,
                                       OVERLAPPED *) {
    WriteFile(handle, bytes, length / 2, count, nullptr);
    file_system_calls.write = WriteFile;
    return fail_with_error(ERROR_DISK_FULL);
}

static BOOL WINAPI fail_flush(HANDLE) {
    return fail_with_error(ERROR_DISK_FULL);
}

static BOOL WINAPI close_and_fail(HANDLE handle) {
    CloseHandle(handle);
    return fail_with_error(ERROR_DISK_FULL);
}

static BOOL WINAPI fail_rename(const wchar_t *, const wchar_t *, DWORD) {
    return fail_with_error(ERROR_DISK_FULL);
}

TEST(test_failed_write_flush_close_or_rename_preserves_the_old_file) {
    write_test_file("save", "old");
    const file_write_calls real_calls = file_system_calls;
    file_write_calls cases[] = {real_calls, real_calls, real_calls, real_calls};
    cases[0].write = write_half_and_fail;
    cases[1].flush = fail_flush;
    cases[2].close = close_and_fail;
    cases[3].rename = fail_rename;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        file_system_calls = cases[i];
        int error = file_replace("save", "newer", 5);
        file_system_calls = real_calls;
        assert_int_equal(error, ENOSPC);
        assert_string_equal(read_test_file("save"), "old");
        assert_int_equal(count_files(), 1);
    }
}

static BOOL WINAPI fail_rename_once(const wchar_t *, const wchar_t *, DWORD) {
    file_system_calls.rename = MoveFileExW;
    return fail_with_error(ERROR_SHARING_VIOLATION);
}

TEST(test_replace_retries_a_blocked_rename) {
    write_test_file("save", "old");
    file_id old_id = get_file_id("save");
    file_system_calls.rename = fail_rename_once;
    assert_int_equal(file_replace("save", "new", 3), 0);
    assert_string_equal(read_test_file("save"), "new");
    assert_false(file_id_is_equal(get_file_id("save"), old_id));
}

TEST(test_file_that_another_program_holds_is_preserved) {
    write_test_file("save", "old");
    HANDLE handle =
        CreateFileW(L"save", GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    assert_int_equal(file_replace("save", "new", 3), EBUSY);
    CloseHandle(handle);
    assert_string_equal(read_test_file("save"), "old");
    assert_int_equal(count_files(), 1);
}

static BOOL WINAPI fail_next_write(HANDLE handle, const void *bytes, DWORD length, DWORD *count,
                                   OVERLAPPED *) {
    file_system_calls.write = write_half_and_fail;
    return WriteFile(handle, bytes, length, count, nullptr);
}

TEST(test_replace_preserves_hard_links_and_restores_content_on_failure) {
    write_test_file("save", "the old text");
    assert_true(CreateHardLinkW(L"link", L"save", nullptr));
    file_system_calls.write = fail_next_write; /* the first write is to the temporary file */
    assert_int_equal(file_replace("save", "a longer, newer text", 20), ENOSPC);
    assert_string_equal(read_test_file("link"), "the old text");
    assert_int_equal(file_replace("save", "new", 3), 0);
    assert_string_equal(read_test_file("link"), "new");
    assert_int_equal(count_files(), 2);
}

TEST(test_backups_replace_no_entry) {
    file_path backup_path;
    write_test_file("save", "first");
    write_test_file("save.bak/file", "");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(file_create_backup("save", &backup_path), 0);
        assert_string_equal(backup_path.text, "save.2.bak");
    }
    write_test_file("save", "second");
    assert_int_equal(file_move_to_backup("save", &backup_path), 0);
    assert_false(path_exists("save"));
    assert_string_equal(read_test_file("save.2.bak"), "first");
    assert_string_equal(read_test_file("save.3.bak"), "second");
}

static bool acquire_lock(void *lock) {
    return file_acquire_lock("lock", lock) == 0;
}

TEST(test_lock_blocks_until_released) {
    int lock = -1;
    int second_lock = 0;
    assert_int_equal(file_acquire_lock("lock", &lock), 0);
    assert_int_equal(file_try_acquire_lock("lock", &second_lock), EAGAIN);
    assert_int_equal(second_lock, -1);
    background_task task = {};
    task_start(&task, acquire_lock, &second_lock);
    assert_false(task_wait_with_timeout(&task, 50 * NANOSECONDS_PER_MILLISECOND));
    file_release_lock(lock);
    task_wait(&task);
    assert_int_equal(file_try_acquire_lock("lock", &lock), EAGAIN);
    file_release_lock(second_lock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_bytes_are_not_translated),
        TEMP_DIRECTORY_TEST(test_errors_are_those_of_posix),
        TEMP_DIRECTORY_TEST(test_names_of_devices_and_streams_are_not_saved_to),
        TEMP_DIRECTORY_TEST(test_failed_write_flush_close_or_rename_preserves_the_old_file),
        TEMP_DIRECTORY_TEST(test_replace_retries_a_blocked_rename),
        TEMP_DIRECTORY_TEST(test_file_that_another_program_holds_is_preserved),
        TEMP_DIRECTORY_TEST(test_replace_preserves_hard_links_and_restores_content_on_failure),
        TEMP_DIRECTORY_TEST(test_backups_replace_no_entry),
        TEMP_DIRECTORY_TEST(test_lock_blocks_until_released),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
