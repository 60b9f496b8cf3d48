/* Drawing code that all obstacles share. */
#include "frontend-gl/scene/obstacle_instance.h"

static constexpr float SPECULAR_POWER = 24.0F;
static constexpr float SWELL = 0.5F;

vec3s obstacle_get_impact_point(const draw_context *context, const obstacle_instance *obstacle,
                                vec3s home, float fraction) {
    return fraction < 1 ? glms_vec3_lerp(flight_get_landing_point(
                                             context, obstacle->last_event.record.event.slot),
                                         home, fraction)
                        : home;
}

float obstacle_get_event_age(const obstacle_instance *obstacle, mb_event_type type) {
    return obstacle->last_event.record.event.type == type ? obstacle->last_event.age : EXPIRED_AGE;
}

void obstacle_apply_transform(obstacle_instance *obstacle, mat4s move) {
    obstacle->style.offset = glms_mat4_mul(obstacle->style.offset, move);
}

void obstacle_draw_part(draw_context *context, const obstacle_instance *obstacle,
                        const char *part) {
    draw_model_part(context, obstacle->state.kind, part, &obstacle->style);
}

void obstacle_draw_transformed_part(draw_context *context, const obstacle_instance *obstacle,
                                    const char *part, mat4s move) {
    obstacle_instance moved = *obstacle;
    obstacle_apply_transform(&moved, move);
    obstacle_draw_part(context, &moved, part);
}

bool obstacle_apply_removal(obstacle_instance *obstacle, interval shrinking) {
    float fraction = obstacle->state.gone ? get_progress(obstacle->last_event.age, shrinking) : 0;
    float size = (1 - fraction * fraction) * (1 + SWELL * fraction);
    obstacle_apply_transform(obstacle, make_scale_about(ITEM_CENTRE, glms_vec3_broadcast(size)));
    return fraction < 1;
}

bool obstacle_is_opaque(const obstacle_instance *obstacle) {
    return obstacle->style.ghost < 0.5F && obstacle->style.tint.w == 0;
}

void obstacle_add_light(draw_context *context, const obstacle_instance *obstacle, float height,
                        uint32_t srgb, float strength, float radius) {
    strength *= 1 - obstacle->style.ghost;
    if (strength > 0) {
        vec3s colour = glms_vec3_scale(glms_vec3(to_linear_colour(srgb, 1)), strength);
        draw_list_add_light(
            context->list,
            (draw_light){frame_transform_point(obstacle->frame, make_vec3(0, height, 0)), colour,
                         radius, SPECULAR_POWER});
    }
}

static obstacle_instance make_obstacle_instance(const draw_context *context, mb_obstacle state,
                                                draw_style appearance) {
    track_frame frame = get_object_frame(context->scene, state.kind, state.slot);
    obstacle_instance obstacle = {make_shadowed_style(frame), state, frame,
                                  .last_event = {.age = EXPIRED_AGE}};
    obstacle.top_units = context->scene->models[state.kind]->bounds_max.y;
    obstacle.style.tint = appearance.tint;
    obstacle.style.ghost = appearance.ghost;
    return obstacle;
}

static void draw_obstacle(draw_context *context, obstacle_instance *obstacle) {
    obstacle_draw_function *draw = scene_get_kind_descriptor(obstacle->state.kind)->draw;
    (draw ? draw : draw_breakable)(context, obstacle);
}

void obstacle_draw_initial_state(draw_context *context, mb_kind kind, int slot,
                                 draw_style appearance) {
    mb_obstacle state = {
        .kind = kind, .slot = slot, .lives = mb_kind_about(kind)->lives, .latched = MB_STOP};
    obstacle_instance obstacle = make_obstacle_instance(context, state, appearance);
    draw_obstacle(context, &obstacle);
    obstacle_draw_function *draw_preview = scene_get_kind_descriptor(kind)->draw_preview;
    if (draw_preview) {
        draw_preview(context, &obstacle);
    }
}

/* Makes `obstacle` oscillate after an item has bounced off a slot that it covers. */
static void apply_bounce_recoil(const draw_context *context, obstacle_instance *obstacle) {
    int radius = mb_kind_about(obstacle->state.kind)->cover_radius;
    float age = cursor_get_bounce_age(context->cursor, obstacle->state.slot, radius);
    obstacle_apply_transform(obstacle,
                             make_stretch(scene_get_kind_descriptor(obstacle->state.kind)->is_rigid
                                              ? 0
                                              : -JIGGLE * evaluate_damped_sine(age, JIGGLE_TICKS)));
}

void draw_obstacles(draw_context *context) {
    /* The target of MB_EVENT_CANCEL is an item index, not an obstacle index. */
    const uint32_t with_obstacle = ~(1U << MB_EVENT_CANCEL);
    const scene_history *history = context->cursor.history;
    for (int index = 0; index < context->level->obstacle_count; index++) {
        mb_obstacle state = mb_state_obstacle(context->level, &history->state, index);
        mb_obstacle before = mb_state_obstacle(context->level, &history->previous, index);
        obstacle_instance obstacle = make_obstacle_instance(
            context, state, (draw_style){.ghost = ghost_get_fade(context, state.ghost)});
        obstacle.last_event = cursor_find_event(context->cursor, with_obstacle, MB_NONE, index);
        obstacle.raised_units =
            glm_lerp((float)before.height, (float)state.height, context->fraction);
        apply_bounce_recoil(context, &obstacle);
        draw_obstacle(context, &obstacle);
        const render_model *model = context->scene->models[state.kind];
        if (!state.gone) {
            scene_record_object(
                context->scene, (scene_object){state.kind, .slot = state.slot},
                frame_get_matrix(obstacle.frame), model->bounds_min,
                make_vec3(model->bounds_max.x, obstacle.top_units, model->bounds_max.z));
        }
        if (state.ghost && !state.gone) {
            ghost_draw_timer(context, obstacle.frame, obstacle.top_units);
        }
    }
}
