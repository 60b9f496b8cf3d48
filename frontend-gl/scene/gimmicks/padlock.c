/* Draws the padlock, and the key that opens it. */
#include "frontend-gl/scene/obstacle_instance.h"

static void draw_key(draw_context *context, const obstacle_instance *obstacle, float age) {
    const interval inserting = {0, 8}, turning = {8, 18}, shrinking = {24, 32};
    const float keyhole_height = 98, keyhole_depth = 150;
    track_frame frame = obstacle->frame;
    vec3s keyhole =
        make_vec3(0, keyhole_height, keyhole_depth * get_camera_side(context->scene, frame));
    frame.point =
        obstacle_get_impact_point(context, obstacle, frame_transform_point(frame, keyhole),
                                  get_eased_progress(age, inserting));
    draw_style style = item_make_style(context, MB_KEY, frame);
    style.offset = glms_rotate_z(style.offset, -get_eased_progress(age, turning) * FULL_TURN / 2);
    style.offset = glms_scale_uni(style.offset, 1 - get_progress(age, shrinking));
    style.offset = glms_translate_y(style.offset, -ITEM_CENTRE_UNITS);
    if (age < shrinking.to) {
        item_draw_model(context, MB_KEY, &style);
    }
}

void draw_padlock(draw_context *context, obstacle_instance *obstacle) {
    const interval springing = {11, 16}, swinging = {16, 30}, shrinking = {34, 46};
    const vec3s hinge = {{-85, 0, 0}};
    const float spring_units = 50, swing = 150 * DEGREES;
    float age = obstacle->state.gone ? obstacle->last_event.age : 0;
    if (!obstacle_apply_removal(obstacle, shrinking)) {
        return;
    }
    if (obstacle->state.gone) {
        draw_key(context, obstacle, age);
    }
    obstacle_apply_transform(
        obstacle, make_stretch(JIGGLE * evaluate_damped_sine(age - springing.from, JIGGLE_TICKS)));
    obstacle_draw_part(context, obstacle, "body");
    mat4s swung = make_rotation_about(hinge, GLMS_YUP, swing * get_eased_progress(age, swinging));
    obstacle_draw_transformed_part(
        context, obstacle, "shackle",
        glms_translate_y(swung, spring_units * get_eased_progress(age, springing)));
}
