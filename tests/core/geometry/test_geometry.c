/* Compares the fixed-point geometry with the floating-point reference. */
#include <math.h>

#include "tests/core/geometry/reference.h"
#include "tests/helpers/rng.h"
#include "tests/helpers/test_macros.h"

static mb_track track;

static double get_distance(vector a, vector b) {
    const vector gap = add_scaled_vector(a, b, -1);
    return sqrt(compute_dot(gap, gap));
}

static void assert_near(vector a, vector b, double tolerance) {
    if (!(get_distance(a, b) <= tolerance)) {
        fail_msg("(%f %f %f) is not (%f %f %f)", a.x, a.y, a.z, b.x, b.y, b.z);
    }
}

static void assert_pose_near(const mb_pose *pose, frame expected, double units, double turn) {
    assert_near(convert_point(pose->point), expected.point, units);
    assert_near(convert_direction(pose->along), expected.axes[0], turn);
    assert_near(convert_direction(pose->up), expected.axes[1], turn);
    assert_near(convert_direction(pose->across), expected.axes[2], turn);
}

static mb_vector to_fixed_vector(vector v) {
    return (mb_vector){(int32_t)lround(v.x * MB_UNIT), (int32_t)lround(v.y * MB_UNIT),
                       (int32_t)lround(v.z * MB_UNIT)};
}

static vector generate_vector(test_rng *rng, int units) {
    const int x = rng_next_between(rng, -units, units), y = rng_next_between(rng, -units, units);
    return (vector){x, y, rng_next_between(rng, -units, units)};
}

TEST(test_waypoints_match_analytic_mobius_strip) {
    assert_near(convert_point(track.waypoints[0].point), (vector){0, 1590, 0}, 0.01);
    assert_near(convert_point(track.waypoints[16].point), (vector){0, 1470, 0}, 0.01);
    assert_near(convert_direction(track.waypoints[16].up), (vector){0, -1, 0}, 1e-6);
    for (int i = 0; i < 32; i++) {
        assert_pose_near(&track.waypoints[i], compute_analytic_frame(600 * i), 0.02, 1e-6);
    }
}

TEST(test_pose_matches_floating_point_reference) {
    for (int position = 0; position < 19200; position += 7) {
        const mb_pose pose = mb_track_pose(&track, position);
        assert_pose_near(&pose, compute_reference_frame(position), 1.0, 1e-5);
    }
}

TEST(test_poses_are_continuous) {
    for (int position = -600; position <= 19800; position += 75) {
        const mb_pose before = mb_track_pose(&track, position - 1);
        const mb_pose pose = mb_track_pose(&track, position);
        assert_near(convert_point(before.point), convert_point(pose.point), 1.2);
        assert_near(convert_direction(before.up), convert_direction(pose.up), 1e-3);
    }
}

TEST(test_cast_returns_nearest_intersection) {
    test_rng rng = {1};
    int hits = 0;
    for (int i = 0; i < 1200; i++) {
        const vector aim = compute_analytic_frame(rng_next_below(&rng, 19200)).point;
        const vector near = add_scaled_vector(aim, generate_vector(&rng, 300), 1);
        const vector half = generate_vector(&rng, i % 2 ? 4000 : 200);
        const vector from = add_scaled_vector(near, half, -1),
                     to = add_scaled_vector(near, half, 1);
        const mb_vector start = to_fixed_vector(from), end = to_fixed_vector(to);
        const double expected =
            cast_reference_segment(&track, convert_point(start), convert_point(end));
        mb_hit hit;
        assert_int_equal(mb_track_cast(&track, start, end, &hit), expected <= 1);
        if (expected <= 1) {
            assert_true(fabs((double)hit.fraction / MB_ONE - expected) < 1e-6);
            assert_near(convert_point(hit.point), add_scaled_vector(from, half, 2 * expected),
                        0.05);
            hits++;
        }
    }
    assert_between(hits, 300, 1100);
}

TEST(test_cast_returns_track_position) {
    for (int position = 0; position < 19200; position += 25) {
        const frame ground = compute_analytic_frame(position);
        mb_hit hit;
        assert_true(mb_track_cast(
            &track, to_fixed_vector(add_scaled_vector(ground.point, ground.axes[1], 500)),
            to_fixed_vector(add_scaled_vector(ground.point, ground.axes[1], -500)), &hit));
        assert_near(convert_point(hit.point), ground.point, 1.0);
        assert_between(mb_position_offset(position, hit.position), -2, 2);
    }
}

