#include "base/utf8.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

TEST(test_invalid_utf8_is_rejected_and_copy_truncates_between_characters) {
    assert_true(utf8_is_valid_text("é裏\U0001F600", 9));
    const char *const invalid_inputs[] = {"\x80", "\xc0\xaf", "\xe8\xa3", "\xed\xa0\x80",
                                          "\xf4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(invalid_inputs); i++) {
        assert_false(utf8_is_valid_text(invalid_inputs[i], strlen(invalid_inputs[i])));
    }
    char truncated[6];
    assert_false(utf8_copy_sanitized(truncated, sizeof truncated, "裏側", 6));
    assert_string_equal(truncated, "裏");
}

TEST(test_terminal_output_escapes_control_characters) {
    text_buffer escaped = {};
    utf8_append_terminal_escaped(&escaped,
                                 "\x1b[2J\a\n\x7f\xc2\x9b\xe2\x80\xae\xe2\x80\xac\xff 裏\u200D\"");
    assert_string_equal(escaped.bytes,
                        "\\x1b[2J\\x07\\x0a\\x7f\\u009b\\u202e\\u202c\\xff 裏\u200D\"");
    text_buffer_free(&escaped);
}

TEST(test_file_name_contains_only_letters_digits_and_hyphens) {
    const char *const cases[][2] = {
        {"../../etc/x", "etc-x"}, {"Level #3; Again!", "level-3-again"},
        {"Ü 裏側", "ü-裏側"},     {"-rf \x1b\n", "rf"},
        {"..", "untitled"},       {"裏裏裏裏裏裏裏裏", "裏裏裏裏裏"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char name[20];
        utf8_make_file_name(name, sizeof name, cases[i][0]);
        assert_string_equal(name, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_invalid_utf8_is_rejected_and_copy_truncates_between_characters),
        cmocka_unit_test(test_terminal_output_escapes_control_characters),
        cmocka_unit_test(test_file_name_contains_only_letters_digits_and_hyphens),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
