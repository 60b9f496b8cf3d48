/* Parses a binary glTF file with cgltf, and enforces the limits that precede any allocation. */
#include "frontend-gl/assets/import.h"

#include <string.h>

enum {
    MAX_FILE_BYTES = MODEL_MAX_FILE_MIB << 20,
    MAX_ACCESSOR_ELEMENTS = 3 * MODEL_MAX_TRIANGLES + 2,
    MAX_STRIDE_BYTES = 252
};

static uint64_t count_primitive_triangles(const cgltf_primitive *primitive) {
    uint64_t vertex_count =
        primitive->attributes_count ? (uint32_t)primitive->attributes[0].data->count : 0;
    uint64_t index_count = primitive->indices ? (uint32_t)primitive->indices->count : vertex_count;
    bool shares_edges = primitive->type == cgltf_primitive_type_triangle_strip ||
                        primitive->type == cgltf_primitive_type_triangle_fan;
    uint64_t triangle_count = shares_edges && index_count > 2 ? index_count - 2 : index_count / 3;
    /* Unreferenced vertices take memory too. */
    return triangle_count > vertex_count / 3 ? triangle_count : vertex_count / 3;
}

uint64_t import_count_triangles(const cgltf_mesh *mesh) {
    uint64_t triangle_count = 0;
    for (size_t i = 0; i < mesh->primitives_count; i++) {
        triangle_count += count_primitive_triangles(&mesh->primitives[i]);
    }
    return triangle_count;
}

static bool check_limits(const model_import *import) {
    const cgltf_data *gltf = import->gltf;
    if (gltf->nodes_count > MODEL_MAX_NODES) {
        return IMPORT_FAIL_LIMIT(
            import, MESSAGE("model.too_many_nodes", "the model has more than {limit} nodes"),
            MODEL_MAX_NODES);
    }
    uint64_t triangle_count = 0;
    for (size_t i = 0; i < gltf->meshes_count; i++) {
        triangle_count += import_count_triangles(&gltf->meshes[i]);
    }
    return triangle_count <= MODEL_MAX_TRIANGLES || import_report_triangle_limit(import);
}

/* The game ignores extended materials and lights, and cgltf reads quantized attributes. */
static bool check_required_extensions(const model_import *import) {
    static const char MATERIAL_PREFIX[] = "KHR_materials_";
    for (size_t i = 0; i < import->gltf->extensions_required_count; i++) {
        const char *name = import->gltf->extensions_required[i];
        if (strncmp(name, MATERIAL_PREFIX, strlen(MATERIAL_PREFIX)) != 0 &&
            strcmp(name, "KHR_lights_punctual") != 0 &&
            strcmp(name, "KHR_mesh_quantization") != 0) {
            return IMPORT_FAIL(
                import,
                MESSAGE("model.unsupported_extension",
                        "the model requires {name}; export it without that extension"),
                "name", name);
        }
    }
    return true;
}

static bool load_buffers(const model_import *import) {
    static const char DATA_SCHEME[] = "data:";
    for (size_t i = 0; i < import->gltf->buffers_count; i++) {
        const cgltf_buffer *buffer = &import->gltf->buffers[i];
        if (buffer->uri && strncmp(buffer->uri, DATA_SCHEME, strlen(DATA_SCHEME)) != 0) {
            return IMPORT_FAIL(import, MESSAGE("model.external_buffer",
                                               "the model's data is in another file; embed it"));
        }
        if (buffer->size > MAX_FILE_BYTES) {
            return import_report_damage(import);
        }
    }
    return cgltf_load_buffers(&(cgltf_options){}, import->gltf, nullptr) == cgltf_result_success ||
           import_report_damage(import);
}

static size_t get_component_size(cgltf_component_type type) {
    return type == cgltf_component_type_r_8 || type == cgltf_component_type_r_8u     ? 1
           : type == cgltf_component_type_r_16 || type == cgltf_component_type_r_16u ? 2
                                                                                     : 4;
}

/* Returns whether `view` has data, and components of `type` at `offset` in it are aligned. */
static bool is_valid_offset(const cgltf_buffer_view *view, size_t offset,
                            cgltf_component_type type) {
    uintptr_t address = (uintptr_t)view->buffer->data + view->offset + offset;
    return view->buffer->data && offset <= MAX_FILE_BYTES && type != cgltf_component_type_invalid &&
           address % get_component_size(type) == 0;
}

static bool is_valid_accessor(const cgltf_accessor *accessor) {
    const cgltf_accessor_sparse *sparse = &accessor->sparse;
    cgltf_component_type type = accessor->component_type;
    return accessor->type != cgltf_type_invalid && accessor->count >= 1 &&
           accessor->count <= MAX_ACCESSOR_ELEMENTS && accessor->stride <= MAX_STRIDE_BYTES &&
           accessor->stride % get_component_size(type) == 0 &&
           (!accessor->buffer_view ||
            is_valid_offset(accessor->buffer_view, accessor->offset, type)) &&
           (!accessor->is_sparse ||
            /* cgltf reads sparse values with the stride of the base view, which must be packed. */
            (sparse->count <= accessor->count &&
             (!accessor->buffer_view || !accessor->buffer_view->stride) &&
             is_valid_offset(sparse->values_buffer_view, sparse->values_byte_offset, type) &&
             is_valid_offset(sparse->indices_buffer_view, sparse->indices_byte_offset,
                             sparse->indices_component_type)));
}

/* cgltf_validate lets negative sizes wrap around, and reads indices before it has checked their
 * buffer view, so views and accessors are bounded first. */
static bool has_valid_ranges(const cgltf_data *gltf) {
    bool valid = true;
    for (size_t i = 0; i < gltf->buffer_views_count; i++) {
        const cgltf_buffer_view *view = &gltf->buffer_views[i];
        valid &=
            view->offset <= view->buffer->size && view->size <= view->buffer->size - view->offset;
    }
    for (size_t i = 0; valid && i < gltf->accessors_count; i++) {
        valid = is_valid_accessor(&gltf->accessors[i]);
    }
    return valid;
}

bool import_parse_file(model_import *import, const file_content *file) {
    static const char MAGIC[] = "glTF";
    if (strncmp(file->bytes, MAGIC, strlen(MAGIC)) != 0) {
        return IMPORT_FAIL(import, MESSAGE("model.not_glb", "the file is not a binary glTF model"));
    }
    cgltf_options options = {.type = cgltf_file_type_glb};
    if (cgltf_parse(&options, file->bytes, file->length, &import->gltf) != cgltf_result_success) {
        return import_report_damage(import);
    }
    return check_required_extensions(import) && check_limits(import) && load_buffers(import) &&
           ((has_valid_ranges(import->gltf) &&
             cgltf_validate(import->gltf) == cgltf_result_success) ||
            import_report_damage(import));
}
