#include "tests/core/formats/samples.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

enum { CAPACITY = 8 };

static size_t list_errors(const char *text, mb_error *errors, size_t capacity) {
    return mb_description_list_errors(text, strlen(text), errors, capacity);
}

TEST(test_each_bad_line_is_listed_once) {
    const char *text = "[level]\nnmae = x\noops\n[object]\nnail = 6\n[objects\nfire = 99\n";
    mb_error errors[CAPACITY];
    assert_int_equal(list_errors(text, errors, CAPACITY), 5);
    const int expected_lines[] = {2, 3, 4, 6, 7};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(errors[i].line, expected_lines[i]);
    }
    assert_int_equal(errors[4].code, MB_ERROR_NOT_A_SLOT);
    assert_int_equal(list_errors(text, errors, 2), 2);
}

TEST(test_each_layout_conflict_is_listed) {
    mb_error errors[CAPACITY];
    assert_int_equal(list_errors("[objects]\ngoal = 50\nnail = 6\nfire = 6\nkey = 9\nlock = 9\n",
                                 errors, CAPACITY),
                     2);
    assert_int_equal(errors[0].line, 4);
    assert_int_equal(errors[1].line, 6);
}

TEST(test_valid_file_has_no_errors_and_bad_code_has_one) {
    mb_error errors[CAPACITY];
    assert_int_equal(list_errors(SAMPLE_LEVEL, errors, CAPACITY), 0);
    assert_int_equal(list_errors("hello\nmb1.abc", errors, CAPACITY), 1);
    assert_int_equal(errors[0].code, MB_ERROR_CODE_CUT_SHORT);
    assert_int_equal(errors[0].line, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_bad_line_is_listed_once),
        cmocka_unit_test(test_each_layout_conflict_is_listed),
        cmocka_unit_test(test_valid_file_has_no_errors_and_bad_code_has_one),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
