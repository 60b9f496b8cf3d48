/* Draws a frame: the camera, the strip, the objects and the overlays, in that order. */
#include "frontend-gl/scene/draw_context.h"

/* Shadow radius, as a fraction of the camera's distance. */
static constexpr float SHADOW_RADIUS_RATIO = 0.85F;
static constexpr float MAX_SHADOW_UNITS = 2300.0F;

static bool has_tall_obstacle(const mb_level *level) {
    for (int index = 0; level && index < level->obstacle_count; index++) {
        if (scene_get_kind_descriptor(level->obstacles[index].kind)->needs_headroom) {
            return true;
        }
    }
    return false;
}

static void draw_strip(draw_context *context) {
    const scene *scene_data = context->scene;
    if (scene_data->unroll.progress > 0) {
        draw_unrolled_strip(context);
        return;
    }
    const draw_style ground = {.transform = glms_mat4_identity(), .flags = DRAW_RECEIVES_SHADOW};
    for (int piece = 0; piece < STRIP_PIECES; piece++) {
        draw_list_add_mesh(context->list, &scene_data->strip[piece], &scene_data->strip_material,
                           &ground);
    }
}

/* Updates the camera, draws the strip and the player, and returns the frame's context. */
static draw_context begin_frame(scene *scene_data, const mb_level *level,
                                const scene_history *history, const scene_view *view,
                                draw_list *list) {
    float won_ticks = history->state.won ? view->won_seconds * MB_TICKS_PER_SECOND : 0;
    bool moving = history->previous.tick != history->state.tick && won_ticks <= 0;
    draw_context context = {.scene = scene_data, .view = view, .level = level, .list = list};
    context.fraction = moving ? glm_clamp_zo(view->fraction) : 1;
    context.animation_ticks = (double)(history->state.tick - 1) + context.fraction;
    /* The clamp keeps the age of MB_EVENT_WIN below EXPIRED_AGE, however long the win is
     * displayed. */
    context.cursor =
        (history_cursor){history, context.animation_ticks + fminf(won_ticks, EXPIRED_AGE - 2)};
    context.animation_ticks += view->idle_seconds * MB_TICKS_PER_SECOND;

    scene_data->viewport_size = (vec2s){{(float)view->width, (float)view->height}};

    scene_data->camera = camera_update(
        &scene_data->camera_blend, &scene_data->spline, view,
        (camera_target){context.cursor, ufo_get_player_offset(&context), has_tall_obstacle(level)});
    unroll_update(&scene_data->unroll, &scene_data->spline, view,
                  cursor_get_position(context.cursor, 0), &scene_data->camera);
    scene_data->object_count = 0;
    draw_list_clear(list);
    list->camera = scene_data->camera;
    list->focus = scene_data->camera.target;
    list->shadow_radius = fminf(
        MAX_SHADOW_UNITS, SHADOW_RADIUS_RATIO * glms_vec3_distance(scene_data->camera.eye,
                                                                   scene_data->camera.target));
    list->particle_atlas = &scene_data->textures[TEXTURE_PARTICLES];

    draw_strip(&context);
    draw_player(&context);
    return context;
}

static void finish_frame(draw_context *context) {
    draw_markers(context);
    if (context->view->collision) {
        collision_draw_track(context);
    }
    float levelling =
        camera_is_horizon_fixed(context->view) ? 1 : glm_smooth(context->scene->unroll.progress);
    if (levelling > 0) {
        camera_level_draw_list(context->list, levelling);
    }
}

void scene_draw_level(scene *scene_data, const mb_level *level, const scene_history *history,
                      const scene_view *view, draw_list *list) {
    draw_context context = begin_frame(scene_data, level, history, view, list);
    draw_items(&context);
    draw_obstacles(&context);
    ufo_draw_patrol(&context);
    draw_event_effects(&context);
    if (view->collision) {
        collision_draw_objects(&context);
    }
    finish_frame(&context);
}

void scene_draw_layout(scene *scene_data, const mb_layout *layout, const scene_view *view,
                       draw_list *list) {
    scene_history history;
    scene_history_init_idle(&history, layout->start % MB_SLOTS * MB_SLOT_UNITS);
    draw_context context = begin_frame(scene_data, nullptr, &history, view, list);
    for (int index = 0; index < layout->object_count && index < MB_MAX_OBJECTS; index++) {
        mb_object object = layout->objects[index];
        if (object_is_drawable(object)) {
            object_draw_initial_state(&context, object.kind, object.slot,
                                      (draw_style){.ghost = object.ghost});
            if (object.kind == MB_GOAL && scene_is_layout_goal_covered(layout, object.slot)) {
                goal_draw_token(&context, object.slot);
            }
            if (view->collision) {
                collision_draw_body(&context, mb_kind_about(object.kind)->size,
                                    object.slot * MB_SLOT_UNITS, 0, PALETTE_SUN);
            }
        }
    }
    finish_frame(&context);
}
