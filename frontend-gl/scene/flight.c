/* Flying items: throws and bounces around the edge, and hops along the track. */
#include "frontend-gl/scene/draw_context.h"

/* Offsets of the arc's Bezier control points: beyond the edge, away from each face, and along the
 * track, without which the arc would project to a straight line. */
static constexpr float OUT_UNITS = 620.0F;
static constexpr float UP_UNITS = 300.0F;
static constexpr float DOWN_UNITS = 190.0F;
static constexpr float BOW_UNITS = 260.0F;
static constexpr float HOP_UNITS = 210.0F;
static constexpr float IMPACT_UNITS = 170.0F; /* height of an impact on an obstacle */
static constexpr float IMPACT_LEAN = 0.4F;    /* offset towards the obstacle's slot */
static constexpr interval WIND_UP = {2, 7};   /* tick interval in which the item is released */
/* Interval of the rotation, as fractions of the flight. */
static constexpr interval TURNING = {0.33F, 0.67F};
static constexpr float TRAIL_SPACING = 0.028F;
static constexpr float TRAIL_UNITS = 44.0F;
enum { TRAIL_DOTS = 12 };

vec3s flight_get_landing_point(const draw_context *context, int slot) {
    const mb_state *state = &context->cursor.history->state;
    for (int index = 0; index < context->level->obstacle_count; index++) {
        mb_obstacle obstacle = mb_state_obstacle(context->level, state, index);
        if ((context->level->covering[slot] >> index & 1U) && obstacle.solid) {
            float position = get_slot_position(slot);
            position += IMPACT_LEAN * get_track_offset(position, get_slot_position(obstacle.slot));
            track_frame frame = scene_get_track_frame(context->scene, position);
            float edge = get_camera_side(context->scene, frame) * MB_STRIP_WIDTH / 2;
            return frame_transform_point(frame, make_vec3(0, IMPACT_UNITS, edge));
        }
    }
    return frame_transform_point(item_get_resting_frame(context, slot), ITEM_CENTRE);
}

static vec3s get_held_point(const draw_context *context) {
    return glms_vec3_muladds(context->scene->player_frame.up, ITEM_CENTRE_UNITS,
                             context->hand_position);
}

static vec3s get_overhead_point(const draw_context *context) {
    return frame_transform_point(context->scene->player_frame,
                                 make_vec3(0, (float)mb_man_size().high + ITEM_CENTRE_UNITS, 0));
}

static vec3s get_control_point(track_frame frame, vec3s end, float along, float up) {
    float across = glms_vec3_dot(glms_vec3_sub(end, frame.point), frame.across);
    frame.point = end;
    return frame_transform_point(frame, make_vec3(along, up, OUT_UNITS - across));
}

vec3s flight_get_arc_point(const draw_context *context, int thrower_slot, bool outward,
                           float fraction) {
    track_frame frame = scene_get_track_frame(context->scene, get_slot_position(thrower_slot));
    vec3s above =
        outward ? get_overhead_point(context) : flight_get_landing_point(context, thrower_slot);
    vec3s below = flight_get_landing_point(context, mb_slot_beneath(thrower_slot));
    float bow = outward ? BOW_UNITS : -BOW_UNITS;
    vec3s upper = get_control_point(frame, above, bow, UP_UNITS);
    vec3s lower = get_control_point(frame, below, bow, -DOWN_UNITS);
    vec3s point = GLMS_VEC3_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        point.raw[axis] = glm_bezier(outward ? fraction : 1 - fraction, above.raw[axis],
                                     upper.raw[axis], lower.raw[axis], below.raw[axis]);
    }
    return point;
}

