/* Draws the player, with animation clips blended from the history's samples. */
#include "frontend-gl/scene/particles.h"

#include <string.h>

static constexpr double WALK_CYCLE_UNITS = 320.0;
static constexpr double DASH_CYCLE_UNITS = 640.0;
static constexpr float BLEND_LAG_TICKS = 2.5F;
static constexpr float TURN_LAG_TICKS = 3.5F;
/* Rotations towards the camera, which show the player's face. */
static constexpr float STANDING_TURN = 38 * DEGREES;
static constexpr float WINNING_TURN = 70 * DEGREES;
/* Phase of the "lift" clip that is used as the crouch pose. */
static constexpr float STOOP_PHASE = 0.3F;
/* The locator moves LOCATOR_DEPTH_FRACTION of the distance to the camera, to avoid occlusion. */
static constexpr float LOCATOR_DEPTH_FRACTION = 0.3F;
static constexpr float FLATTENING = 0.6F;
static constexpr int DUST_TICKS = 16;
static constexpr int DUST_SPACING_UNITS = 160;

static constexpr interval GESTURE_IN = {0, 3};
static constexpr interval LIFT_OUT = {MB_LIFT_TICKS - 2, MB_LIFT_TICKS + 3};
static constexpr interval THROW_OUT = {MB_FLIGHT_TICKS - 6, MB_FLIGHT_TICKS + 2};
static constexpr interval PRESS = {0, 16};
static constexpr interval FLATTENED = {14, 34};
static constexpr interval SCORCHED = {30, MB_STUN_TICKS};
static constexpr interval LEAP = {0, 22};
static constexpr float LEAP_UNITS = 90.0F;

static float get_moving_weight(player_sample sample) {
    return (float)(sample.activity == MB_FREE && sample.stride != 0);
}

static float get_dashing_weight(player_sample sample) {
    return (float)(sample.activity == MB_FREE && abs(sample.stride) > MB_WALK_UNITS);
}

static float is_holding(player_sample sample) {
    return sample.is_holding;
}

static float get_stunned_weight(player_sample sample) {
    return (float)(sample.activity == MB_STUNNED);
}

static float get_captured_weight(player_sample sample) {
    return (float)(sample.activity == MB_CAPTURED);
}

static float get_won_weight(player_sample sample) {
    return (float)(sample.activity == MB_WON);
}

static float get_facing(player_sample sample) {
    return sample.facing;
}

typedef struct pose_blender {
    const draw_context *context;
    const render_model *model;
    model_pose pose;
} pose_blender;

static float get_blend_weight(const draw_context *context, float (*get_value)(player_sample)) {
    return cursor_smooth_value(context->cursor, get_value, BLEND_LAG_TICKS);
}

static void blend_clip(pose_blender *blender, const char *clip_name, float phase, float weight,
                       bone_set bones) {
    if (weight > 0) {
        model_pose other;
        pose_sample_clip(&other, blender->model, model_find_clip(blender->model, clip_name), phase);
        pose_blend_bones(&blender->pose, blender->model, &other, weight, bones);
    }
}

static void blend_looping_clip(pose_blender *blender, const char *clip_name, float weight,
                               bone_set bones) {
    int clip_index = model_find_clip(blender->model, clip_name);
    float seconds =
        clip_index == MODEL_NONE ? 0 : blender->model->clips[clip_index].duration_seconds;
    if (seconds > 0) {
        blend_clip(
            blender, clip_name,
            get_cycle_phase(blender->context->animation_ticks, seconds * MB_TICKS_PER_SECOND),
            weight, bones);
    }
}

static bone_set get_carrying_bones(const render_model *model) {
    bone_set bones = 0;
    for (int bone = 0; bone < model->bone_count; bone++) {
        const char *name = model->bones[bone].name;
        bones |= (bone_set)(strncmp(name, "arm", 3) == 0 || strcmp(name, "hold") == 0) << bone;
    }
    return bones;
}

/* The walk and dash phases follow the distance travelled, not time, so that planted feet do not
 * slide. */
