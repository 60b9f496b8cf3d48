/* Oriented boxes, and the separating axis test. */
#include "core/geometry/fixed.h"

/* A shorter cross product comes from nearly parallel edges and is dominated by rounding error; the
 * face axes already cover that case. */
static constexpr int64_t MIN_SQUARED_AXIS_LENGTH = INT64_C(1) << 32;

mb_box mb_box_on(const mb_pose *pose, mb_size size) {
    return (mb_box){
        .centre = vector_translate(pose->point, pose->up, size.high / 2),
        .axes = {pose->along, pose->up, pose->across},
        .half = {size.along * MB_UNIT / 2, size.high * MB_UNIT / 2, size.across * MB_UNIT / 2}};
}

static int64_t get_absolute_value(int64_t value) {
    return value < 0 ? -value : value;
}

static int64_t get_projected_radius(const mb_box *box, mb_vector axis) {
    int64_t radius = 0;
    for (int i = 0; i < 3; i++) {
        radius +=
            box->half[i] * get_absolute_value(vector_compute_dot(box->axes[i], axis) / MB_ONE);
    }
    return radius;
}

static bool is_separating_axis(const mb_box *a, const mb_box *b, mb_vector axis) {
    const int64_t distance =
        get_absolute_value(vector_compute_dot(vector_subtract(b->centre, a->centre), axis));
    return distance > get_projected_radius(a, axis) + get_projected_radius(b, axis);
}

static bool has_separating_edge_axis(const mb_box *a, const mb_box *b, mb_vector edge,
                                     mb_vector other) {
    const wide_vector cross = vector_compute_cross(edge, other);
    const mb_vector axis = {(int32_t)(cross.x / MB_ONE), (int32_t)(cross.y / MB_ONE),
                            (int32_t)(cross.z / MB_ONE)};
    return vector_compute_dot(axis, axis) > MIN_SQUARED_AXIS_LENGTH &&
           is_separating_axis(a, b, axis);
}

bool mb_boxes_touch(const mb_box *a, const mb_box *b) {
    for (int i = 0; i < 3; i++) {
        if (is_separating_axis(a, b, a->axes[i]) || is_separating_axis(a, b, b->axes[i])) {
            return false;
        }
        for (int j = 0; j < 3; j++) {
            if (has_separating_edge_axis(a, b, a->axes[i], b->axes[j])) {
                return false;
            }
        }
    }
    return true;
}
