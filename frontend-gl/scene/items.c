/* Draws resting and held items. */
#include "frontend-gl/scene/particles.h"

static constexpr float BOB_UNITS = 7.0F;
static constexpr double BOB_TICKS = 110.0;
static constexpr float SWAY = 14 * DEGREES;
static constexpr double SWAY_TICKS = 190.0;
static constexpr float ITEM_TOP_UNITS = 165.0F;
static constexpr float SQUASH = 0.35F;
static constexpr float SQUASH_TICKS = 22.0F;

/* Animation intervals, in ticks since the corresponding event. */
static constexpr interval GRIPPING = {2, 13};
static constexpr interval DROPPING = {0, 9};
static constexpr interval CATCHING = {0, 14};
static constexpr interval MIRRORING = {0, 18};
static constexpr interval RETURNING = {0, 14};

static constexpr float CATCH_UNITS = 70.0F;
static constexpr float MIN_SCALE = 0.05F; /* lower limit that keeps transforms invertible */
static constexpr float PROXIMITY_SCALE = 0.7F;
static constexpr interval PROXIMITY_UNITS = {50, 150}; /* distance from the player */
static constexpr float PROXIMITY_LAG_TICKS = 2.0F;

/* A directional item is never rotated; its model is the same from both sides. */
static mat4s make_item_rotation(const draw_context *context, mb_kind kind, track_frame frame) {
    return scene_get_kind_descriptor(kind)->is_directional
               ? glms_mat4_identity()
               : make_camera_facing_rotation(context->scene, frame);
}

track_frame item_get_resting_frame(const draw_context *context, int slot) {
    float bob =
        BOB_UNITS * get_sine_wave(context->animation_ticks + slot * BOB_TICKS / 7, BOB_TICKS);
    return frame_translate_origin(get_object_frame(context->scene, MB_WATER, slot),
                                  make_vec3(0, ITEM_HOVER_UNITS + bob, 0));
}

draw_style item_make_style(const draw_context *context, mb_kind kind, track_frame frame) {
    draw_style style = make_shadowed_style(frame);
    style.offset = glms_scale_uni(make_item_rotation(context, kind, frame),
                                  get_readability_scale(context->scene));
    return style;
}

/* Items are drawn in front of the player, so an item on `slot` shrinks when the player is near. */
static float get_proximity_scale(const draw_context *context, int slot) {
    float units = get_track_offset(cursor_smooth_position(context->cursor, PROXIMITY_LAG_TICKS),
                                   get_slot_position(slot));
    return glm_lerp(PROXIMITY_SCALE, 1, get_eased_progress(fabsf(units), PROXIMITY_UNITS));
}

draw_style item_make_resting_style(const draw_context *context, mb_kind kind, int slot) {
    draw_style style = item_make_style(context, kind, item_get_resting_frame(context, slot));
    style.offset = glms_rotate_y(
        style.offset,
        SWAY * get_sine_wave(context->animation_ticks + slot * SWAY_TICKS / 5, SWAY_TICKS));
    return style;
}

void item_draw_model(draw_context *context, mb_kind kind, const draw_style *style) {
    draw_list_add_model(context->list, context->scene->models[kind], nullptr, style);
}

static draw_style make_held_style(const draw_context *context, int index, mb_item item) {
    aged_event lift = cursor_find_event(context->cursor, 1U << MB_EVENT_LIFT, index, MB_NONE);
    aged_event keep = cursor_find_event(context->cursor, 1U << MB_EVENT_KEEP, index, MB_NONE);
    int slot = lift.record.event.slot;
    float gripped = get_eased_progress(lift.age, GRIPPING);
    track_frame frame = context->scene->player_frame;
    frame.point = glms_vec3_lerp(item_get_resting_frame(context, slot).point,
                                 context->hand_position, gripped);
    frame = frame_translate_origin(
        frame, make_vec3(0, CATCH_UNITS * evaluate_parabola(keep.age, CATCHING), 0));
    draw_style style = item_make_style(context, item.kind, frame);
    style.offset =
        glms_scale_uni(style.offset, glm_lerp(get_proximity_scale(context, slot), 1, gripped));
    return style;
}