static void blend_locomotion(pose_blender *blender) {
    const draw_context *context = blender->context;
    float ground =
        spline_get_distance(&context->scene->spline, cursor_get_position(context->cursor, 0)) *
        get_facing(cursor_get_sample(context->cursor, 0));
    blend_clip(blender, "walk", get_cycle_phase(ground, WALK_CYCLE_UNITS),
               get_blend_weight(context, get_moving_weight), ALL_BONES);
    blend_clip(blender, "dash", get_cycle_phase(ground, DASH_CYCLE_UNITS),
               get_blend_weight(context, get_dashing_weight), ALL_BONES);
}

static void blend_event_clip(pose_blender *blender, const char *clip_name, mb_event_type type,
                             int ticks, interval out) {
    float age = cursor_get_event_age(blender->context->cursor, type);
    blend_clip(blender, clip_name, age / (float)ticks,
               get_eased_progress(age, GESTURE_IN) - get_eased_progress(age, out), ALL_BONES);
}

/* Returns the weight of the crouch after a switch press, which is 0 while the player moves. */
static float get_switch_press_weight(const draw_context *context) {
    return evaluate_parabola(cursor_get_event_age(context->cursor, MB_EVENT_SWITCH_ON), PRESS) *
           (1 - get_blend_weight(context, get_moving_weight));
}

static void compute_pose(pose_blender *blender) {
    const draw_context *context = blender->context;
    float holding = get_blend_weight(context, is_holding);
    pose_sample_clip(&blender->pose, blender->model, MODEL_NONE, 0);
    blend_looping_clip(blender, "idle", 1, ALL_BONES);
    blend_locomotion(blender);
    blend_looping_clip(blender, "stunned", get_blend_weight(context, get_stunned_weight),
                       ALL_BONES);
    blend_looping_clip(blender, "captured", get_blend_weight(context, get_captured_weight),
                       ALL_BONES);
    blend_looping_clip(blender, "win", get_blend_weight(context, get_won_weight), ALL_BONES);
    blend_clip(blender, "lift", STOOP_PHASE, get_switch_press_weight(context), ALL_BONES);
    blend_looping_clip(blender, "carry", holding, get_carrying_bones(blender->model));
    blend_event_clip(blender, "lift", MB_EVENT_LIFT, MB_LIFT_TICKS, LIFT_OUT);
    blend_event_clip(blender, "throw", MB_EVENT_THROW, MB_FLIGHT_TICKS, THROW_OUT);
}

/* Returns the player's yaw. A turn passes through the direction of the camera. */
static float compute_yaw(const draw_context *context) {
    float turn = glm_lerp(STANDING_TURN * (1 - get_blend_weight(context, get_moving_weight)),
                          WINNING_TURN, get_blend_weight(context, get_won_weight));
    turn = glm_lerp(turn, -STANDING_TURN, get_switch_press_weight(context));
    return -FULL_TURN / 4 + cursor_smooth_value(context->cursor, get_facing, TURN_LAG_TICKS) *
                                (FULL_TURN / 4 - turn);
}

static float compute_stretch(const draw_context *context) {
    const float bounce_ticks = 24, bounce = 0.22F;
    float squashed = cursor_get_event_age(context->cursor, MB_EVENT_SQUASH);
    return -FLATTENING * (1 - get_eased_progress(squashed, FLATTENED)) +
           bounce * evaluate_damped_sine(squashed - FLATTENED.to, bounce_ticks) -
           bounce * evaluate_damped_sine(cursor_get_event_age(context->cursor, MB_EVENT_RELEASE),
                                         bounce_ticks);
}

static void draw_dust(draw_context *context) {
    static const emitter_desc DUST = {.cell = CELL_PUFF,
                                      .srgb = PALETTE_CREAM,
                                      .count = 1,
                                      .lifetime = DUST_TICKS,
                                      .speed = 2,
                                      .rise = 4,
                                      .size = {50, 120},
                                      .spin = 0.05F,
                                      .alpha = 0.8F};
    for (int ago = 0; ago < DUST_TICKS; ago++) {
        player_sample sample = cursor_get_sample(context->cursor, ago);
        int pace = sample.position / DUST_SPACING_UNITS;
        if (abs(sample.stride) > MB_WALK_UNITS &&
            pace != mb_position_wrap(sample.position - sample.stride) / DUST_SPACING_UNITS) {
            track_frame frame =
                scene_get_track_frame(context->scene, (float)(sample.position - sample.stride));
            particles_draw_burst(context, &DUST,
                                 frame_translate_origin(frame, make_vec3(0, DUST.size.from / 2, 0)),
                                 (float)ago + context->fraction, (uint32_t)pace);
        }
    }
}

