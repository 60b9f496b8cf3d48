/* Draws the wall and its latched item. */
#include "frontend-gl/scene/obstacle_instance.h"

/* In the overview, a wall must fit below the lane above it. */
static constexpr float OVERVIEW_HEIGHT_UNITS = 250;
static constexpr float OVERVIEW_RISE_SCALE = 0.22F;

/* A wall on the inside of the ring reaches the centre, where the camera may be. Returns a scale
 * that shortens a wall near the camera, so that it never fills the viewport. */
static float get_wall_height_scale(const draw_context *context, const obstacle_instance *obstacle) {
    const interval units_from_camera = {1150, 700};
    const float min_scale = 0.3F;
    vec3s eye = glms_mat4_mulv3(glms_mat4_inv(frame_get_matrix(obstacle->frame)),
                                context->scene->camera.eye, 1);
    float height = (float)mb_kind_about(MB_WALL)->size.high;
    vec3s nearest = make_vec3(0, glm_clamp(eye.y, 0, obstacle->raised_units + height), 0);
    return glm_lerp(1, min_scale,
                    get_eased_progress(glms_vec3_distance(eye, nearest), units_from_camera));
}

void draw_wall(draw_context *context, obstacle_instance *obstacle) {
    const vec3s socket = {{0, 110 + ITEM_CENTRE_UNITS, 225}};
    const interval latching = {0, 10};
    /* A gradual rotation of the wall would be conspicuous, so the nearly symmetric model flips. */
    if (get_camera_side(context->scene, obstacle->frame) < 0) {
        obstacle_apply_transform(obstacle, glms_rotate_make(FULL_TURN / 2, GLMS_YUP));
    }
    float flatness = context->scene->unroll.flatness;
    float overview_scale = OVERVIEW_HEIGHT_UNITS / obstacle->top_units;
    obstacle_draw_transformed_part(
        context, obstacle, "frame",
        glms_scale_make(make_vec3(1, glm_lerp(1, overview_scale, flatness), 1)));
    float height_scale =
        glm_lerp(get_wall_height_scale(context, obstacle), overview_scale, flatness);
    obstacle->raised_units *= glm_lerp(1, OVERVIEW_RISE_SCALE, flatness);
    obstacle->top_units = obstacle->raised_units + obstacle->top_units * height_scale;
    obstacle_apply_transform(obstacle,
                             glms_translate_make(make_vec3(0, obstacle->raised_units, 0)));
    obstacle_draw_transformed_part(context, obstacle, "slab",
                                   glms_scale_make(make_vec3(1, height_scale, 1)));

    float age = obstacle_get_event_age(obstacle, MB_EVENT_LATCH);
    draw_style item = obstacle->style;
    item.transform = glms_translate(draw_style_get_matrix(&item), socket);
    item.transform.col[3] =
        glms_vec4(obstacle_get_impact_point(context, obstacle, glms_vec3(item.transform.col[3]),
                                            get_eased_progress(age, latching)),
                  1);
    float size = 1 + 2 * JIGGLE * evaluate_damped_sine(age - latching.to, JIGGLE_TICKS);
    item.offset = glms_translate_y(glms_scale_make(glms_vec3_broadcast(size)), -ITEM_CENTRE_UNITS);
    item_draw_model(context, obstacle->state.latched, &item);
}
