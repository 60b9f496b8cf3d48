/* Adapts the quality to the measured frame rate, for a platform on which a frame cannot be timed in
 * advance and whose speed changes, as a phone's does with its temperature. */
#ifndef RENDER_QUALITY_GOVERNOR_H
#define RENDER_QUALITY_GOVERNOR_H

#include "frontend-gl/draw/frame.h"

typedef struct quality_governor {
    render_quality quality;
    render_quality max_quality; /* upper limit, below every quality that has been too slow */
    /* The current measurement window. */
    int frame_count, slow_frame_count;
    int64_t window_nanos;
    int smooth_window_count; /* consecutive windows with almost no slow frame */
} quality_governor;

quality_governor quality_governor_make(render_quality initial_quality);
/* Records the interval between two consecutively drawn frames, and updates `governor->quality`. */
void quality_governor_add_frame(quality_governor *governor, int64_t interval_nanos);

#endif
