/* Batches of textured quadrilaterals: particles, lines and sprites. */
#ifndef RENDER_QUADS_H
#define RENDER_QUADS_H

#include "frontend-gl/render/gl.h"
#include <cglm/struct.h>

enum { QUAD_CORNERS = 4, QUADS_PER_BATCH = 512 };

typedef struct quad {
    /* clip-space positions: top left, top right, bottom left, bottom right. */
    vec4s corners[QUAD_CORNERS];
    vec2s uv_min, uv_max; /* texture coordinates of the top left and bottom right corners */
    vec4s colour;         /* RGBA colour, premultiplied by alpha */
    float coverage;       /* the fraction of the background that is occluded */
} quad;

typedef struct quad_vertex {
    vec4s position, colour;
    vec3s uv_coverage;
} quad_vertex;

typedef struct quad_batch {
    GLuint vertex_array, buffers[2];
    int count;
    GLint glow_pass_uniform; /* uniform location for gl_draw_triangles; -1 draws without glow */
    quad_vertex vertices[QUADS_PER_BATCH][QUAD_CORNERS];
} quad_batch;

void quads_init(quad_batch *batch);
void quads_free(quad_batch *batch);
/* Quads are drawn with the program and textures bound at the time of the flush, so call quads_flush
 * before changing either. */
void quads_add(quad_batch *batch, const quad *source);
void quads_flush(quad_batch *batch);

/* Returns the offset of `corner` from the centre of a quad of `size` that is rotated anticlockwise
 * by `angle` radians. y points up. */
vec2s quad_get_corner_offset(int corner, vec2s size, float angle);

#endif
