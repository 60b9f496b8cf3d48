#include "frontend-gl/render/pass.h"

/* Must match shaders/colour.glsl. */
static constexpr float GLOW_RANGE = 4;
/* The glow of an additive quad for each unit of brightness, so that it blooms below white too. */
static constexpr float ADDITIVE_GLOW = 0.5F;

static const struct {
    GLint min_filter, mag_filter, wrap;
} FILTERS[FILTER_COUNT] = {
    [FILTER_NEAREST] = {GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE},
    [FILTER_LINEAR] = {GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE},
    [FILTER_MIPMAPPED] = {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR, GL_CLAMP_TO_EDGE},
    [FILTER_SURFACE] = {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR, GL_REPEAT},
};

static const struct {
    render_effect effect;
    program_feature feature;
} EFFECT_FEATURES[] = {{EFFECT_SHADOWS, FEATURE_SHADOWS}, {EFFECT_LIGHTS, FEATURE_POINT_LIGHTS},
                       {EFFECT_RIM, FEATURE_RIM},         {EFFECT_IBL, FEATURE_IBL},
                       {EFFECT_OUTLINE, FEATURE_OUTLINE}, {EFFECT_SKY, FEATURE_SKY},
                       {EFFECT_BLOOM, FEATURE_BLOOM}};

void pass_create_shared_objects(renderer *self) {
    glGenSamplers(FILTER_COUNT, self->samplers);
    for (int i = 0; i < FILTER_COUNT; i++) {
        glSamplerParameteri(self->samplers[i], GL_TEXTURE_MIN_FILTER, FILTERS[i].min_filter);
        glSamplerParameteri(self->samplers[i], GL_TEXTURE_MAG_FILTER, FILTERS[i].mag_filter);
        glSamplerParameteri(self->samplers[i], GL_TEXTURE_WRAP_S, FILTERS[i].wrap);
        glSamplerParameteri(self->samplers[i], GL_TEXTURE_WRAP_T, FILTERS[i].wrap);
    }
    glGenVertexArrays(1, &self->empty_vertex_array);
    glGenBuffers(1, &self->constant_buffer);
    quads_init(&self->quads);
    gl_set_fixed_state(self->samplers[FILTER_SURFACE]);
}

void pass_destroy_shared_objects(renderer *self) {
    quads_free(&self->quads);
    glDeleteBuffers(1, &self->constant_buffer);
    glDeleteVertexArrays(1, &self->empty_vertex_array);
    glDeleteSamplers(FILTER_COUNT, self->samplers);
}

void pass_begin(const render_target *target, pass_state state) {
    target_bind(target);
    (state.depth_test ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthFunc(state.depth_test ? state.depth_test : GL_ALWAYS);
    glDepthMask(state.writes_depth);
    gl_set_blend_mode(state.blending);
}

bool pass_has_effect(const renderer *self, render_effect effect) {
    return (self->setup.enabled_effects & effect) != 0;
}

const render_program *pass_use_program(renderer *self, program_id id, unsigned features) {
    for (size_t i = 0; i < sizeof EFFECT_FEATURES / sizeof *EFFECT_FEATURES; i++) {
        features |=
            pass_has_effect(self, EFFECT_FEATURES[i].effect) ? EFFECT_FEATURES[i].feature : 0U;
    }
    return programs_use_variant(&self->programs, id, features);
}

static void select_texture_unit(const renderer *self, texture_unit unit, texture_filter filter) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindSampler(unit, self->samplers[filter]);
}

void pass_bind_texture(const renderer *self, texture_unit unit, GLuint texture,
                       texture_filter filter) {
    select_texture_unit(self, unit, filter);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void pass_bind_image(renderer *self, texture_unit unit, const render_image *image,
                     gpu_resource_type type, texture_filter filter) {
    select_texture_unit(self, unit, filter);
    gpu_cache_bind_image(&self->gpu_cache, image && image->pixels ? image : &self->white_image,
                         type);
}

void pass_draw_fullscreen(const renderer *self, const render_program *program, vec4s parameters0,
                          vec4s parameters1) {
    vec4s parameters[] = {parameters0, parameters1};
    glUniform4fv(program->uniforms[UNIFORM_PARAMETERS], 2, parameters[0].raw);
    glBindVertexArray(self->empty_vertex_array);
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void pass_downsample_target(renderer *self, const render_target *source,
                            const render_target *destination, unsigned features) {
    pass_begin(destination, (pass_state){});
    pass_bind_texture(self, UNIT_TEXTURE, source->textures[0], FILTER_LINEAR);
    vec4s half_texel = {{0.5F / (float)destination->width, 0.5F / (float)destination->height}};
    pass_draw_fullscreen(self, pass_use_program(self, PROGRAM_DOWNSAMPLE, features), half_texel,
                         (vec4s){});
}

void pass_use_scene_quad_program(renderer *self) {
    self->quads.glow_pass_uniform =
        pass_use_program(self, PROGRAM_QUAD, 0)->uniforms[UNIFORM_IS_GLOW_PASS];
}

void pass_set_quad_colour(quad *target, vec4s colour, bool additive) {
    float alpha = glm_clamp_zo(colour.w);
    float brightest = glms_vec3_max(glms_vec3(colour));
    float glow = fmaxf(brightest - 1, 0) + (additive ? ADDITIVE_GLOW * brightest : 0);
    target->colour = glms_vec4_scale(
        glms_vec4(colour_convert_to_srgb(glms_vec3(colour)), glow / GLOW_RANGE), alpha);
    target->coverage = additive ? 0 : alpha;
}
