/* Clocks and the calendar. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include "base/calendar.h"

#include <stdint.h>

static constexpr int64_t NANOSECONDS_PER_SECOND = 1'000'000'000;
static constexpr int64_t NANOSECONDS_PER_MILLISECOND = 1'000'000;

/* Returns the time since an arbitrary origin. The value never decreases. */
int64_t clock_get_monotonic_nanos(void);
/* Returns the CPU time that all threads of the process have used. */
int64_t clock_get_cpu_nanos(void);
/* Returns the wall-clock time since the Unix epoch. */
int64_t clock_get_unix_nanos(void);
/* Returns the current date in the user's time zone. */
calendar_date clock_get_local_date(void);
/* Blocks for `nanos`, or until a signal arrives. Must not be called from the frame function. */
void clock_sleep_nanos(int64_t nanos);

#endif
