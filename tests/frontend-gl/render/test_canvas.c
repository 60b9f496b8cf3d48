/* Tests the rendered pixels of sprites and wipes. */
#include "tests/frontend-gl/render/render_fixture.h"

#include "frontend-gl/render/pass.h"
#include "tests/frontend-gl/headless.h"

enum { WIDTH = FIXTURE_WIDTH, HEIGHT = FIXTURE_HEIGHT };
static const canvas_colour RED = {255, 0, 0, 255}, GREEN = {0, 255, 0, 255},
                           BLUE = {0, 0, 255, 255};

static int set_up_without_scene(void **state) {
    int status = fixture_set_up(state);
    ((render_fixture *)*state)->frame.scene = nullptr;
    return status;
}
#define CANVAS_TEST(name)                                                                          \
    cmocka_unit_test_setup_teardown(name, set_up_without_scene, fixture_tear_down)

static int count_red_pixels(const render_image *image, canvas_rect area) {
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        count += get_pixel(image, area.x + i % area.width, area.y + i / area.width)->r > 127;
    }
    return count;
}

static void test_sprites_are_ordered_by_layer_then_insertion(void **state) {
    render_fixture *fixture = *state;
    canvas_fill_rect(&fixture->canvas, 2, (canvas_rect){0, 0, 10, 10}, RED);
    canvas_fill_rect(&fixture->canvas, -1, (canvas_rect){0, 0, 30, 10}, GREEN);
    canvas_fill_rect(&fixture->canvas, -1, (canvas_rect){0, 0, 20, 10}, BLUE);
    canvas_fill_rect(&fixture->canvas, 0, (canvas_rect){25, 0, 5, 10},
                     (canvas_colour){255, 0, 0, 128});
    const render_image *image = fixture_capture_frame(fixture);
    assert_colour(*get_pixel(image, 9, 9), 255, 0, 0);
    assert_colour(*get_pixel(image, 10, 9), 0, 0, 255);
    assert_colour(*get_pixel(image, 20, 0), 0, 255, 0);
    assert_colour(*get_pixel(image, 25, 0), 128, 127, 0);
    assert_colour(*get_pixel(image, 9, 10), 0, 0, 0);
    assert_int_equal(get_pixel(image, 25, 0)->a, 255);
}

static void test_unscaled_sprite_is_pixel_exact_at_any_offset(void **state) {
    render_fixture *fixture = *state;
    enum { SIDE = 13 };
    render_image *noise = fixture_create_image(fixture, 2 * SIDE, SIDE, RED);
    for (int i = 0; i < 2 * SIDE * SIDE; i++) {
        *get_pixel(noise, i / SIDE, i % SIDE) =
            (canvas_colour){(uint8_t)(i * 97), (uint8_t)(i * 41), 9, 255};
    }
    for (int offset = 0; offset < HEIGHT - SIDE; offset += SIDE + 2) {
        canvas_add_sprite(&fixture->canvas,
                          (canvas_sprite){.image = noise,
                                          .destination = {offset, offset, SIDE, SIDE},
                                          .source = {SIDE, 0, SIDE, SIDE},
                                          .colour = CANVAS_WHITE});
    }
    const render_image *image = fixture_capture_frame(fixture);
    for (int offset = 0; offset < HEIGHT - SIDE; offset += SIDE + 2) {
        for (int y = 0; y < SIDE; y++) {
            assert_memory_equal(get_pixel(image, offset, offset + y), get_pixel(noise, SIDE, y),
                                SIDE * sizeof(canvas_colour));
        }
    }
}

static void test_stretched_texel_does_not_sample_its_neighbours(void **state) {
    render_fixture *fixture = *state;
    enum { LENGTH = IMAGE_MAX_SIDE, ATLAS_WIDTH = 4001 };
    render_image *atlas = fixture_create_image(fixture, ATLAS_WIDTH, 1, GREEN);
    *get_pixel(atlas, ATLAS_WIDTH - 2, 0) = RED;
    fixture->frame.width = LENGTH;
    fixture->frame.height = 1;
    canvas_add_sprite(&fixture->canvas, (canvas_sprite){.image = atlas,
                                                        .destination = {0, 0, LENGTH, 1},
                                                        .source = {ATLAS_WIDTH - 2, 0, 1, 1},
                                                        .colour = CANVAS_WHITE});
    assert_int_equal(
        count_red_pixels(fixture_capture_frame(fixture), (canvas_rect){0, 0, LENGTH, 1}), LENGTH);
}

static void test_minified_sprite_is_filtered_with_premultiplied_alpha(void **state) {
    render_fixture *fixture = *state;
    render_image *stripes = fixture_create_image(fixture, 128, 128, (canvas_colour){});
    for (int i = 0; i < 128 * 32; i++) {
        *get_pixel(stripes, i / 128 * 4, i % 128) = CANVAS_WHITE;
    }
    canvas_fill_rect(&fixture->canvas, 0, (canvas_rect){0, 0, 40, 40}, RED);
    canvas_add_image(&fixture->canvas, 0, stripes, (canvas_rect){0, 0, 20, 20}, CANVAS_WHITE);
    const render_image *image = fixture_capture_frame(fixture);
    for (int x = 0; x < 20; x++) {
        assert_colour(*get_pixel(image, x, 10), 255, 64, 64);
    }
}

