#include "frontend-gl/assets/mesh.h"

#include "frontend-gl/assets/resource_id.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static void compute_mesh_properties(render_mesh *mesh) {
    vec3s bounds_min = glms_vec3_broadcast(FLT_MAX);
    vec3s bounds_max = glms_vec3_broadcast(-FLT_MAX);
    for (int i = 0; i < mesh->vertex_count; i++) {
        bounds_min = glms_vec3_minv(bounds_min, mesh->vertices[i].position);
        bounds_max = glms_vec3_maxv(bounds_max, mesh->vertices[i].position);
        mesh->skinned |= mesh->vertices[i].weights[0] > 0;
    }
    mesh->centre = glms_vec3_center(bounds_min, bounds_max);
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->radius =
            fmaxf(mesh->radius, glms_vec3_distance(mesh->centre, mesh->vertices[i].position));
    }
}

static void *duplicate_array(const void *elements, int count, size_t element_size) {
    void *copy = malloc((size_t)count * element_size);
    return copy ? memcpy(copy, elements, (size_t)count * element_size) : nullptr;
}

bool mesh_create(render_mesh *mesh, const render_vertex *vertices, int vertex_count,
                 const uint32_t *indices, int index_count) {
    *mesh = (render_mesh){};
    if (vertex_count <= 0 || index_count <= 0 || index_count % 3 != 0) {
        return false;
    }
    for (int i = 0; i < index_count; i++) {
        if (indices[i] >= (uint32_t)vertex_count) {
            return false;
        }
    }
    *mesh = (render_mesh){.vertices = duplicate_array(vertices, vertex_count, sizeof *vertices),
                          .indices = duplicate_array(indices, index_count, sizeof *indices),
                          .vertex_count = vertex_count,
                          .index_count = index_count,
                          .id = resource_id_generate()};
    if (!mesh->vertices || !mesh->indices) {
        mesh_free(mesh);
        return false;
    }
    compute_mesh_properties(mesh);
    return true;
}

void mesh_free(render_mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (render_mesh){};
}
