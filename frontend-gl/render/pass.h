/* The renderer's private state, its passes, and the helper functions that they share. */
#ifndef RENDER_PASS_H
#define RENDER_PASS_H

#include "frontend-gl/render/frame_setup.h"
#include "frontend-gl/render/gl_api.h"
#include "frontend-gl/render/gpu_cache.h"
#include "frontend-gl/render/programs.h"
#include "frontend-gl/render/quads.h"
#include "frontend-gl/render/render_targets.h"
#include "frontend-gl/render/renderer.h"
#include "frontend-gl/render/sort_keys.h"

typedef enum texture_filter {
    FILTER_NEAREST,
    FILTER_LINEAR,
    FILTER_MIPMAPPED,
    FILTER_SURFACE, /* a sampler with mipmaps and GL_REPEAT */
    FILTER_COUNT
} texture_filter;

/* Indices of the G-buffer's textures; see shaders/gbuffer.glsl. */
enum { GBUFFER_SURFACE, GBUFFER_GEOMETRY, GBUFFER_DETAIL };

typedef struct warm_up_state warm_up_state;

struct renderer {
    /* State of the frame being drawn. */
    const render_frame *frame;
    const render_targets *targets;
    render_target screen;
    frame_setup setup;
    sort_key_list sort_keys; /* scratch space for any pass */

    render_targets persistent_targets;
    program_set programs;
    gpu_cache gpu_cache;
    quad_batch quads;
    render_image white_image;
    GLuint samplers[FILTER_COUNT];
    GLuint constant_buffer, empty_vertex_array;
    warm_up_state *warm_up;

    /* Called after each pass with `callback_context`, unless it is nullptr. */
    void (*on_pass_finished)(void *context, const char *name);
    void *callback_context;
};

void pass_set_up_frame(renderer *self);
void pass_draw_shadow_map(renderer *self);
void pass_draw_opaque(renderer *self);
void pass_apply_lighting(renderer *self);
void pass_draw_sky(renderer *self);
void pass_draw_translucents(renderer *self);
void pass_draw_ghosts(renderer *self);
void pass_draw_lines(renderer *self);
void pass_compute_bloom(renderer *self);
void pass_resolve_scene(renderer *self);
void pass_draw_canvas(renderer *self);
void pass_draw_wipe(renderer *self);

/* Returns nullptr if memory ran out. */
warm_up_state *warm_up_create(void);
void warm_up_destroy(warm_up_state *state);
/* Draws the next warm-up sample. Must precede the frame's passes, which overwrite the sample. */
void warm_up_run_step(renderer *self);
/* Runs all remaining steps for `self->frame`, so that no compilation distorts a measurement. */
void warm_up_finish(renderer *self);

/* ---- Helpers for the passes ---- */

void pass_create_shared_objects(renderer *self);
void pass_destroy_shared_objects(renderer *self);

typedef struct pass_state {
    GLenum depth_test; /* the depth function; 0 disables the test */
    bool writes_depth;
    blend_mode blending;
} pass_state;

void pass_begin(const render_target *target, pass_state state);
bool pass_has_effect(const renderer *self, render_effect effect);
/* Binds the variant of program `id` with `features` and the features of the enabled effects. */
const render_program *pass_use_program(renderer *self, program_id id, unsigned features);
void pass_bind_texture(const renderer *self, texture_unit unit, GLuint texture,
                       texture_filter filter);
/* Binds a white texture if `image` is nullptr or has no pixels. */
void pass_bind_image(renderer *self, texture_unit unit, const render_image *image,
                     gpu_resource_type type, texture_filter filter);
/* Draws a full-screen triangle with `program`, which must be bound, and sets `u_parameters`. */
void pass_draw_fullscreen(const renderer *self, const render_program *program, vec4s parameters0,
                          vec4s parameters1);
/* Blurs `source` into the smaller `destination`. */
void pass_downsample_target(renderer *self, const render_target *source,
                            const render_target *destination, unsigned features);

/* Returns the program_feature bits that `draw` requires. */
unsigned pass_get_draw_features(const renderer *self, const visible_draw *draw);
void pass_draw_mesh(renderer *self, program_id id, const visible_draw *draw,
                    const view_frustum *frustum);
/* Returns a key that sorts by descending `distance`, then by `group`, then by a hash of the `size`
 * bytes at `appearance`. The order is therefore independent of the submission order. */
uint64_t pass_make_back_to_front_key(float distance, uint64_t group, const void *appearance,
                                     size_t size);
uint64_t pass_make_translucent_key(const visible_draw *draw);
/* Binds PROGRAM_QUAD for quads that are drawn to the lit target under BLEND_GLOW. */
void pass_use_scene_quad_program(renderer *self);
/* Sets the colour, glow and coverage of `target` from the linear `colour`. */
void pass_set_quad_colour(quad *target, vec4s colour, bool additive);

#endif
