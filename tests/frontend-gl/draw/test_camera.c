#include "tests/frontend-gl/assets/gltf_fixture.h"

static void test_ray_through_a_projected_point_intersects_it(void **) {
    draw_camera camera = {XYZ(300, 200, 900), XYZ(-50, 20, 0), XYZ(1, 1, 0), 0.7F};
    vec2s size = {{800, 450}};
    vec2s pixel = {};
    vec3s point = XYZ(120, -80, 40);
    assert_true(draw_camera_project_point(&camera, size, point, &pixel));
    float distance = glms_vec3_distance(point, camera.eye);
    assert_vector_near(
        glms_vec3_muladds(draw_camera_get_ray(&camera, size, pixel), distance, camera.eye), point);
    assert_false(draw_camera_project_point(&camera, size, XYZ(600, 400, 1800), &pixel));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ray_through_a_projected_point_intersects_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
