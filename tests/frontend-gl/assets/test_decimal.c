#include "tests/helpers/test_macros.h"

#include "frontend-gl/assets/decimal.h"

#include <math.h>
#include <string.h>

static void test_decimal_forms_have_exact_values(void **) {
    static const struct {
        const char *text;
        double value;
    } CASES[] = {{"12", 12}, {"-0.35", -0.35}, {".5", 0.5},
                 {"5.", 5},  {"+1.25E2", 125}, {"25e-2", 0.25}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_true(decimal_parse(CASES[i].text, strlen(CASES[i].text)) == CASES[i].value);
    }
    assert_true(decimal_parse("1.59", 3) == 1.5);
}

static void test_malformed_decimals_are_nan(void **) {
    static const char *const CASES[] = {"",    ".",    "-",   "1.2.3", "1e5.2",
                                        "0,5", "1.5x", ".-5", "red"};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_true(isnan(decimal_parse(CASES[i], strlen(CASES[i]))));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_decimal_forms_have_exact_values),
        cmocka_unit_test(test_malformed_decimals_are_nan),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
