/* Draws the UFO, its pad and its beam, and animates the ride. */
#include "frontend-gl/scene/obstacle_instance.h"

static constexpr float BEAM_MODEL_UNITS = 500.0F;
static constexpr float FLYING_UNITS = 420.0F;
static constexpr float OVERVIEW_FLYING_UNITS = 230.0F;
static constexpr float BOB_UNITS = 10.0F;
static constexpr double BOB_TICKS = 70.0;
static constexpr double LIGHTS_TURN_TICKS = 100.0;
static constexpr float LEAN = 9 * DEGREES;
static constexpr float BEAM_OPENING_TICKS = 5.0F;
static constexpr float WARNING_TICKS = 30.0F;
static constexpr float WARNING_WIDTH = 0.12F;
/* The UFO's sideways offset at an obstacle that is too tall to fly over. */
static constexpr float SWERVE_UNITS = 430.0F;
static constexpr interval SWERVE = {750, 330};
/* The ride's intervals are in ticks since the capture. The player travels beyond the strip's edge,
 * in front of all objects. */
static constexpr interval RIDE_RISE = {0, 42};
static constexpr interval RIDE_OUT = {25, 65};
static constexpr interval RIDE_BACK = {MB_RIDE_TICKS - 65, MB_RIDE_TICKS - 25};
static constexpr interval RIDE_FALL = {MB_RIDE_TICKS - 36, MB_RIDE_TICKS};
static constexpr float RIDE_HEIGHT_UNITS = 210.0F;

static bool get_ride_age(const draw_context *context, float *age) {
    int left = context->level
                   ? mb_state_man(context->level, &context->cursor.history->state).ride_left
                   : 0;
    *age = (float)(MB_RIDE_TICKS - left) + context->fraction;
    return left > 0;
}

vec3s ufo_get_player_offset(const draw_context *context) {
    float age = 0;
    if (!get_ride_age(context, &age)) {
        return GLMS_VEC3_ZERO;
    }
    return make_vec3(0,
                     RIDE_HEIGHT_UNITS *
                         (get_eased_progress(age, RIDE_RISE) - get_eased_progress(age, RIDE_FALL)),
                     SWERVE_UNITS *
                         (get_eased_progress(age, RIDE_OUT) - get_eased_progress(age, RIDE_BACK)));
}

static float get_flying_height(const draw_context *context) {
    return glm_lerp(FLYING_UNITS, OVERVIEW_FLYING_UNITS, context->scene->unroll.flatness);
}

static draw_style draw_saucer(draw_context *context, track_frame ground, float across, float lean,
                              draw_style appearance) {
    float height =
        get_flying_height(context) + BOB_UNITS * get_sine_wave(context->animation_ticks, BOB_TICKS);
    draw_style style =
        make_shadowed_style(frame_translate_origin(ground, make_vec3(0, height, across)));
    style.tint = appearance.tint;
    style.offset = glms_mat4_mul(glms_rotate_make(-lean, GLMS_ZUP),
                                 make_camera_facing_rotation(context->scene, ground));
    draw_model_part(context, MODEL_SAUCER, "hull", &style);
    draw_style lights = style;
    lights.offset = glms_rotate_y(
        style.offset, FULL_TURN * get_cycle_phase(context->animation_ticks, LIGHTS_TURN_TICKS));
    draw_model_part(context, MODEL_SAUCER, "lights", &lights);
    return style;
}

void draw_ufo_pad(draw_context *context, obstacle_instance *obstacle) {
    obstacle->style.flags = DRAW_RECEIVES_SHADOW;
    obstacle_draw_part(context, obstacle, "body");
}

void draw_parked_ufo(draw_context *context, obstacle_instance *obstacle) {
    draw_saucer(context, obstacle->frame, 0, 0, obstacle->style);
}

/* The beam is sheared by `across`, so that its base stays on the track while the UFO swerves. */
static void draw_beam(draw_context *context, track_frame ground, float across, float width) {
    static const emitter_desc MOTES = {.cell = CELL_SPARKLE,
                                       .srgb = PALETTE_MINT,
                                       .count = 8,
                                       .lifetime = 36,
                                       .radius = 70,
                                       .rise = 10,
                                       .size = {60, 20}};
    const float light_height = 160, light_radius = 560, specular_power = 16;
    draw_style style = {.transform = frame_get_matrix(ground),
                        .offset = glms_scale_make(make_vec3(
                            width, get_flying_height(context) / BEAM_MODEL_UNITS, width))};
    style.offset.col[1].z = across / BEAM_MODEL_UNITS;
    draw_model_part(context, MODEL_BEAM, "body", &style);
    draw_list_add_light(
        context->list,
        (draw_light){frame_transform_point(ground, make_vec3(0, light_height, 0)),
                     glms_vec3_scale(glms_vec3(to_linear_colour(PALETTE_LEAF, 1)), width),
                     light_radius, specular_power});
    if (width >= 1) {
        particles_draw_stream(
            context, &MOTES, frame_translate_origin(ground, make_vec3(0, MOTES.radius, 0)), MB_UFO);
    }
}

/* Returns the beam's relative width. A thin warning beam precedes the active one. */
static float get_beam_width(mb_ufo ufo, float fraction) {
    float ticks = (float)(ufo.phase % MB_BEAM_TICKS) + fraction;
    if (ufo.beam) {
        return glm_lerp(WARNING_WIDTH, 1, get_progress(ticks, (interval){0, BEAM_OPENING_TICKS}));
    }
    float closing =
        ufo.phase < MB_BEAM_TICKS ? 0 : get_progress(ticks, (interval){BEAM_OPENING_TICKS, 0});
    return closing + WARNING_WIDTH * get_progress(ticks, (interval){MB_BEAM_TICKS - WARNING_TICKS,
                                                                    MB_BEAM_TICKS});
}

static float get_swerve_offset(const draw_context *context, float position) {
    float fraction = 0;
    for (int index = 0; index < context->level->obstacle_count; index++) {
        mb_object obstacle = context->level->obstacles[index];
        if (scene_get_kind_descriptor(obstacle.kind)->deflects_ufo) {
            fraction = fmaxf(
                fraction,
                get_eased_progress(
                    fabsf(get_track_offset(position, get_slot_position(obstacle.slot))), SWERVE));
        }
    }
    return fraction * SWERVE_UNITS;
}

void ufo_draw_patrol(draw_context *context) {
    mb_ufo ufo = mb_state_ufo(context->level, &context->cursor.history->state);
    if (!ufo.present) {
        return;
    }
    float age = 0;
    bool carrying = get_ride_age(context, &age);
    float position =
        carrying ? cursor_get_position(context->cursor, 0)
                 : (float)ufo.position - MB_UFO_UNITS * (ufo.phase > 0 ? 1 - context->fraction : 0);
    vec3s lift = ufo_get_player_offset(context);
    track_frame ground = frame_translate_origin(scene_get_track_frame(context->scene, position),
                                                make_vec3(0, lift.y / 2, lift.z));
    float across = fmaxf(0, get_swerve_offset(context, position) - lift.z);
    float width = carrying ? 1 : get_beam_width(ufo, context->fraction);
    draw_style style = draw_saucer(context, ground, across, carrying ? 0 : LEAN, (draw_style){});
    scene_record_model(context->scene,
                       (scene_object){MB_UFO, mb_slot_at((int)position), .is_saucer = true},
                       MODEL_SAUCER, &style);
    if (width > 0) {
        draw_beam(context, ground, across, width);
    }
}
