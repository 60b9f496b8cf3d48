/* Tests the rendered pixels of lights, shadows, the sky and bloom. */
#include "os/file.h"
#include "tests/frontend-gl/render/render_fixture.h"

#include "frontend-gl/render/target.h"
#include "os/file.h"
#include "tests/frontend-gl/headless.h"

#define WHITE RGBA(1, 1, 1, 1)
#define ORIGIN XYZ(0, 0, 0)
/* The sRGB bytes of the linear values 0.5 and 0.25. */
enum { HALF = 188, QUARTER = 137 };
static const canvas_colour FACE_COLOURS[6] = {{255, 0, 0, 255},   {0, 0, 255, 255},
                                              {0, 255, 0, 255},   {255, 255, 0, 255},
                                              {0, 255, 255, 255}, {255, 0, 255, 255}};

static void attach_shader(GLuint program, GLenum stage, const char *library, const char *body) {
    const char *sources[] = {"#version 330 core\n", library, body};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 3, sources, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint create_variance_program(void) {
    file_content library = {};
    assert_int_equal(file_read("shaders/variance.glsl", 1 << 20, &library), 0);
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, "", "void main() { gl_Position = vec4(0, 0, 0, 1); }");
    attach_shader(program, GL_FRAGMENT_SHADER, library.bytes,
                  "uniform vec3 inputs; out float lit;"
                  "void main() { lit = compute_variance_shadow(inputs.xy, inputs.z); }");
    glLinkProgram(program);
    file_content_free(&library);
    return program;
}

static void test_variance_shadow_matches_reference_values(void **) {
    static const struct {
        float variance, depth_offset, lit;
    } TABLE[] = {{0.1F, 0.5F, 0.285714F}, {0.5F, 0.5F, 0.666667F},
                 {1, 0.5F, 0.8F},         {3, 0.5F, 0.923077F},
                 {0.5F, 0.1F, 0.980392F}, {0.5F, 1, 0.333333F},
                 {0.5F, 3, 0.0526316F},   {0.5F, -1, 1}};
    const float mean = 0.25F;
    headless_get_renderer();
    GLuint program = create_variance_program();
    render_target target = target_create(1, 1, GL_R32F, 1, 0);
    GLuint empty_vertex_array = 0;
    glGenVertexArrays(1, &empty_vertex_array);
    glBindVertexArray(empty_vertex_array);
    glDisable(GL_BLEND);
    target_bind(&target);
    glUseProgram(program);
    for (size_t i = 0; i < sizeof TABLE / sizeof *TABLE; i++) {
        glUniform3f(glGetUniformLocation(program, "inputs"), mean, mean * mean + TABLE[i].variance,
                    mean + TABLE[i].depth_offset);
        glDrawArrays(GL_POINTS, 0, 1);
        float lit = -1;
        glReadPixels(0, 0, 1, 1, GL_RED, GL_FLOAT, &lit);
        assert_float_equal(lit, TABLE[i].lit, 2e-6F);
    }
    target_free(&target);
    glDeleteVertexArrays(1, &empty_vertex_array);
    glDeleteProgram(program);
}

static void test_shadow_requires_caster_receiver_and_map_coverage(void **state) {
    render_fixture *fixture = *state;
    fixture->sky.ambient = XYZ(0.25, 0.25, 0.25);
    fixture->sky.lights[0] = (sky_light){XYZ(1, 0, 1), XYZ(0.3536, 0.3536, 0.3536)};
    draw_command *wall = fixture_add_square(fixture, ORIGIN, 2000, WHITE);
    draw_command *caster = fixture_add_square(fixture, XYZ(300, 0, 300), 200, WHITE);
    wall->style.flags = DRAW_CASTS_SHADOW | DRAW_RECEIVES_SHADOW;
    caster->style.flags = DRAW_CASTS_SHADOW;
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        fixture->frame.quality = (render_quality)quality;
        const render_image *image = fixture_capture_frame(fixture);
        assert_colour(fixture_get_colour_at_point(fixture, image, ORIGIN), QUARTER, QUARTER,
                      QUARTER);
        /* The wall must not shadow itself. */
        assert_true(fixture_find_min_green(fixture, image, XYZ(-700, 0, 0), XYZ(-200, 0, 0)) >=
                    HALF - 3);
    }
    fixture->list.focus.y = 1300;
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  HALF, HALF, HALF);
    fixture->list.focus.y = 0;
    caster->style.flags = 0;
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  HALF, HALF, HALF);
    caster->style.flags = wall->style.flags = DRAW_CASTS_SHADOW;
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  HALF, HALF, HALF);
}

