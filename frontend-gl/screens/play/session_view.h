/* Presents a session: its scene, its sounds and its --trace lines. */
#ifndef SCREENS_PLAY_SESSION_VIEW_H
#define SCREENS_PLAY_SESSION_VIEW_H

#include "frontend-gl/app/app.h"
#include "frontend-gl/game/session.h"

typedef struct session_view {
    application *app;
    session *session;
    scene_history history; /* scene history, which always ends at the session's cursor */
    double idle_seconds;   /* total time for which the tick has not advanced; drives animations */
    float won_seconds;     /* time since the win */
    bool is_muted;         /* suppresses tick sounds during fast playback */
    int64_t drawn_tick;
    string_buffer traced_line;
} session_view;

/* Creates `view->session` with `count` recorded `inputs`. On failure, shows the error to the player
 * and returns false. */
bool session_view_open(session_view *view, application *app, const mb_description *description,
                       const mb_input *inputs, size_t count);
/* Fills the draw list. Only the camera, progress and markers of `camera_view` are used. */
void session_view_draw_scene(session_view *view, scene_view camera_view);
/* With --record, saves the inputs up to the current tick. */
void session_view_record_run(const session_view *view);
/* Returns the rewind or fast-forward speed, which increases with `held_seconds`. */
int compute_scrub_speed_percent(float held_seconds);

#endif
