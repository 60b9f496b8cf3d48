/* Uploads the pixels of an image to the bound texture. */
#ifndef RENDER_UPLOAD_H
#define RENDER_UPLOAD_H

#include "frontend-gl/assets/image.h"

/* Scratch memory for premultiplication and mipmaps, which only grows. It starts zeroed. */
typedef struct staging_buffer {
    uint8_t *bytes;
    size_t size;
} staging_buffer;

bool staging_buffer_reserve(staging_buffer *staging, size_t size);
void staging_buffer_free(staging_buffer *staging);

void upload_image(staging_buffer *staging, const render_image *image, bool premultiplied,
                  bool mipmapped);
/* Fills the bound cube map from `faces`, the image in render_sky.faces. */
void upload_sky(const render_image *faces);
void upload_environment_map(const render_image *faces);

#endif
