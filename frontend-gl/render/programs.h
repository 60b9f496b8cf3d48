/* Compiles the variants of the shader programs on demand, and caches them. */
#ifndef RENDER_PROGRAMS_H
#define RENDER_PROGRAMS_H

#include "frontend-gl/assets/asset_file.h"

#include "frontend-gl/render/gl.h"

typedef enum program_id {
    PROGRAM_SHADOW,
    PROGRAM_OPAQUE,
    PROGRAM_LIGHT,
    PROGRAM_SKY,
    PROGRAM_TRANSLUCENT,
    PROGRAM_GHOST,
    PROGRAM_QUAD,
    PROGRAM_DOWNSAMPLE,
    PROGRAM_BLOOM,
    PROGRAM_RESOLVE,
    PROGRAM_WIPE,
    PROGRAM_COUNT
} program_id;

/* Each feature defines a GLSL macro of the same name, without the FEATURE_ prefix. */
typedef enum program_feature {
    FEATURE_SKINNED = 1 << 0,
    FEATURE_TEXTURED = 1 << 1,
    FEATURE_NORMAL_MAPPED = 1 << 2,
    FEATURE_SHADOWS = 1 << 3,
    FEATURE_POINT_LIGHTS = 1 << 4,
    FEATURE_RIM = 1 << 5,
    FEATURE_IBL = 1 << 6,
    FEATURE_OUTLINE = 1 << 7,
    FEATURE_SKY = 1 << 8,
    FEATURE_DEBUG_VIEW = 1 << 9,
    FEATURE_EXTRACT = 1 << 10,
    FEATURE_WIDE_KERNEL = 1 << 11,
    FEATURE_BLOOM = 1 << 12,
    FEATURE_ANTIALIAS = 1 << 13,
    FEATURE_FAST_ANTIALIAS = 1 << 14,
    FEATURE_FLAT_CONSTANTS = 1 << 15,
    FEATURE_PACKED_MOMENTS = 1 << 16 /* supported only if gl_has_float_targets is false */
} program_feature;

typedef enum program_uniform {
    UNIFORM_TO_CLIP,
    UNIFORM_TO_VIEW,
    UNIFORM_NORMAL_MATRIX,
    UNIFORM_COLOUR,
    UNIFORM_EMISSION,
    UNIFORM_BONES,
    UNIFORM_PARAMETERS,
    UNIFORM_IS_GLOW_PASS,
    UNIFORM_COUNT
} program_uniform;

/* In every program, the sampler called SAMPLER_NAMES[unit] reads the texture unit `unit`. */
typedef enum texture_unit {
    UNIT_TEXTURE,
    UNIT_NORMAL_MAP,
    UNIT_SURFACE,
    UNIT_GEOMETRY,
    UNIT_DETAIL,
    UNIT_SHADOW_MAP,
    UNIT_SKY,
    UNIT_ENVIRONMENT,
    UNIT_BLOOM,
    UNIT_LEVEL0,
    UNIT_COUNT = UNIT_LEVEL0 + 4
} texture_unit;

typedef struct render_program {
    program_id id;
    unsigned features;
    GLuint name; /* 0 if compilation or linking failed */
    GLint uniforms[UNIFORM_COUNT];
} render_program;

enum { PROGRAMS_MAX_VARIANTS = 128, PROGRAMS_MAX_FILES = 48, PROGRAMS_FILE_NAME_SIZE = 32 };

typedef struct shader_file {
    char name[PROGRAMS_FILE_NAME_SIZE];
    file_content content;
} shader_file;

typedef struct program_set {
    char *directory;
    shader_file files[PROGRAMS_MAX_FILES];
    render_program variants[PROGRAMS_MAX_VARIANTS];
    int file_count, variant_count;
    unsigned supported_features; /* the program_feature bits that the driver supports */
    error_info error;            /* the last build error, if any */
} program_set;

/* Builds one variant of each program, so that a damaged shader is reported at startup. `set` must
 * be zeroed, and must be freed even after a failure. */
bool programs_load(program_set *set, const char *directory);
void programs_free(program_set *set);
/* Binds the variant of program `id`, building it on first use. Ignores `features` that the program
 * does not implement. */
const render_program *programs_use_variant(program_set *set, program_id id, unsigned features);

#endif
