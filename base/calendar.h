/* Dates in the Gregorian calendar. */
#ifndef BASE_CALENDAR_H
#define BASE_CALENDAR_H

#include "base/string_buffer.h"

#include <stdint.h>

enum { DAYS_PER_WEEK = 7, MONTHS_PER_YEAR = 12 };

typedef struct calendar_date {
    int year;
    int month; /* the month number, from 1 to 12 */
    int day;   /* the day of the month, from 1 to 31 */
} calendar_date;

/* Returns `date` as the number YYYYMMDD. These numbers sort in chronological order. */
int32_t calendar_encode_date(calendar_date date);
/* Decodes the YYYYMMDD `number`. The result's `day` is 0 if `number` is not a valid date. */
calendar_date calendar_decode_date(uint64_t number);
/* Returns "YYYY-MM-DD". */
string_buffer calendar_format_date(calendar_date date);

/* Returns 0 for Monday to 6 for Sunday. */
int calendar_get_weekday(calendar_date date);
/* Returns the number of days in the month of `date`. */
int calendar_count_month_days(calendar_date date);
/* Returns the first day of the month that is `month_offset` months after that of `date`. */
calendar_date calendar_add_months(calendar_date date, int month_offset);
calendar_date calendar_get_previous_day(calendar_date date);

#endif
