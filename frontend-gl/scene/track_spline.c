#include "frontend-gl/scene/track_spline.h"

/* The strip's bounding radius. Segments are clipped to it to stay within mb_track_cast's range. */
enum { BOUND_UNITS = MB_STRIP_RADIUS + MB_STRIP_WIDTH };

vec3s to_float_point(mb_vector fixed) {
    return glms_vec3_divs(make_vec3((float)fixed.x, (float)fixed.y, (float)fixed.z), MB_UNIT);
}

vec3s to_float_direction(mb_vector fixed) {
    return glms_vec3_normalize(to_float_point(fixed));
}

static mb_vector to_fixed_point(vec3s point) {
    point = glms_vec3_scale(point, MB_UNIT);
    return (mb_vector){(int32_t)point.x, (int32_t)point.y, (int32_t)point.z};
}

float get_slot_position(int slot) {
    return (float)slot * MB_SLOT_UNITS;
}

/* Moves `frame` onto the strip's centre line. A core pose lies on the chord between two waypoints,
 * up to 30 units off centre, which would give the mesh visible corners. */
static track_frame move_frame_to_centre_line(track_frame frame) {
    vec3s spine = glms_vec3_scale_as(make_vec3(frame.point.x, frame.point.y, 0), MB_STRIP_RADIUS);
    float aside = glms_vec3_dot(glms_vec3_sub(spine, frame.point), frame.across);
    return frame_translate_origin(frame, make_vec3(0, 0, aside));
}

void spline_init(track_spline *spline) {
    mb_track_init(&spline->track);
    for (int step = 0; step <= SPLINE_STEPS; step++) {
        mb_pose pose = mb_track_pose(&spline->track, step * SPLINE_STEP_UNITS);
        spline->frames[step] = move_frame_to_centre_line(
            (track_frame){to_float_point(pose.point), to_float_direction(pose.along),
                          to_float_direction(pose.up), to_float_direction(pose.across)});
    }
    spline->distances[0] = 0;
    for (int step = 0; step < SPLINE_STEPS; step++) {
        spline->distances[step + 1] =
            spline->distances[step] +
            glms_vec3_distance(spline->frames[step].point, spline->frames[step + 1].point);
    }
}

static int find_step_index(float position, float *fraction) {
    float steps = floorf(position / SPLINE_STEP_UNITS);
    *fraction = position / SPLINE_STEP_UNITS - steps;
    return ((int)fmodf(steps, SPLINE_STEPS) + SPLINE_STEPS) % SPLINE_STEPS;
}

track_frame spline_get_frame(const track_spline *spline, float position) {
    float fraction = 0;
    const track_frame *near = &spline->frames[find_step_index(position, &fraction)];
    return (track_frame){glms_vec3_lerp(near[0].point, near[1].point, fraction),
                         glms_vec3_lerp(near[0].along, near[1].along, fraction),
                         glms_vec3_lerp(near[0].up, near[1].up, fraction),
                         glms_vec3_lerp(near[0].across, near[1].across, fraction)};
}

float spline_get_distance(const track_spline *spline, float position) {
    float fraction = 0;
    const float *near = &spline->distances[find_step_index(position, &fraction)];
    return glm_lerp(near[0], near[1], fraction) * MB_TRACK_UNITS / spline->distances[SPLINE_STEPS];
}

bool spline_cast_segment(const track_spline *spline, vec3s from, vec3s to, mb_hit *hit) {
    vec3s direction = glms_vec3_normalize(glms_vec3_sub(to, from));
    float closest = -glms_vec3_dot(from, direction);
    float first = fmaxf(0, closest - BOUND_UNITS);
    float last = fminf(glms_vec3_distance(from, to), closest + BOUND_UNITS);
    vec3s start = glms_vec3_muladds(direction, first, from);
    return first < last && glms_vec3_norm(start) < MB_WORLD_UNITS &&
           mb_track_cast(&spline->track, to_fixed_point(start),
                         to_fixed_point(glms_vec3_muladds(direction, last, from)), hit);
}

float get_track_offset(float from, float to) {
    return remainderf(to - from, MB_TRACK_UNITS);
}

vec3s frame_transform_point(track_frame frame, vec3s local) {
    return glms_mat4_mulv3(frame_get_matrix(frame), local, 1);
}

track_frame frame_translate_origin(track_frame frame, vec3s local) {
    frame.point = frame_transform_point(frame, local);
    return frame;
}

mat4s frame_get_matrix(track_frame frame) {
    return (mat4s){.col = {glms_vec4(frame.along, 0), glms_vec4(frame.up, 0),
                           glms_vec4(frame.across, 0), glms_vec4(frame.point, 1)}};
}
