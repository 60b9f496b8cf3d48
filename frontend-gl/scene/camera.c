#include "frontend-gl/scene/camera.h"

#include "frontend-gl/scene/kinds.h"

static constexpr float FIELD_OF_VIEW = 44 * DEGREES;
/* A viewport narrower than REFERENCE_ASPECT keeps the horizontal field of view and gains height. */
static constexpr float REFERENCE_ASPECT = 16.0F / 9;
/* In portrait, the tangent of the vertical field of view grows by at most MAX_HEIGHT_GAIN; beyond
 * that the camera's distance grows, by up to MAX_PORTRAIT_PULL_BACK. */
static constexpr float MAX_HEIGHT_GAIN = 2.1F;
static constexpr float MAX_PORTRAIT_PULL_BACK = 1.25F;
/* Vertical offset that keeps the player above the score panel. */
static constexpr float PORTRAIT_WIN_LIFT_UNITS = 480;
static constexpr float SPRING_LAG_TICKS = 6.0F;
static constexpr float LOOK_AHEAD_LAG_TICKS = 26.0F;
static constexpr float LOOK_AHEAD_UNITS = 140.0F;
static constexpr float LOOK_AHEAD_TICKS = 7.0F;
static constexpr float DASH_PULL_BACK_UNITS = 160.0F;
static constexpr float BEND_UNITS = 65.0F;
static constexpr float BLEND_SECONDS = 0.9F;
static constexpr float LEVEL_PITCH = 4 * DEGREES;
static constexpr float INSIDE_UNITS = 2300.0F;
static constexpr interval PLANE_CLEARANCE = {0.15F,
                                             0.6F}; /* sine of the angle from the ring's plane */
static constexpr float CLEARANCE_UNITS = 80.0F;
static constexpr float SHAKE_UNITS = 14.0F;
static constexpr float SHAKE_TICKS = 16.0F;
static constexpr float OPENING_YAW = -75 * DEGREES;
static constexpr float OPENING_PITCH = 10 * DEGREES;
static constexpr float TITLE_SWAY = 8 * DEGREES;
static constexpr double TITLE_SWAY_SECONDS = 23.0;

/* The switch overview, in ticks since the press. The overview ends early if the player moves. */
static constexpr interval SWITCH_ZOOM_OUT = {4, 40};
enum { SWITCH_RETURN_TICKS = 36, SWITCH_MAX_TICKS = SCENE_SWITCH_LOOK_TICKS - SWITCH_RETURN_TICKS };
static constexpr interval WIN_PUSH_IN = {0, 80};

static const camera_params FOLLOW = {.up = 15, .pitch = 8 * DEGREES, .distance = 1550};
static const camera_params FOLLOW_TALL = {.up = 85, .pitch = 6 * DEGREES, .distance = 1750};
static const camera_params WHOLE_RING = {.centring = 0.88F, .distance = 5500};
/* Keeps the player below the HUD's map. */
static const camera_params SWITCH_OVERVIEW = {.centring = 0.62F, .distance = 6300};
/* Keeps the player left of the score panel. */
static const camera_params WIN_CLOSE_UP = {
    .along = 130, .up = 170, .yaw = -14 * DEGREES, .pitch = 12 * DEGREES, .distance = 950};
static const camera_params TITLE = {
    .along = -620, .up = 60, .yaw = -16 * DEGREES, .pitch = 24 * DEGREES, .distance = 2050};

/* Interpolates `from` to `to`. The angles change at the near end of the move, which keeps the
 * camera outside the strip. */
static camera_params blend_params(camera_params from, camera_params to, float fraction) {
    const interval early = {0, 0.7F};
    bool outwards = to.distance > from.distance;
    float turn = outwards ? get_eased_progress(fraction, early)
                          : 1 - get_eased_progress(1 - fraction, early);
    fraction = glm_smooth(fraction);
    float distance = from.distance * powf(to.distance / from.distance, fraction);
    float gap = fabsf(to.distance - from.distance);
    float reach = gap > 1 ? fabsf(distance - from.distance) / gap : fraction;
    return (camera_params){.position = to.position - get_track_offset(from.position, to.position) *
                                                         (1 - fraction),
                           .along = glm_lerp(from.along, to.along, fraction),
                           .up = glm_lerp(from.up, to.up, fraction),
                           .centring = glm_lerp(from.centring, to.centring, reach),
                           .yaw = to.yaw - remainderf(to.yaw - from.yaw, FULL_TURN) * (1 - turn),
                           .pitch = glm_lerp(from.pitch, to.pitch, turn),
                           .distance = distance};
}

