/* Converts one glTF primitive into a render_mesh in model space. */
#include "frontend-gl/assets/import.h"

#include <stdlib.h>
#include <string.h>

typedef struct mesh_builder {
    const model_import *import;
    const cgltf_primitive *source;
    render_vertex *vertices;
    uint32_t *indices;
    size_t vertex_count, index_count;
} mesh_builder;

static const cgltf_accessor *find_attribute(const cgltf_primitive *primitive,
                                            cgltf_attribute_type type, int set_index) {
    for (size_t i = 0; i < primitive->attributes_count; i++) {
        if (primitive->attributes[i].type == type && primitive->attributes[i].index == set_index) {
            return primitive->attributes[i].data;
        }
    }
    return nullptr;
}

/* Copies the first `component_count` floats of each element to `field_offset` in its vertex. Does
 * nothing if the primitive lacks the attribute. A VEC4 colour loses its alpha. */
static bool read_attribute(const mesh_builder *builder, cgltf_attribute_type type,
                           size_t component_count, size_t field_offset) {
    static const cgltf_type VECTOR_TYPES[] = {
        [2] = cgltf_type_vec2, [3] = cgltf_type_vec3, [4] = cgltf_type_vec4};
    const cgltf_accessor *accessor = find_attribute(builder->source, type, 0);
    if (!accessor) {
        return true;
    }
    bool has_alpha = type == cgltf_attribute_type_color && accessor->type == cgltf_type_vec4;
    size_t stride = component_count + has_alpha;
    float *values = import_read_floats(builder->import, accessor, VECTOR_TYPES[stride]);
    if (!values) {
        return false;
    }
    for (size_t i = 0; i < builder->vertex_count; i++) {
        memcpy((char *)&builder->vertices[i] + field_offset, &values[i * stride],
               component_count * sizeof *values);
    }
    free(values);
    return true;
}

static bool read_vertices(const mesh_builder *builder) {
    for (size_t i = 0; i < builder->vertex_count; i++) {
        builder->vertices[i].colour = glms_vec3_one();
    }
    return read_attribute(builder, cgltf_attribute_type_position, 3,
                          offsetof(render_vertex, position)) &&
           read_attribute(builder, cgltf_attribute_type_normal, 3,
                          offsetof(render_vertex, normal)) &&
           read_attribute(builder, cgltf_attribute_type_tangent, 4,
                          offsetof(render_vertex, tangent)) &&
           read_attribute(builder, cgltf_attribute_type_color, 3,
                          offsetof(render_vertex, colour)) &&
           read_attribute(builder, cgltf_attribute_type_texcoord, 2, offsetof(render_vertex, uv));
}

/* Returns the position in a primitive's index list of `corner`, 0 to 2, of `triangle`. */
static size_t get_corner_position(cgltf_primitive_type topology, size_t triangle, size_t corner) {
    if (topology == cgltf_primitive_type_triangle_strip) {
        return triangle + (triangle % 2 && corner ? 3 - corner : corner);
    }
    if (topology == cgltf_primitive_type_triangle_fan) {
        return corner ? triangle + corner : 0;
    }
    return 3 * triangle + corner;
}

/* Expands strips and fans to a triangle list. */
static bool read_indices(mesh_builder *builder) {
    const cgltf_accessor *accessor = builder->source->indices;
    cgltf_primitive_type topology = builder->source->type;
    size_t count = accessor ? accessor->count : builder->vertex_count;
    bool is_list = topology == cgltf_primitive_type_triangles;
    if (count < 3 || (is_list && count % 3 != 0)) {
        return import_report_damage(builder->import);
    }
    builder->index_count = is_list ? count : 3 * (count - 2);
    builder->indices =
        import_allocate_array(builder->import, builder->index_count, sizeof *builder->indices);
    /* A float holds every valid index exactly, and this reader also supports sparse accessors. */
    float *values = accessor && builder->indices
                        ? import_read_floats(builder->import, accessor, cgltf_type_scalar)
                        : nullptr;
    bool valid = accessor ? values != nullptr : builder->indices != nullptr;
    for (size_t i = 0; valid && i < builder->index_count; i++) {
        size_t position = get_corner_position(topology, i / 3, i % 3);
        builder->indices[i] =
            values ? (uint32_t)fminf(values[position], (float)INT32_MAX) : (uint32_t)position;
        valid =
            builder->indices[i] < builder->vertex_count || import_report_damage(builder->import);
    }
    free(values);
    return valid;
}

