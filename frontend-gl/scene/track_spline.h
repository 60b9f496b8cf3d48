/* The core's track in floating point, interpolated between integer positions. */
#ifndef SCENE_TRACK_SPLINE_H
#define SCENE_TRACK_SPLINE_H

#include "mobyrinth.h"

#include <cglm/struct.h>

enum { SPLINE_STEP_UNITS = 25, SPLINE_STEPS = MB_TRACK_UNITS / SPLINE_STEP_UNITS };

/* A point and its orthogonal axes. Local x, y and z are `along`, `up` and `across`. */
typedef struct track_frame {
    vec3s point, along, up, across;
} track_frame;

typedef struct track_spline {
    mb_track track;
    track_frame frames[SPLINE_STEPS + 1];
    float distances[SPLINE_STEPS + 1];
} track_spline;

void spline_init(track_spline *spline);
/* Returns the frame at `position`, which is reduced modulo MB_TRACK_UNITS. */
track_frame spline_get_frame(const track_spline *spline, float position);
/* Returns the arc length from position 0 to `position`, scaled so that one lap is MB_TRACK_UNITS.
 * Arc length grows faster than `position` on the outside of a bend. */
float spline_get_distance(const track_spline *spline, float position);
/* Intersects the segment `from`..`to`, whose ends may be anywhere, with the strip's mesh. */
bool spline_cast_segment(const track_spline *spline, vec3s from, vec3s to, mb_hit *hit);
/* Returns the shortest signed offset from `from` to `to`, as mb_position_offset does. */
float get_track_offset(float from, float to);

vec3s frame_transform_point(track_frame frame, vec3s local);
track_frame frame_translate_origin(track_frame frame, vec3s local);
mat4s frame_get_matrix(track_frame frame);

vec3s to_float_point(mb_vector fixed);
vec3s to_float_direction(mb_vector fixed);
float get_slot_position(int slot);

static inline vec3s make_vec3(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

#endif
