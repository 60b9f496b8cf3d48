/* Draws one draw_command, for every pass that draws meshes, and builds its sort key. */
#include "frontend-gl/render/pass.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Must match shaders/gbuffer.glsl. */
enum { FLAG_LIT = 1, FLAG_FULL_LIGHTING = 2, FLAG_RIM_LIT = 4, FLAG_SHADOWED = 8 };
/* SHADER_NORMALMAPPED has no rim light, which would saturate the ground at its grazing view
 * angle. */
static const int SHADER_FLAGS[SHADER_COUNT] = {
    [SHADER_UNLIT] = 0,
    [SHADER_SIMPLE] = FLAG_LIT | FLAG_RIM_LIT,
    [SHADER_BASIC] = FLAG_LIT | FLAG_FULL_LIGHTING | FLAG_RIM_LIT,
    [SHADER_NORMALMAPPED] = FLAG_LIT | FLAG_FULL_LIGHTING};

enum { KEY_DISTANCE_BITS = 24, KEY_GROUP_BITS = 7, KEY_HASH_BITS = 20, KEY_STEPS_PER_UNIT = 64 };

unsigned pass_get_draw_features(const renderer *self, const visible_draw *draw) {
    const render_material *material = draw->command->material;
    bool mapped = material->shader == SHADER_NORMALMAPPED && material->normal_map &&
                  material->normal_map->pixels && pass_has_effect(self, EFFECT_NORMALMAPS);
    return (draw->command->skin ? FEATURE_SKINNED : 0U) |
           (material->texture ? FEATURE_TEXTURED : 0U) | (mapped ? FEATURE_NORMAL_MAPPED : 0U);
}

static void set_skin_uniforms(const render_program *program, const mat4s *skin) {
    vec3s columns[MODEL_MAX_BONES][4];
    for (int bone = 0; bone < MODEL_MAX_BONES; bone++) {
        for (int column = 0; column < 4; column++) {
            columns[bone][column] = glms_vec3(skin[bone].col[column]);
        }
    }
    glUniformMatrix4x3fv(program->uniforms[UNIFORM_BONES], MODEL_MAX_BONES, GL_FALSE,
                         (const float *)columns);
}

/* Returns the cofactor matrix: the inverse transpose up to scale, which also exists if `to_view` is
 * singular. */
static mat3s compute_normal_matrix(mat4s to_view, float handedness) {
    mat3s axes = glms_mat4_pick3(to_view);
    mat3s cofactors = {.col = {glms_cross(axes.col[1], axes.col[2]),
                               glms_cross(axes.col[2], axes.col[0]),
                               glms_cross(axes.col[0], axes.col[1])}};
    return glms_mat3_scale(cofactors, handedness);
}

static void set_transform_uniforms(const render_program *program, mat4s to_world,
                                   const view_frustum *frustum) {
    bool mirrored = glms_mat4_det(to_world) < 0;
    mat4s to_clip = glms_mat4_mul(frustum->to_clip, to_world);
    mat4s to_view = glms_mat4_mul(frustum->to_view, to_world);
    mat3s normal_matrix = compute_normal_matrix(to_view, mirrored ? -1 : 1);
    glUniformMatrix4fv(program->uniforms[UNIFORM_TO_CLIP], 1, GL_FALSE, (const float *)&to_clip);
    glUniformMatrix4fv(program->uniforms[UNIFORM_TO_VIEW], 1, GL_FALSE, (const float *)&to_view);
    glUniformMatrix3fv(program->uniforms[UNIFORM_NORMAL_MATRIX], 1, GL_FALSE,
                       (const float *)&normal_matrix);
    glFrontFace(mirrored ? GL_CW : GL_CCW);
}

static void bind_material(renderer *self, const render_program *program, const visible_draw *draw) {
    const render_material *material = draw->command->material;
    const draw_style *style = &draw->command->style;
    int flags =
        SHADER_FLAGS[material->shader] | (style->flags & DRAW_RECEIVES_SHADOW ? FLAG_SHADOWED : 0);
    vec4s colour = draw->colour;
    colour.w = fminf(colour.w, 1) * (1 - glm_clamp_zo(style->ghost));
    vec4s emission = glms_vec4(glms_vec3_add(material->emission, style->glow), (float)flags);
    glUniform4fv(program->uniforms[UNIFORM_COLOUR], 1, colour.raw);
    glUniform4fv(program->uniforms[UNIFORM_EMISSION], 1, emission.raw);
    if (program->features & FEATURE_TEXTURED) {
        pass_bind_image(self, UNIT_TEXTURE, material->texture, RESOURCE_SURFACE_TEXTURE,
                        FILTER_SURFACE);
    }
    if (program->features & FEATURE_NORMAL_MAPPED) {
        pass_bind_image(self, UNIT_NORMAL_MAP, material->normal_map, RESOURCE_SURFACE_TEXTURE,
                        FILTER_SURFACE);
    }
    (material->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
}

void pass_draw_mesh(renderer *self, program_id id, const visible_draw *draw,
                    const view_frustum *frustum) {
    const draw_command *command = draw->command;
    const render_program *program =
        pass_use_program(self, id, pass_get_draw_features(self, draw) | FEATURE_PACKED_MOMENTS);
    set_transform_uniforms(program, draw->to_world, frustum);
    bind_material(self, program, draw);
    if (command->skin) {
        set_skin_uniforms(program, command->skin);
    }
    gpu_cache_bind_mesh(&self->gpu_cache, command->mesh);
    gl_draw_triangles(program->uniforms[UNIFORM_IS_GLOW_PASS], command->mesh->index_count,
                      GL_UNSIGNED_INT);
}

static uint64_t get_low_bits(uint64_t value, int count) {
    return value & ((1ULL << count) - 1);
}

uint64_t pass_make_back_to_front_key(float distance, uint64_t group, const void *appearance,
                                     size_t size) {
    float max_depth = (float)get_low_bits(UINT64_MAX, KEY_DISTANCE_BITS);
    uint64_t key = (uint64_t)(max_depth - fminf(distance * KEY_STEPS_PER_UNIT, max_depth));
    key = key << KEY_GROUP_BITS | get_low_bits(group, KEY_GROUP_BITS);
    return key << KEY_HASH_BITS | get_low_bits(XXH3_64bits(appearance, size), KEY_HASH_BITS);
}

/* Meshes at equal distance are ordered by id, so that their order is stable as their colours
 * change. */
uint64_t pass_make_translucent_key(const visible_draw *draw) {
    const draw_command *command = draw->command;
    vec4s appearance[] = {draw->colour,
                          glms_vec4(glms_vec3_add(command->material->emission, command->style.glow),
                                    command->style.ghost),
                          draw->to_world.col[0], draw->to_world.col[1], draw->to_world.col[3]};
    return pass_make_back_to_front_key(draw->distance, command->mesh->id, appearance,
                                       sizeof appearance);
}
