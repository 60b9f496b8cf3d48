#include "frontend-gl/render/render_targets.h"

static const quality_settings QUALITIES[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.scale = 0.75F,
                     .max_short_side = 540,
                     .shadow_size = 384,
                     .fast_antialiasing = true,
                     .disabled_effects = EFFECT_BLOOM | EFFECT_RIM | EFFECT_IBL | EFFECT_LIGHTS |
                                         EFFECT_NORMALMAPS},
    [QUALITY_MEDIUM] = {.scale = 1,
                        .max_short_side = 1440,
                        .shadow_size = 640,
                        .first_bloom_level = 1},
    [QUALITY_HIGH] = {.scale = 1.5F, .max_short_side = 2160, .shadow_size = 1024},
};

/* Bloom levels are sized as if the screen's short side had this length, so the blur radius scales
 * with the window. */
enum { BLOOM_REFERENCE_SIDE = 720 };

const quality_settings *quality_get_settings(render_quality quality) {
    return &QUALITIES[quality];
}

bool render_targets_match_frame(const render_targets *targets, const render_frame *frame) {
    return targets->width == frame->width && targets->height == frame->height &&
           targets->quality == frame->quality;
}

static int scale_dimension(int pixels, float scale) {
    return (int)fmaxf(roundf((float)pixels * scale), 1);
}

static float get_min_dimension(const render_targets *targets) {
    return fminf((float)targets->width, (float)targets->height);
}

/* Returns the scale at which the long side is IMAGE_MAX_SIDE. */
static float get_max_scale(const render_targets *targets) {
    return IMAGE_MAX_SIDE / fmaxf((float)targets->width, (float)targets->height);
}

static void create_scene_targets(render_targets *targets, const quality_settings *settings) {
    float scale =
        fminf(settings->scale, (float)settings->max_short_side / get_min_dimension(targets));
    scale = fminf(scale, get_max_scale(targets));
    int width = scale_dimension(targets->width, scale);
    int height = scale_dimension(targets->height, scale);
    targets->depth = target_create_depth(width, height, GL_DEPTH_COMPONENT32F);
    targets->gbuffer = target_create(width, height, GL_RGBA8, 3, targets->depth);
    targets->lit = target_create(width, height, GL_RGBA8, 1, targets->depth);

    int side = settings->shadow_size;
    targets->shadow_depth = target_create_depth(side, side, GL_DEPTH_COMPONENT16);
    targets->shadow = target_create(side, side, GL_RG32F, 1, targets->shadow_depth);
    targets->shadow_blurred = target_create(side / 2, side / 2, GL_RG32F, 1, 0);
}

static void create_bloom_targets(render_targets *targets, const quality_settings *settings) {
    float scale = fminf(BLOOM_REFERENCE_SIDE / get_min_dimension(targets), get_max_scale(targets));
    int width = scale_dimension(targets->width, scale);
    int height = scale_dimension(targets->height, scale);
    for (int level = settings->first_bloom_level; level < BLOOM_LEVELS; level++) {
        targets->blurs[level] =
            target_create(width >> (level + 1), height >> (level + 1), GL_RGBA16F, 1, 0);
    }
    const render_target *first = &targets->blurs[settings->first_bloom_level];
    targets->bloom = target_create(first->width, first->height, GL_RGBA8, 1, 0);
}

void render_targets_prepare(render_targets *targets, const render_frame *frame) {
    if (render_targets_match_frame(targets, frame)) {
        return;
    }
    render_targets_free(targets);
    *targets =
        (render_targets){.width = frame->width, .height = frame->height, .quality = frame->quality};
    const quality_settings *settings = quality_get_settings(frame->quality);
    create_scene_targets(targets, settings);
    if (!(settings->disabled_effects & EFFECT_BLOOM)) {
        create_bloom_targets(targets, settings);
    }
}

const render_target *render_targets_get_offscreen(render_targets *targets) {
    if (!targets->offscreen.framebuffer) {
        targets->offscreen = target_create(targets->width, targets->height, GL_RGBA8, 1, 0);
    }
    return &targets->offscreen;
}

void render_targets_free(render_targets *targets) {
    render_target *members[] = {&targets->shadow, &targets->shadow_blurred, &targets->gbuffer,
                                &targets->lit,    &targets->bloom,          &targets->offscreen};
    for (size_t i = 0; i < sizeof members / sizeof(render_target *); i++) {
        target_free(members[i]);
    }
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        target_free(&targets->blurs[level]);
    }
    glDeleteRenderbuffers(1, &targets->depth);
    glDeleteRenderbuffers(1, &targets->shadow_depth);
    *targets = (render_targets){};
}
