/* Converts elapsed wall-clock time to whole ticks, independently of the frame rate. */
#ifndef GAME_TICK_CLOCK_H
#define GAME_TICK_CLOCK_H

#include "os/clock.h"

/* Maximum frame duration. Longer frames are clamped, so that a stall does not skip ticks of
 * play. */
static constexpr int64_t TICK_CLOCK_MAX_FRAME_NANOS = NANOSECONDS_PER_SECOND / 4;

enum { FULL_SPEED_PERCENT = 100 };

/* Initialize with {}. */
typedef struct tick_clock {
    int64_t remainder; /* accumulated time below one tick, in the units of UNITS_PER_TICK */
} tick_clock;

/* Adds `elapsed_nanos`, scaled by `speed_percent`. Returns the number of ticks that are due. */
int tick_clock_add_time(tick_clock *clock, int64_t elapsed_nanos, int speed_percent);
/* Returns the elapsed fraction of the current tick, from 0 to 1. */
float tick_clock_get_fraction(const tick_clock *clock);

#endif
