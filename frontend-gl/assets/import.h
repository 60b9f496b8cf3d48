/* Converts a glTF file that cgltf has parsed into a render_model. A function that fails sets
 * `import->error`, with the path of the file. */
#ifndef ASSETS_IMPORT_H
#define ASSETS_IMPORT_H

#include "frontend-gl/assets/model.h"
#include "os/file.h"

#include <cgltf.h>

/* A node of the file's default scene. */
typedef struct scene_node {
    const cgltf_node *source;
    int part;       /* the index of its top-level ancestor in render_model.parts */
    mat4s to_model; /* transform from the node's space to model space, in game units */
} scene_node;

typedef struct model_import {
    const char *path;
    cgltf_data *gltf;
    scene_node nodes[MODEL_MAX_NODES]; /* scene nodes in depth-first order */
    int node_count;
    /* glTF node of each bone, indexed like render_model.bones. */
    const cgltf_node *bone_nodes[MODEL_MAX_BONES];
    render_model *model;
    error_info *error;
} model_import;

/* The error setters return false, for the caller to return. */
#define IMPORT_FAIL(import, message, ...)                                                          \
    ERROR_SET_AT((import)->error, (import)->path, 0, message __VA_OPT__(, ) __VA_ARGS__)
#define IMPORT_FAIL_LIMIT(import, message, limit)                                                  \
    IMPORT_FAIL(import, message, "limit", FORMAT_NUMBER(limit))
bool import_report_damage(const model_import *import);
bool import_report_triangle_limit(const model_import *import);

/* Returns `count` zeroed elements, which the caller frees, or nullptr if allocation fails. `count`
 * may be 0. */
void *import_allocate_array(const model_import *import, size_t count, size_t element_size);
/* Returns the elements of `accessor` as floats, which the caller frees, or nullptr if its type is
 * not `expected_type` or a value is not finite. */
float *import_read_floats(const model_import *import, const cgltf_accessor *accessor,
                          cgltf_type expected_type);
/* Copies `source`, which may be nullptr, and decodes its JSON escapes. */
bool import_copy_name(const model_import *import, char name[MODEL_NAME_SIZE], const char *source);
/* Converts a column-major glTF matrix, scaling its translation to game units. */
mat4s import_convert_matrix(const float elements[static 16]);
/* Returns the transform from `node` to its parent, in game units. */
mat4s import_get_local_transform(const cgltf_node *node);

/* Sets `import->gltf`, which points into `file`, and validates it. The caller frees it with
 * cgltf_free, even after a failure. */
bool import_parse_file(model_import *import, const file_content *file);
/* Returns the triangle count of `mesh` for the comparison with MODEL_MAX_TRIANGLES. */
uint64_t import_count_triangles(const cgltf_mesh *mesh);

/* Fills `model->bones` and `import->bone_nodes` from `import->nodes`. */
bool import_read_skeleton(model_import *import);
/* Returns the index of the bone for `node`, or MODEL_NONE. */
int import_find_bone(const model_import *import, const cgltf_node *node);
/* import_read_skeleton must precede import_read_clips and import_read_mesh. */
bool import_read_clips(const model_import *import);
bool import_read_mesh(const model_import *import, const scene_node *node,
                      const cgltf_primitive *source, render_mesh *mesh);
/* `source` may be nullptr, for the default material. Decodes its textures into `model->images`. */
bool import_read_material(const model_import *import, const cgltf_material *source,
                          render_material *material);

#endif
