/* The viewer's timeline, which shows the inputs and events around the current tick. */
#ifndef SCREENS_PLAY_TIMELINE_H
#define SCREENS_PLAY_TIMELINE_H

#include "frontend-gl/app/app.h"

enum { TIMELINE_HEIGHT = 144 };

typedef enum timeline_drag_mode {
    TIMELINE_DRAG_NONE,
    TIMELINE_DRAG_BAR,
    TIMELINE_DRAG_LANES
} timeline_drag_mode;

/* Initialize with {}. */
typedef struct timeline_drag {
    timeline_drag_mode mode;
    float start_x;
    int64_t start_tick;
} timeline_drag;

/* Returns the tick to which the pointer has dragged, or MB_NONE. */
int64_t timeline_draw_panel(application *app, timeline_drag *drag, ui_rect area,
                            const history *play_history, const char *status_icon,
                            int speed_percent);

#endif