static void test_each_shader_applies_its_lights_and_fog(void **state) {
    render_fixture *fixture = *state;
    fixture->sky.ambient = GLMS_VEC3_ZERO;
    fixture->sky.lights[0] = (sky_light){GLMS_ZUP, XYZ(1, 0, 0)};
    fixture->sky.lights[1] = (sky_light){GLMS_ZUP, XYZ(0, 1, 0)};
    fixture->sky.lights[2] = (sky_light){GLMS_ZUP, XYZ(0, 0, 0.5)};
    draw_command *square = fixture_add_square(fixture, ORIGIN, 400, RGBA(0.5, 0.5, 0.5, 1));
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  HALF, HALF, QUARTER);
    fixture->sky.fog_start = 0;
    fixture->sky.fog_end = 2 * FIXTURE_CAMERA_DISTANCE;
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  QUARTER, QUARTER, 99);
    square->material = &fixture->materials[SHADER_SIMPLE];
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  HALF, 0, 0);
    square->material = &fixture->materials[SHADER_UNLIT];
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  HALF, HALF, HALF);
}

static void test_normal_map_changes_lighting_without_outlines(void **state) {
    render_fixture *fixture = *state;
    fixture->sky.ambient = XYZ(0.25, 0, 0);
    fixture->sky.lights[0] = (sky_light){GLMS_YUP, XYZ(0, 1, 0)};
    fixture->sky.lights[1] = (sky_light){GLMS_XUP, XYZ(0, 0, 1)};
    /* The normals of the top row tilt 45 degrees towards +Y, and those of the bottom row towards
     * +X. */
    render_image *map = fixture_create_image(fixture, 1, 2, (canvas_colour){128, 218, 218, 255});
    *get_pixel(map, 0, 1) = (canvas_colour){218, 128, 218, 255};
    fixture->materials[SHADER_NORMALMAPPED].normal_map = map;
    fixture_add_square(fixture, ORIGIN, 600, WHITE)->material =
        &fixture->materials[SHADER_NORMALMAPPED];
    const render_image *image = fixture_capture_frame(fixture);
    assert_in_range(fixture_get_colour_at_point(fixture, image, XYZ(0, 150, 0)).g, 212, 224);
    assert_in_range(fixture_get_colour_at_point(fixture, image, XYZ(0, 150, 0)).b, 0, 40);
    assert_in_range(fixture_get_colour_at_point(fixture, image, XYZ(0, -150, 0)).b, 212, 224);
    assert_in_range(fixture_get_colour_at_point(fixture, image, ORIGIN).r, QUARTER - 3,
                    QUARTER + 3);
}

static void test_point_light_falls_to_zero_at_its_radius(void **state) {
    render_fixture *fixture = *state;
    fixture->sky.ambient = GLMS_VEC3_ZERO;
    fixture_add_square(fixture, ORIGIN, 2000, WHITE);
    /* A light with a radius of 500 units, 300 units from the wall, lights a disc with a radius of
     * 400 units. */
    draw_list_add_light(&fixture->list, (draw_light){XYZ(0, 0, 300), XYZ(1, 1, 1), 500, 8});
    const render_image *image = fixture_capture_frame(fixture);
    assert_true(fixture_get_colour_at_point(fixture, image, ORIGIN).g >
                fixture_get_colour_at_point(fixture, image, XYZ(200, 0, 0)).g);
    assert_true(fixture_get_colour_at_point(fixture, image, XYZ(370, 0, 0)).g > 8);
    for (int x = 410; x < 700; x += 10) {
        assert_int_equal(fixture_get_colour_at_point(fixture, image, XYZ(x, 0, 0)).g, 0);
    }
}

