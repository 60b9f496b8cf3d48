#include "frontend-gl/render/quads.h"

#include "frontend-gl/render/gl_api.h"
#include "frontend-gl/render/gpu_cache.h"

enum { QUAD_INDICES = 6 };

static void add_attribute(GLuint location, GLint size, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, sizeof(quad_vertex),
                          convert_offset_to_pointer(offset));
}

void quads_init(quad_batch *batch) {
    static const int TRIANGLES[QUAD_INDICES] = {0, 2, 1, 1, 2, 3};
    uint16_t indices[QUADS_PER_BATCH * QUAD_INDICES];
    for (int i = 0; i < QUADS_PER_BATCH * QUAD_INDICES; i++) {
        indices[i] = (uint16_t)(i / QUAD_INDICES * QUAD_CORNERS + TRIANGLES[i % QUAD_INDICES]);
    }
    glGenVertexArrays(1, &batch->vertex_array);
    glBindVertexArray(batch->vertex_array);
    glGenBuffers(2, batch->buffers);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    add_attribute(0, 4, offsetof(quad_vertex, position));
    add_attribute(1, 4, offsetof(quad_vertex, colour));
    add_attribute(2, 3, offsetof(quad_vertex, uv_coverage));
}

void quads_free(quad_batch *batch) {
    glDeleteVertexArrays(1, &batch->vertex_array);
    glDeleteBuffers(2, batch->buffers);
}

void quads_add(quad_batch *batch, const quad *source) {
    if (batch->count == QUADS_PER_BATCH) {
        quads_flush(batch);
    }
    quad_vertex *vertices = batch->vertices[batch->count++];
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec3s uv_coverage = {{i % 2 ? source->uv_max.x : source->uv_min.x,
                              i / 2 ? source->uv_max.y : source->uv_min.y, source->coverage}};
        vertices[i] = (quad_vertex){source->corners[i], source->colour, uv_coverage};
    }
}

void quads_flush(quad_batch *batch) {
    if (batch->count == 0) {
        return;
    }
    glDisable(GL_CULL_FACE);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, batch->count * (GLsizeiptr)sizeof *batch->vertices,
                 batch->vertices, GL_STREAM_DRAW);
    gl_draw_triangles(batch->glow_pass_uniform, batch->count * QUAD_INDICES, GL_UNSIGNED_SHORT);
    batch->count = 0;
}

vec2s quad_get_corner_offset(int corner, vec2s size, float angle) {
    vec2s offset = {{(corner % 2 ? size.x : -size.x) / 2, (corner / 2 ? -size.y : size.y) / 2}};
    return glms_vec2_rotate(offset, angle);
}