static void test_clip_rects_nest_and_sprites_rotate_clockwise(void **state) {
    render_fixture *fixture = *state;
    canvas_rect outer = canvas_intersect_clip(&fixture->canvas, (canvas_rect){10, 10, 20, 20});
    canvas_intersect_clip(&fixture->canvas, (canvas_rect){25, -5, 100, 20});
    canvas_fill_rect(&fixture->canvas, 0, (canvas_rect){0, 0, WIDTH, HEIGHT}, RED);
    fixture->canvas.clip = outer;
    canvas_add_sprite(
        &fixture->canvas,
        (canvas_sprite){.destination = {100, 98, 100, 4}, .colour = GREEN, .angle = GLM_PI_4f});
    const render_image *image = fixture_capture_frame(fixture);
    assert_int_equal(count_red_pixels(image, (canvas_rect){0, 0, WIDTH, HEIGHT}), 25);
    assert_int_equal(count_red_pixels(image, (canvas_rect){25, 10, 5, 5}), 25);
    assert_colour(*get_pixel(image, 170, 120), 0, 255, 0);
}

static void test_gpu_cache_evicts_unused_images(void **state) {
    render_fixture *fixture = *state;
    enum { SIDE = 512, FRAMES = 40, MAX_CACHED = 20 };
    for (int i = 0; i < FRAMES; i++) {
        render_image text = {};
        assert_true(image_create(&text, SIDE, SIDE, nullptr, 0));
        canvas_clear(&fixture->canvas);
        canvas_add_image(&fixture->canvas, 0, &text, (canvas_rect){0, 0, SIDE, SIDE}, CANVAS_WHITE);
        renderer_draw_offscreen(headless_get_renderer(), &fixture->frame);
        image_free(&text);
    }
    assert_in_range(headless_get_renderer()->gpu_cache.count, 1, MAX_CACHED);
    assert_false(renderer_check_errors(headless_get_renderer()));
}

static void test_canvas_draws_more_images_than_the_cache_holds(void **state) {
    render_fixture *fixture = *state;
    enum { IMAGES = GPU_CACHE_CAPACITY + 9 };
    static render_image dots[IMAGES];
    for (int i = 0; i < IMAGES; i++) {
        assert_true(image_create(&dots[i], 1, 1, &RED, 0));
    }
    for (int i = 0; i <= CANVAS_MAX_SPRITES; i++) {
        canvas_add_image(&fixture->canvas, i < IMAGES ? i % 7 : 7, &dots[i < IMAGES ? i : 0],
                         (canvas_rect){i % WIDTH, i / WIDTH, 1, 1}, CANVAS_WHITE);
    }
    assert_int_equal(fixture->canvas.dropped_count, 1);
    assert_int_equal(
        count_red_pixels(fixture_capture_frame(fixture), (canvas_rect){0, 0, WIDTH, HEIGHT}),
        CANVAS_MAX_SPRITES);
    for (int i = 0; i < IMAGES; i++) {
        image_free(&dots[i]);
    }
}

static const render_image *capture_wipe(render_fixture *fixture, wipe_shape shape, float cover) {
    if (!fixture->frame.wipe.image) {
        fixture->frame.wipe.image = fixture_create_image(fixture, 1, 1, RED);
    }
    fixture->frame.wipe.shape = shape;
    fixture->frame.wipe.coverage = cover;
    return fixture_capture_frame(fixture);
}

static void test_each_wipe_is_empty_at_zero_and_full_at_one(void **state) {
    render_fixture *fixture = *state;
    const render_image *uncovered = fixture_capture_frame(fixture);
    const render_image *covered = fixture_create_image(fixture, WIDTH, HEIGHT, RED);
    fixture->frame.wipe.angle = 2;
    for (int shape = 0; shape < WIPE_SHAPE_COUNT; shape++) {
        fixture->frame.wipe.leaving = false;
        assert_int_equal(
            count_differing_pixels(capture_wipe(fixture, (wipe_shape)shape, 1e-6F), uncovered), 0);
        assert_int_equal(
            count_differing_pixels(capture_wipe(fixture, (wipe_shape)shape, 1), covered), 0);
        fixture->frame.wipe.leaving = true;
        assert_int_equal(
            count_differing_pixels(capture_wipe(fixture, (wipe_shape)shape, 1), covered), 0);
        assert_int_equal(
            count_differing_pixels(capture_wipe(fixture, (wipe_shape)shape, 0), uncovered), 0);
    }
}

static bool is_covered(const render_image *image, int x, int y) {
    return get_pixel(image, x, y)->r > 127;
}