TEST(test_strip_width_is_600_units) {
    for (int position = 0; position < 19200; position += 100) {
        const frame ground = compute_analytic_frame(position);
        const vector spine = add_scaled_vector(ground.point, ground.axes[1], -60);
        mb_hit hit;
        assert_true(mb_track_cast(&track,
                                  to_fixed_vector(add_scaled_vector(spine, ground.axes[2], 500)),
                                  to_fixed_vector(spine), &hit));
        assert_near(convert_point(hit.point), add_scaled_vector(spine, ground.axes[2], 300), 1.0);
    }
}

TEST(test_cast_rejects_endpoints_outside_world_bounds) {
    const int32_t edge = MB_WORLD_UNITS * MB_UNIT;
    mb_hit hit;
    assert_true(
        mb_track_cast(&track, (mb_vector){edge, edge, 0}, (mb_vector){-edge, -edge, 0}, &hit));
    const int32_t top = MB_STRIP_RADIUS * MB_UNIT;
    assert_true(mb_track_cast(&track, (mb_vector){0, top, edge}, (mb_vector){0, top, -edge}, &hit));
    assert_false(mb_track_cast(&track, (mb_vector){0, edge + 1, 0}, (mb_vector){0, 0, 0}, &hit));
    assert_false(mb_track_cast(&track, (mb_vector){0, 0, 0}, (mb_vector){0, INT32_MIN, 0}, &hit));
    assert_false(mb_track_cast(&track, hit.point, hit.point, &hit));
}

static mb_box generate_box(test_rng *rng) {
    mb_pose pose = mb_track_pose(&track, rng_next_below(rng, 19200));
    pose.point = to_fixed_vector(generate_vector(rng, 200));
    const vector size = add_scaled_vector((vector){310, 310, 310}, generate_vector(rng, 300), 1);
    return mb_box_on(&pose, (mb_size){(int32_t)size.x, (int32_t)size.y, (int32_t)size.z});
}

TEST(test_box_intersection_matches_edge_clipping_reference) {
    test_rng rng = {2};
    int touching = 0, apart = 0;
    for (int i = 0; i < 6000; i++) {
        const mb_box a = generate_box(&rng), b = generate_box(&rng);
        const bool is_overlapping =
            has_reference_overlap(convert_box(&a, -0.05), convert_box(&b, -0.05));
        if (is_overlapping == has_reference_overlap(convert_box(&a, 0.05), convert_box(&b, 0.05))) {
            assert_int_equal(mb_boxes_touch(&a, &b), is_overlapping);
            *(is_overlapping ? &touching : &apart) += 1;
        }
    }
    assert_true(touching > 1500 && apart > 1500);
}

TEST(test_player_touches_box_at_175_units_on_flat_ground) {
    const mb_pose pose = {.along = {MB_ONE, 0, 0}, .up = {0, MB_ONE, 0}, .across = {0, 0, MB_ONE}};
    const mb_box box = mb_box_on(&pose, mb_kind_about(MB_BOX)->size);
    mb_box player = mb_box_on(&pose, mb_man_size());
    player.centre.x = 175 * MB_UNIT;
    assert_true(mb_boxes_touch(&box, &player));
    player.centre.x++;
    assert_false(mb_boxes_touch(&box, &player));
}

static bool has_intersection(mb_vector from, mb_vector to) {
    mb_hit hit;
    return mb_track_cast(&track, from, to, &hit);
}

TEST(test_segment_ending_on_mesh_vertex_intersects) {
    for (int i = 0; i < MB_STRIP_SECTIONS * MB_RING_CORNERS; i += 5) {
        const int ring = i / MB_RING_CORNERS;
        const mb_vector corner = track.corners[ring][i % MB_RING_CORNERS];
        const frame ground = compute_analytic_frame(75 * ring);
        const vector spine = add_scaled_vector(ground.point, ground.axes[1], -60);
        const mb_vector outside = to_fixed_vector(
            add_scaled_vector(spine, add_scaled_vector(convert_point(corner), spine, -1), 2));
        assert_true(has_intersection(outside, corner) && has_intersection(corner, outside));
    }
}

static int build_track(void **) {
    mb_track_init(&track);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_waypoints_match_analytic_mobius_strip),
        cmocka_unit_test(test_pose_matches_floating_point_reference),
        cmocka_unit_test(test_poses_are_continuous),
        cmocka_unit_test(test_cast_returns_nearest_intersection),
        cmocka_unit_test(test_cast_returns_track_position),
        cmocka_unit_test(test_strip_width_is_600_units),
        cmocka_unit_test(test_cast_rejects_endpoints_outside_world_bounds),
        cmocka_unit_test(test_box_intersection_matches_edge_clipping_reference),
        cmocka_unit_test(test_player_touches_box_at_175_units_on_flat_ground),
        cmocka_unit_test(test_segment_ending_on_mesh_vertex_intersects),
    };
    return cmocka_run_group_tests(tests, build_track, nullptr);
}
