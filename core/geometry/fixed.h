/* Fixed-point vectors and rotations. Scaling uses division, because the right shift of a negative
 * number is implementation-defined. */
#ifndef CORE_GEOMETRY_FIXED_H
#define CORE_GEOMETRY_FIXED_H

#include "mobyrinth.h"

/* A vector whose components can hold the product of two lengths. */
typedef struct wide_vector {
    int64_t x, y, z;
} wide_vector;

static inline mb_vector vector_add(mb_vector a, mb_vector b) {
    return (mb_vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline mb_vector vector_subtract(mb_vector a, mb_vector b) {
    return (mb_vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline mb_vector vector_scale(mb_vector v, int64_t numerator, int64_t denominator) {
    return (mb_vector){(int32_t)(v.x * numerator / denominator),
                       (int32_t)(v.y * numerator / denominator),
                       (int32_t)(v.z * numerator / denominator)};
}

/* Returns `point` translated by `units` along the unit vector `direction`. */
static inline mb_vector vector_translate(mb_vector point, mb_vector direction, int units) {
    return vector_add(point, vector_scale(direction, (int64_t)units * MB_UNIT, MB_ONE));
}

static inline int64_t vector_compute_dot(mb_vector a, mb_vector b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

static inline wide_vector vector_compute_cross(mb_vector a, mb_vector b) {
    return (wide_vector){(int64_t)a.y * b.z - (int64_t)a.z * b.y,
                         (int64_t)a.z * b.x - (int64_t)a.x * b.z,
                         (int64_t)a.x * b.y - (int64_t)a.y * b.x};
}

static inline int64_t vector_compute_wide_dot(mb_vector a, wide_vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

mb_rotation mbi_rotation_multiply(mb_rotation a, mb_rotation b);
/* Interpolates along the shorter arc from `a` to `b` by the fraction `numerator / denominator`,
 * which must be less than 1. */
mb_rotation mbi_rotation_slerp(mb_rotation a, mb_rotation b, int numerator, int denominator);
/* Returns the rotation by `numerator / denominator` half turns about the unit vector `axis`. */
mb_rotation mbi_make_axis_rotation(mb_vector axis, int numerator, int denominator);
mb_pose mbi_make_pose(mb_vector point, mb_rotation rotation);

#endif
