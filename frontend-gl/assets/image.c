#include "frontend-gl/assets/image.h"

#include "base/text_buffer.h"
#include "frontend-gl/assets/asset_file.h"
#include "frontend-gl/assets/resource_id.h"

#include <errno.h>
#include <limits.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_MIB = 64 };

bool image_create(render_image *image, int width, int height, const void *pixels, int pitch) {
    *image = (render_image){};
    if (width < 1 || height < 1 || width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE) {
        return false;
    }
    size_t row_size = (size_t)width * IMAGE_CHANNELS;
    uint8_t *copy = calloc((size_t)height, row_size);
    if (!copy) {
        return false;
    }
    for (int y = 0; pixels && y < height; y++) {
        memcpy(copy + (size_t)y * row_size, (const uint8_t *)pixels + (ptrdiff_t)y * pitch,
               row_size);
    }
    *image = (render_image){width, height, copy, resource_id_generate()};
    return true;
}

bool image_decode(render_image *image, const char *name, const void *bytes, size_t size,
                  error_info *error) {
    *image = (render_image){};
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load_from_memory(bytes, size > INT_MAX ? 0 : (int)size, &width, &height,
                                            nullptr, IMAGE_CHANNELS);
    if (!pixels) {
        const char *reason = stbi_failure_reason();
        if (reason && strcmp(reason, "too large") == 0) {
            return ERROR_SET_AT(
                error, name, 0,
                MESSAGE("image.too_large", "the image is more than {limit} pixels wide or high"),
                "limit", FORMAT_NUMBER(IMAGE_MAX_SIDE));
        }
        return ERROR_SET_AT(
            error, name, 0,
            MESSAGE("image.damaged", "the file is damaged, or is not a PNG or JPEG image"));
    }
    *image = (render_image){width, height, pixels, resource_id_generate()};
    return true;
}

bool image_load(render_image *image, const char *path, error_info *error) {
    *image = (render_image){};
    file_content file = {};
    bool loaded = asset_file_read(path, MAX_FILE_MIB, &file, error) &&
                  image_decode(image, path, file.bytes, file.length, error);
    file_content_free(&file);
    return loaded;
}

static void append_png_bytes(void *buffer, void *bytes, int size) {
    text_buffer_append_bytes(buffer, bytes, (size_t)size);
}

bool image_save_png(const render_image *image, const char *path, error_info *error) {
    text_buffer png = {};
    bool encoded = stbi_write_png_to_func(append_png_bytes, &png, image->width, image->height,
                                          IMAGE_CHANNELS, image->pixels, 0);
    int system_error =
        encoded && !png.failed ? file_write_stream(path, png.bytes, png.length) : ENOMEM;
    text_buffer_free(&png);
    return system_error == 0 || error_set_write_failure(error, path, system_error);
}

void image_free(render_image *image) {
    free(image->pixels);
    *image = (render_image){};
}
