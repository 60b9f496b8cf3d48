#include "frontend-gl/render/gpu_cache.h"

/* A resource is idle once it has been unused for RECENT_FRAMES frames. */
enum { MAX_IDLE_BYTES = 12 << 20, RECENT_FRAMES = 2 };
enum { INITIAL_STAGING_BYTES = 4 << 20 };

static const struct {
    GLint size;
    GLenum type;
    size_t offset;
} ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(render_vertex, position)},
                  {3, GL_FLOAT, offsetof(render_vertex, normal)},
                  {3, GL_FLOAT, offsetof(render_vertex, colour)},
                  {2, GL_FLOAT, offsetof(render_vertex, uv)},
                  {4, GL_FLOAT, offsetof(render_vertex, tangent)},
                  {MESH_BONES_PER_VERTEX, GL_UNSIGNED_BYTE, offsetof(render_vertex, bones)},
                  {MESH_BONES_PER_VERTEX, GL_FLOAT, offsetof(render_vertex, weights)}};

static void evict_resource(gpu_cache *cache, gpu_resource *resource) {
    if (resource->type == RESOURCE_MESH) {
        glDeleteVertexArrays(1, &resource->name);
    } else {
        glDeleteTextures(1, &resource->name);
    }
    *resource = cache->resources[--cache->count];
}

static void evict_least_recently_used(gpu_cache *cache) {
    while (cache->count > 0) {
        gpu_resource *oldest = cache->resources;
        size_t idle_bytes = 0;
        for (gpu_resource *resource = cache->resources; resource < cache->resources + cache->count;
             resource++) {
            oldest = resource->last_used_frame < oldest->last_used_frame ? resource : oldest;
            idle_bytes += resource->last_used_frame + RECENT_FRAMES <= cache->frame_index
                              ? resource->byte_count
                              : 0;
        }
        if (cache->count < GPU_CACHE_CAPACITY && idle_bytes <= MAX_IDLE_BYTES) {
            return;
        }
        evict_resource(cache, oldest);
    }
}

void gpu_cache_begin_frame(gpu_cache *cache) {
    cache->frame_index++;
    evict_least_recently_used(cache);
}

/* A newly added resource has the GL name 0. */
static gpu_resource *find_or_add_resource(gpu_cache *cache, uint64_t id, gpu_resource_type type) {
    for (gpu_resource *resource = cache->resources; resource < cache->resources + cache->count;
         resource++) {
        if (resource->id == id && resource->type == type) {
            resource->last_used_frame = cache->frame_index;
            return resource;
        }
    }
    evict_least_recently_used(cache);
    cache->resources[cache->count] = (gpu_resource){id, cache->frame_index, type, 0, 0};
    return &cache->resources[cache->count++];
}

void gpu_cache_bind_mesh(gpu_cache *cache, const render_mesh *mesh) {
    gpu_resource *resource = find_or_add_resource(cache, mesh->id, RESOURCE_MESH);
    if (resource->name) {
        glBindVertexArray(resource->name);
        return;
    }
    size_t vertex_bytes = (size_t)mesh->vertex_count * sizeof *mesh->vertices;
    size_t index_bytes = (size_t)mesh->index_count * sizeof *mesh->indices;
    resource->byte_count = vertex_bytes + index_bytes;
    GLuint buffers[2] = {};
    glGenBuffers(2, buffers);
    glGenVertexArrays(1, &resource->name);
    glBindVertexArray(resource->name);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes, mesh->vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)index_bytes, mesh->indices, GL_STATIC_DRAW);
    for (GLuint i = 0; i < sizeof ATTRIBUTES / sizeof *ATTRIBUTES; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, ATTRIBUTES[i].size, ATTRIBUTES[i].type, GL_FALSE,
                              sizeof(render_vertex),
                              convert_offset_to_pointer(ATTRIBUTES[i].offset));
    }
    /* GL keeps deleted buffers alive while an unbound vertex array refers to them. */
    glBindVertexArray(0);
    glDeleteBuffers(2, buffers);
    glBindVertexArray(resource->name);
}

void gpu_cache_bind_image(gpu_cache *cache, const render_image *image, gpu_resource_type type) {
    bool cube = type == RESOURCE_SKY || type == RESOURCE_ENVIRONMENT_MAP;
    GLenum target = cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    gpu_resource *resource = find_or_add_resource(cache, image->id, type);
    if (resource->name) {
        glBindTexture(target, resource->name);
        return;
    }
    glGenTextures(1, &resource->name);
    glBindTexture(target, resource->name);
    bool mipmapped = type == RESOURCE_SURFACE_TEXTURE || type == RESOURCE_MIPMAPPED_SPRITE;
    if (!mipmapped) {
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    }
    size_t bytes = (size_t)image->width * (size_t)image->height * IMAGE_CHANNELS;
    resource->byte_count = type == RESOURCE_ENVIRONMENT_MAP ? 0 : bytes;
    if (cube) {
        (type == RESOURCE_SKY ? upload_sky : upload_environment_map)(image);
    } else {
        upload_image(&cache->staging, image, type != RESOURCE_SURFACE_TEXTURE, mipmapped);
    }
}

bool gpu_cache_init(gpu_cache *cache) {
    return staging_buffer_reserve(&cache->staging, INITIAL_STAGING_BYTES);
}

void gpu_cache_free(gpu_cache *cache) {
    staging_buffer_free(&cache->staging);
    while (cache->count > 0) {
        evict_resource(cache, cache->resources);
    }
}