static void draw_stun_stars(draw_context *context) {
    enum { STARS = 4, ORBIT_UNITS = 85, HEIGHT_UNITS = 235, SIZE_UNITS = 64, ORBIT_TICKS = 45 };
    float fraction = get_blend_weight(context, get_stunned_weight);
    for (int star = 0; star < STARS && fraction > 0; star++) {
        float angle = FULL_TURN * (get_cycle_phase(context->animation_ticks, ORBIT_TICKS) +
                                   (float)star / STARS);
        vec3s local = glms_vec3_muladds(make_vec3(cosf(angle), 0.2F * cosf(angle), sinf(angle)),
                                        ORBIT_UNITS, make_vec3(0, HEIGHT_UNITS, 0));
        draw_list_add_particle(
            context->list,
            (draw_particle){frame_transform_point(context->scene->player_frame, local),
                            SIZE_UNITS * fraction, angle, CELL_STAR,
                            to_linear_colour(PALETTE_SUN, 1), false});
    }
}

/* Draws an arrow above the player when the camera is distant. */
static void draw_locator_arrow(draw_context *context) {
    const interval far_units = {2800, 3800};
    const float size_units = 95, above = 4.2F, overview_size = 0.5F, overview_above = 3.3F;
    const draw_camera *camera = &context->scene->camera;
    float size =
        size_units *
        glm_lerp(get_eased_progress(glms_vec3_distance(camera->eye, camera->target), far_units),
                 overview_size, context->scene->unroll.flatness);
    if (size > 0 && context->view->camera != SCENE_ORBIT) {
        vec3s chest = frame_transform_point(context->scene->player_frame, ITEM_CENTRE);
        vec3s centre = glms_vec3_muladds(
            camera->up,
            glm_lerp(above, overview_above, context->scene->unroll.flatness) * size_units, chest);
        draw_badge(context, GLYPH_ARROW, PALETTE_TOMATO,
                   glms_vec3_lerp(centre, camera->eye, LOCATOR_DEPTH_FRACTION),
                   size * (1 - LOCATOR_DEPTH_FRACTION), 0);
    }
}

void draw_player(draw_context *context) {
    scene *scene_data = context->scene;
    pose_blender blender = {.context = context, .model = scene_data->models[MODEL_PLAYER]};
    compute_pose(&blender);

    vec3s lift = ufo_get_player_offset(context);
    lift.y +=
        LEAP_UNITS * evaluate_parabola(cursor_get_event_age(context->cursor, MB_EVENT_BURN), LEAP);
    scene_data->player_frame = frame_translate_origin(
        scene_get_track_frame(scene_data, cursor_get_position(context->cursor, 0)), lift);
    draw_style style = make_shadowed_style(scene_data->player_frame);
    style.offset = glms_rotate_y(make_stretch(compute_stretch(context)), compute_yaw(context));
    style.offset = glms_scale_uni(style.offset, get_readability_scale(scene_data));
    style.tint = glms_vec4_lerp(
        to_linear_colour(PALETTE_ASH, 1), glms_vec4_one(),
        get_eased_progress(cursor_get_event_age(context->cursor, MB_EVENT_BURN), SCORCHED));
    style.tint.w = 1;
    draw_list_add_model(context->list, blender.model, &blender.pose, &style);
    scene_record_model(scene_data,
                       (scene_object){MB_NO_KIND, .slot = mb_slot_at((int)cursor_get_position(
                                                      context->cursor, 0))},
                       MODEL_PLAYER, &style);

    int hold = model_find_bone(blender.model, "hold");
    vec3s hands =
        hold == MODEL_NONE
            ? make_vec3(0, (float)mb_man_size().high, 0)
            : glms_vec3(pose_get_bone_transform(&blender.pose, blender.model, hold).col[3]);
    context->hand_position = glms_mat4_mulv3(draw_style_get_matrix(&style), hands, 1);
    draw_dust(context);
    draw_stun_stars(context);
    draw_locator_arrow(context);
}
