/* The settings of each quality, and the render targets for a given frame size and quality. */
#ifndef RENDER_RENDER_TARGETS_H
#define RENDER_RENDER_TARGETS_H

#include "frontend-gl/draw/frame.h"
#include "frontend-gl/render/target.h"

enum { BLOOM_LEVELS = 4 };

typedef struct quality_settings {
    float scale;           /* the scene resolution divided by the screen resolution */
    int max_short_side;    /* size limit of the scene targets; bounds the cost of a large window */
    int shadow_size;       /* the side of the shadow map before downsampling */
    int first_bloom_level; /* lower levels are skipped and reuse this one */
    bool fast_antialiasing;
    unsigned disabled_effects; /* render_effect bits */
} quality_settings;

typedef struct render_targets {
    int width, height;
    render_quality quality;
    GLuint depth, shadow_depth;
    render_target shadow, shadow_blurred;
    render_target gbuffer, lit; /* both targets use the renderbuffer `depth` */
    render_target blurs[BLOOM_LEVELS], bloom;
    render_target offscreen; /* substitute for the window's framebuffer; created on first use */
} render_targets;

const quality_settings *quality_get_settings(render_quality quality);

bool render_targets_match_frame(const render_targets *targets, const render_frame *frame);
/* Recreates `targets` unless they match the size and quality of `frame`. `targets` starts
 * zeroed. */
void render_targets_prepare(render_targets *targets, const render_frame *frame);
const render_target *render_targets_get_offscreen(render_targets *targets);
void render_targets_free(render_targets *targets);

#endif
