/* Intersection of a segment with the mesh. The tests are exact and include triangle edges, so no
 * segment passes between two triangles. MB_WORLD_UNITS keeps the triple products within 63 bits. */
#include "core/geometry/fixed.h"
#include "core/geometry/mesh.h"

enum { NO_HIT = INT32_MAX };

static int32_t divide_to_fraction(int64_t numerator, int64_t denominator) {
    while (denominator > UINT32_MAX) {
        numerator /= 2;
        denominator /= 2;
    }
    return (int32_t)(numerator * MB_ONE / denominator);
}

/* Solves from + t * span = a + u * (b - a) + v * (c - a) by Cramer's rule, and returns t. */
static int32_t intersect_triangle(mb_vector from, mb_vector span, mb_vector a, mb_vector b,
                                  mb_vector c) {
    const mb_vector ab = vector_subtract(b, a), ac = vector_subtract(c, a),
                    start = vector_subtract(from, a);
    const wide_vector span_ac = vector_compute_cross(span, ac),
                      start_ab = vector_compute_cross(start, ab);
    const int64_t determinant = vector_compute_wide_dot(ab, span_ac);
    const int64_t sign = determinant < 0 ? -1 : 1, denominator = sign * determinant;
    const int64_t u = sign * vector_compute_wide_dot(start, span_ac);
    const int64_t v = sign * vector_compute_wide_dot(span, start_ab);
    const int64_t t = sign * vector_compute_wide_dot(ac, start_ab);
    if (denominator == 0 || u < 0 || v < 0 || u > denominator - v || t < 0 || t > denominator) {
        return NO_HIT;
    }
    return divide_to_fraction(t, denominator);
}

static int32_t intersect_section(const mb_track *track, int section, mb_vector from,
                                 mb_vector span) {
    const mb_vector *left = track->corners[section], *right = track->corners[section + 1];
    int32_t nearest = NO_HIT;
    for (int i = 0; i < MB_RING_CORNERS; i++) {
        const int next = (i + 1) % MB_RING_CORNERS;
        const int32_t first = intersect_triangle(from, span, left[i], left[next], right[next]);
        const int32_t second = intersect_triangle(from, span, left[i], right[next], right[i]);
        nearest = first < nearest ? first : nearest;
        nearest = second < nearest ? second : nearest;
    }
    return nearest;
}

static int get_track_position(const mb_track *track, int section, mb_vector point) {
    const mb_vector *left = track->corners[section], *right = track->corners[section + 1];
    const mb_vector above = vector_subtract(point, left[TOP_MIDDLE]);
    const mb_vector below = vector_subtract(point, left[BOTTOM_MIDDLE]);
    const bool on_top = vector_compute_dot(above, above) <= vector_compute_dot(below, below);
    const int face = on_top ? TOP_MIDDLE : BOTTOM_MIDDLE;
    const mb_vector along = vector_subtract(right[face], left[face]);
    const int64_t offset = vector_compute_dot(on_top ? above : below, along) * SECTION_UNITS /
                           vector_compute_dot(along, along);
    return mb_position_wrap(section * SECTION_UNITS + (int)offset + (on_top ? 0 : LAP_UNITS));
}

static bool is_less_or_equal(mb_vector low, mb_vector high) {
    return low.x <= high.x && low.y <= high.y && low.z <= high.z;
}

bool mb_track_cast(const mb_track *track, mb_vector from, mb_vector to, mb_hit *hit) {
    const int32_t max_coordinate = MB_WORLD_UNITS * MB_UNIT;
    const mb_vector low = vector_compute_min(from, to), high = vector_compute_max(from, to);
    if (!is_less_or_equal((mb_vector){-max_coordinate, -max_coordinate, -max_coordinate}, low) ||
        !is_less_or_equal(high, (mb_vector){max_coordinate, max_coordinate, max_coordinate})) {
        return false;
    }
    const mb_vector span = vector_subtract(to, from);
    int32_t nearest = NO_HIT;
    int nearest_section = 0;
    for (int section = 0; section < MB_STRIP_SECTIONS; section++) {
        if (is_less_or_equal(low, track->section_high[section]) &&
            is_less_or_equal(track->section_low[section], high)) {
            const int32_t fraction = intersect_section(track, section, from, span);
            if (fraction < nearest) {
                nearest = fraction;
                nearest_section = section;
            }
        }
    }
    if (nearest == NO_HIT) {
        return false;
    }
    hit->point = vector_add(from, vector_scale(span, nearest, MB_ONE));
    hit->fraction = nearest;
    hit->position = get_track_position(track, nearest_section, hit->point);
    return true;
}
