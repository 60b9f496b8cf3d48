#include "tests/frontend-gl/render/render_fixture.h"

#include "os/directory.h"
#include "os/file.h"
#include "tests/frontend-gl/headless.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CORNERS = 4, FACE_INDICES = 6, CUBE_FACES = 6, COLOUR_TOLERANCE = 4, SKY_FACE_SIDE = 12 };

static void create_cube_faces(render_mesh *mesh, int face_count, float face_distance) {
    static const vec3s NORMALS[CUBE_FACES] = {{{0, 0, 1}},  {{0, 0, -1}}, {{1, 0, 0}},
                                              {{-1, 0, 0}}, {{0, 1, 0}},  {{0, -1, 0}}};
    static const int TRIANGLES[FACE_INDICES] = {0, 2, 1, 1, 2, 3};
    render_vertex vertices[CUBE_FACES * CORNERS];
    uint32_t indices[CUBE_FACES * FACE_INDICES];
    for (int i = 0; i < face_count * CORNERS; i++) {
        vec3s normal = NORMALS[i / CORNERS];
        vec3s up = normal.y == 0 ? GLMS_YUP : GLMS_ZUP;
        vec3s right = glms_cross(up, normal);
        vec2s uv = {{(float)(i & 1), (float)(i >> 1 & 1)}};
        vec3s position = glms_vec3_scale(normal, face_distance);
        position = glms_vec3_muladds(right, uv.x - 0.5F, position);
        position = glms_vec3_muladds(up, 0.5F - uv.y, position);
        vertices[i] = (render_vertex){.position = position,
                                      .normal = normal,
                                      .colour = GLMS_VEC3_ONE,
                                      .uv = uv,
                                      .tangent = glms_vec4(right, 1)};
    }
    for (int i = 0; i < face_count * FACE_INDICES; i++) {
        indices[i] = (uint32_t)(i / FACE_INDICES * CORNERS + TRIANGLES[i % FACE_INDICES]);
    }
    assert_true(
        mesh_create(mesh, vertices, face_count * CORNERS, indices, face_count * FACE_INDICES));
}

int fixture_set_up(void **state) {
    static render_fixture fixture;
    memset(&fixture, 0, sizeof fixture);
    draw_list_clear(&fixture.list);
    canvas_clear(&fixture.canvas);
    fixture.sky = sky_make_default();
    fixture.sky.ambient = GLMS_VEC3_ONE;
    fixture.sky.fog = fixture.sky.outline_colour = GLMS_VEC3_ZERO;
    for (int i = 0; i < SKY_LIGHT_COUNT; i++) {
        fixture.sky.lights[i].colour = GLMS_VEC3_ZERO;
    }
    fixture.list.sky = &fixture.sky;
    fixture.list.camera.eye.z = FIXTURE_CAMERA_DISTANCE;
    fixture.frame = (render_frame){FIXTURE_WIDTH, FIXTURE_HEIGHT, QUALITY_HIGH,
                                   .scene = &fixture.list, .canvas = &fixture.canvas};
    create_cube_faces(&fixture.square, 1, 0);
    create_cube_faces(&fixture.cube, CUBE_FACES, 0.5F);
    for (int i = 0; i < SHADER_COUNT; i++) {
        fixture.materials[i].shader = (render_shader)i;
    }
    strcpy(fixture.directory,
           BUILD_DIR "/studio-XXXXXX"); /* NOLINT(clang-analyzer-security*): a literal */
    *state = &fixture;
    return mkdtemp(fixture.directory) ? 0 : -1;
}

int fixture_tear_down(void **state) {
    render_fixture *fixture = *state;
    mesh_free(&fixture->square);
    mesh_free(&fixture->cube);
    sky_free(&fixture->sky);
    for (int i = 0; i < fixture->image_count; i++) {
        image_free(&fixture->images[i]);
    }
    path_list files = {};
    directory_list_paths(fixture->directory, LIST_FILES, nullptr, &files);
    for (size_t i = 0; i < files.count; i++) {
        remove(files.paths[i]);
    }
    path_list_free(&files);
    return remove(fixture->directory);
}

static draw_command *add_mesh_command(render_fixture *fixture, const render_mesh *mesh,
                                      vec3s centre, float side, vec4s colour) {
    draw_style style = {.transform = glms_scale_uni(glms_translate_make(centre), side),
                        .tint = colour};
    draw_list_add_mesh(&fixture->list, mesh, &fixture->materials[SHADER_BASIC], &style);
    return &fixture->list.commands[fixture->list.command_count - 1];
}

draw_command *fixture_add_square(render_fixture *fixture, vec3s centre, float side, vec4s colour) {
    return add_mesh_command(fixture, &fixture->square, centre, side, colour);
}

