#include "frontend-gl/assets/import.h"

#include <stdlib.h>
#include <string.h>

/* A JSON escape such as \u0041 takes six bytes for each byte that it decodes to. */
enum { MAX_ESCAPED_NAME_SIZE = 6 * MODEL_NAME_SIZE };

bool import_report_damage(const model_import *import) {
    return IMPORT_FAIL(import, MESSAGE("model.damaged", "the file is a damaged glTF model"));
}

bool import_report_triangle_limit(const model_import *import) {
    return IMPORT_FAIL_LIMIT(
        import, MESSAGE("model.too_many_triangles", "the model has more than {limit} triangles"),
        MODEL_MAX_TRIANGLES);
}

void *import_allocate_array(const model_import *import, size_t count, size_t element_size) {
    void *array = calloc(count ? count : 1, element_size);
    if (!array) {
        error_set_out_of_memory(import->error);
        error_set_path(import->error, import->path);
    }
    return array;
}

float *import_read_floats(const model_import *import, const cgltf_accessor *accessor,
                          cgltf_type expected_type) {
    size_t count = cgltf_accessor_unpack_floats(accessor, nullptr, 0);
    if (accessor->type != expected_type) {
        import_report_damage(import);
        return nullptr;
    }
    float *values = import_allocate_array(import, count, sizeof *values);
    if (!values) {
        return nullptr;
    }
    bool valid = cgltf_accessor_unpack_floats(accessor, values, count) == count;
    for (size_t i = 0; valid && i < count; i++) {
        valid = isfinite(values[i]);
    }
    if (!valid) {
        free(values);
        import_report_damage(import);
        return nullptr;
    }
    return values;
}

bool import_copy_name(const model_import *import, char name[MODEL_NAME_SIZE], const char *source) {
    char decoded[MAX_ESCAPED_NAME_SIZE] = "";
    size_t length = source ? strlen(source) : 0;
    if (source && length < sizeof decoded) {
        length = cgltf_decode_string(memcpy(decoded, source, length + 1));
    }
    if (length >= MODEL_NAME_SIZE) {
        return IMPORT_FAIL_LIMIT(
            import,
            MESSAGE("model.name_too_long", "the model has more than {limit} bytes in a name"),
            MODEL_NAME_SIZE - 1);
    }
    memcpy(name, decoded, length + 1);
    return true;
}

mat4s import_convert_matrix(const float elements[static 16]) {
    mat4s matrix;
    memcpy(&matrix, elements, sizeof matrix);
    matrix.col[3] =
        glms_vec4(glms_vec3_scale(glms_vec3(matrix.col[3]), MODEL_UNITS_PER_GLTF_UNIT), 1);
    return matrix;
}

mat4s import_get_local_transform(const cgltf_node *node) {
    float elements[16];
    cgltf_node_transform_local(node, elements);
    return import_convert_matrix(elements);
}