static void test_higher_specular_power_narrows_the_highlight(void **state) {
    render_fixture *fixture = *state;
    fixture->sky.ambient = GLMS_VEC3_ZERO;
    fixture_add_square(fixture, ORIGIN, 2000, WHITE);
    draw_list_add_light(&fixture->list, (draw_light){XYZ(0, 0, 600), XYZ(0.4, 0.4, 0.4), 5000, 2});
    const render_image *broad = fixture_capture_frame(fixture);
    fixture->list.lights[0].specular_power = 200;
    const render_image *narrow = fixture_capture_frame(fixture);
    assert_true(fixture_get_colour_at_point(fixture, broad, ORIGIN).g -
                    fixture_get_colour_at_point(fixture, narrow, ORIGIN).g <
                3);
    assert_true(fixture_get_colour_at_point(fixture, broad, XYZ(150, 0, 0)).g >
                fixture_get_colour_at_point(fixture, narrow, XYZ(150, 0, 0)).g + 15);
}

static void test_four_nearest_lights_are_selected(void **state) {
    render_fixture *fixture = *state;
    static const int POSITIONS[] = {600, -400, 0, -650, 400, 200};
    fixture->sky.ambient = GLMS_VEC3_ZERO;
    fixture_add_square(fixture, ORIGIN, 2000, WHITE);
    for (int i = 0; i < 6; i++) {
        draw_list_add_light(&fixture->list,
                            (draw_light){XYZ(POSITIONS[i], 0, 30), XYZ(0.5, 0.5, 0.5), 90, 8});
    }
    const render_image *image = fixture_capture_frame(fixture);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(fixture_get_colour_at_point(fixture, image, XYZ(POSITIONS[i], 0, 0)).g >
                             100,
                         abs(POSITIONS[i]) <= 400);
    }
}

static void test_cross_faces_map_to_their_directions(void **state) {
    render_fixture *fixture = *state;
    static const vec3s DIRECTIONS[6] = {{{-1, 0, 0}}, {{0, 0, -1}},    {{1, 0, 0}},
                                        {{0, 0, 1}},  {{0, 1, -0.1F}}, {{0, -1, -0.1F}}};
    fixture_set_sky_faces(fixture, FACE_COLOURS);
    for (int i = 0; i < 6; i++) {
        fixture->list.camera.target = glms_vec3_add(fixture->list.camera.eye, DIRECTIONS[i]);
        assert_colour(
            *get_pixel(fixture_capture_frame(fixture), FIXTURE_WIDTH / 2, FIXTURE_HEIGHT / 2),
            FACE_COLOURS[i].r, FACE_COLOURS[i].g, FACE_COLOURS[i].b);
    }
}

static void test_sky_reflection_scales_with_brightness(void **state) {
    render_fixture *fixture = *state;
    fixture_set_sky_faces(fixture, FACE_COLOURS);
    fixture->sky.ambient = GLMS_VEC3_ZERO;
    fixture->sky.luminance = 2;
    fixture->sky.reflection_ratio = 0.25F;
    draw_command *square = fixture_add_square(fixture, ORIGIN, 400, WHITE);
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  HALF, HALF, 0);
    fixture->list.brightness = 0.5F;
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                  QUARTER, QUARTER, 0);
    fixture_rotate_command(square, GLM_PI_4f, GLMS_YUP);
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 0,
                  QUARTER, 0);
}

