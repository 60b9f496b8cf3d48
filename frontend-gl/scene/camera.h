/* Computes the camera from the view and the player's history. */
#ifndef SCENE_CAMERA_H
#define SCENE_CAMERA_H

#include "frontend-gl/scene/history_query.h"
#include "frontend-gl/scene/scene.h"
#include "frontend-gl/scene/track_spline.h"

/* The parameters shared by all cameras, so that any two cameras can be interpolated. */
typedef struct camera_params {
    float position;   /* the track position that is held upright */
    float along, up;  /* the look-at point, relative to `position` */
    float centring;   /* 1 moves the look-at point to the ring's centre */
    float yaw, pitch; /* angles in radians from the side view */
    float distance;
} camera_params;

/* The transition between two cameras. It persists between frames. */
typedef struct camera_blend {
    bool is_started;
    scene_camera camera;
    camera_params from, last;
    float seconds;
} camera_blend;

typedef struct camera_target {
    history_cursor cursor;
    vec3s lift;              /* the player's offset from the ground, in the track frame */
    bool has_tall_obstacles; /* the camera must show more height */
} camera_target;

/* For SCENE_OVERVIEW, returns the follow camera, which unroll_update then moves. */
draw_camera camera_update(camera_blend *blend, const track_spline *spline, const scene_view *view,
                          camera_target player);
/* Returns true if `view` keeps the horizon level and rotates the world instead of the camera. */
bool camera_is_horizon_fixed(const scene_view *view);
/* Rotates the contents and the camera of `list` together by `fraction` of the rotation that
 * makes the camera level. */
void camera_level_draw_list(draw_list *list, float fraction);

#endif
