/* Draws the one-way gate. */
#include "frontend-gl/scene/obstacle_instance.h"

void draw_gate(draw_context *context, obstacle_instance *obstacle) {
    const interval turning = {0, 20};
    float age = obstacle_get_event_age(obstacle, MB_EVENT_TURN);
    float to_turn =
        obstacle->last_event.record.was_reversed ? 1 - get_eased_progress(age, turning) : 0;
    float half_turns = (float)(obstacle->state.kind == MB_ONEWAY_LEFT) + to_turn;
    obstacle_apply_transform(
        obstacle, glms_rotate_y(make_stretch(JIGGLE * evaluate_damped_sine(age, 2 * JIGGLE_TICKS)),
                                half_turns * FULL_TURN / 2));
    obstacle_draw_part(context, obstacle, "frame");
    obstacle_draw_part(context, obstacle, "field");
}
