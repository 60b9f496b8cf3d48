/* Images in CPU memory. The renderer uploads an image when it is first drawn. */
#ifndef ASSETS_IMAGE_H
#define ASSETS_IMAGE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { IMAGE_MAX_SIDE = 8192, IMAGE_CHANNELS = 4 };

/* RGBA8 pixels in sRGB, top row first, with straight alpha. The GPU copy is never refreshed, so
 * `pixels` must not change after the image has been drawn. */
typedef struct render_image {
    int width, height;
    uint8_t *pixels;
    uint64_t id; /* key of the texture in the GPU cache */
} render_image;

/* Copies `pixels`, whose rows are `pitch` bytes apart; nullptr gives a transparent image. Returns
 * false if `width` or `height` is outside 1 to IMAGE_MAX_SIDE, or memory ran out. */
bool image_create(render_image *image, int width, int height, const void *pixels, int pitch);
bool image_load(render_image *image, const char *path, error_info *error);
bool image_decode(render_image *image, const char *name, const void *bytes, size_t size,
                  error_info *error);
bool image_save_png(const render_image *image, const char *path, error_info *error);
/* Zeroes `image`. Freeing a zeroed image does nothing. */
void image_free(render_image *image);

#endif
