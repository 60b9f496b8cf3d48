/* Tests the renderer with the game's scene and assets. */
#include "tests/frontend-gl/render/render_fixture.h"
#include "tests/frontend-gl/render/replay_fixture.h"

#include "frontend-gl/render/bench.h"
#include "frontend-gl/render/pass.h"
#include "tests/frontend-gl/headless.h"

#include <cJSON.h>
#include <stdlib.h>

enum { TICKS_BETWEEN_FRAMES = 4, BUSY_TICK = 10, VISIBLE_CHANGE_PIXELS = 50 };
static replay_fixture playback;

static int set_up_dense_replay(void **state) {
    replay_fixture_open(&playback, CROWDED_REPLAY_TEXT);
    playback.frame.width = FIXTURE_WIDTH;
    playback.frame.height = FIXTURE_HEIGHT;
    return fixture_set_up(state);
}
#define REPLAY_TEST(name)                                                                          \
    cmocka_unit_test_setup_teardown(name, set_up_dense_replay, fixture_tear_down)

static void test_disabling_each_effect_changes_the_image(void **state) {
    render_fixture *fixture = *state;
    fixture->frame = *replay_fixture_get_frame(&playback, BUSY_TICK);
    for (int quality = QUALITY_MEDIUM; quality <= QUALITY_HIGH; quality++) {
        fixture->frame.quality = (render_quality)quality;
        fixture->frame.disabled_effects = 0;
        const render_image *reference = fixture_capture_frame(fixture);
        assert_int_equal(count_differing_pixels(reference, fixture_capture_frame(fixture)), 0);
        for (int bit = 0; 1 << bit != EFFECT_HUD; bit++) {
            fixture->frame.disabled_effects = 1U << bit;
            if (count_differing_pixels(reference, fixture_capture_frame(fixture)) <
                VISIBLE_CHANGE_PIXELS) {
                fail_msg("%s makes no difference", render_effect_get_name(bit));
            }
        }
    }
}

static void test_uniform_constants_match_flat_constants(void **state) {
    render_fixture *fixture = *state;
    program_set *programs = &headless_get_renderer()->programs;
    unsigned supported_features = programs->supported_features;
    fixture->frame = *replay_fixture_get_frame(&playback, BUSY_TICK);
    const render_image *with_flat_constants = fixture_capture_frame(fixture);
    programs->supported_features &= ~(unsigned)FEATURE_FLAT_CONSTANTS;
    const render_image *with_uniforms = fixture_capture_frame(fixture);
    programs->supported_features = supported_features;
    assert_in_range(count_differing_pixels(with_flat_constants, with_uniforms), 0,
                    VISIBLE_CHANGE_PIXELS);
}

/* Also checks that the warm-up samples are invisible, and that they compile every variant in
 * use. */
static void test_replay_causes_no_gl_error_or_late_compilation(void **state) {
    render_fixture *fixture = *state;
    renderer *self = headless_get_renderer();
    playback.frame.quality = QUALITY_LOW;
    fixture->frame = *replay_fixture_get_frame(&playback, 0);
    const render_image *first = fixture_capture_frame(fixture);
    render_image *rendered =
        fixture_create_image(fixture, FIXTURE_WIDTH, FIXTURE_HEIGHT, CANVAS_WHITE);
    for (int i = 0; i < 24; i++) {
        renderer_draw_offscreen(self, &fixture->frame);
        for (int y = 0; y < FIXTURE_HEIGHT; y++) {
            glReadPixels(0, y, FIXTURE_WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         get_pixel(rendered, 0, FIXTURE_HEIGHT - 1 - y));
        }
        assert_int_equal(count_differing_pixels(first, rendered), 0);
    }
    int compiled = self->programs.variant_count;
    for (size_t tick = 0; tick < playback.replay.input_count; tick += TICKS_BETWEEN_FRAMES) {
        playback.view.collision = tick % 100 == 0;
        renderer_draw_frame(self, replay_fixture_get_frame(&playback, (int64_t)tick));
        assert_false(renderer_check_errors(self));
        assert_int_equal(playback.list.dropped_count, 0);
    }
    assert_int_equal(self->programs.variant_count, compiled);
    glEnable(GL_TRIANGLES);
    assert_true(renderer_check_errors(self));
}

static double get_json_number(const cJSON *object, const char *name) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, name));
}

static void test_benchmark_prints_its_report_as_json(void **) {
    bench_report report = {};
    char *text = nullptr;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    assert_false(bench_measure_frames(headless_get_renderer(), replay_fixture_get_bench_frame,
                                      &playback, 0, &report));
    assert_true(bench_measure_frames(headless_get_renderer(), replay_fixture_get_bench_frame,
                                     &playback, 3, &report));
    assert_true(bench_print_report(&report, stream));
    fclose(stream);
    cJSON *json = cJSON_Parse(text);
    assert_true(get_json_number(json, "frames") == 3);
    assert_true(get_json_number(json, "frame_ms") > 0 &&
                get_json_number(json, "p99_ms") >= get_json_number(json, "frame_ms"));
    assert_true(get_json_number(json, "cpu_ms") > 0 && get_json_number(json, "copy_cpu_ms") > 0);
    assert_true(get_json_number(cJSON_GetObjectItem(json, "passes"), "bloom") > 0);
    cJSON_Delete(json);
    free(text);
}

static double get_stubbed_cost(void *costs, render_quality quality) {
    double cost = ((const double *)costs)[quality];
    assert_true(cost > 0);
    return cost;
}

static void test_highest_quality_within_budget_is_selected(void **) {
    /* A cost of 0 marks a quality that must not be measured. */
    assert_int_equal(bench_find_best_quality(12, get_stubbed_cost, (double[]){1, 2, 4}),
                     QUALITY_HIGH);
    assert_int_equal(bench_find_best_quality(12, get_stubbed_cost, (double[]){3, 6, 13}),
                     QUALITY_MEDIUM);
    assert_int_equal(bench_find_best_quality(12, get_stubbed_cost, (double[]){5, 11, 0}),
                     QUALITY_MEDIUM);
    assert_int_equal(bench_find_best_quality(12, get_stubbed_cost, (double[]){7, 14, 0}),
                     QUALITY_LOW);
    assert_int_equal(bench_find_best_quality(12, get_stubbed_cost, (double[]){90, 0, 0}),
                     QUALITY_LOW);
    assert_int_equal(bench_choose_quality(headless_get_renderer(),
                                          replay_fixture_get_frame(&playback, 0), INT32_MAX),
                     QUALITY_LOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REPLAY_TEST(test_replay_causes_no_gl_error_or_late_compilation),
        REPLAY_TEST(test_disabling_each_effect_changes_the_image),
        REPLAY_TEST(test_uniform_constants_match_flat_constants),
        REPLAY_TEST(test_benchmark_prints_its_report_as_json),
        REPLAY_TEST(test_highest_quality_within_budget_is_selected),
    };
    int failed = cmocka_run_group_tests(tests, nullptr, nullptr);
    replay_fixture_close(&playback);
    return failed;
}