/* Stores the nonzero weights first, because mesh_create tests only the first weight. */
static bool set_vertex_weights(const model_import *import, const cgltf_skin *skin,
                               const float *joints, const float *weights, render_vertex *vertex) {
    int count = 0;
    for (int i = 0; i < MESH_BONES_PER_VERTEX; i++) {
        if (weights[i] == 0) {
            continue;
        }
        int bone = joints[i] >= 0 && joints[i] < (float)skin->joints_count
                       ? import_find_bone(import, skin->joints[(size_t)joints[i]])
                       : MODEL_NONE;
        if (bone == MODEL_NONE) {
            return import_report_damage(import);
        }
        vertex->bones[count] = (uint8_t)bone;
        vertex->weights[count++] = weights[i];
    }
    return true;
}

static bool read_weights(const mesh_builder *builder, const cgltf_skin *skin) {
    const model_import *import = builder->import;
    if (find_attribute(builder->source, cgltf_attribute_type_weights, 1)) {
        return IMPORT_FAIL_LIMIT(
            import,
            MESSAGE("model.too_many_weights", "the model has more than {limit} bones on a vertex"),
            MESH_BONES_PER_VERTEX);
    }
    const cgltf_accessor *joint_accessor =
        find_attribute(builder->source, cgltf_attribute_type_joints, 0);
    if (!joint_accessor) {
        return import_report_damage(import);
    }
    float *joints = import_read_floats(import, joint_accessor, cgltf_type_vec4);
    float *weights = import_read_floats(
        import, find_attribute(builder->source, cgltf_attribute_type_weights, 0), cgltf_type_vec4);
    bool valid = joints && weights;
    for (size_t i = 0; valid && i < builder->vertex_count; i++) {
        size_t first = i * MESH_BONES_PER_VERTEX;
        valid = set_vertex_weights(import, skin, &joints[first], &weights[first],
                                   &builder->vertices[i]);
    }
    free(joints);
    free(weights);
    return valid;
}

/* Sums the area-weighted normals of the triangles that share each vertex. */
static void generate_normals(const mesh_builder *builder) {
    render_vertex *vertices = builder->vertices;
    for (size_t first = 0; first < builder->index_count; first += 3) {
        const uint32_t *corners = &builder->indices[first];
        vec3s origin = vertices[corners[0]].position;
        vec3s normal = glms_cross(glms_vec3_sub(vertices[corners[1]].position, origin),
                                  glms_vec3_sub(vertices[corners[2]].position, origin));
        for (int i = 0; i < 3; i++) {
            vertices[corners[i]].normal = glms_vec3_add(vertices[corners[i]].normal, normal);
        }
    }
    for (size_t i = 0; i < builder->vertex_count; i++) {
        vertices[i].normal = glms_vec3_normalize(vertices[i].normal);
    }
}

/* Sums the direction of increasing u over the triangles that share each vertex. The handedness
 * comes from the triangle's winding in texture space. */