static draw_camera make_camera(const track_spline *spline, camera_params params) {
    track_frame frame = spline_get_frame(spline, params.position);
    vec3s target = glms_vec3_scale(
        frame_transform_point(frame, make_vec3(params.along, params.up, 0)), 1 - params.centring);
    mat4s axes = glms_rotate_x(glms_rotate_y(frame_get_matrix(frame), params.yaw), -params.pitch);
    return (draw_camera){.eye = glms_vec3_muladds(glms_vec3(axes.col[2]), params.distance, target),
                         .target = target,
                         .up = glms_vec3_normalize(glms_vec3(axes.col[1]))};
}

static vec3s get_chest_point(const track_spline *spline, float position) {
    return frame_transform_point(spline_get_frame(spline, position),
                                 make_vec3(0, (float)mb_man_size().high / 2, 0));
}

/* Returns the pitch from PITCHES that views the ring most nearly face-on while the player at
 * `position` is not occluded. */
static float choose_overview_pitch(const track_spline *spline, camera_params candidate,
                                   float position) {
    static const float PITCHES[] = {16 * DEGREES, 40 * DEGREES, 62 * DEGREES, 84 * DEGREES};
    const float max_openness = 0.62F;
    float best = 0;
    float best_openness = -1;
    for (size_t index = 0; index < sizeof PITCHES / sizeof *PITCHES; index++) {
        candidate.position = position;
        candidate.pitch = PITCHES[index];
        vec3s eye = make_camera(spline, candidate).eye;
        float openness = fminf(fabsf(glms_vec3_normalize(eye).z), max_openness);
        mb_hit hit = {};
        if (openness > best_openness &&
            !spline_cast_segment(spline, get_chest_point(spline, position), eye, &hit)) {
            best = candidate.pitch;
            best_openness = openness;
        }
    }
    return best;
}

static camera_params make_overview_params(const track_spline *spline, camera_params wide,
                                          float position, float pitch_position) {
    wide.position = position;
    wide.pitch = choose_overview_pitch(spline, wide, pitch_position);
    return wide;
}

static float get_facing_look_ahead(player_sample sample) {
    return (float)sample.facing * LOOK_AHEAD_UNITS;
}

static float get_speed_look_ahead(player_sample sample) {
    return sample.activity == MB_FREE ? (float)sample.stride * LOOK_AHEAD_TICKS : 0;
}

static float get_fast_movement_weight(player_sample sample) {
    return (float)(sample.activity == MB_CAPTURED || abs(sample.stride) > MB_KNOCK_UNITS);
}

static bool is_idle(player_sample sample) {
    return sample.activity == MB_FREE && sample.stride == 0;
}

static float get_switch_overview_weight(history_cursor cursor, float age) {
    int since = (int)ceilf(age);
    int idle = 1;
    while (idle < SWITCH_MAX_TICKS && idle < since &&
           is_idle(cursor_get_sample(cursor, since - idle))) {
        idle++;
    }
    float stay = (float)idle;
    return get_progress(fminf(age, stay), SWITCH_ZOOM_OUT) *
           (1 - get_progress(age, (interval){stay, stay + SWITCH_RETURN_TICKS}));
}

/* Returns a downward offset for the outside of the ring, where the strip curves out of the
 * viewport. */
static float get_curvature_offset(const track_spline *spline, float position) {
    track_frame frame = spline_get_frame(spline, position);
    return -BEND_UNITS *
           get_eased_progress(glms_vec3_dot(frame.up, glms_vec3_normalize(frame.point)),
                              (interval){0, 1});
}

/* In a low window, the HUD's bottom row would cover the objects beneath the player. Returns the
 * distance by which the scene is shifted up to clear that row. */
static float get_hud_clearance_offset(const scene_view *view) {
    const interval covered_fraction = {0.145F, 0.165F};
    const float lift_units = 80;
    return view->width > view->height
               ? lift_units *
                     get_progress(view->margins.bottom / (float)view->height, covered_fraction)
               : 0;
}

