#include "base/string_view.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

TEST(test_integer_parser_requires_decimal_digits_in_range) {
    int64_t number = 0;
    assert_true(string_view_parse_integer(string_view_from_string("+010"), 0, 10, &number));
    assert_int_equal(number, 10);
    assert_true(string_view_parse_integer(string_view_from_string("-3"), -3, 10, &number));
    assert_int_equal(number, -3);
    const char *const invalid_inputs[] = {
        "", "-", "11", "-4", "1.0", "1e0", "0x1", " 1", "1a", ":", "18446744073709551617"};
    for (int i = 0; i < COUNT_OF(invalid_inputs); i++) {
        assert_false(
            string_view_parse_integer(string_view_from_string(invalid_inputs[i]), -3, 10, &number));
    }
    uint64_t bits = 0;
    assert_true(string_view_parse_unsigned(string_view_from_string("FFFFffffFFFFfffe"), 16, &bits));
    assert_int_equal(bits, UINT64_MAX - 1);
}

TEST(test_nearest_keyword_handles_transpositions_and_prefixes) {
    const char *const keywords[] = {"sky", "tip", "switch_seconds", "start", "name"};
    const char *const cases[][2] = {
        {"NMAE", "name"}, {"switch", "switch_seconds"}, {"tips", "tip"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(string_view_find_nearest_keyword(string_view_from_string(cases[i][0]),
                                                             keywords, COUNT_OF(keywords)),
                            cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_integer_parser_requires_decimal_digits_in_range),
        cmocka_unit_test(test_nearest_keyword_handles_transpositions_and_prefixes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
