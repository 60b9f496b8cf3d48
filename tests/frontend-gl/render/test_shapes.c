/* Tests the rendered pixels of outlines, antialiasing, ghosts, translucents, skinning and lines. */
#include "tests/frontend-gl/render/render_fixture.h"

#include "frontend-gl/render/frame_setup.h"

#define WHITE RGBA(1, 1, 1, 1)
#define ORIGIN XYZ(0, 0, 0)
/* Outlines are one pixel wide at about this frame size, and fainter in a smaller frame. */
enum {
    OUTLINE_TEST_WIDTH = 640,
    OUTLINE_TEST_HEIGHT = 360,
    MAX_OUTLINE_GREEN = 150,
    MIN_PLAIN_GREEN = 250
};

static void use_outline_test_size(render_fixture *fixture) {
    fixture->frame.width = OUTLINE_TEST_WIDTH;
    fixture->frame.height = OUTLINE_TEST_HEIGHT;
    fixture->sky.fog = GLMS_VEC3_ONE;
}

static void test_outlines_mark_only_depth_steps_creases_and_silhouettes(void **state) {
    render_fixture *fixture = *state;
    use_outline_test_size(fixture);
    fixture_add_square(fixture, XYZ(-400, 0, -100), 500, WHITE);
    fixture_add_square(fixture, XYZ(-400, 0, 0), 200, WHITE);
    fixture_rotate_command(fixture_add_cube(fixture, ORIGIN, 160, WHITE), GLM_PI_4f, GLMS_YUP);
    fixture_rotate_command(fixture_add_square(fixture, XYZ(400, 0, 0), 400, WHITE), -1.35F,
                           GLMS_XUP);
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        fixture->frame.quality = (render_quality)quality;
        const render_image *image = fixture_capture_frame(fixture);
        assert_true(fixture_find_min_green(fixture, image, XYZ(-400, 80, 0), XYZ(-400, 120, 0)) <
                    MAX_OUTLINE_GREEN);
        assert_true(fixture_find_min_green(fixture, image, XYZ(-20, 0, 93), XYZ(20, 0, 93)) <
                    MAX_OUTLINE_GREEN);
        assert_true(fixture_find_min_green(fixture, image, XYZ(-400, 230, -100),
                                           XYZ(-400, 280, -100)) < MAX_OUTLINE_GREEN);
        assert_true(fixture_find_min_green(fixture, image, XYZ(-480, -80, 0), XYZ(-320, 80, 0)) >
                    MIN_PLAIN_GREEN);
        assert_true(fixture_find_min_green(fixture, image, XYZ(20, -50, 93), XYZ(85, 50, 28)) >
                    MIN_PLAIN_GREEN);
        assert_true(fixture_find_min_green(fixture, image, XYZ(400, -25, 111), XYZ(400, 25, -111)) >
                    MIN_PLAIN_GREEN);
    }
}

static void test_edges_are_antialiased_at_every_quality(void **state) {
    render_fixture *fixture = *state;
    fixture->frame.disabled_effects = EFFECT_OUTLINE;
    fixture_rotate_command(fixture_add_square(fixture, XYZ(0, -1000, 0), 2000, WHITE), 0.15F,
                           GLMS_ZUP);
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        fixture->frame.quality = (render_quality)quality;
        const render_image *image = fixture_capture_frame(fixture);
        int blended_count = 0;
        for (int i = 0; i < FIXTURE_WIDTH * FIXTURE_HEIGHT; i++) {
            int green = get_pixel(image, i % FIXTURE_WIDTH, i / FIXTURE_WIDTH)->g;
            blended_count += green > 20 && green < 235;
        }
        assert_in_range(blended_count, FIXTURE_WIDTH / 4, 3 * FIXTURE_WIDTH);
    }
}