static void test_rim_light_samples_the_sky_along_the_normal(void **state) {
    render_fixture *fixture = *state;
    fixture_set_sky_faces(fixture, FACE_COLOURS);
    fixture->sky.reflection_ratio = 0;
    draw_command *square = fixture_add_square(fixture, ORIGIN, 800, RGBA(0, 0, 0, 1));
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 0,
                  0, 0);
    fixture_rotate_command(square, acosf(1 - powf(0.25F, 1 / 5.0F)), GLMS_YUP);
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 0,
                  QUARTER, 0);
}

static int measure_glow_width(const render_image *image) {
    int width = 0;
    for (int x = 0; x < image->width; x++) {
        width += get_pixel(image, x, image->height / 2)->g > 24;
    }
    return width;
}

static void test_bloom_widens_with_emission(void **state) {
    render_fixture *fixture = *state;
    static const float GLOWS[] = {0, 0.3F, 3};
    draw_command *emitter = fixture_add_square(fixture, ORIGIN, 60, WHITE);
    for (int quality = QUALITY_MEDIUM; quality <= QUALITY_HIGH; quality++) {
        fixture->frame.quality = (render_quality)quality;
        int widths[3] = {};
        for (int i = 0; i < 3; i++) {
            emitter->style.glow = glms_vec3_broadcast(GLOWS[i]);
            widths[i] = measure_glow_width(fixture_capture_frame(fixture));
        }
        /* Without emission the square is 13 pixels wide and has no bloom. */
        assert_in_range(widths[0], 12, 15);
        assert_true(widths[1] > widths[0] + 2);
        assert_true(widths[2] > widths[1] + 4);
    }
}

static void test_debug_views_show_the_lighting_inputs(void **state) {
    render_fixture *fixture = *state;
    /* The camera is on +X, so that the world axes differ from the view axes. */
    fixture->list.camera.eye = XYZ(FIXTURE_CAMERA_DISTANCE + 400, 0, 0);
    fixture->list.focus = XYZ(400, 0, 0);
    draw_command *square =
        fixture_add_square(fixture, fixture->list.focus, 400, RGBA(1, 0.5, 0, 1));
    fixture_rotate_command(square, GLM_PI_2f, GLMS_YUP);
    square->style.glow = XYZ(0, 0, 0.25);
    static const int EXPECTED[VIEW_COUNT][3] = {[VIEW_ALBEDO] = {255, HALF, 0},
                                                [VIEW_NORMAL] = {255, 128, 128},
                                                [VIEW_VIEW_NORMAL] = {128, 128, 255},
                                                [VIEW_WORLD_POSITION] = {153, 128, 128},
                                                [VIEW_LIGHT_POSITION] = {128, 128, 128},
                                                [VIEW_PROJECTED_POSITION] = {128, 128, 235},
                                                [VIEW_EMISSION] = {0, 0, 141}};
    for (int view = VIEW_ALBEDO; view < VIEW_COUNT; view++) {
        fixture->frame.view = (render_view)view;
        assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture),
                                                  fixture->list.focus),
                      EXPECTED[view][0], EXPECTED[view][1], EXPECTED[view][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_variance_shadow_matches_reference_values),
        FIXTURE_TEST(test_shadow_requires_caster_receiver_and_map_coverage),
        FIXTURE_TEST(test_each_shader_applies_its_lights_and_fog),
        FIXTURE_TEST(test_normal_map_changes_lighting_without_outlines),
        FIXTURE_TEST(test_point_light_falls_to_zero_at_its_radius),
        FIXTURE_TEST(test_higher_specular_power_narrows_the_highlight),
        FIXTURE_TEST(test_four_nearest_lights_are_selected),
        FIXTURE_TEST(test_cross_faces_map_to_their_directions),
        FIXTURE_TEST(test_sky_reflection_scales_with_brightness),
        FIXTURE_TEST(test_rim_light_samples_the_sky_along_the_normal),
        FIXTURE_TEST(test_bloom_widens_with_emission),
        FIXTURE_TEST(test_debug_views_show_the_lighting_inputs),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
