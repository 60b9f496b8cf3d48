#include "frontend-gl/assets/sky.h"

#include "os/file_status.h"

#include <string.h>

enum { FACE_COLUMNS = 3 };

render_sky sky_make_default(void) {
    return (render_sky){.lights = {{{{-0.35F, 0.8F, 0.5F}}, {{0.8F, 0.75F, 0.65F}}},
                                   {{{0.7F, 0.1F, 0.7F}}, {{0.14F, 0.16F, 0.22F}}},
                                   {{{0.1F, -0.9F, 0.3F}}, {{0.22F, 0.19F, 0.17F}}}},
                        .ambient = {{0.3F, 0.32F, 0.38F}},
                        .fog = {{0.6F, 0.75F, 0.95F}},
                        .outline_colour = {{0.02F, 0.015F, 0.04F}},
                        .fog_start = 1800,
                        .fog_end = 9000,
                        .luminance = 1,
                        .reflection_ratio = 0.25F,
                        .bloom = 0.6F};
}

uint8_t *sky_get_face_pixels(const render_image *faces, int face) {
    int side = faces->width / FACE_COLUMNS;
    int first = face / FACE_COLUMNS * side * faces->width + face % FACE_COLUMNS * side;
    return faces->pixels + first * IMAGE_CHANNELS;
}

bool sky_copy_cross_faces(render_sky *sky, const render_image *cross) {
    /* The column and row in the cross of +X, -X, +Y, -Y, +Z and -Z, as GL names the faces. */
    static const int CELLS[SKY_FACE_COUNT][2] = {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}};
    int side = cross->width / SKY_CROSS_COLUMNS;
    if (!image_create(&sky->faces, FACE_COLUMNS * side, SKY_FACE_COUNT / FACE_COLUMNS * side,
                      nullptr, 0)) {
        return false;
    }
    for (int face = 0; face < SKY_FACE_COUNT; face++) {
        for (int y = 0; y < side; y++) {
            int first = (CELLS[face][1] * side + y) * cross->width + CELLS[face][0] * side;
            memcpy(sky_get_face_pixels(&sky->faces, face) + y * sky->faces.width * IMAGE_CHANNELS,
                   cross->pixels + first * IMAGE_CHANNELS, (size_t)side * IMAGE_CHANNELS);
        }
    }
    return true;
}

static bool validate_cross(const render_image *cross, const char *path, error_info *error) {
    int side = cross->width / SKY_CROSS_COLUMNS;
    return (cross->width == side * SKY_CROSS_COLUMNS && cross->height == side * SKY_CROSS_ROWS) ||
           ERROR_SET_AT(
               error, path, 0,
               MESSAGE("sky.bad_shape",
                       "a sky is a cross of 4 by 3 squares, but this is {width} by {height}"),
               "width", FORMAT_NUMBER(cross->width), "height", FORMAT_NUMBER(cross->height));
}

static bool load_cross(render_sky *sky, const char *path, error_info *error) {
    render_image cross = {};
    bool loaded = image_load(&cross, path, error) && validate_cross(&cross, path, error) &&
                  (sky_copy_cross_faces(sky, &cross) || error_set_out_of_memory(error));
    image_free(&cross);
    return loaded;
}

file_path sky_make_image_path(const char *directory, const char *name) {
    return file_path_format("%s/%s" SKY_IMAGE_SUFFIX, directory, name);
}

bool sky_load(render_sky *sky, const char *directory, const char *name, error_info *error) {
    *sky = sky_make_default();
    file_path settings_path = file_path_format("%s/%s.ini", directory, name);
    if ((!path_exists(settings_path.text) || sky_read_settings(sky, settings_path.text, error)) &&
        load_cross(sky, sky_make_image_path(directory, name).text, error)) {
        return true;
    }
    sky_free(sky);
    return false;
}

/* Returns the first of `directories` in which the image of `name` is a regular file, or else one in
 * which it is a FIFO or a directory, so that the error names it, or else nullptr. */
static const char *find_sky_directory(const char *const *directories, int directory_count,
                                      const char *name) {
    const char *unusable = nullptr;
    /* `name` comes from a level file, so it must not contain a path separator. */
    for (int i = 0; i < directory_count && path_get_name(name) == name; i++) {
        file_path path = sky_make_image_path(directories[i], name);
        if (path_is_regular_file(path.text)) {
            return directories[i];
        }
        unusable = path_exists(path.text) ? directories[i] : unusable;
    }
    return unusable;
}

sky_load_result sky_load_with_fallback(render_sky *sky, const char *const *directories,
                                       int directory_count, const char *name, error_info *error) {
    *sky = sky_make_default();
    name = *name ? name : SKY_DEFAULT_NAME;
    const char *directory = find_sky_directory(directories, directory_count, name);
    if (!directory) {
        ERROR_SET_AT(error, FORMAT("%s" SKY_IMAGE_SUFFIX, name), 0,
                     MESSAGE("sky.not_found", "there is no such sky in {directory}"), "directory",
                     directory_count ? directories[0] : "");
    } else if (sky_load(sky, directory, name, error)) {
        return SKY_LOADED;
    }
    error_info ignored = {};
    for (int i = 0; i < directory_count; i++) {
        if (sky_load(sky, directories[i], SKY_DEFAULT_NAME, &ignored)) {
            return SKY_FALLBACK_LOADED;
        }
    }
    return SKY_FAILED;
}

void sky_free(render_sky *sky) {
    image_free(&sky->faces);
    *sky = sky_make_default();
}
