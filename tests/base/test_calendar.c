#include "base/calendar.h"

#include "tests/helpers/test_macros.h"

TEST(test_previous_day_visits_every_day_of_400_years) {
    calendar_date date = {2400, 1, 1};
    for (int i = 0; i < 146'097; i++) {
        calendar_date previous = calendar_get_previous_day(date);
        assert_int_equal((calendar_get_weekday(previous) + 1) % 7, calendar_get_weekday(date));
        date = previous;
    }
    assert_string_equal(calendar_format_date(date).text, "2000-01-01");
    assert_int_equal(calendar_get_weekday(date), 5);
}

TEST(test_only_valid_dates_are_decoded) {
    assert_int_equal(calendar_encode_date(calendar_decode_date(20280229)), 20280229);
    const uint64_t invalid_numbers[] = {20270229, 20271301, 20270100, 20270001, 407, UINT64_MAX};
    for (int i = 0; i < COUNT_OF(invalid_numbers); i++) {
        assert_int_equal(calendar_decode_date(invalid_numbers[i]).day, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_previous_day_visits_every_day_of_400_years),
        cmocka_unit_test(test_only_valid_dates_are_decoded),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
