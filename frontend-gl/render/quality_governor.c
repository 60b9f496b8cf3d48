#include "frontend-gl/render/quality_governor.h"

#include "os/clock.h"

/* This threshold is longer than one refresh at 50 Hz, and shorter than two at 60 Hz. */
static constexpr int64_t SLOW_FRAME_NANOS = 22 * NANOSECONDS_PER_MILLISECOND;
/* The limit keeps one stall, such as a shader compilation, from filling a window. */
static constexpr int64_t MAX_COUNTED_NANOS = NANOSECONDS_PER_SECOND / 5;
static constexpr int64_t WINDOW_NANOS = NANOSECONDS_PER_SECOND;
enum { SLOW_WINDOW_PERCENT = 40, SMOOTH_WINDOW_PERCENT = 5, SMOOTH_WINDOWS_TO_RAISE = 5 };

quality_governor quality_governor_make(render_quality initial_quality) {
    return (quality_governor){.quality = initial_quality, .max_quality = QUALITY_HIGH};
}

static void finish_window(quality_governor *governor) {
    int slow_percent = 100 * governor->slow_frame_count / governor->frame_count;
    quality_governor next = {.quality = governor->quality, .max_quality = governor->max_quality};
    if (slow_percent >= SLOW_WINDOW_PERCENT && next.quality > QUALITY_LOW) {
        next.max_quality = --next.quality;
    } else if (slow_percent <= SMOOTH_WINDOW_PERCENT && next.quality < next.max_quality) {
        next.smooth_window_count = (governor->smooth_window_count + 1) % SMOOTH_WINDOWS_TO_RAISE;
        next.quality += next.smooth_window_count == 0;
    }
    *governor = next;
}

void quality_governor_add_frame(quality_governor *governor, int64_t interval_nanos) {
    governor->frame_count++;
    governor->slow_frame_count += interval_nanos > SLOW_FRAME_NANOS;
    governor->window_nanos +=
        interval_nanos < MAX_COUNTED_NANOS ? interval_nanos : MAX_COUNTED_NANOS;
    if (governor->window_nanos >= WINDOW_NANOS) {
        finish_window(governor);
    }
}
