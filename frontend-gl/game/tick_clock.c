#include "frontend-gl/game/tick_clock.h"

#include "mobyrinth.h"

/* In this unit, any number of nanoseconds at any speed is an integer, so no time is rounded off. */
static constexpr int64_t UNITS_PER_TICK = NANOSECONDS_PER_SECOND * FULL_SPEED_PERCENT;

int tick_clock_add_time(tick_clock *clock, int64_t elapsed_nanos, int speed_percent) {
    int64_t clamped_nanos =
        elapsed_nanos < TICK_CLOCK_MAX_FRAME_NANOS ? elapsed_nanos : TICK_CLOCK_MAX_FRAME_NANOS;
    clock->remainder += clamped_nanos * MB_TICKS_PER_SECOND * speed_percent;
    int tick_count = (int)(clock->remainder / UNITS_PER_TICK);
    clock->remainder %= UNITS_PER_TICK;
    return tick_count;
}

float tick_clock_get_fraction(const tick_clock *clock) {
    return (float)((double)clock->remainder / (double)UNITS_PER_TICK);
}
