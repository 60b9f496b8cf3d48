/* A least-recently-used cache of the GPU copies of meshes and images. Each is uploaded when it is
 * first drawn. */
#ifndef RENDER_GPU_CACHE_H
#define RENDER_GPU_CACHE_H

#include "frontend-gl/assets/mesh.h"
#include "frontend-gl/render/upload.h"

#include "frontend-gl/render/gl.h"

enum { GPU_CACHE_CAPACITY = 2048 };

typedef enum gpu_resource_type {
    RESOURCE_MESH,
    RESOURCE_SURFACE_TEXTURE,  /* a texture with straight alpha and mipmaps */
    RESOURCE_SPRITE,           /* a texture with premultiplied alpha */
    RESOURCE_MIPMAPPED_SPRITE, /* a texture with premultiplied alpha and mipmaps */
    RESOURCE_SKY,              /* a sky's faces, as a cube map */
    RESOURCE_ENVIRONMENT_MAP   /* a low-resolution, blurred cube map of the sky */
} gpu_resource_type;

typedef struct gpu_resource {
    uint64_t id;
    uint64_t last_used_frame;
    gpu_resource_type type;
    size_t byte_count;
    GLuint name; /* GL name of a vertex array or a texture */
} gpu_resource;

/* Must be zeroed before gpu_cache_init. */
typedef struct gpu_cache {
    gpu_resource resources[GPU_CACHE_CAPACITY];
    int count;
    uint64_t frame_index;
    staging_buffer staging;
} gpu_cache;

/* glVertexAttribPointer takes its buffer offset as a pointer. */
static inline const void *convert_offset_to_pointer(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

/* Returns false if memory ran out. */
bool gpu_cache_init(gpu_cache *cache);
void gpu_cache_begin_frame(gpu_cache *cache);
void gpu_cache_bind_mesh(gpu_cache *cache, const render_mesh *mesh);
/* Binds the texture for `image` to the active texture unit. */
void gpu_cache_bind_image(gpu_cache *cache, const render_image *image, gpu_resource_type type);
void gpu_cache_free(gpu_cache *cache);

#endif