static void test_line_wipe_enters_and_exits_in_its_direction(void **state) {
    render_fixture *fixture = *state;
    const render_image *image = capture_wipe(fixture, WIPE_LINE, 0.25F);
    assert_int_equal(count_red_pixels(image, (canvas_rect){0, 0, WIDTH / 4, HEIGHT}),
                     WIDTH / 4 * HEIGHT);
    assert_int_equal(count_red_pixels(image, (canvas_rect){WIDTH / 4 + 1, 0, WIDTH / 2, HEIGHT}),
                     0);
    fixture->frame.wipe.angle = GLM_PI_4f;
    image = capture_wipe(fixture, WIPE_LINE, 0.25F);
    assert_true(is_covered(image, 120, 0) && is_covered(image, 0, 120));
    assert_false(is_covered(image, 65, 65));
    fixture->frame.wipe.leaving = true;
    image = capture_wipe(fixture, WIPE_LINE, 0.25F);
    assert_true(is_covered(image, WIDTH - 1, HEIGHT - 1) && !is_covered(image, 0, 0));
}

static void test_circle_wipe_covers_a_disc(void **state) {
    const render_image *image = capture_wipe(*state, WIPE_CIRCLE, 0.4F);
    float radius = 0.4F * hypotf(WIDTH, HEIGHT) / 2;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH;
        int y = i / WIDTH;
        float signed_distance = hypotf((float)x - WIDTH / 2.0F, (float)y - HEIGHT / 2.0F) - radius;
        assert_true(fabsf(signed_distance) < 2 || is_covered(image, x, y) == (signed_distance < 0));
    }
}

static int count_coverage_changes(const render_image *image, int x, int y, int step_x, int step_y) {
    int changes = 0;
    for (; x + step_x < WIDTH && y + step_y < HEIGHT; x += step_x, y += step_y) {
        changes += is_covered(image, x, y) != is_covered(image, x + step_x, y + step_y);
    }
    return changes;
}

static void test_stripe_wipes_have_their_named_orientation(void **state) {
    const render_image *vertical = capture_wipe(*state, WIPE_VERTICAL_STRIPES, 0.42F);
    const render_image *horizontal = capture_wipe(*state, WIPE_HORIZONTAL_STRIPES, 0.42F);
    for (int offset = 0; offset < HEIGHT; offset += 7) {
        assert_true(count_coverage_changes(vertical, 0, offset, 1, 0) > 10);
        assert_int_equal(count_coverage_changes(vertical, offset, 0, 0, 1), 0);
        assert_true(count_coverage_changes(horizontal, offset, 0, 0, 1) > 10);
        assert_int_equal(count_coverage_changes(horizontal, 0, offset, 1, 0), 0);
    }
}

static void test_checkerboard_wipe_offsets_odd_rows(void **state) {
    enum { SQUARE = HEIGHT / 6 };
    const render_image *image = capture_wipe(*state, WIPE_CHECKERBOARD, 0.5F);
    for (int y = SQUARE / 2; y < HEIGHT; y += SQUARE) {
        for (int x = SQUARE / 2; x < WIDTH; x += SQUARE) {
            assert_int_equal(is_covered(image, x, y), (x / SQUARE + y / SQUARE) % 2 == 0);
        }
    }
}

static void test_wipe_image_is_upright_cropped_and_above_sprites(void **state) {
    render_fixture *fixture = *state;
    render_image *tall = fixture_create_image(fixture, 16, 40, GREEN);
    for (int i = 0; i < 16 * 10; i++) {
        *get_pixel(tall, i % 16, 10 + i / 16) = RED;
        *get_pixel(tall, i % 16, 20 + i / 16) = BLUE;
    }
    fixture->frame.wipe.image = tall;
    canvas_fill_rect(&fixture->canvas, INT32_MAX, (canvas_rect){0, 0, WIDTH, HEIGHT}, CANVAS_WHITE);
    const render_image *image = capture_wipe(fixture, WIPE_CIRCLE, 1);
    assert_colour(*get_pixel(image, 0, 0), 255, 0, 0);
    assert_colour(*get_pixel(image, 0, HEIGHT - 1), 0, 0, 255);
    fixture->frame.wipe.image = nullptr;
    assert_colour(*get_pixel(fixture_capture_frame(fixture), 0, 0), 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(test_sprites_are_ordered_by_layer_then_insertion),
        CANVAS_TEST(test_unscaled_sprite_is_pixel_exact_at_any_offset),
        CANVAS_TEST(test_stretched_texel_does_not_sample_its_neighbours),
        CANVAS_TEST(test_minified_sprite_is_filtered_with_premultiplied_alpha),
        CANVAS_TEST(test_clip_rects_nest_and_sprites_rotate_clockwise),
        CANVAS_TEST(test_gpu_cache_evicts_unused_images),
        CANVAS_TEST(test_canvas_draws_more_images_than_the_cache_holds),
        CANVAS_TEST(test_each_wipe_is_empty_at_zero_and_full_at_one),
        CANVAS_TEST(test_line_wipe_enters_and_exits_in_its_direction),
        CANVAS_TEST(test_circle_wipe_covers_a_disc),
        CANVAS_TEST(test_stripe_wipes_have_their_named_orientation),
        CANVAS_TEST(test_checkerboard_wipe_offsets_odd_rows),
        CANVAS_TEST(test_wipe_image_is_upright_cropped_and_above_sprites),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