draw_command *fixture_add_cube(render_fixture *fixture, vec3s centre, float side, vec4s colour) {
    return add_mesh_command(fixture, &fixture->cube, centre, side, colour);
}

void fixture_rotate_command(draw_command *command, float angle, vec3s axis) {
    command->style.offset = glms_rotate_make(angle, axis);
}

static render_image *reserve_image(render_fixture *fixture) {
    assert_true(fixture->image_count < (int)(sizeof fixture->images / sizeof *fixture->images));
    return &fixture->images[fixture->image_count++];
}

const render_image *fixture_capture_frame(render_fixture *fixture) {
    render_image *image = reserve_image(fixture);
    error_info error = {};
    if (!renderer_capture_frame(headless_get_renderer(), &fixture->frame, image, &error)) {
        fail_msg("%s", error_format_english(&error).text);
    }
    return image;
}

static void fill_rect(render_image *image, canvas_rect area, canvas_colour colour) {
    for (int i = 0; i < area.width * area.height; i++) {
        *get_pixel(image, area.x + i % area.width, area.y + i / area.width) = colour;
    }
}

render_image *fixture_create_image(render_fixture *fixture, int width, int height,
                                   canvas_colour colour) {
    render_image *image = reserve_image(fixture);
    assert_true(image_create(image, width, height, nullptr, 0));
    fill_rect(image, (canvas_rect){0, 0, width, height}, colour);
    return image;
}

void fixture_set_sky_faces(render_fixture *fixture, const canvas_colour faces[6]) {
    static const int CELLS[CUBE_FACES][2] = {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {1, 0}, {1, 2}};
    enum { SIDE = SKY_FACE_SIDE };
    render_image *cross = fixture_create_image(fixture, SKY_CROSS_COLUMNS * SIDE,
                                               SKY_CROSS_ROWS * SIDE, CANVAS_WHITE);
    for (int i = 0; i < CUBE_FACES; i++) {
        fill_rect(cross, (canvas_rect){CELLS[i][0] * SIDE, CELLS[i][1] * SIDE, SIDE, SIDE},
                  faces[i]);
    }
    assert_true(sky_copy_cross_faces(&fixture->sky, cross));
}

const char *fixture_get_path(const render_fixture *fixture, const char *name) {
    static char path[2 * FIXTURE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", fixture->directory, name);
    return path;
}

const char *fixture_write_file(const render_fixture *fixture, const char *name, const void *bytes,
                               size_t size) {
    const char *path = fixture_get_path(fixture, name);
    assert_int_equal(file_replace(path, bytes, size), 0);
    return path;
}

canvas_colour *get_pixel(const render_image *image, int x, int y) {
    assert_true(x >= 0 && x < image->width && y >= 0 && y < image->height);
    return (canvas_colour *)image->pixels + y * image->width + x;
}

canvas_colour fixture_get_colour_at_point(const render_fixture *fixture, const render_image *image,
                                          vec3s point) {
    vec2s size = {{(float)image->width, (float)image->height}};
    vec2s pixel = {};
    assert_true(draw_camera_project_point(&fixture->list.camera, size, point, &pixel));
    return *get_pixel(image, (int)pixel.x, (int)pixel.y);
}

int fixture_find_min_green(const render_fixture *fixture, const render_image *image, vec3s start,
                           vec3s end) {
    int min_green = UINT8_MAX;
    for (int i = 0; i <= image->width; i++) {
        vec3s point = glms_vec3_lerp(start, end, (float)i / (float)image->width);
        int green = fixture_get_colour_at_point(fixture, image, point).g;
        min_green = green < min_green ? green : min_green;
    }
    return min_green;
}

int count_differing_pixels(const render_image *a, const render_image *b) {
    int count = 0;
    for (int i = 0; i < a->width * a->height * IMAGE_CHANNELS; i += IMAGE_CHANNELS) {
        count += memcmp(a->pixels + i, b->pixels + i, IMAGE_CHANNELS) != 0;
    }
    return count;
}

void fixture_check_colour(canvas_colour colour, int self, int g, int b, const char *file,
                          int line) {
    if (abs(colour.r - self) > COLOUR_TOLERANCE || abs(colour.g - g) > COLOUR_TOLERANCE ||
        abs(colour.b - b) > COLOUR_TOLERANCE) {
        print_error("%d %d %d is not %d %d %d\n", colour.r, colour.g, colour.b, self, g, b);
        _fail(file, line);
    }
}

void fixture_check_substring(const char *text, const char *expected, const char *file, int line) {
    if (!strstr(text, expected)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, expected);
        _fail(file, line);
    }
}
