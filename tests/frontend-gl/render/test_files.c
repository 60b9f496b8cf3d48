/* Tests the loading of valid, missing, damaged and oversized images, skies and shaders. */
#include "os/file.h"
#include "tests/frontend-gl/render/render_fixture.h"

#include "os/directory.h"
#include "os/file.h"
#include "tests/frontend-gl/headless.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PNG_WIDTH_OFFSET = 16, READ_LIMIT = 1 << 20, HUGE_FILE_BYTES = 100 << 20 };
static error_info error;

static const char *save_test_image(render_fixture *fixture, const char *name, int width,
                                   int height) {
    const render_image *image =
        fixture_create_image(fixture, width, height, (canvas_colour){1, 2, 3, 4});
    assert_true(image_save_png(image, fixture_get_path(fixture, name), &error));
    return fixture_get_path(fixture, name);
}

static void write_text(const render_fixture *fixture, const char *name, const char *text) {
    fixture_write_file(fixture, name, text, strlen(text));
}

static void test_png_round_trips_with_a_unicode_path(void **state) {
    render_fixture *fixture = *state;
    render_image loaded = {};
    assert_true(image_load(&loaded, save_test_image(fixture, "Ü 日本.png", 5, 3), &error));
    assert_int_equal(loaded.width, 5);
    assert_int_equal(count_differing_pixels(&loaded, &fixture->images[0]), 0);
    assert_false(image_save_png(&loaded, fixture_get_path(fixture, "absent/x.png"), &error));
    assert_error_contains(error, "absent/x.png: ");
    image_free(&loaded);
}

static void assert_image_rejected(const char *path, const char *cause) {
    render_image image = {};
    assert_false(image_load(&image, path, &error));
    assert_null(image.pixels);
    assert_error_contains(error, path);
    assert_error_contains(error, cause);
}

static void test_invalid_image_error_has_path_and_cause(void **state) {
    render_fixture *fixture = *state;
    file_content png = {};
    assert_int_equal(file_read(save_test_image(fixture, "good.png", 40, 30), READ_LIMIT, &png), 0);
    assert_image_rejected(fixture_get_path(fixture, "absent.png"), "No such file");
    assert_image_rejected(fixture_write_file(fixture, "empty.png", "", 0), "damaged");
    assert_image_rejected(fixture_write_file(fixture, "cut.png", png.bytes, png.length / 2),
                          "damaged");
    png.bytes[PNG_WIDTH_OFFSET + 1] = 1;
    assert_image_rejected(fixture_write_file(fixture, "wide.png", png.bytes, png.length),
                          "more than 8192");
    assert_int_equal(truncate(fixture_get_path(fixture, "wide.png"), HUGE_FILE_BYTES), 0);
    assert_image_rejected(fixture_get_path(fixture, "wide.png"), "larger than 64 MiB");
    file_content_free(&png);
}

static void test_sky_settings_accept_formatting_variations(void **state) {
    render_fixture *fixture = *state;
    render_sky sky;
    save_test_image(fixture, "mine.png", 8, 6);
    assert_true(sky_load(&sky, fixture->directory, "mine", &error));
    assert_float_equal(sky.reflection_ratio, sky_make_default().reflection_ratio, 0);
    sky_free(&sky);
    write_text(fixture, "mine.ini",
               "\xEF\xBB\xBF[Sky]\r\n  RATE = .5 ; half\r\n# a note\r\nfill=1, 2,\t3e-1");
    assert_true(sky_load(&sky, fixture->directory, "mine", &error));
    assert_float_equal(sky.reflection_ratio, 0.5F, 0);
    assert_float_equal(sky.lights[1].colour.z, 0.3F, 0);
    assert_float_equal(sky.luminance, 1, 0);
    sky_free(&sky);
}

static void test_invalid_sky_error_has_path_and_cause(void **state) {
    render_fixture *fixture = *state;
    static const char *const CASES[][2] = {
        {"[sky]\n\nluminence = 2",
         "bad.ini:3: unknown key \"luminence\"; did you mean \"luminance\""},
        {"[sky]\nrate = 0,5", "bad.ini:2: rate takes one number from 0 to 1"},
        {"[sky]\nrate = 2", "rate takes"},
        {"[sky]\nrate = nan", "rate takes"},
        {"[sky]\nfog = 1 1", "fog takes three numbers"},
        {"[sky]\nfog = red", "fog takes"},
        {"[sky]\nformat = 2", "reads format 1"},
        {"[sky]\nfog_start = 9000", "fog_end must be more"},
        {"[sky]\nback_direction = 0 0 0", "cannot be 0 0 0"},
        {"rate = 1", "bad.ini:1: every key must be under [sky]"},
        {"[sky]\nrate", "bad.ini:2: "}};
    render_sky sky;
    save_test_image(fixture, "bad.png", 8, 6);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_text(fixture, "bad.ini", CASES[i][0]);
        assert_false(sky_load(&sky, fixture->directory, "bad", &error));
        assert_error_contains(error, CASES[i][1]);
    }
    save_test_image(fixture, "wide.png", 12, 6);
    assert_false(sky_load(&sky, fixture->directory, "wide", &error));
    assert_error_contains(error,
                          "wide.png: a sky is a cross of 4 by 3 squares, but this is 12 by 6");
}