static void test_ghost_has_dithered_outline_and_partial_fill(void **state) {
    render_fixture *fixture = *state;
    use_outline_test_size(fixture);
    fixture_add_square(fixture, XYZ(0, 0, -400), 3000, RGBA(0, 1, 0, 1));
    draw_command *ghost = fixture_add_cube(fixture, XYZ(0, 0, -150), 300, RGBA(1, 0, 0, 1));
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        fixture->frame.quality = (render_quality)quality;
        ghost->style.ghost = 1;
        const render_image *image = fixture_capture_frame(fixture);
        assert_colour(fixture_get_colour_at_point(fixture, image, ORIGIN), 0, 255, 0);
        assert_colour(fixture_get_colour_at_point(fixture, image, XYZ(120, 120, 0)), 0, 255, 0);
        int changes = 0;
        int in_own_colour = 0;
        bool was_dark_cell = false;
        for (int x = -130; x < 130; x++) {
            canvas_colour band = fixture_get_colour_at_point(fixture, image, XYZ(x, 142, 0));
            bool is_dark_cell = band.b < 105;
            changes += is_dark_cell != was_dark_cell;
            was_dark_cell = is_dark_cell;
            in_own_colour += band.r > band.b + 40;
        }
        assert_true(changes > 10 && in_own_colour > 200);
        ghost->style.ghost = 0.25F;
        assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                      191, 64, 0);
    }
}

/* Counts the violet border pixels in the half of `image` that lies in direction (`dx`, `dy`) from
 * its centre, in a strip along that direction. */
static int count_border_pixels(const render_image *image, int dx, int dy) {
    enum { HALF_STRIP_PIXELS = 24 };
    int count = 0;
    for (int along = 0; along < image->height / 2; along++) {
        for (int across = -HALF_STRIP_PIXELS; across < HALF_STRIP_PIXELS; across++) {
            const canvas_colour *pixel =
                get_pixel(image, image->width / 2 + (dx ? dx * along : across),
                          image->height / 2 + (dy ? dy * along : across));
            count += pixel->b > pixel->r + 30 && pixel->b > pixel->g + 30;
        }
    }
    return count;
}

/* A sample on a texel border makes the border wider on two sides, which depend on the driver. */
static void test_ghost_border_has_equal_width_on_all_sides(void **state) {
    render_fixture *fixture = *state;
    fixture->frame.width = fixture->frame.height = 256;
    fixture->frame.quality = QUALITY_MEDIUM;
    fixture->sky.fog = GLMS_VEC3_ONE;
    fixture_add_square(fixture, ORIGIN, 400, WHITE)->style.ghost = 1;
    const render_image *image = fixture_capture_frame(fixture);
    enum { EXPECTED_PIXELS = 2 * 48 };
    assert_int_equal(count_border_pixels(image, 1, 0), EXPECTED_PIXELS);
    assert_int_equal(count_border_pixels(image, -1, 0), EXPECTED_PIXELS);
    assert_int_equal(count_border_pixels(image, 0, 1), EXPECTED_PIXELS);
    assert_int_equal(count_border_pixels(image, 0, -1), EXPECTED_PIXELS);
}

static void assert_whole_texels(float texels) {
    assert_true(texels > 0.5F);
    assert_float_equal(texels, roundf(texels), 1e-3F);
}

static void test_outline_steps_are_whole_texels_at_every_height(void **state) {
    render_fixture *fixture = *state;
    static frame_setup setup;
    for (int height = 1; height <= 2160; height++) {
        fixture->frame.height = height;
        frame_setup_compute(&setup, &fixture->frame, 0, (vec2s){{FIXTURE_WIDTH, (float)height}});
        const frame_constants *constants = &setup.constants;
        float axial = constants->outline_axial_step.y * (float)height;
        float diagonal = constants->outline_diagonal_step.y * (float)height;
        assert_whole_texels(axial);
        assert_whole_texels(diagonal);
        assert_whole_texels(axial * constants->ghost_border_width.x);
        assert_whole_texels(diagonal * constants->ghost_border_width.y);
    }
}

static void test_opaque_geometry_occludes_a_ghost(void **state) {
    render_fixture *fixture = *state;
    fixture_add_square(fixture, ORIGIN, 600, WHITE);
    const render_image *alone = fixture_capture_frame(fixture);
    fixture_add_cube(fixture, XYZ(0, 0, -300), 200, WHITE)->style.ghost = 1;
    assert_int_equal(count_differing_pixels(alone, fixture_capture_frame(fixture)), 0);
}

