/* Draws the goal. */
#include "frontend-gl/scene/obstacle_instance.h"

/* Moves the goal by `fraction` of the distance to a point above the player and any held item. */
static void raise_goal(const draw_context *context, obstacle_instance *obstacle, float fraction) {
    const float over_head_units = 220;
    bool holding = cursor_get_sample(context->cursor, 0).is_holding;
    vec3s aloft = make_vec3(0, over_head_units + (holding ? 2 * ITEM_CENTRE_UNITS : 0.0F), 0);
    obstacle->frame.point =
        glms_vec3_lerp(obstacle->frame.point,
                       frame_transform_point(context->scene->player_frame, aloft), fraction);
}

void goal_draw_token(draw_context *context, int slot) {
    const float radius_units = 74, height_units = 26, outside_units = 60, face_size = 0.88F;
    const vec3s face = {{0, 0, 0.05F}};
    const render_model *model = context->scene->models[MB_GOAL];
    float radius = radius_units * glm_lerp(get_readability_scale(context->scene), 1,
                                           context->scene->unroll.flatness);
    track_frame frame = scene_get_track_frame(context->scene, get_slot_position(slot));
    float edge =
        copysignf(MB_STRIP_WIDTH / 2.0F + outside_units, get_camera_side(context->scene, frame));
    /* Moving towards the eye keeps the disc from intersecting the strip or the obstacle. */
    mat4s axes = glms_translate_z(
        make_billboard(context, frame_transform_point(frame, make_vec3(0, height_units, edge))),
        radius);
    vec3s centre = glms_vec3(axes.col[3]);
    draw_glyph(context, GLYPH_DISC, centre, radius, GLMS_VEC3_ZERO, 0, PALETTE_SUN);
    draw_glyph(context, GLYPH_DISC, centre, radius * face_size, face, 0, PALETTE_INDIGO);
    float scale = 2 * radius / (model->bounds_max.y - model->bounds_min.y);
    vec3s model_centre = glms_vec3_center(model->bounds_min, model->bounds_max);
    const draw_style style = {.transform =
                                  glms_scale_uni(glms_rotate_z(glms_translate_z(axes, radius / 3),
                                                               get_screen_angle(context, frame)),
                                                 scale),
                              .offset = glms_translate_make(glms_vec3_negate(model_centre))};
    draw_model_part(context, MB_GOAL, "body", &style);
    if (context->level) {
        scene_record_model(context->scene, (scene_object){MB_GOAL, .slot = slot}, MB_GOAL, &style);
    }
}

void draw_goal(draw_context *context, obstacle_instance *obstacle) {
    static const emitter_desc TWINKLE = {.cell = CELL_SPARKLE,
                                         .srgb = PALETTE_SUN,
                                         .count = 6,
                                         .lifetime = 60,
                                         .radius = 130,
                                         .rise = 1,
                                         .size = {70, 10}};
    static const emitter_desc HALO = {.cell = CELL_GLOW,
                                      .srgb = PALETTE_SUN,
                                      .count = 1,
                                      .lifetime = 4,
                                      .size = {380, 380},
                                      .glow = 0.3F};
    const interval rising = {0, 45};
    const float middle_units = 160, bob_units = 12, bob_ticks = 130, sway = 22 * DEGREES;
    const float light = 0.7F, light_units = 520, behind_units = 50;
    float won = obstacle_get_event_age(obstacle, MB_EVENT_WIN) < EXPIRED_AGE
                    ? get_eased_progress(obstacle->last_event.age, rising)
                    : 0;
    const mb_state *state = &context->cursor.history->state;
    if (context->level && !state->won &&
        scene_is_goal_covered(context->level, state, obstacle->state.slot)) {
        goal_draw_token(context, obstacle->state.slot);
    }
    raise_goal(context, obstacle, won);
    obstacle->frame = frame_translate_origin(
        obstacle->frame,
        make_vec3(0, bob_units * get_sine_wave(context->animation_ticks, bob_ticks), 0));
    obstacle->style.transform = frame_get_matrix(obstacle->frame);
    float angle =
        sway * get_sine_wave(context->animation_ticks, 2 * bob_ticks) + 2 * FULL_TURN * won;
    obstacle_draw_transformed_part(context, obstacle, "body", glms_rotate_make(angle, GLMS_YUP));
    obstacle_add_light(context, obstacle, middle_units, PALETTE_SUN, light, light_units);
    if (obstacle_is_opaque(obstacle)) {
        float behind = -behind_units * get_camera_side(context->scene, obstacle->frame);
        track_frame centre =
            frame_translate_origin(obstacle->frame, make_vec3(0, middle_units, behind));
        particles_draw_burst(context, &HALO, centre, HALO.lifetime / 2, 0);
        particles_draw_stream(context, &TWINKLE, centre, (uint32_t)obstacle->state.slot);
    }
}
