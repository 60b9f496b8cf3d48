/* Stateless particles: each position is a function of the particle's age and a seed. */
#ifndef SCENE_PARTICLES_H
#define SCENE_PARTICLES_H

#include "frontend-gl/scene/draw_context.h"

enum { RAINBOW_COLOURS = 1 << 24 };

/* Lengths are in units and times in ticks, relative to the emitter's frame. */
typedef struct emitter_desc {
    atlas_cell cell;
    uint32_t srgb; /* sRGB colour, or RAINBOW_COLOURS */
    int count;
    float lifetime;

    float stagger; /* spawn delay between the first and last particle */
    float radius;  /* spawn distance from the origin */
    float speed;   /* initial radial speed, which decays; negative is inwards */
    float rise;    /* constant upward speed */
    float gravity;
    interval size; /* size at the start and at the end of the lifetime */
    float spin;    /* maximum angular speed, in radians per tick */
    float alpha;   /* opacity; 0 means 1 */
    float glow;    /* if positive, the intensity for additive blending */
    bool is_flash; /* true if the effect is omitted in comfort mode */
} emitter_desc;

void particles_draw_burst(draw_context *context, const emitter_desc *emitter, track_frame origin,
                          float age, uint32_t seed);
/* Draws a continuous stream, in which each particle respawns at the end of its lifetime. */
void particles_draw_stream(draw_context *context, const emitter_desc *emitter, track_frame origin,
                           uint32_t seed);

#endif