static void add_translucent_object(render_fixture *fixture, int index) {
    static const vec4s COLOURS[] = {{{1, 0, 0, 0.5F}}, {{0, 1, 0, 0.5F}}, {{0, 0, 1, 0.5F}}};
    /* Indices 1 and 2 have the same depth, and so do indices 4 and 5. */
    vec3s centre = XYZ(0, 0, (index % 3 ? 100 : 0) + (index < 3 ? 0 : 50));
    if (index < 3) {
        fixture_add_square(fixture, centre, 300, COLOURS[index]);
    } else {
        draw_list_add_particle(&fixture->list,
                               (draw_particle){centre, 200, .colour = COLOURS[index - 3]});
    }
}

static void test_translucents_are_independent_of_submission_order(void **state) {
    render_fixture *fixture = *state;
    static const int ORDERS[][6] = {
        {0, 1, 2, 3, 4, 5}, {5, 4, 3, 2, 1, 0}, {2, 0, 1, 4, 5, 3}, {1, 5, 2, 3, 0, 4}};
    const render_image *first = nullptr;
    for (size_t order = 0; order < sizeof ORDERS / sizeof *ORDERS; order++) {
        fixture->list.command_count = fixture->list.particle_count = 0;
        for (int i = 0; i < 6; i++) {
            add_translucent_object(fixture, ORDERS[order][i]);
        }
        const render_image *image = fixture_capture_frame(fixture);
        first = first ? first : image;
        assert_int_equal(count_differing_pixels(first, image), 0);
    }
}

static void test_translucents_blend_back_to_front_with_depth_test(void **state) {
    render_fixture *fixture = *state;
    fixture_add_square(fixture, XYZ(0, 0, 100), 300, RGBA(1, 0, 0, 0.5));
    draw_list_add_particle(&fixture->list,
                           (draw_particle){XYZ(0, 0, 50), 300, .colour = RGBA(0, 1, 0, 0.5)});
    fixture_add_square(fixture, ORIGIN, 300, RGBA(0, 0, 1, 0.5));
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 128,
                  64, 32);
    fixture_add_square(fixture, XYZ(0, 0, 75), 300, RGBA(0, 0, 0, 1));
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 128,
                  0, 0);
}

static void test_particle_uses_its_atlas_cell_and_blend_mode(void **state) {
    render_fixture *fixture = *state;
    fixture->frame.disabled_effects = EFFECT_BLOOM;
    render_image *atlas = fixture_create_image(fixture, 64, 64, (canvas_colour){});
    /* Only the top half of atlas cell 6 is opaque. */
    for (int i = 0; i < 16 * 8; i++) {
        *get_pixel(atlas, 32 + i % 16, 16 + i / 16) = CANVAS_WHITE;
    }
    fixture->list.particle_atlas = atlas;
    fixture_add_square(fixture, XYZ(0, 0, -10), 2000, RGBA(0, 0, 1, 1));
    draw_list_add_particle(&fixture->list,
                           (draw_particle){ORIGIN, 400, .cell = 6, .colour = RGBA(1, 0, 0, 1)});
    const render_image *image = fixture_capture_frame(fixture);
    assert_colour(fixture_get_colour_at_point(fixture, image, XYZ(0, 100, 0)), 255, 0, 0);
    assert_colour(fixture_get_colour_at_point(fixture, image, XYZ(0, -100, 0)), 0, 0, 255);
    fixture->list.particles[0].additive = true;
    fixture->list.particles[0].angle = GLM_PI_2f;
    assert_colour(
        fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), XYZ(-100, -100, 0)),
        255, 0, 255);
}

static void test_bone_matrices_move_a_skinned_mesh(void **state) {
    render_fixture *fixture = *state;
    for (int i = 0; i < fixture->square.vertex_count; i++) {
        fixture->square.vertices[i].bones[1] = MODEL_MAX_BONES - 1;
        fixture->square.vertices[i].weights[0] = 0.25F;
        fixture->square.vertices[i].weights[1] = 0.75F;
    }
    fixture->list.skins[0][0] = glms_translate_make(XYZ(4, 0, 0));
    fixture->list.skins[0][MODEL_MAX_BONES - 1] = glms_translate_make(XYZ(0, 2, 0));
    draw_command *square = fixture_add_square(fixture, ORIGIN, 100, WHITE);
    square->skin = fixture->list.skins[0];
    const render_image *image = fixture_capture_frame(fixture);
    assert_colour(fixture_get_colour_at_point(fixture, image, XYZ(100, 150, 0)), 255, 255, 255);
    assert_colour(fixture_get_colour_at_point(fixture, image, ORIGIN), 0, 0, 0);
    square->style.tint.w = 0.5F;
    assert_colour(
        fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), XYZ(100, 150, 0)), 128,
        128, 128);
}

