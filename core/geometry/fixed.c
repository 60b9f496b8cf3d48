#include "core/geometry/fixed.h"

enum { SLERP_HALVINGS = 20 };

static int64_t compute_square_root(uint64_t square) {
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 62; bit != 0; bit >>= 2) {
        const uint64_t trial = root + bit;
        const uint64_t fits = square >= trial ? UINT64_MAX : 0;
        square -= trial & fits;
        root = (root >> 1) + (bit & fits);
    }
    return (int64_t)root;
}

static int64_t compute_rotation_dot(mb_rotation a, mb_rotation b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z + (int64_t)a.w * b.w;
}

/* Normalizing the sum of `a` and `b` bisects the arc between them without trigonometry. */
static mb_rotation interpolate_midpoint(mb_rotation a, mb_rotation b) {
    const int64_t x = (int64_t)a.x + b.x, y = (int64_t)a.y + b.y;
    const int64_t z = (int64_t)a.z + b.z, w = (int64_t)a.w + b.w;
    const int64_t length = compute_square_root((uint64_t)(x * x + y * y + z * z + w * w));
    return (mb_rotation){(int32_t)(x * MB_ONE / length), (int32_t)(y * MB_ONE / length),
                         (int32_t)(z * MB_ONE / length), (int32_t)(w * MB_ONE / length)};
}

mb_rotation mbi_rotation_slerp(mb_rotation a, mb_rotation b, int numerator, int denominator) {
    if (compute_rotation_dot(a, b) < 0) {
        b = (mb_rotation){-b.x, -b.y, -b.z, -b.w};
    }
    for (int i = 0; i < SLERP_HALVINGS && numerator != 0; i++) {
        const mb_rotation middle = interpolate_midpoint(a, b);
        numerator *= 2;
        if (numerator >= denominator) {
            numerator -= denominator;
            a = middle;
        } else {
            b = middle;
        }
    }
    return a;
}

mb_rotation mbi_make_axis_rotation(mb_vector axis, int numerator, int denominator) {
    const mb_rotation half_turns[4] = {{0, 0, 0, MB_ONE},
                                       {axis.x, axis.y, axis.z, 0},
                                       {0, 0, 0, -MB_ONE},
                                       {-axis.x, -axis.y, -axis.z, 0}};
    const int whole = numerator / denominator;
    return mbi_rotation_slerp(half_turns[whole % 4], half_turns[(whole + 1) % 4],
                              numerator % denominator, denominator);
}

static int32_t compute_fixed_dot(mb_rotation a, int32_t x, int32_t y, int32_t z, int32_t w) {
    return (int32_t)(compute_rotation_dot(a, (mb_rotation){x, y, z, w}) / MB_ONE);
}

mb_rotation mbi_rotation_multiply(mb_rotation a, mb_rotation b) {
    return (mb_rotation){
        compute_fixed_dot(a, b.w, b.z, -b.y, b.x), compute_fixed_dot(a, -b.z, b.w, b.x, b.y),
        compute_fixed_dot(a, b.y, -b.x, b.w, b.z), compute_fixed_dot(a, -b.x, -b.y, -b.z, b.w)};
}

static mb_vector rotate_vector(mb_rotation q, mb_vector v) {
    const mb_rotation half = mbi_rotation_multiply(q, (mb_rotation){v.x, v.y, v.z, 0});
    const mb_rotation rotated = mbi_rotation_multiply(half, (mb_rotation){-q.x, -q.y, -q.z, q.w});
    return (mb_vector){rotated.x, rotated.y, rotated.z};
}

mb_pose mbi_make_pose(mb_vector point, mb_rotation rotation) {
    return (mb_pose){.point = point,
                     .rotation = rotation,
                     .along = rotate_vector(rotation, (mb_vector){MB_ONE, 0, 0}),
                     .up = rotate_vector(rotation, (mb_vector){0, MB_ONE, 0}),
                     .across = rotate_vector(rotation, (mb_vector){0, 0, MB_ONE})};
}