static draw_style make_landing_style(const draw_context *context, int index, mb_item item) {
    aged_event drop = cursor_find_event(context->cursor, 1U << MB_EVENT_DROP, index, MB_NONE);
    aged_event rest = cursor_find_event(context->cursor, 1U << MB_EVENT_REST, index, MB_NONE);
    aged_event left = cursor_find_event(context->cursor, 1U << MB_EVENT_SWITCH_OFF, index, MB_NONE);
    draw_style style = item_make_resting_style(context, item.kind, item.slot);
    float fallen = powf(get_progress(drop.age, DROPPING), 2);
    vec3s from =
        frame_transform_point(scene_get_track_frame(context->scene, (float)drop.record.position),
                              make_vec3(0, (float)mb_man_size().high, 0));
    style.transform.col[3] = glms_vec4_lerp(glms_vec4(from, 1), style.transform.col[3], fallen);
    float squash =
        evaluate_damped_sine(fminf(rest.age, drop.age - DROPPING.to), SQUASH_TICKS) +
        evaluate_damped_sine(cursor_get_bounce_age(context->cursor, item.slot, 0), SQUASH_TICKS);
    style.offset = glms_mat4_mul(make_stretch(-SQUASH * squash), style.offset);
    float size = glm_lerp(1, get_proximity_scale(context, item.slot),
                          get_eased_progress(fminf(rest.age, drop.age), DROPPING));
    style.offset = glms_scale_uni(style.offset,
                                  size * fmaxf(get_eased_progress(left.age, RETURNING), MIN_SCALE));
    return style;
}

/* After a mirror event, scales a solid item's width to 0 and back. Returns the kind to draw, which
 * is the previous kind during the first half. */
static mb_kind apply_mirror_effect(draw_context *context, mb_item item, draw_style *style,
                                   int index) {
    static const emitter_desc GLINTS = {.cell = CELL_SPARKLE,
                                        .srgb = PALETTE_ICE,
                                        .count = 6,
                                        .lifetime = 24,
                                        .radius = 60,
                                        .speed = 9,
                                        .size = {80, 20},
                                        .spin = 0.1F};
    float age = cursor_get_event_age(context->cursor, MB_EVENT_MIRROR);
    if (!item.solid || age >= GLINTS.lifetime) {
        return item.kind;
    }
    float width = cosf(get_eased_progress(age, MIRRORING) * FULL_TURN / 2);
    track_frame frame = context->scene->player_frame;
    frame.point = glms_mat4_mulv3(style->transform, ITEM_CENTRE, 1);
    particles_draw_burst(context, &GLINTS, frame, age, (uint32_t)index);
    style->offset = glms_mat4_mul(glms_scale_make(make_vec3(fmaxf(fabsf(width), MIN_SCALE), 1, 1)),
                                  style->offset);
    return width > 0 ? mb_kind_opposite(item.kind) : item.kind;
}

static void draw_item(draw_context *context, int index, mb_item item) {
    draw_style style = item.place == MB_RESTING ? make_landing_style(context, index, item)
                       : item.place == MB_HELD  ? make_held_style(context, index, item)
                                                : flight_make_item_style(context, index, &item);
    style.ghost = ghost_get_fade(context, item.ghost);
    item_draw_model(context, apply_mirror_effect(context, item, &style, index), &style);
    scene_record_model(context->scene, (scene_object){item.kind, .slot = item.slot}, item.kind,
                       &style);
    if (item.ghost && (item.place == MB_RESTING || item.place == MB_HELD)) {
        track_frame frame = context->scene->player_frame;
        frame.point = glms_vec3(style.transform.col[3]);
        frame.up = glms_vec3(style.transform.col[1]);
        ghost_draw_timer(context, frame, ITEM_TOP_UNITS);
    }
}

void draw_items(draw_context *context) {
    for (int index = 0; index < context->level->item_count; index++) {
        mb_item item = mb_state_item(context->level, &context->cursor.history->state, index);
        if (item.place != MB_GONE) {
            draw_item(context, index, item);
        }
    }
}
