/* Draws the mirror. */
#include "frontend-gl/scene/obstacle_instance.h"

void draw_mirror(draw_context *context, obstacle_instance *obstacle) {
    const interval dimming = {0, 20};
    const float swing = 17 * DEGREES, gleam = 0.6F;
    float age = obstacle_get_event_age(obstacle, MB_EVENT_MIRROR);
    obstacle_apply_transform(
        obstacle, glms_rotate_y(make_stretch(JIGGLE * evaluate_damped_sine(age, JIGGLE_TICKS)),
                                swing * evaluate_damped_sine(age, 2 * JIGGLE_TICKS)));
    obstacle_draw_part(context, obstacle, "frame");
    obstacle->style.glow =
        glms_vec3_broadcast(context->view->comfort ? 0 : gleam * (1 - get_progress(age, dimming)));
    obstacle_draw_part(context, obstacle, "glass");
}