static void test_unavailable_sky_falls_back_to_the_default(void **state) {
    render_fixture *fixture = *state;
    static const char *const UNAVAILABLE_NAMES[] = {"aurora", "../skies/night", "broken",
                                                    SKY_DEFAULT_NAME};
    const char *directories[] = {fixture->directory, "assets/skies"};
    render_sky default_sky;
    render_sky sky;
    assert_int_equal(sky_load_with_fallback(&default_sky, directories, 2, "", &error), SKY_LOADED);
    write_text(fixture, "broken.png", "not an image");
    write_text(fixture, SKY_DEFAULT_NAME ".png", "nor this");
    for (size_t i = 0; i < sizeof UNAVAILABLE_NAMES / sizeof *UNAVAILABLE_NAMES; i++) {
        assert_int_equal(sky_load_with_fallback(&sky, directories, 2, UNAVAILABLE_NAMES[i], &error),
                         SKY_FALLBACK_LOADED);
        assert_error_contains(error, UNAVAILABLE_NAMES[i]);
        assert_memory_equal(&sky.fog, &default_sky.fog, sizeof sky.fog);
        assert_int_equal(sky.faces.width, default_sky.faces.width);
        sky_free(&sky);
    }
    sky_free(&default_sky);
    save_test_image(fixture, "night.png", 8, 6);
    assert_int_equal(sky_load_with_fallback(&sky, directories, 2, "night", &error), SKY_LOADED);
    assert_int_equal(sky.faces.width, 6);
    sky_free(&sky);
    assert_int_equal(sky_load_with_fallback(&sky, directories, 1, "aurora", &error), SKY_FAILED);
}

static void assert_shader_rejected(const render_fixture *fixture, const char *name,
                                   const char *cause) {
    if (renderer_create(headless_get_gl_loader(), fixture->directory, &error)) {
        fail_msg("%s was accepted, instead of: %s", name, cause);
    }
    assert_error_contains(error, fixture_get_path(fixture, name));
    assert_error_contains(error, cause);
}

static void copy_shader(const render_fixture *fixture, const char *path) {
    file_content source = {};
    assert_int_equal(file_read(path, READ_LIMIT, &source), 0);
    fixture_write_file(fixture, path_get_name(path), source.bytes, source.length);
    file_content_free(&source);
}

static void test_invalid_shader_error_has_path_and_cause(void **state) {
    render_fixture *fixture = *state;
    path_list shaders = {};
    assert_int_equal(directory_list_paths("shaders", LIST_FILES, nullptr, &shaders), 0);
    for (size_t i = 0; i < shaders.count; i++) {
        copy_shader(fixture, shaders.paths[i]);
    }
    for (size_t i = 0; i < shaders.count; i++) {
        const char *name = path_get_name(shaders.paths[i]);
        write_text(fixture, name, "float broken = ;\n");
        assert_shader_rejected(fixture, name, "does not compile");
        write_text(fixture, name, "");
        assert_shader_rejected(fixture, name, "empty");
        assert_int_equal(truncate(fixture_get_path(fixture, name), HUGE_FILE_BYTES), 0);
        assert_shader_rejected(fixture, name, "larger than 1 MiB");
        remove(fixture_get_path(fixture, name));
        assert_shader_rejected(fixture, name, "No such file");
        copy_shader(fixture, shaders.paths[i]);
    }
    path_list_free(&shaders);
    write_text(fixture, "quad.frag", "void not_main() {}");
    assert_shader_rejected(fixture, "quad.frag", "does not link");
}

static void test_effect_and_quality_names_are_parsed(void **) {
    unsigned effects = EFFECT_SKY;
    assert_true(render_effects_parse("Bloom, fog,hud", &effects, &error));
    assert_int_equal(effects, EFFECT_SKY | EFFECT_BLOOM | EFFECT_FOG | EFFECT_HUD);
    assert_false(render_effects_parse("rim,shadow", &effects, &error));
    assert_error_contains(error, "\"shadow\" is not an effect; choose from shadows, bloom,");
    render_quality quality = QUALITY_LOW;
    assert_true(render_quality_parse("medium", &quality));
    assert_false(render_quality_parse("med", &quality));
    assert_int_equal(quality, QUALITY_MEDIUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(test_png_round_trips_with_a_unicode_path),
        FIXTURE_TEST(test_invalid_image_error_has_path_and_cause),
        FIXTURE_TEST(test_sky_settings_accept_formatting_variations),
        FIXTURE_TEST(test_invalid_sky_error_has_path_and_cause),
        FIXTURE_TEST(test_unavailable_sky_falls_back_to_the_default),
        FIXTURE_TEST(test_invalid_shader_error_has_path_and_cause),
        cmocka_unit_test(test_effect_and_quality_names_are_parsed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
