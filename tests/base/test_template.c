#include "base/template.h"
#include "tests/helpers/test_macros.h"

static const template_argument ARGUMENTS[] = {{"n", "3"}, {"name", "{n}裏側"}};

TEST(test_placeholders_expand_once_and_unknown_ones_are_copied) {
    char text[64];
    assert_int_equal(template_expand(text, sizeof text, "{{n}} {name} {x} {n", ARGUMENTS, 2), 20);
    assert_string_equal(text, "{3} {n}裏側 {x} {n");
    assert_int_equal(template_expand(text, sizeof text, "", ARGUMENTS, 2), 0);
    assert_string_equal(text, "");
}

TEST(test_truncation_keeps_whole_characters_and_returns_full_length) {
    char text[9];
    assert_int_equal(template_expand(text, sizeof text, "{name}!", ARGUMENTS, 2), 10);
    assert_string_equal(text, "{n}裏");
    assert_int_equal(template_expand(nullptr, 0, "{name}!", ARGUMENTS, 2), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_placeholders_expand_once_and_unknown_ones_are_copied),
        cmocka_unit_test(test_truncation_keeps_whole_characters_and_returns_full_length),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
