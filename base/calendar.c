#include "base/calendar.h"

enum { MONTH_WEIGHT = 100, YEAR_WEIGHT = 10'000, MAX_YEAR = 9999, FEBRUARY = 2 };

int32_t calendar_encode_date(calendar_date date) {
    return date.year * YEAR_WEIGHT + date.month * MONTH_WEIGHT + date.day;
}

calendar_date calendar_decode_date(uint64_t number) {
    uint64_t year = number / YEAR_WEIGHT;
    calendar_date date = {(int)(year % (MAX_YEAR + 1)), (int)(number % YEAR_WEIGHT / MONTH_WEIGHT),
                          (int)(number % MONTH_WEIGHT)};
    bool is_valid = year >= 1 && year <= MAX_YEAR && date.month >= 1 &&
                    date.month <= MONTHS_PER_YEAR && date.day <= calendar_count_month_days(date);
    return is_valid ? date : (calendar_date){};
}

string_buffer calendar_format_date(calendar_date date) {
    return string_buffer_format("%04d-%02d-%02d", date.year, date.month, date.day);
}

/* Zeller's congruence, whose 0 is Saturday, shifted by 5 days. */
int calendar_get_weekday(calendar_date date) {
    int year = date.month <= FEBRUARY ? date.year - 1 : date.year;
    int month = date.month <= FEBRUARY ? date.month + MONTHS_PER_YEAR : date.month;
    return (date.day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) %
           DAYS_PER_WEEK;
}

int calendar_count_month_days(calendar_date date) {
    static const int MONTH_DAYS[MONTHS_PER_YEAR] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap_year = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return MONTH_DAYS[date.month - 1] + (date.month == FEBRUARY && is_leap_year);
}

calendar_date calendar_add_months(calendar_date date, int month_offset) {
    int month_index = date.year * MONTHS_PER_YEAR + date.month - 1 + month_offset;
    return (calendar_date){month_index / MONTHS_PER_YEAR, month_index % MONTHS_PER_YEAR + 1, 1};
}

calendar_date calendar_get_previous_day(calendar_date date) {
    if (--date.day == 0) {
        date = calendar_add_months(date, -1);
        date.day = calendar_count_month_days(date);
    }
    return date;
}
