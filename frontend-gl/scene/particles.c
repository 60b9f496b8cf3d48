#include "frontend-gl/scene/particles.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static constexpr interval FADING = {0.6F, 1};  /* fade-out interval, as fractions of the lifetime */
static constexpr interval GROWING = {-1, 2};   /* scale-in interval, in ticks */
static constexpr float DECAY_FRACTION = 0.35F; /* the speed's time constant, per lifetime */
static constexpr float DEPTH_SPREAD = 0.5F;

/* Returns four pseudo-random numbers from 0 to 1 that depend only on `seed` and `index`. */
static vec4s hash_to_random_vec4(uint32_t seed, int index) {
    const uint32_t key[] = {seed, (uint32_t)index};
    uint64_t bits = XXH3_64bits(key, sizeof key);
    vec4s random_values = {};
    for (int component = 0; component < 4; component++) {
        random_values.raw[component] = (float)(uint16_t)(bits >> (16 * component)) / UINT16_MAX;
    }
    return random_values;
}

static vec4s get_particle_colour(const emitter_desc *emitter, int index, float life_fraction) {
    static const uint32_t BRIGHT[] = {PALETTE_SUN,    PALETTE_PINK,  PALETTE_WATER, PALETTE_LEAF,
                                      PALETTE_ORANGE, PALETTE_CREAM, PALETTE_VIOLET};
    uint32_t srgb = emitter->srgb != RAINBOW_COLOURS
                        ? emitter->srgb
                        : BRIGHT[(size_t)index % (sizeof BRIGHT / sizeof *BRIGHT)];
    vec4s colour =
        glms_vec4_scale(to_linear_colour(srgb, 1), emitter->glow > 0 ? emitter->glow : 1);
    colour.w =
        (emitter->alpha > 0 ? emitter->alpha : 1) * (1 - get_eased_progress(life_fraction, FADING));
    return colour;
}

static void draw_single_particle(draw_context *context, const emitter_desc *emitter,
                                 track_frame origin, float age, int index, vec4s random_values) {
    float life_fraction = age / emitter->lifetime;
    /* Headings are stratified, so that a low count still covers the whole circle. */
    float heading = FULL_TURN * ((float)index + random_values.x) / (float)emitter->count;
    vec3s direction =
        make_vec3(cosf(heading), sinf(heading), DEPTH_SPREAD * (2 * random_values.y - 1));
    float slowing = DECAY_FRACTION * emitter->lifetime;
    float reach = emitter->radius + emitter->speed * slowing * (1 - expf(-age / slowing));
    vec3s local = glms_vec3_scale(direction, reach * glm_lerp(0.45F, 1, random_values.z));
    local.y +=
        (emitter->rise * glm_lerp(0.7F, 1.3F, random_values.w) - emitter->gravity * age / 2) * age;
    float size =
        glm_lerp(emitter->size.from, emitter->size.to, life_fraction * (2 - life_fraction)) *
        get_progress(age, GROWING) *
        (emitter->count > 1 ? glm_lerp(0.7F, 1.2F, random_values.y) : 1);
    float angle = emitter->spin > 0 ? FULL_TURN * random_values.w +
                                          emitter->spin * (2 * random_values.x - 1) * age
                                    : get_screen_angle(context, origin);
    draw_list_add_particle(
        context->list,
        (draw_particle){frame_transform_point(origin, local), size, angle, (int)emitter->cell,
                        get_particle_colour(emitter, index, life_fraction), emitter->glow > 0});
}

void particles_draw_burst(draw_context *context, const emitter_desc *emitter, track_frame origin,
                          float age, uint32_t seed) {
    if (emitter->is_flash && context->view->comfort) {
        return;
    }
    for (int index = 0; index < emitter->count; index++) {
        vec4s random_values = hash_to_random_vec4(seed, index);
        float own_age = age - emitter->stagger * hash_to_random_vec4(~seed, index).x;
        if (own_age >= 0 && own_age < emitter->lifetime) {
            draw_single_particle(context, emitter, origin, own_age, index, random_values);
        }
    }
}

void particles_draw_stream(draw_context *context, const emitter_desc *emitter, track_frame origin,
                           uint32_t seed) {
    if (!is_near_camera(context, origin.point)) {
        return;
    }
    for (int index = 0; index < emitter->count; index++) {
        double lives = context->animation_ticks / emitter->lifetime +
                       (double)index / emitter->count + hash_to_random_vec4(seed, 0).x;
        int generation = (int)fmod(floor(lives), INT16_MAX);
        vec4s random_values = hash_to_random_vec4(seed, generation * emitter->count + index);
        draw_single_particle(context, emitter, origin,
                             get_cycle_phase(lives, 1) * emitter->lifetime, index + generation,
                             random_values);
    }
}
