#include "frontend-gl/render/upload.h"

#include "frontend-gl/assets/sky.h"

#include "frontend-gl/render/gl.h"
#include <stdlib.h>
#include <string.h>

enum { ENVIRONMENT_MAP_SIDE = 6, SAMPLES_PER_TEXEL_SIDE = 12, ALPHA = 3 };

bool staging_buffer_reserve(staging_buffer *staging, size_t size) {
    if (size > staging->size) {
        free(staging->bytes);
        staging->bytes = malloc(size);
        staging->size = staging->bytes ? size : 0;
    }
    return size <= staging->size;
}

void staging_buffer_free(staging_buffer *staging) {
    free(staging->bytes);
    *staging = (staging_buffer){};
}

static void upload_level(GLenum target, int level, int width, int height, const void *pixels) {
    glTexImage2D(target, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void premultiply_alpha(uint8_t *pixels, size_t size) {
    for (uint8_t *pixel = pixels; pixel < pixels + size; pixel += IMAGE_CHANNELS) {
        for (int channel = 0; channel < ALPHA && pixel[ALPHA] != UINT8_MAX; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[ALPHA] + UINT8_MAX / 2) / UINT8_MAX);
        }
    }
}

/* Box-filters `image` to half its size. glGenerateMipmap would make llvmpipe compile shaders on
 * every call. */
static void downsample_in_place(render_image *image) {
    int width = image->width > 1 ? image->width / 2 : 1;
    int height = image->height > 1 ? image->height / 2 : 1;
    int row_size = image->width * IMAGE_CHANNELS;
    int right = image->width > 1 ? IMAGE_CHANNELS : 0;
    int down = image->height > 1 ? row_size : 0;
    uint8_t *destination = image->pixels;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            /* An odd dimension drops its middle row or column, so that the image stays centred. */
            int column = 2 * x + (x > width / 2 ? image->width % 2 : 0);
            int row = 2 * y + (y > height / 2 ? image->height % 2 : 0);
            const uint8_t *source = image->pixels + row * row_size + column * IMAGE_CHANNELS;
            for (int channel = 0; channel < IMAGE_CHANNELS; channel++, source++) {
                *destination++ = (uint8_t)((source[0] + source[right] + source[down] +
                                            source[down + right] + 2) /
                                           4);
            }
        }
    }
    image->width = width;
    image->height = height;
}

void upload_image(staging_buffer *staging, const render_image *image, bool premultiplied,
                  bool mipmapped) {
    size_t size = (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
    if (!staging_buffer_reserve(staging, size)) {
        return;
    }
    render_image copy = {image->width, image->height, memcpy(staging->bytes, image->pixels, size),
                         0};
    if (premultiplied) {
        premultiply_alpha(copy.pixels, size);
    }
    upload_level(GL_TEXTURE_2D, 0, copy.width, copy.height, copy.pixels);
    for (int level = 1; mipmapped && (copy.width > 1 || copy.height > 1); level++) {
        downsample_in_place(&copy);
        upload_level(GL_TEXTURE_2D, level, copy.width, copy.height, copy.pixels);
    }
}

void upload_sky(const render_image *faces) {
    int side = faces->height / 2;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, faces->width);
    for (int face = 0; face < SKY_FACE_COUNT; face++) {
        upload_level(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face, 0, side, side,
                     sky_get_face_pixels(faces, face));
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void upload_environment_map(const render_image *faces) {
    enum {
        SIDE = ENVIRONMENT_MAP_SIDE,
        SAMPLES_PER_TEXEL = SAMPLES_PER_TEXEL_SIDE,
        SAMPLES_PER_FACE = SIDE * SAMPLES_PER_TEXEL
    };
    int side = faces->height / 2;
    for (int face = 0; face < SKY_FACE_COUNT; face++) {
        float means[SIDE][SIDE][3] = {};
        for (int y = 0; y < SAMPLES_PER_FACE; y++) {
            for (int x = 0; x < SAMPLES_PER_FACE; x++) {
                int pixel_index =
                    y * side / SAMPLES_PER_FACE * faces->width + x * side / SAMPLES_PER_FACE;
                const uint8_t *pixel =
                    sky_get_face_pixels(faces, face) + pixel_index * IMAGE_CHANNELS;
                for (int channel = 0; channel < 3; channel++) {
                    means[y / SAMPLES_PER_TEXEL][x / SAMPLES_PER_TEXEL][channel] +=
                        (float)pixel[channel] / (UINT8_MAX * SAMPLES_PER_TEXEL * SAMPLES_PER_TEXEL);
                }
            }
        }
        uint8_t texels[SIDE * SIDE][IMAGE_CHANNELS] = {};
        for (int i = 0; i < SIDE * SIDE * ALPHA; i++) {
            int texel = i / ALPHA;
            texels[texel][i % ALPHA] =
                (uint8_t)lrintf(means[texel / SIDE][texel % SIDE][i % ALPHA] * UINT8_MAX);
        }
        upload_level(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face, 0, SIDE, SIDE, texels);
    }
}
