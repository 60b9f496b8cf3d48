/* Triangle meshes and materials in CPU memory. */
#ifndef ASSETS_MESH_H
#define ASSETS_MESH_H

#include "frontend-gl/assets/image.h"

#include <cglm/struct.h>

enum { MESH_BONES_PER_VERTEX = 4 };

typedef struct render_vertex {
    /* The direction of increasing u, for normal mapping. w is 1 if cross(normal, tangent) points
     * towards decreasing v, and -1 otherwise. */
    vec4s tangent;
    vec3s position; /* position in game units */
    vec3s normal;
    vec3s colour; /* vertex colour in linear RGB */
    vec2s uv;     /* texture coordinates; (0, 0) is the top left of the texture, which repeats */
    uint8_t bones[MESH_BONES_PER_VERTEX];
    float weights[MESH_BONES_PER_VERTEX];
} render_vertex;

/* Front faces wind anticlockwise. Back faces are culled unless the material is `two_sided`. */
typedef struct render_mesh {
    render_vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
    vec3s centre; /* the centre of the bounding sphere */
    float radius;
    bool skinned; /* true if any vertex has a bone weight */
    uint64_t id;  /* key of the vertex array in the GPU cache */
} render_mesh;

typedef enum render_shader {
    SHADER_BASIC,        /* shades with ambient light, three directional lights and fog */
    SHADER_SIMPLE,       /* shades with ambient light and one directional light */
    SHADER_UNLIT,        /* applies no lighting or fog */
    SHADER_NORMALMAPPED, /* SHADER_BASIC with `normal_map`, without rim light */
    SHADER_COUNT
} render_shader;

typedef struct render_material {
    render_shader shader;
    vec4s colour;   /* linear RGBA factor; alpha below 1 is translucent; all zero means white */
    vec3s emission; /* emitted colour in linear RGB, added after lighting; it causes bloom */
    /* Colour texture and normal map; either may be nullptr. */
    const render_image *texture, *normal_map;
    bool two_sided;
} render_material;

/* Copies `vertices` and `indices`. Returns false if they form no triangle list, an index is out of
 * range, or memory ran out. */
bool mesh_create(render_mesh *mesh, const render_vertex *vertices, int vertex_count,
                 const uint32_t *indices, int index_count);
/* Zeroes `mesh`. Freeing a zeroed mesh does nothing. */
void mesh_free(render_mesh *mesh);

#endif
