/* Checks the shipped images against the specification in docs/art.md. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "frontend-gl/assets/sky.h"
#include "mobyrinth.h"
#include "os/directory.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    ASSETS_LIMIT_BYTES = 20 << 20,
    ICON_PIXELS = 128,
    WIPES = 5,
    ATLAS_CELL_PIXELS = 128,
    SEAM_SAMPLES = 600,
    ALPHA = 3
};

static render_image load_image(const char *directory, const char *name, int width, int height) {
    char path[64];
    render_image image = {};
    error_info error = {};
    snprintf(path, sizeof path, "assets/%s/%s.png", directory, name);
    if (!image_load(&image, path, &error)) {
        fail_msg("%s", error_format_english(&error).text);
    }
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    return image;
}

static void assert_image_size(const char *directory, const char *name, int width, int height) {
    render_image image = load_image(directory, name, width, height);
    image_free(&image);
}

static const uint8_t *get_pixel(const render_image *image, int x, int y) {
    return image->pixels + (y * image->width + x) * IMAGE_CHANNELS;
}

static void test_total_asset_size_is_within_the_limit(void **) {
    path_list files = {};
    off_t total = 0;
    assert_int_equal(directory_list_paths("assets", LIST_FILES_RECURSIVE, nullptr, &files), 0);
    for (size_t i = 0; i < files.count; i++) {
        struct stat file = {};
        assert_int_equal(stat(files.paths[i], &file), 0);
        total += file.st_size;
    }
    assert_in_range(total, 1, ASSETS_LIMIT_BYTES);
    path_list_free(&files);
}

static void test_every_image_has_its_expected_size(void **) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        assert_image_size("icons", mb_kind_name(kind), ICON_PIXELS, ICON_PIXELS);
    }
    for (int wipe = 1; wipe <= WIPES; wipe++) {
        assert_image_size("wipes", (char[]){(char)('0' + wipe), '\0'}, 1280, 720);
    }
    assert_image_size("icons", "logo", 1024, 320);
    assert_image_size("icons", "app", 256, 256);
    assert_image_size("textures", "strip_normal", 1280, 576);
}

static void test_strip_sides_differ_in_luminance(void **) {
    render_image strip = load_image("textures", "strip", 1280, 576);
    float grey[2] = {};
    for (int i = 0; i < strip.width * strip.height; i++) {
        const uint8_t *colour = strip.pixels + i * IMAGE_CHANNELS;
        grey[i % strip.width >= strip.width / 2] +=
            0.21F * (float)colour[0] + 0.72F * (float)colour[1] + 0.07F * (float)colour[2];
    }
    assert_true(grey[MB_FRONT] > 1.6F * grey[MB_BACK]);
    image_free(&strip);
}

static void test_each_particle_is_inside_its_atlas_cell(void **) {
    render_image atlas =
        load_image("textures", "particles", 4 * ATLAS_CELL_PIXELS, 4 * ATLAS_CELL_PIXELS);
    bool drawn[4][4] = {};
    for (int y = 0; y < atlas.height; y++) {
        for (int x = 0; x < atlas.width; x++) {
            bool on_border = (x + 1) % ATLAS_CELL_PIXELS < 2 || (y + 1) % ATLAS_CELL_PIXELS < 2;
            bool covered = get_pixel(&atlas, x, y)[ALPHA] > 0;
            assert_false(on_border && covered);
            drawn[y / ATLAS_CELL_PIXELS][x / ATLAS_CELL_PIXELS] |= covered;
        }
    }
    for (int cell = 0; cell < 16; cell++) {
        assert_true(drawn[cell / 4][cell % 4]);
    }
    image_free(&atlas);
}

static const uint8_t *sample_sky(const render_image *cube, vec3s direction) {
    static const struct {
        vec3s ahead, up;
    } faces[SKY_FACE_COUNT] = {{{{1, 0, 0}}, {{0, 1, 0}}},  {{{-1, 0, 0}}, {{0, 1, 0}}},
                               {{{0, 1, 0}}, {{0, 0, 1}}},  {{{0, -1, 0}}, {{0, 0, -1}}},
                               {{{0, 0, -1}}, {{0, 1, 0}}}, {{{0, 0, 1}}, {{0, 1, 0}}}};
    int face = 0;
    while (glms_vec3_dot(direction, faces[face].ahead) < glms_vec3_max(glms_vec3_abs(direction))) {
        face++;
    }
    int side = cube->height / 2;
    float depth = glms_vec3_dot(direction, faces[face].ahead);
    float x = glms_vec3_dot(direction, glms_vec3_cross(faces[face].ahead, faces[face].up)) / depth;
    float y = glms_vec3_dot(direction, faces[face].up) / depth;
    int column = (int)((1 + x) / 2 * (float)side);
    int row = (int)((1 - y) / 2 * (float)side);
    return sky_get_face_pixels(cube, face) + (row * cube->width + column) * IMAGE_CHANNELS;
}

/* Returns the mean colour difference between two lines parallel to cube edge `edge`, 0 to 11.
 * `first` and `second` are their distances from the edge in pixels; the sign selects the face. */
