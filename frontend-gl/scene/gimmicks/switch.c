/* Draws the switch and its timer. */
#include "frontend-gl/scene/obstacle_instance.h"

void draw_switch(draw_context *context, obstacle_instance *obstacle) {
    const interval moving = {0, 5};
    const float travel_units = 34, timer_units = 260, glow = 0.5F;
    bool on = mb_state_switch_left(&context->cursor.history->state) > 0;
    float down =
        on ? get_eased_progress(cursor_get_event_age(context->cursor, MB_EVENT_SWITCH_ON), moving)
           : 1 - get_eased_progress(cursor_get_event_age(context->cursor, MB_EVENT_SWITCH_OFF),
                                    moving);
    obstacle_draw_part(context, obstacle, "base");
    obstacle->style.glow =
        glms_vec3_scale(glms_vec3(to_linear_colour(PALETTE_LAVENDER, 1)), glow * down);
    obstacle_draw_transformed_part(context, obstacle, "button",
                                   glms_translate_make(make_vec3(0, -travel_units * down, 0)));
    ghost_draw_timer(context, obstacle->frame, timer_units);
}
