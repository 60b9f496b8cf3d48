/* Draws an obstacle that shrinks away when it is cleared, such as the box. */
#include "frontend-gl/scene/obstacle_instance.h"

void draw_breakable(draw_context *context, obstacle_instance *obstacle) {
    const interval bursting = {1, 8};
    if (obstacle_apply_removal(obstacle, bursting)) {
        obstacle_draw_part(context, obstacle, "body");
    }
}
