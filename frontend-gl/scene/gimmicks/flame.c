/* Draws the flame, its life indicators and its light. */
#include "frontend-gl/scene/obstacle_instance.h"

/* Returns the flame's vertical stretch: two sine waves with coprime periods, plus an oscillation
 * after a burn or a hit. */
static float get_flame_stretch(const draw_context *context, const obstacle_instance *obstacle,
                               float doused) {
    const float quick_ticks = 23, slow_ticks = 37, amount = 0.045F;
    double clock = context->animation_ticks + (double)obstacle->state.slot * MB_SLOTS;
    float flare =
        evaluate_damped_sine(obstacle_get_event_age(obstacle, MB_EVENT_BURN), JIGGLE_TICKS) -
        evaluate_damped_sine(doused, JIGGLE_TICKS);
    return amount * (get_sine_wave(clock, quick_ticks) + get_sine_wave(clock, slow_ticks)) +
           2 * JIGGLE * flare;
}

void draw_flame(draw_context *context, obstacle_instance *obstacle) {
    static const float SCALES_BY_LIVES[MB_FLAME_LIVES + 2] = {0, 0.66F, 0.83F, 1, 1};
    static const char *const LIFE_PARTS[MB_FLAME_LIVES] = {"life1", "life2", "life3"};
    static const emitter_desc EMBERS = {.cell = CELL_FLAME,
                                        .srgb = PALETTE_ORANGE,
                                        .count = 6,
                                        .lifetime = 44,
                                        .radius = 110,
                                        .rise = 4.5F,
                                        .size = {64, 10}};
    const interval sinking = {0, 14}, shrinking = {24, 38};
    const vec3s root = {{0, 50, 0}};
    const float heart_units = 200, light_units = 620, sway = 3 * DEGREES, sway_ticks = 53;
    int lives = obstacle->state.gone ? 0 : obstacle->state.lives;
    float doused = fminf(obstacle_get_event_age(obstacle, MB_EVENT_HIT),
                         obstacle_get_event_age(obstacle, MB_EVENT_CLEAR));
    float size = glm_lerp(SCALES_BY_LIVES[lives + 1], SCALES_BY_LIVES[lives],
                          get_eased_progress(doused, sinking));
    float stretch = get_flame_stretch(context, obstacle, doused);
    obstacle_apply_transform(obstacle,
                             make_camera_facing_rotation(context->scene, obstacle->frame));
    if (!obstacle_apply_removal(obstacle, shrinking)) {
        return;
    }
    obstacle_draw_part(context, obstacle, "hearth");
    for (int life = 0; life < lives; life++) {
        obstacle_draw_part(context, obstacle, LIFE_PARTS[life]);
    }
    if (size > 0) {
        mat4s shape =
            glms_mat4_mul(make_scale_about(root, glms_vec3_broadcast(size)), make_stretch(stretch));
        obstacle_draw_transformed_part(
            context, obstacle, "body",
            glms_rotate_z(shape, sway * get_sine_wave(context->animation_ticks, sway_ticks)));
    }
    obstacle_add_light(context, obstacle, heart_units * size, PALETTE_ORANGE,
                       size * (context->view->comfort ? 1 : 1 + 2 * stretch), light_units);
    if (lives > 0 && obstacle_is_opaque(obstacle)) {
        particles_draw_stream(
            context, &EMBERS,
            frame_translate_origin(obstacle->frame, make_vec3(0, heart_units * size, 0)),
            (uint32_t)obstacle->state.slot);
    }
}
