/* glTF models in CPU memory: named parts, a skeleton and animation clips. */
#ifndef ASSETS_MODEL_H
#define ASSETS_MODEL_H

#include "frontend-gl/assets/mesh.h"

enum {
    MODEL_MAX_FILE_MIB = 32,
    MODEL_MAX_NODES = 512,
    MODEL_MAX_BONES = 32,
    MODEL_MAX_TRIANGLES = 200'000,
    MODEL_NAME_SIZE = 64,
    MODEL_UNITS_PER_GLTF_UNIT = 100,
    MODEL_NONE = -1
};

/* A top-level glTF node. The vertices of its primitives are already in model space. */
typedef struct model_part {
    char name[MODEL_NAME_SIZE];
    vec3s pivot; /* the node's origin, in model space */
} model_part;

typedef struct model_primitive {
    int part; /* index of the primitive's part in render_model.parts */
    render_mesh mesh;
    render_material material;
} model_primitive;

/* The transform of a bone relative to its parent. */
typedef struct bone_pose {
    versors rotation;
    vec3s translation, scale;
} bone_pose;

typedef struct model_bone {
    char name[MODEL_NAME_SIZE];
    int parent; /* index of the parent bone, which is lower than this bone's, or MODEL_NONE */
    /* Product of the transforms of the non-bone nodes between `parent`, or the root, and this
     * bone. */
    mat4s base;
    mat4s inverse_bind;
    bone_pose rest;
} model_bone;

typedef struct model_pose {
    bone_pose bones[MODEL_MAX_BONES];
} model_pose;

/* Bit i is set if the set contains bone i. */
typedef uint32_t bone_set;
static constexpr uint32_t ALL_BONES = UINT32_MAX;
static_assert(MODEL_MAX_BONES <= 8 * sizeof(bone_set), "bone_set needs one bit for each bone");

/* Evenly spaced frames, the first at time 0 and the last at `duration_seconds`. */
typedef struct animation_clip {
    char name[MODEL_NAME_SIZE];
    float duration_seconds;
    int frame_count;
    model_pose *frames;
    /* The bones whose property has STEP interpolation, and so is not blended between frames. */
    bone_set stepped_rotations, stepped_translations, stepped_scales;
} animation_clip;

/* All lengths are in game units. */
typedef struct render_model {
    model_part *parts;
    model_primitive *primitives;
    render_image *images; /* embedded textures; an image that no material uses has no pixels */
    animation_clip *clips;
    model_bone bones[MODEL_MAX_BONES];
    int part_count, primitive_count, image_count, clip_count, bone_count;
    vec3s bounds_min, bounds_max; /* the bounding box in the rest pose */
} render_model;

/* Loads the binary glTF file at `path`. On failure, `model` is zeroed. */
bool model_load(render_model *model, const char *path, error_info *error);
/* Zeroes `model`. Freeing a zeroed model does nothing. */
void model_free(render_model *model);

/* Each model_find function returns the index of the first element called `name`, or MODEL_NONE. */
int model_find_part(const render_model *model, const char *name);
int model_find_bone(const render_model *model, const char *name);
int model_find_clip(const render_model *model, const char *name);
/* Returns `bone` and all its descendants, or the empty set if `bone` is MODEL_NONE. */
bone_set model_get_bone_subtree(const render_model *model, int bone);

/* `phase` is clamped to the range from 0, the start of the clip, to 1, its end. A `clip_index` of
 * MODEL_NONE gives the rest pose. */
void pose_sample_clip(model_pose *pose, const render_model *model, int clip_index, float phase);
/* Interpolates `bones` of `pose` towards `target`: a `weight` of 0 keeps `pose`, and 1 gives
 * `target`. */
void pose_blend_bones(model_pose *pose, const render_model *model, const model_pose *target,
                      float weight, bone_set bones);
/* Returns the transform from the space of `bone` to model space. */
mat4s pose_get_bone_transform(const model_pose *pose, const render_model *model, int bone);
/* Writes one matrix for each bone, which moves a vertex from the rest pose to `pose`. */
void pose_compute_skin_matrices(const model_pose *pose, const render_model *model, mat4s *matrices);

#endif
