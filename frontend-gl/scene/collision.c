/* The collision view: the boxes, slots and waypoints that the rules use. */
#include "frontend-gl/scene/draw_context.h"

static constexpr float AXIS_UNITS = 120.0F;
static constexpr float ABOVE_GROUND_UNITS = 4.0F;
enum { BOX_CORNERS = 8 };

static void draw_line_segment(draw_context *context, vec3s from, vec3s to, uint32_t srgb,
                              bool on_top) {
    draw_list_add_line(context->list, (draw_line){from, to, to_linear_colour(srgb, 1), on_top});
}

static vec3s get_box_corner(const mb_box *box, int corner) {
    vec3s point = to_float_point(box->centre);
    for (int axis = 0; axis < 3; axis++) {
        float half = (float)box->half[axis] / MB_UNIT;
        point = glms_vec3_muladds(to_float_direction(box->axes[axis]),
                                  corner >> axis & 1 ? half : -half, point);
    }
    return point;
}

void collision_draw_body(draw_context *context, mb_size size, int position, int raised,
                         uint32_t srgb) {
    mb_pose pose = mb_track_pose(&context->scene->spline.track, position);
    mb_box box = mb_box_on(&pose, size);
    vec3s rise = glms_vec3_scale(to_float_direction(pose.up), (float)raised);
    for (int corner = 0; corner < BOX_CORNERS; corner++) {
        for (int axis = 0; axis < 3; axis++) {
            if (!(corner >> axis & 1)) {
                draw_line_segment(context, glms_vec3_add(rise, get_box_corner(&box, corner)),
                                  glms_vec3_add(rise, get_box_corner(&box, corner | 1 << axis)),
                                  srgb, true);
            }
        }
    }
}

void collision_draw_track(draw_context *context) {
    const track_spline *spline = &context->scene->spline;
    const float half_width = MB_STRIP_WIDTH / 2.0F;
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        track_frame frame = spline_get_frame(spline, get_slot_position(slot));
        draw_line_segment(
            context, frame_transform_point(frame, make_vec3(0, ABOVE_GROUND_UNITS, -half_width)),
            frame_transform_point(frame, make_vec3(0, ABOVE_GROUND_UNITS, half_width)),
            PALETTE_PINK, false);
    }
    for (int index = 0; index < MB_WAYPOINTS; index++) {
        const mb_pose *pose = &spline->track.waypoints[index];
        vec3s point = to_float_point(pose->point);
        draw_line_segment(context, point,
                          to_float_point(spline->track.waypoints[(index + 1) % MB_WAYPOINTS].point),
                          PALETTE_WHITE, true);
        draw_line_segment(context, point,
                          glms_vec3_muladds(to_float_direction(pose->along), AXIS_UNITS, point),
                          PALETTE_TOMATO, true);
        draw_line_segment(context, point,
                          glms_vec3_muladds(to_float_direction(pose->up), AXIS_UNITS, point),
                          PALETTE_LEAF, true);
        draw_line_segment(context, point,
                          glms_vec3_muladds(to_float_direction(pose->across), AXIS_UNITS, point),
                          PALETTE_WATER, true);
    }
}

void collision_draw_objects(draw_context *context) {
    const mb_state *state = &context->cursor.history->state;
    collision_draw_body(context, mb_man_size(), state->position, 0, PALETTE_LEAF);
    for (int index = 0; index < context->level->item_count; index++) {
        mb_item item = mb_state_item(context->level, state, index);
        if (item.place == MB_RESTING) {
            collision_draw_body(context, mb_kind_about(item.kind)->size, item.slot * MB_SLOT_UNITS,
                                0, item.solid ? PALETTE_WATER : PALETTE_VIOLET);
        }
    }
    for (int index = 0; index < context->level->obstacle_count; index++) {
        mb_obstacle obstacle = mb_state_obstacle(context->level, state, index);
        if (!obstacle.gone) {
            collision_draw_body(context, mb_kind_about(obstacle.kind)->size,
                                obstacle.slot * MB_SLOT_UNITS, obstacle.height,
                                obstacle.blocking ? PALETTE_TOMATO
                                : obstacle.solid  ? PALETTE_SUN
                                                  : PALETTE_VIOLET);
        }
    }
}