static void test_mirrored_and_two_sided_faces_are_lit(void **state) {
    render_fixture *fixture = *state;
    fixture->sky.ambient = GLMS_VEC3_ZERO;
    fixture->sky.lights[0] = (sky_light){GLMS_ZUP, XYZ(1, 1, 1)};
    draw_command *square = fixture_add_square(fixture, ORIGIN, 300, WHITE);
    square->style.offset = glms_scale_make(XYZ(-1, 1, 1));
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 255,
                  255, 255);
    fixture_rotate_command(square, GLM_PIf, GLMS_YUP);
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 0,
                  0, 0);
    fixture->materials[SHADER_BASIC].two_sided = true;
    assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN), 255,
                  255, 255);
}

static void test_line_is_depth_tested_unless_on_top(void **state) {
    render_fixture *fixture = *state;
    use_outline_test_size(fixture);
    fixture_add_square(fixture, ORIGIN, 300, WHITE);
    draw_list_add_line(&fixture->list,
                       (draw_line){XYZ(-600, 0, -50), XYZ(600, 0, -50), RGBA(1, 0, 0, 1), false});
    const render_image *image = fixture_capture_frame(fixture);
    assert_true(fixture_find_min_green(fixture, image, XYZ(400, -20, 0), XYZ(400, 20, 0)) <
                MAX_OUTLINE_GREEN);
    assert_true(fixture_find_min_green(fixture, image, XYZ(0, -20, 0), XYZ(0, 20, 0)) >
                MIN_PLAIN_GREEN);
    fixture->list.lines[0].on_top = true;
    assert_true(fixture_find_min_green(fixture, fixture_capture_frame(fixture), XYZ(0, -20, 0),
                                       XYZ(0, 20, 0)) < MAX_OUTLINE_GREEN);
}

static void test_extreme_frame_sizes_are_rendered(void **state) {
    render_fixture *fixture = *state;
    static const int SIZES[][2] = {{1, 1}, {333, 7}, {5, 257}, {IMAGE_MAX_SIDE, 2}};
    fixture_add_square(fixture, ORIGIN, 300, WHITE);
    fixture->frame.disabled_effects = EFFECT_OUTLINE;
    fixture->list.camera.field_of_view = 0.1F;
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        fixture->frame.width = SIZES[i][0];
        fixture->frame.height = SIZES[i][1];
        assert_colour(fixture_get_colour_at_point(fixture, fixture_capture_frame(fixture), ORIGIN),
                      255, 255, 255);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(test_outlines_mark_only_depth_steps_creases_and_silhouettes),
        FIXTURE_TEST(test_edges_are_antialiased_at_every_quality),
        FIXTURE_TEST(test_ghost_has_dithered_outline_and_partial_fill),
        FIXTURE_TEST(test_ghost_border_has_equal_width_on_all_sides),
        FIXTURE_TEST(test_outline_steps_are_whole_texels_at_every_height),
        FIXTURE_TEST(test_opaque_geometry_occludes_a_ghost),
        FIXTURE_TEST(test_translucents_are_independent_of_submission_order),
        FIXTURE_TEST(test_translucents_blend_back_to_front_with_depth_test),
        FIXTURE_TEST(test_particle_uses_its_atlas_cell_and_blend_mode),
        FIXTURE_TEST(test_bone_matrices_move_a_skinned_mesh),
        FIXTURE_TEST(test_mirrored_and_two_sided_faces_are_lit),
        FIXTURE_TEST(test_line_is_depth_tested_unless_on_top),
        FIXTURE_TEST(test_extreme_frame_sizes_are_rendered),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