static camera_params make_follow_params(const track_spline *spline, const scene_view *view,
                                        camera_target player) {
    history_cursor cursor = player.cursor;
    camera_params near = player.has_tall_obstacles ? FOLLOW_TALL : FOLLOW;
    near.position = cursor_smooth_position(cursor, SPRING_LAG_TICKS) +
                    cursor_smooth_value(cursor, get_speed_look_ahead, LOOK_AHEAD_LAG_TICKS / 2);
    near.along = cursor_smooth_value(cursor, get_facing_look_ahead, LOOK_AHEAD_LAG_TICKS);
    near.up += get_curvature_offset(spline, near.position);
    near.distance += DASH_PULL_BACK_UNITS *
                     cursor_smooth_value(cursor, get_fast_movement_weight, LOOK_AHEAD_LAG_TICKS);
    near.distance += player.lift.z;
    near.up += player.lift.y / 2 - get_hud_clearance_offset(view);
    aged_event press = cursor_find_event(cursor, 1U << MB_EVENT_SWITCH_ON, MB_NONE, MB_NONE);
    if (press.age < SCENE_SWITCH_LOOK_TICKS && !view->comfort) {
        camera_params wide = make_overview_params(spline, SWITCH_OVERVIEW, near.position,
                                                  (float)press.record.position);
        near = blend_params(near, wide, get_switch_overview_weight(cursor, press.age));
    }
    if (cursor.history->state.won) {
        camera_params close = WIN_CLOSE_UP;
        close.up -= view->height > view->width ? PORTRAIT_WIN_LIFT_UNITS : 0;
        close.position = cursor_get_position(cursor, 0);
        near = blend_params(near, close,
                            get_progress(cursor_get_event_age(cursor, MB_EVENT_WIN), WIN_PUSH_IN));
    }
    return near;
}

/* Orbits the ring at overview distance, then blends to `end`. Comfort mode omits the orbit. */
static camera_params make_opening_params(const track_spline *spline, const scene_view *view,
                                         camera_params end) {
    const interval circling = {-0.3F, 0.85F}, closing = {0.55F, 1};
    camera_params result =
        blend_params(make_overview_params(spline, WHOLE_RING, end.position, end.position), end,
                     get_progress(view->progress, closing));
    float remaining = view->comfort ? 0 : 1 - get_eased_progress(view->progress, circling);
    result.yaw += OPENING_YAW * remaining;
    result.pitch += OPENING_PITCH * remaining;
    return result;
}

static camera_params make_orbit_params(const track_spline *spline, scene_orbit orbit) {
    camera_params near = FOLLOW;
    float zoom = glm_clamp(orbit.zoom, -0.5F, 1.5F);
    near.position = orbit.position;
    near.up += get_curvature_offset(spline, orbit.position) - orbit.lift;
    near.yaw = orbit.yaw;
    near.pitch += orbit.pitch;
    near.distance *= powf(WHOLE_RING.distance / FOLLOW.distance, zoom);
    /* The fraction is squared, so that `position` stays near the viewport's centre until most of
     * the ring is visible. */
    near.centring =
        powf(get_progress(near.distance, (interval){FOLLOW.distance, WHOLE_RING.distance}), 2);
    return near;
}

static camera_params make_target_params(const track_spline *spline, const scene_view *view,
                                        camera_target player) {
    history_cursor cursor = player.cursor;
    float position = cursor_smooth_position(cursor, SPRING_LAG_TICKS);
    camera_params result = TITLE;
    switch (view->camera) {
    case SCENE_FOLLOW:
    case SCENE_OVERVIEW:
        return make_follow_params(spline, view, player);
    case SCENE_OPENING:
        return make_opening_params(spline, view, make_follow_params(spline, view, player));
    case SCENE_TITLE:
        result.position = position;
        result.yaw +=
            TITLE_SWAY * get_sine_wave(cursor.now / MB_TICKS_PER_SECOND, TITLE_SWAY_SECONDS);
        return result;
    default:
        return make_orbit_params(spline, view->orbit);
    }
}

static camera_params advance_blend(camera_blend *blend, const scene_view *view,
                                   camera_params target) {
    scene_camera camera = view->camera == SCENE_OVERVIEW ? SCENE_FOLLOW : view->camera;
    if (!blend->is_started || view->frame_seconds <= 0) {
        blend->seconds = BLEND_SECONDS;
    } else if (camera != blend->camera) {
        blend->from = blend->last;
        blend->seconds = 0;
    }
    blend->is_started = true;
    blend->camera = camera;
    blend->seconds = fminf(blend->seconds + fmaxf(view->frame_seconds, 0), BLEND_SECONDS);
    float fraction = blend->seconds / BLEND_SECONDS;
    /* The start of the blend follows the player, so that the player stays in the viewport. */
    if (view->camera != SCENE_ORBIT) {
        blend->from.position += get_track_offset(blend->from.position, target.position) * fraction;
    }
    blend->last = fraction < 1 ? blend_params(blend->from, target, fraction) : target;
    return blend->last;
}

/* In the ring's plane, the far side of the ring occludes a player on the inside. As the camera
 * nears that plane, this reduces its distance smoothly to INSIDE_UNITS. */
