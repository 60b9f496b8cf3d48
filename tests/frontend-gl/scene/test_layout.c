/* Tests the strip's mesh, the drawing of arbitrary layouts, markers and picking. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "frontend-gl/scene/draw_context.h"
#include "os/file_status.h"
#include "tests/frontend-gl/scene/scene_fixture.h"

#include <limits.h>
#include <string.h>

static draw_list list;

static void draw_layout(const mb_layout *layout, scene_view view) {
    view.width = FIXTURE_WIDTH;
    view.height = FIXTURE_HEIGHT;
    view.camera = SCENE_ORBIT;
    scene_draw_layout(fixture_get_scene(), layout, &view, &list);
}

static void test_missing_model_error_names_path(void **) {
    error_info error = {};
    assert_null(scene_create("shaders", &error));
    assert_non_null(strstr(error.path, "shaders/models/water.glb"));
}

static void test_every_kind_has_an_icon_and_every_breakable_an_impact(void **) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        const kind_descriptor *descriptor = scene_get_kind_descriptor(kind);
        assert_true(path_exists(FORMAT("assets/icons/%s.png", mb_kind_name(kind))));
        assert_true(mb_kind_about(kind)->lives == 0 ||
                    (descriptor->impact_effect && descriptor->impact_sound));
    }
}

static void test_strip_faces_outwards_and_matches_collision_mesh(void **) {
    const scene *scene_data = fixture_get_scene();
    for (int piece = 0; piece < STRIP_PIECES; piece++) {
        const render_mesh *mesh = &scene_data->strip[piece];
        for (int index = 0; index < mesh->index_count; index += 3) {
            const render_vertex *corner = &mesh->vertices[mesh->indices[index]];
            vec3s first =
                glms_vec3_sub(mesh->vertices[mesh->indices[index + 1]].position, corner->position);
            vec3s second =
                glms_vec3_sub(mesh->vertices[mesh->indices[index + 2]].position, corner->position);
            assert_true(glms_vec3_dot(glms_vec3_crossn(first, second), corner->normal) > 0.5F);
            mb_hit hit = {};
            assert_true(spline_cast_segment(
                &scene_data->spline, glms_vec3_muladds(corner->normal, 8, corner->position),
                glms_vec3_muladds(corner->normal, -8, corner->position), &hit));
        }
    }
}

static void test_invalid_layout_is_drawn_and_picked(void **) {
    mb_layout layout = {.start = INT_MIN};
    for (int index = 0; index < MB_MAX_OBJECTS; index++) {
        mb_layout_add(&layout, (mb_kind)(index % (MB_KIND_COUNT + 2) - 1), index < 60 ? 0 : INT_MAX,
                      index % 2);
    }
    layout.object_count = INT_MAX;
    draw_layout(&layout, (scene_view){.collision = true});
    assert_int_equal(list.dropped_count, 0);
    for (int model = 0; model < MODEL_BEAM; model++) {
        assert_true(fixture_find_draw_command(&list, model, nullptr));
    }
    assert_int_equal(scene_pick_object(fixture_get_scene(), &layout, 640, 250).slot, 0);
}

static void test_largest_scene_fits_draw_list(void **) {
    static scene_marker markers[SCENE_MAX_MARKERS];
    mb_layout layout = {};
    for (int index = 0; index < SCENE_MAX_MARKERS; index++) {
        mb_layout_add(&layout, MB_FLAME, index, false);
        markers[index] = (scene_marker){(scene_marker_type)(index % SCENE_MARKER_TYPE_COUNT),
                                        index / 2, MB_NO_KIND};
    }
    draw_layout(
        &layout,
        (scene_view){.markers = markers, .marker_count = SCENE_MAX_MARKERS, .collision = true});
    assert_int_equal(list.dropped_count, 0);
    assert_int_equal(fixture_count_mesh_draws(&list, &fixture_get_scene()->slot_overlays[95]), 2);
}

static void test_markers_draw_badge_and_translucent_preview(void **) {
    const scene_marker markers[] = {{SCENE_MARK_ACTS, 49, MB_NAIL},
                                    {SCENE_MARK_CURSOR, 2, MB_HAMMER},
                                    {SCENE_MARK_HINT, MB_NONE, MB_KEY}};
    draw_layout(&(mb_layout){}, (scene_view){.markers = markers, .marker_count = 3});
    assert_int_equal(fixture_count_mesh_draws(&list, &fixture_get_scene()->glyphs[GLYPH_TICK]), 1);
    assert_non_null(fixture_find_draw_command(&list, MB_NAIL, nullptr));
    float alpha = fixture_find_draw_command(&list, MB_HAMMER, nullptr)->style.tint.w;
    assert_true(alpha > 0 && alpha < 1);
    assert_null(fixture_find_draw_command(&list, MB_KEY, nullptr));
}

static scene_pick_result pick_world_point(const mb_layout *layout, vec3s point) {
    vec2s pixel = GLMS_VEC2_ZERO;
    assert_true(draw_camera_project_point(&fixture_get_scene()->camera,
                                          fixture_get_scene()->viewport_size, point, &pixel));
    return scene_pick_object(fixture_get_scene(), layout, pixel.x, pixel.y);
}

static void test_pick_returns_object_and_slot_at_pixel(void **) {
    const scene *scene_data = fixture_get_scene();
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        mb_layout layout = {};
        mb_layout_add(&layout, (mb_kind)(slot % MB_UFO), slot, false);
        mb_layout_add(&layout, MB_KEY, mb_slot_beneath(slot), false);
        draw_layout(&layout, (scene_view){.orbit.position = get_slot_position(slot)});
        for (int index = 0; index < 2; index++) {
            mb_object object = layout.objects[index];
            scene_pick_result picked = pick_world_point(
                &layout,
                frame_transform_point(get_object_frame(scene_data, object.kind, object.slot),
                                      make_vec3(0, 110, 0)));
            assert_int_equal(picked.object, index);
            assert_int_equal(picked.slot, object.slot);
        }
        /* The upper half of the edge belongs to `slot`, and the lower half to the slot beneath. */
        track_frame frame = spline_get_frame(&scene_data->spline, get_slot_position(slot));
        assert_int_equal(
            pick_world_point(&layout, frame_transform_point(frame, make_vec3(0, -25, 300)))
                .strip_slot,
            slot);
        assert_int_equal(
            pick_world_point(&layout, frame_transform_point(frame, make_vec3(0, -95, 300)))
                .strip_slot,
            mb_slot_beneath(slot));
    }
    draw_layout(&(mb_layout){}, (scene_view){.orbit.zoom = 1.5F});
    assert_int_equal(scene_pick_object(scene_data, &(mb_layout){}, 5, 5).slot, MB_NONE);
    assert_int_equal(pick_world_point(&(mb_layout){}, frame_transform_point(
                                                          spline_get_frame(&scene_data->spline, 0),
                                                          make_vec3(0, -25, 300)))
                         .slot,
                     0);
}

static void test_collision_view_draws_slots_waypoints_and_boxes(void **) {
    enum { BOX_EDGES = 12, WAYPOINT_LINES = 4 };
    static scene_fixture fixture;
    fixture_load_script(&fixture, find_input_script("smash"));
    assert_int_equal(fixture_draw_scene(&fixture, (scene_view){})->line_count, 0);
    assert_int_equal(fixture_draw_scene(&fixture, (scene_view){.collision = true})->line_count,
                     MB_SLOTS + WAYPOINT_LINES * MB_WAYPOINTS +
                         BOX_EDGES * (1 + fixture.layout.object_count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_missing_model_error_names_path),
        cmocka_unit_test(test_every_kind_has_an_icon_and_every_breakable_an_impact),
        cmocka_unit_test(test_strip_faces_outwards_and_matches_collision_mesh),
        cmocka_unit_test(test_invalid_layout_is_drawn_and_picked),
        cmocka_unit_test(test_largest_scene_fits_draw_list),
        cmocka_unit_test(test_markers_draw_badge_and_translucent_preview),
        cmocka_unit_test(test_pick_returns_object_and_slot_at_pixel),
        cmocka_unit_test(test_collision_view_draws_slots_waypoints_and_boxes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
