/* Builds small scenes of squares and cubes, and inspects their rendered pixels. */
#ifndef TESTS_FRONTEND_GL_RENDER_RENDER_FIXTURE_H
#define TESTS_FRONTEND_GL_RENDER_RENDER_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "frontend-gl/draw/frame.h"

enum {
    FIXTURE_WIDTH = 320,
    FIXTURE_HEIGHT = 180,
    FIXTURE_CAMERA_DISTANCE = 1000,
    FIXTURE_PATH_SIZE = 256
};

#define XYZ(x, y, z) ((vec3s){{(float)(x), (float)(y), (float)(z)}})
#define RGBA(r, g, b, a) ((vec4s){{(float)(r), (float)(g), (float)(b), (float)(a)}})
#define FIXTURE_TEST(name) cmocka_unit_test_setup_teardown(name, fixture_set_up, fixture_tear_down)

/* Initially the camera is on +Z and sees about 750 units to each side of the origin, the sky is
 * black, and the only light is an ambient light of 1. */
typedef struct render_fixture {
    draw_list list;
    render_canvas canvas;
    render_sky sky;
    render_frame frame;
    render_mesh square; /* a unit square facing +Z */
    render_mesh cube;   /* a unit cube */
    render_material materials[SHADER_COUNT];
    render_image images[32];
    int image_count;
    char directory[FIXTURE_PATH_SIZE]; /* a temporary directory, removed at teardown */
} render_fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

/* fixture_add_square and fixture_add_cube add a command with SHADER_BASIC, and return it for the
 * caller to modify. */
draw_command *fixture_add_square(render_fixture *fixture, vec3s centre, float side, vec4s colour);
draw_command *fixture_add_cube(render_fixture *fixture, vec3s centre, float side, vec4s colour);
void fixture_rotate_command(draw_command *command, float angle, vec3s axis);

/* The returned images stay valid until teardown. */
const render_image *fixture_capture_frame(render_fixture *fixture);
render_image *fixture_create_image(render_fixture *fixture, int width, int height,
                                   canvas_colour colour);
/* Fills the sky's -X, -Z, +X, +Z, +Y and -Y faces with `faces`, in that order. */
void fixture_set_sky_faces(render_fixture *fixture, const canvas_colour faces[6]);
/* The returned path stays valid until the next call. */
const char *fixture_get_path(const render_fixture *fixture, const char *name);
const char *fixture_write_file(const render_fixture *fixture, const char *name, const void *bytes,
                               size_t size);

canvas_colour *get_pixel(const render_image *image, int x, int y);
/* Returns the pixel of `image` to which the world position `point` projects. */
canvas_colour fixture_get_colour_at_point(const render_fixture *fixture, const render_image *image,
                                          vec3s point);
/* Returns the minimum green value along the projected segment from `start` to `end`. */
int fixture_find_min_green(const render_fixture *fixture, const render_image *image, vec3s start,
                           vec3s end);
int count_differing_pixels(const render_image *a, const render_image *b);

/* Asserts that `colour` is within COLOUR_TOLERANCE of the sRGB bytes `r`, `g` and `b`. */
#define assert_colour(colour, r, g, b) fixture_check_colour(colour, r, g, b, __FILE__, __LINE__)
void fixture_check_colour(canvas_colour colour, int self, int g, int b, const char *file, int line);
#define assert_error_contains(error, expected)                                                     \
    fixture_check_substring(error_format_english(&(error)).text, expected, __FILE__, __LINE__)
void fixture_check_substring(const char *text, const char *expected, const char *file, int line);

#endif
