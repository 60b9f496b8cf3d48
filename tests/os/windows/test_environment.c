#include "os/clock.h"
#include "os/environment.h"
#include "os/memory.h"
#include "os/windows/win32.h"
#include "tests/helpers/temp_directory.h"

#include <time.h>

TEST(test_user_directory_is_in_app_data) {
    file_path directory = environment_get_user_directory();
    assert_string_equal(path_get_name(directory.text), "Mobyrinth");
    assert_true(path_is_same_file(path_get_parent(directory.text).text,
                                  environment_get_variable("APPDATA")));
    assert_true(path_is_same_file(environment_get_home_directory().text,
                                  environment_get_variable("USERPROFILE")));
}

TEST(test_executable_directory_contains_the_test_program) {
    assert_true(path_is_same_file(environment_get_executable_directory().text,
                                  BUILD_DIR "/tests/os/windows"));
}

TEST(test_first_language_is_the_display_language) {
    char name[LOCALE_NAME_MAX_LENGTH];
    assert_true(GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name, sizeof name));
    assert_string_equal(environment_get_languages().tags[0], name);
}

TEST(test_clocks_agree_with_the_c_library) {
    time_t before = time(nullptr);
    int64_t seconds = clock_get_unix_nanos() / NANOSECONDS_PER_SECOND;
    assert_between(seconds, before - 1, time(nullptr) + 1);
    int64_t start_nanos = clock_get_monotonic_nanos();
    clock_sleep_nanos(20 * NANOSECONDS_PER_MILLISECOND);
    assert_true(clock_get_monotonic_nanos() - start_nanos >= 15 * NANOSECONDS_PER_MILLISECOND);
}

TEST(test_aligned_block_has_the_requested_alignment) {
    void *block = memory_allocate_aligned(4096, 4096);
    assert_non_null(block);
    assert_int_equal((uintptr_t)block % 4096, 0);
    memory_free_aligned(block);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_user_directory_is_in_app_data),
        cmocka_unit_test(test_executable_directory_contains_the_test_program),
        cmocka_unit_test(test_first_language_is_the_display_language),
        cmocka_unit_test(test_clocks_agree_with_the_c_library),
        cmocka_unit_test(test_aligned_block_has_the_requested_alignment),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