static camera_params avoid_ring_occlusion(const track_spline *spline, camera_params params) {
    draw_camera camera = make_camera(spline, params);
    vec3s direction = glms_vec3_normalize(glms_vec3_sub(camera.eye, camera.target));
    vec3s outwards = glms_vec3_normalize(spline_get_frame(spline, params.position).point);
    if (glms_vec3_dot(direction, outwards) < 0 && params.distance > INSIDE_UNITS) {
        float clear = get_eased_progress(fabsf(direction.z), PLANE_CLEARANCE);
        params.centring *= clear;
        params.distance = INSIDE_UNITS * powf(params.distance / INSIDE_UNITS, clear);
    }
    return params;
}

static float get_shake_offset(history_cursor cursor) {
    const uint32_t impact_types =
        1U << MB_EVENT_CLEAR | 1U << MB_EVENT_BURN | 1U << MB_EVENT_SQUASH;
    aged_event impact = cursor_find_event(cursor, impact_types, MB_NONE, MB_NONE);
    const mb_event *event = &impact.record.event;
    bool is_shaking = event->type != MB_EVENT_CLEAR ||
                      scene_get_kind_descriptor(event->target_kind)->impact_shakes_camera;
    return is_shaking ? SHAKE_UNITS * evaluate_damped_sine(impact.age, SHAKE_TICKS) : 0;
}

/* If the strip occludes `chest`, moves `camera` to the near side of the strip. */
static void resolve_strip_occlusion(draw_camera *camera, const track_spline *spline, vec3s chest) {
    mb_hit hit = {};
    if (spline_cast_segment(spline, chest, camera->eye, &hit)) {
        vec3s inwards = glms_vec3_normalize(glms_vec3_sub(chest, camera->eye));
        vec3s eye = glms_vec3_muladds(inwards, CLEARANCE_UNITS, to_float_point(hit.point));
        camera->target = glms_vec3_add(camera->target, glms_vec3_sub(eye, camera->eye));
        camera->eye = eye;
    }
}

draw_camera camera_update(camera_blend *blend, const track_spline *spline, const scene_view *view,
                          camera_target player) {
    history_cursor cursor = player.cursor;
    camera_params params = advance_blend(blend, view, make_target_params(spline, view, player));
    params.up += view->comfort || view->camera != SCENE_FOLLOW ? 0 : get_shake_offset(cursor);
    float crop = fmaxf(1, REFERENCE_ASPECT * (float)view->height / (float)view->width);
    float height_gain = fminf(crop, MAX_HEIGHT_GAIN);
    /* Scaling `along` keeps the player at the same fraction of the viewport's width. */
    float pull_back = fminf(crop / height_gain, MAX_PORTRAIT_PULL_BACK);
    params.along *= height_gain * pull_back / crop;
    params.distance *= glm_lerp(pull_back, 1, params.centring);
    bool playing = view->camera == SCENE_FOLLOW || view->camera == SCENE_OVERVIEW;
    draw_camera camera =
        make_camera(spline, playing ? avoid_ring_occlusion(spline, params) : params);
    if (playing) {
        resolve_strip_occlusion(&camera, spline,
                                get_chest_point(spline, cursor_get_position(cursor, 0)));
    }
    camera.field_of_view = 2 * atanf(tanf(FIELD_OF_VIEW / 2) * height_gain);
    return camera;
}

bool camera_is_horizon_fixed(const scene_view *view) {
    return view->comfort || view->camera == SCENE_TITLE || view->camera == SCENE_ORBIT;
}

static void transform_point(mat4s by, vec3s *point) {
    *point = glms_mat4_mulv3(by, *point, 1);
}

void camera_level_draw_list(draw_list *list, float fraction) {
    mat4s turn = draw_camera_get_view_matrix(&list->camera);
    turn.col[3] = glms_vec4(GLMS_VEC3_ZERO, 1);
    turn = glms_mat4_mul(glms_rotate_make(-LEVEL_PITCH, GLMS_XUP), turn);
    if (fraction < 1) {
        turn =
            glms_quat_mat4(glms_quat_slerp(glms_quat_identity(), glms_mat4_quat(turn), fraction));
    }
    transform_point(turn, &list->camera.eye);
    transform_point(turn, &list->camera.target);
    transform_point(turn, &list->focus);
    list->camera.up = fraction < 1 ? glms_mat4_mulv3(turn, list->camera.up, 0) : GLMS_YUP;
    for (int index = 0; index < list->command_count; index++) {
        draw_style *style = &list->commands[index].style;
        style->transform = glms_mat4_mul(turn, style->transform);
    }
    for (int index = 0; index < list->light_count; index++) {
        transform_point(turn, &list->lights[index].position);
    }
    for (int index = 0; index < list->particle_count; index++) {
        transform_point(turn, &list->particles[index].position);
    }
    for (int index = 0; index < list->line_count; index++) {
        transform_point(turn, &list->lines[index].from);
        transform_point(turn, &list->lines[index].to);
    }
}
