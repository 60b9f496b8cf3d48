#include "tests/core/geometry/reference.h"

#include <math.h>

static constexpr double RADIUS = 1530;
static constexpr double HALF_THICKNESS = 60;
static constexpr double LAP = 9600;
static constexpr double WAYPOINT_GAP = 600;
static constexpr double MISS = 2;

vector add_scaled_vector(vector a, vector b, double factor) {
    return (vector){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

double compute_dot(vector a, vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static vector scale_vector(vector v, double factor) {
    return add_scaled_vector((vector){0, 0, 0}, v, factor);
}

static vector compute_cross(vector a, vector b) {
    return (vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

vector convert_point(mb_vector point) {
    return scale_vector((vector){point.x, point.y, point.z}, 1.0 / MB_UNIT);
}

vector convert_direction(mb_vector direction) {
    return scale_vector(convert_point(direction), (double)MB_UNIT / MB_ONE);
}

frame compute_analytic_frame(double position) {
    const double turn = 2 * M_PI * position / LAP, twist = turn / 2;
    const vector out = {sin(turn), cos(turn), 0}, along = {cos(turn), -sin(turn), 0};
    const vector up =
        add_scaled_vector(scale_vector(out, cos(twist)), (vector){0, 0, 1}, sin(twist));
    return (frame){add_scaled_vector(scale_vector(out, RADIUS), up, HALF_THICKNESS),
                   {along, up, compute_cross(along, up)}};
}

/* Slerps from `a` to `b` by `fraction`, using Rodrigues' formula about the axis between the
 * frames. */
static frame interpolate_frames(frame a, frame b, double fraction) {
    vector axis = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        axis = add_scaled_vector(axis, compute_cross(a.axes[i], b.axes[i]), 0.5);
    }
    const double sine = sqrt(compute_dot(axis, axis)), angle = asin(sine) * fraction;
    axis = scale_vector(axis, 1 / sine);
    frame result = {
        .point = add_scaled_vector(a.point, add_scaled_vector(b.point, a.point, -1), fraction)};
    for (int i = 0; i < 3; i++) {
        const vector turned = add_scaled_vector(scale_vector(a.axes[i], cos(angle)),
                                                compute_cross(axis, a.axes[i]), sin(angle));
        result.axes[i] =
            add_scaled_vector(turned, axis, compute_dot(axis, a.axes[i]) * (1 - cos(angle)));
    }
    return result;
}

static double get_height_above_strip(vector point, double near_position) {
    const double position = atan2(point.x, point.y) * LAP / (2 * M_PI);
    const frame ground =
        compute_analytic_frame(position + LAP * round((near_position - position) / LAP));
    return compute_dot(add_scaled_vector(point, ground.point, -1), ground.axes[1]);
}

frame compute_reference_frame(int position) {
    const double first = floor(position / WAYPOINT_GAP) * WAYPOINT_GAP;
    frame pose = interpolate_frames(compute_analytic_frame(first),
                                    compute_analytic_frame(first + WAYPOINT_GAP),
                                    (position - first) / WAYPOINT_GAP);
    for (int i = 0; i < 5; i++) {
        pose.point = add_scaled_vector(pose.point, pose.axes[1],
                                       -get_height_above_strip(pose.point, position));
    }
    return pose;
}

static double intersect_triangle(vector from, vector to, mb_vector a, mb_vector b, mb_vector c) {
    const vector corners[3] = {convert_point(a), convert_point(b), convert_point(c)};
    const vector normal = compute_cross(add_scaled_vector(corners[1], corners[0], -1),
                                        add_scaled_vector(corners[2], corners[0], -1));
    const vector span = add_scaled_vector(to, from, -1);
    const double fraction =
        compute_dot(add_scaled_vector(corners[0], from, -1), normal) / compute_dot(span, normal);
    bool inside = fraction >= 0 && fraction <= 1;
    for (int i = 0; i < 3 && inside; i++) {
        const vector edge = add_scaled_vector(corners[(i + 1) % 3], corners[i], -1);
        inside = compute_dot(
                     compute_cross(edge, add_scaled_vector(add_scaled_vector(from, span, fraction),
                                                           corners[i], -1)),
                     normal) >= 0;
    }
    return inside ? fraction : MISS;
}

double cast_reference_segment(const mb_track *track, vector from, vector to) {
    double nearest = MISS;
    for (int quad = 0; quad < MB_STRIP_SECTIONS * MB_RING_CORNERS; quad++) {
        const int section = quad / MB_RING_CORNERS, i = quad % MB_RING_CORNERS;
        const int j = (i + 1) % MB_RING_CORNERS;
        const mb_vector *ring = track->corners[section], *next = track->corners[section + 1];
        nearest = fmin(nearest, fmin(intersect_triangle(from, to, ring[i], ring[j], next[j]),
                                     intersect_triangle(from, to, ring[i], next[j], next[i])));
    }
    return nearest;
}

oriented_box make_box_on_frame(frame ground, mb_size size) {
    ground.point = add_scaled_vector(ground.point, ground.axes[1], size.high / 2.0);
    return (oriented_box){ground, {size.along / 2.0, size.high / 2.0, size.across / 2.0}};
}

oriented_box convert_box(const mb_box *box, double margin_units) {
    oriented_box result = {.centre.point = convert_point(box->centre)};
    for (int i = 0; i < 3; i++) {
        result.centre.axes[i] = convert_direction(box->axes[i]);
        result.half[i] = (double)box->half[i] / MB_UNIT + margin_units;
    }
    return result;
}

static bool has_segment_intersection(vector from, vector span, const oriented_box *box) {
    double first = 0, last = 1;
    for (int i = 0; i < 3; i++) {
        const double start =
            compute_dot(add_scaled_vector(from, box->centre.point, -1), box->centre.axes[i]);
        const double speed = compute_dot(span, box->centre.axes[i]);
        const double extent = (-box->half[i] - start) / speed,
                     other = (box->half[i] - start) / speed;
        first = fmax(first, fmin(extent, other));
        last = fmin(last, fmax(extent, other));
    }
    return first <= last;
}

static bool has_edge_intersection(const oriented_box *a, const oriented_box *b) {
    for (int edge = 0; edge < 12; edge++) {
        const int i = edge / 4, j = (i + 1) % 3, k = (i + 2) % 3;
        vector from = add_scaled_vector(a->centre.point, a->centre.axes[i], -a->half[i]);
        from = add_scaled_vector(from, a->centre.axes[j], edge & 1 ? a->half[j] : -a->half[j]);
        from = add_scaled_vector(from, a->centre.axes[k], edge & 2 ? a->half[k] : -a->half[k]);
        if (has_segment_intersection(from, scale_vector(a->centre.axes[i], 2 * a->half[i]), b)) {
            return true;
        }
    }
    return false;
}

bool has_reference_overlap(oriented_box a, oriented_box b) {
    return has_edge_intersection(&a, &b) || has_edge_intersection(&b, &a);
}