static track_frame get_hop_frame(const draw_context *context, mb_item item, bool from_hands,
                                 float fraction) {
    float from = get_slot_position(item.from_slot), to = get_slot_position(item.slot);
    vec3s start = from_hands ? get_overhead_point(context)
                             : flight_get_landing_point(context, item.from_slot);
    vec3s end = frame_transform_point(item_get_resting_frame(context, item.slot), ITEM_CENTRE);
    vec3s off_track = glms_vec3_lerp(
        glms_vec3_sub(start, scene_get_track_frame(context->scene, from).point),
        glms_vec3_sub(end, scene_get_track_frame(context->scene, to).point), fraction);
    track_frame frame =
        scene_get_track_frame(context->scene, from + get_track_offset(from, to) * fraction);
    frame.point = glms_vec3_add(frame.point, off_track);
    return frame_translate_origin(
        frame, make_vec3(0, HOP_UNITS * evaluate_parabola(fraction, (interval){0, 1}), 0));
}

/* Returns a frame at the item's centre, with the axes of the nearer face of the strip. */
static track_frame get_flight_frame(const draw_context *context, int index, mb_item item,
                                    float fraction) {
    if (item.place == MB_HOPPING) {
        aged_event repel = cursor_find_event(context->cursor, 1U << MB_EVENT_REPEL, index, MB_NONE);
        return get_hop_frame(context, item, repel.record.was_held, fraction);
    }
    bool outward = item.place == MB_THROWN;
    track_frame frame = scene_get_track_frame(
        context->scene, get_slot_position(fraction < 0.5F ? item.from_slot : item.slot));
    frame.point =
        flight_get_arc_point(context, outward ? item.from_slot : item.slot, outward, fraction);
    return frame;
}

static void draw_trail(draw_context *context, int index, mb_item item, float fraction) {
    for (int dot = 2; dot <= TRAIL_DOTS && fraction > (float)dot * TRAIL_SPACING; dot++) {
        float strength = 1 - (float)dot / (TRAIL_DOTS + 1);
        track_frame frame =
            get_flight_frame(context, index, item, fraction - (float)dot * TRAIL_SPACING);
        draw_list_add_particle(
            context->list,
            (draw_particle){.position = frame.point,
                            .size = TRAIL_UNITS * strength,
                            .cell = CELL_DISC,
                            .colour = to_linear_colour(
                                item.place == MB_THROWN ? PALETTE_SUN : PALETTE_TOMATO, strength)});
    }
}

/* A hop rotates the item about Z. A throw rotates it about X, so that the model is swapped while it
 * is edge-on. */
static mat4s make_flight_rotation(mb_item item, float fraction) {
    if (item.place == MB_HOPPING) {
        float direction =
            get_track_offset(get_slot_position(item.from_slot), get_slot_position(item.slot));
        return glms_rotate_make(-copysignf(FULL_TURN, direction) * glm_smooth(fraction), GLMS_ZUP);
    }
    float half_turns = get_eased_progress(fraction, TURNING) - (fraction < 0.5F ? 0.0F : 1.0F);
    return glms_rotate_make(half_turns * (item.place == MB_THROWN ? FULL_TURN : -FULL_TURN) / 2,
                            GLMS_XUP);
}

draw_style flight_make_item_style(draw_context *context, int index, mb_item *item) {
    float age = (float)(MB_FLIGHT_TICKS - item->flight_left) + context->fraction;
    float fraction =
        get_progress(age, (interval){item->place == MB_THROWN ? WIND_UP.from : 1, MB_FLIGHT_TICKS});
    track_frame frame = get_flight_frame(context, index, *item, fraction);
    if (item->place == MB_THROWN) {
        frame.point =
            glms_vec3_lerp(get_held_point(context), frame.point, get_eased_progress(age, WIND_UP));
    }
    /* The rules flip the item on a whole tick; the model flips when `fraction` is exactly 0.5. */
    if (item->place != MB_HOPPING &&
        (fraction < 0.5F) != (item->flight_left > MB_FLIGHT_TICKS / 2)) {
        item->kind = mb_kind_opposite(item->kind);
    }
    draw_trail(context, index, *item, fraction);
    draw_style style = item_make_style(context, item->kind, frame);
    style.transform =
        glms_translate(glms_mat4_mul(style.transform, make_flight_rotation(*item, fraction)),
                       glms_vec3_negate(ITEM_CENTRE));
    return style;
}