static void generate_tangents(const mesh_builder *builder) {
    render_vertex *vertices = builder->vertices;
    for (size_t first = 0; first < builder->index_count; first += 3) {
        const uint32_t *corners = &builder->indices[first];
        const render_vertex *origin = &vertices[corners[0]];
        vec3s edges[2];
        vec2s uv_edges[2];
        for (int i = 0; i < 2; i++) {
            edges[i] = glms_vec3_sub(vertices[corners[i + 1]].position, origin->position);
            uv_edges[i] = glms_vec2_sub(vertices[corners[i + 1]].uv, origin->uv);
        }
        float winding = glms_vec2_cross(uv_edges[0], uv_edges[1]) > 0 ? 1 : -1;
        vec3s tangent = glms_vec3_sub(glms_vec3_scale(edges[0], winding * uv_edges[1].y),
                                      glms_vec3_scale(edges[1], winding * uv_edges[0].y));
        for (int i = 0; i < 3; i++) {
            vec4s *sum = &vertices[corners[i]].tangent;
            *sum = glms_vec4(glms_vec3_add(glms_vec3(*sum), tangent), -winding);
        }
    }
    for (size_t i = 0; i < builder->vertex_count; i++) {
        render_vertex *vertex = &vertices[i];
        vec3s tangent = glms_vec3(vertex->tangent);
        tangent = glms_vec3_muladds(vertex->normal, -glms_dot(vertex->normal, tangent), tangent);
        vertex->tangent = glms_vec4(glms_vec3_normalize(tangent), vertex->tangent.w);
    }
}

/* Converts to game units and applies `to_model`. A mirroring transform reverses the winding. */
static bool transform_mesh(const mesh_builder *builder, mat4s to_model) {
    mat4s normal_matrix = glms_mat4_transpose(glms_mat4_inv(to_model));
    bool mirrored = glms_mat4_det(to_model) < 0;
    for (size_t i = 0; i < builder->vertex_count; i++) {
        render_vertex *vertex = &builder->vertices[i];
        vertex->position = glms_mat4_mulv3(
            to_model, glms_vec3_scale(vertex->position, MODEL_UNITS_PER_GLTF_UNIT), 1);
        vertex->normal = glms_vec3_normalize(glms_mat4_mulv3(normal_matrix, vertex->normal, 0));
        vertex->tangent = glms_vec4(glms_mat4_mulv3(to_model, glms_vec3(vertex->tangent), 0),
                                    mirrored ? -vertex->tangent.w : vertex->tangent.w);
        if (!glms_vec3_isvalid(vertex->position)) {
            return import_report_damage(builder->import);
        }
    }
    for (size_t first = 0; mirrored && first < builder->index_count; first += 3) {
        uint32_t index = builder->indices[first];
        builder->indices[first] = builder->indices[first + 2];
        builder->indices[first + 2] = index;
    }
    return true;
}

static bool build_mesh(mesh_builder *builder, const scene_node *node) {
    const cgltf_primitive *source = builder->source;
    const cgltf_skin *skin =
        find_attribute(source, cgltf_attribute_type_weights, 0) ? node->source->skin : nullptr;
    if (!read_vertices(builder) || !read_indices(builder) ||
        (skin && !read_weights(builder, skin))) {
        return false;
    }
    if (!find_attribute(source, cgltf_attribute_type_normal, 0)) {
        generate_normals(builder);
    }
    if (!find_attribute(source, cgltf_attribute_type_tangent, 0) &&
        find_attribute(source, cgltf_attribute_type_texcoord, 0)) {
        generate_tangents(builder);
    }
    /* glTF ignores the node transform of a skinned mesh. */
    return transform_mesh(builder, skin ? glms_mat4_identity() : node->to_model);
}

bool import_read_mesh(const model_import *import, const scene_node *node,
                      const cgltf_primitive *source, render_mesh *mesh) {
    if (source->type != cgltf_primitive_type_triangles &&
        source->type != cgltf_primitive_type_triangle_strip &&
        source->type != cgltf_primitive_type_triangle_fan) {
        return IMPORT_FAIL(import,
                           MESSAGE("model.not_triangles",
                                   "the model has points or lines; only triangles are drawn"));
    }
    const cgltf_accessor *positions = find_attribute(source, cgltf_attribute_type_position, 0);
    if (!positions) {
        return import_report_damage(import);
    }
    mesh_builder builder = {.import = import, .source = source, .vertex_count = positions->count};
    builder.vertices = import_allocate_array(import, positions->count, sizeof *builder.vertices);
    bool created = builder.vertices && build_mesh(&builder, node) &&
                   (mesh_create(mesh, builder.vertices, (int)builder.vertex_count, builder.indices,
                                (int)builder.index_count) ||
                    error_set_out_of_memory(import->error));
    free(builder.vertices);
    free(builder.indices);
    return created;
}
