#include "os/clock.h"

#include <time.h>

enum { TM_YEAR_ORIGIN = 1900 };

static int64_t read_clock_nanos(clockid_t clock) {
    struct timespec now = {};
    clock_gettime(clock, &now);
    return now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

int64_t clock_get_monotonic_nanos(void) {
    return read_clock_nanos(CLOCK_MONOTONIC);
}

int64_t clock_get_cpu_nanos(void) {
    return read_clock_nanos(CLOCK_PROCESS_CPUTIME_ID);
}

int64_t clock_get_unix_nanos(void) {
    return read_clock_nanos(CLOCK_REALTIME);
}

calendar_date clock_get_local_date(void) {
    time_t now = time(nullptr);
    struct tm date = {};
    tzset();
    localtime_r(&now, &date);
    return (calendar_date){date.tm_year + TM_YEAR_ORIGIN, date.tm_mon + 1, date.tm_mday};
}

void clock_sleep_nanos(int64_t nanos) {
    if (nanos > 0) {
        nanosleep(
            &(struct timespec){nanos / NANOSECONDS_PER_SECOND, nanos % NANOSECONDS_PER_SECOND},
            nullptr);
    }
}