static float measure_edge_difference(const render_image *cube, int edge, float first,
                                     float second) {
    float pixel_width = 2 / ((float)cube->height / 2);
    int along = edge / 4;
    int total = 0;
    for (int i = 0; i < SEAM_SAMPLES; i++) {
        const uint8_t *colours[2] = {};
        for (int line = 0; line < 2; line++) {
            float inset = (line ? second : first) * pixel_width;
            vec3s direction = {};
            direction.raw[along] = ((float)i + 0.5F) * 2 / SEAM_SAMPLES - 1;
            direction.raw[(along + 1) % 3] = (edge & 1 ? 1.0F : -1.0F) * fminf(1, 1 - inset);
            direction.raw[(along + 2) % 3] = (edge & 2 ? 1.0F : -1.0F) * fminf(1, 1 + inset);
            colours[line] = sample_sky(cube, direction);
        }
        for (int channel = 0; channel < ALPHA; channel++) {
            total += abs(colours[0][channel] - colours[1][channel]);
        }
    }
    return (float)total / SEAM_SAMPLES;
}

/* A seam is a colour difference across an edge that exceeds the differences within the adjacent
 * faces. */
static bool has_seam(const render_image *cube) {
    for (int edge = 0; edge < 12; edge++) {
        float within = measure_edge_difference(cube, edge, 0.5F, 1.5F) +
                       measure_edge_difference(cube, edge, -0.5F, -1.5F);
        if (measure_edge_difference(cube, edge, -0.5F, 0.5F) > within + 0.5F) {
            return true;
        }
    }
    return false;
}

static void test_skies_are_seamless_and_have_distinct_fog(void **) {
    static const char *const names[] = {"morning", "noon", "dusk", "night", "space"};
    vec3s last_fog = sky_make_default().fog;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        render_sky sky = {};
        error_info error = {};
        assert_true(sky_load(&sky, "assets/skies", names[i], &error));
        assert_false(glms_vec3_eqv(sky.fog, last_fog));
        last_fog = sky.fog;
        assert_false(has_seam(&sky.faces));

        /* has_seam must detect three faces that are darkened by 10%. */
        for (int offset = 0; offset < sky.faces.width * sky.faces.height / 2 * IMAGE_CHANNELS;
             offset++) {
            sky.faces.pixels[offset] = (uint8_t)(sky.faces.pixels[offset] * 9 / 10);
        }
        assert_true(has_seam(&sky.faces));
        sky_free(&sky);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_total_asset_size_is_within_the_limit),
        cmocka_unit_test(test_every_image_has_its_expected_size),
        cmocka_unit_test(test_strip_sides_differ_in_luminance),
        cmocka_unit_test(test_each_particle_is_inside_its_atlas_cell),
        cmocka_unit_test(test_skies_are_seamless_and_have_distinct_fog)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
