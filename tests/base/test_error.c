#include "base/error_list.h"
#include "tests/helpers/test_macros.h"

#include <errno.h>
#include <string.h>

static constexpr char KEY[] = "trouble.bad_value";
static const error_message BAD_VALUE = {KEY, "\"{word}\" is not allowed here"};

TEST(test_english_text_has_location_and_arguments) {
    error_info error = {};
    assert_false(error_is_set(&error));
    assert_false(ERROR_SET_AT(&error, "a.ini", 7, BAD_VALUE, "word", "{word}%s"));
    assert_true(error_is_set(&error));
    assert_true(error_has_key(&error, KEY));
    assert_string_equal(error_format_english(&error).text,
                        "a.ini:7: \"{word}%s\" is not allowed here");
    error.line = 0;
    error.has_offset = true;
    error.offset = 12;
    assert_string_equal(error_format_english(&error).text,
                        "a.ini: byte 12: \"{word}%s\" is not allowed here");
    ERROR_SET(&error, BAD_VALUE);
    assert_string_equal(error_format_english(&error).text, "\"{word}\" is not allowed here");
}

TEST(test_system_error_is_stored_and_described) {
    error_info error;
    error_set_write_failure(&error, "a.ini", ENOSPC);
    assert_int_equal(error.system_error, ENOSPC);
    assert_string_equal(error_format_english(&error).text,
                        "a.ini: cannot be saved: The disk is full");
}

TEST(test_long_argument_does_not_displace_later_arguments) {
    char long_value[3 * STRING_BUFFER_BYTES] = {};
    memset(long_value, 'x', sizeof long_value - 1);
    error_info error;
    ERROR_SET(&error, BAD_VALUE, "word", long_value, "limit", "12");
    template_argument arguments[ERROR_MAX_ARGUMENTS];
    assert_int_equal(error_get_arguments(&error, arguments), 2);
    assert_memory_equal(arguments[0].value, long_value, STRING_BUFFER_BYTES / 2);
    assert_string_equal(arguments[1].name, "limit");
    assert_string_equal(arguments[1].value, "12");
}

TEST(test_full_error_list_stores_last_error_and_counts_all) {
    error_list list = {};
    for (int i = 1; i <= ERROR_LIST_MAX_COUNT + 5; i++) {
        assert_false(error_list_append_read_failure(&list, FORMAT("%d.ini", i), ENOENT));
    }
    assert_int_equal(list.count, ERROR_LIST_MAX_COUNT);
    assert_int_equal(list.total_count, ERROR_LIST_MAX_COUNT + 5);
    assert_string_equal(list.items[0].path, "1.ini");
    assert_string_equal(list.items[list.count - 1].path, "105.ini");
    error_list_free(&list);
}

TEST(test_format_truncates_at_code_point_boundary) {
    string_buffer buffer = string_buffer_format("%*sあ", STRING_BUFFER_BYTES - 3, "");
    assert_int_equal(strlen(buffer.text), STRING_BUFFER_BYTES - 3);
    assert_string_equal(FORMAT_NUMBER(INT64_MIN), "-9223372036854775808");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_english_text_has_location_and_arguments),
        cmocka_unit_test(test_system_error_is_stored_and_described),
        cmocka_unit_test(test_long_argument_does_not_displace_later_arguments),
        cmocka_unit_test(test_full_error_list_stores_last_error_and_counts_all),
        cmocka_unit_test(test_format_truncates_at_code_point_boundary),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
