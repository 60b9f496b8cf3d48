/* The overview: the ring opens at the seam between its sides, straightens, and splits into rows of
 * two upright lanes that face the camera. The camera only moves back; it never rotates. */
#ifndef SCENE_UNROLL_H
#define SCENE_UNROLL_H

#include "frontend-gl/scene/scene.h"
#include "frontend-gl/scene/track_spline.h"

enum { UNROLL_MAX_ROWS = 4 };

typedef struct strip_unroll {
    float progress;        /* unroll progress: 0 is the ring and 1 is the lanes */
    float anchor_position; /* the player's position when the animation started */

    /* The remaining fields are computed for each frame. The stages' weights are from 0 to 1. */
    float straightness;
    float flatness;

    int row_count;
    float row_width;                 /* row width, in units */
    float lane_spacing, row_spacing; /* vertical spacings, in units */
    float object_scale;              /* scale of the player and the items on the lanes */
    float twist_sign;
    mb_side upper_side;    /* the player's side, which stays upright throughout */
    mat4s ribbon_to_world; /* rotation from ribbon space to world space */
    mat4s board_to_world;  /* the camera's axes, at the centre of the lanes */
    vec3s board_eye;       /* the final eye position, in board space */
} strip_unroll;

/* Advances `unroll` towards the camera of `view`. If it is not rolled up afterwards, lays it out
 * for the player at `player_position` and moves `camera`, a follow camera, back to show all of it.
 */
void unroll_update(strip_unroll *unroll, const track_spline *spline, const scene_view *view,
                   float player_position, draw_camera *camera);
/* Returns the frame at the track `position`. On the lanes, its axes are scaled and sheared. */
track_frame unroll_get_frame(const strip_unroll *unroll, const track_spline *spline,
                             float position);
/* Returns the y coordinate of the centre of `row` in board space. */
float unroll_get_row_height(const strip_unroll *unroll, int row);
/* Returns the track position at which lane `index` starts, counting lanes in walking order. */
float unroll_get_lane_start(const strip_unroll *unroll, int index);

#endif
