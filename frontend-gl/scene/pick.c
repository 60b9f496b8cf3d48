/* Projection from the world to the viewport, and picking from the viewport to the world. */
#include "frontend-gl/scene/draw_context.h"

static constexpr float RAY_UNITS = 20000.0F;
static constexpr float MIN_HALF_EXTENT_UNITS = 70.0F; /* a mirror's box is too thin to click on */
static constexpr float ABOVE_GROUND_UNITS = 10.0F;

/* A slot is also picked in the space above it, up to SLOT_PICK_HEIGHT_UNITS. */
static constexpr float SLOT_PICK_HEIGHT_UNITS = 160.0F;

static bool is_occluded(const scene *scene_data, vec3s point) {
    mb_hit hit = {};
    return scene_data->unroll.progress <= 0 &&
           spline_cast_segment(&scene_data->spline, point, scene_data->camera.eye, &hit);
}

static scene_point project_point(const scene *scene_data, track_frame frame, float height) {
    const draw_camera *camera = &scene_data->camera;
    vec3s point = frame_transform_point(frame, make_vec3(0, height, 0));
    vec2s pixel = GLMS_VEC2_ZERO;
    if (!draw_camera_project_point(camera, scene_data->viewport_size, point, &pixel)) {
        return (scene_point){};
    }
    float depth = -glms_mat4_mulv3(draw_camera_get_view_matrix(camera), point, 1).z;
    vec3s clear = frame_transform_point(frame, make_vec3(0, fmaxf(height, ABOVE_GROUND_UNITS), 0));
    return (scene_point){.x = pixel.x,
                         .y = pixel.y,
                         .scale = scene_data->viewport_size.y /
                                  (2 * depth * tanf(camera->field_of_view / 2)),
                         .in_front = true,
                         .hidden = is_occluded(scene_data, clear)};
}

scene_point scene_project_position(const scene *scene_data, float position, float height) {
    return project_point(scene_data, scene_get_track_frame(scene_data, position), height);
}

scene_point scene_project_player(const scene *scene_data, float height) {
    return project_point(scene_data, scene_data->player_frame, height);
}

void scene_record_object(scene *scene_data, scene_object object, mat4s to_world, vec3s min,
                         vec3s max) {
    enum { BOX_CORNERS = 8 };
    vec2s size = scene_data->viewport_size;
    mat4s to_clip =
        glms_mat4_mul(glms_mat4_mul(draw_camera_get_projection_matrix(&scene_data->camera, size),
                                    draw_camera_get_view_matrix(&scene_data->camera)),
                      to_world);
    object.min = (vec2s){{INFINITY, INFINITY}};
    object.max = (vec2s){{-INFINITY, -INFINITY}};
    for (int corner = 0; corner < BOX_CORNERS; corner++) {
        vec4s clip =
            glms_mat4_mulv(to_clip, (vec4s){{corner & 1 ? max.x : min.x, corner & 2 ? max.y : min.y,
                                             corner & 4 ? max.z : min.z, 1}});
        if (clip.w > DRAW_NEAR_UNITS) {
            vec2s pixel = {
                {(1 + clip.x / clip.w) * size.x / 2, (1 - clip.y / clip.w) * size.y / 2}};
            object.min = glms_vec2_minv(object.min, pixel);
            object.max = glms_vec2_maxv(object.max, pixel);
        }
    }
    if (object.max.x < 0 || object.max.y < 0 || object.min.x > size.x || object.min.y > size.y) {
        return;
    }
    vec3s centre = glms_vec3_center(min, max);
    if (!is_occluded(scene_data, glms_mat4_mulv3(to_world, centre, 1)) ||
        !is_occluded(scene_data,
                     glms_mat4_mulv3(to_world, make_vec3(centre.x, max.y, centre.z), 1))) {
        scene_data->objects[scene_data->object_count++] = object;
    }
}

void scene_record_model(scene *scene_data, scene_object object, int model,
                        const draw_style *style) {
    scene_record_object(scene_data, object, draw_style_get_matrix(style),
                        scene_data->models[model]->bounds_min,
                        scene_data->models[model]->bounds_max);
}

float scene_get_unroll_progress(const scene *scene_data) {
    return scene_data->unroll.progress;
}

int scene_get_visible_objects(const scene *scene_data, const scene_object **objects) {
    *objects = scene_data->objects;
    return scene_data->object_count;
}

/* Returns the object whose rectangle contains `pixel` and whose centre is nearest to `pixel`, or
 * nullptr. Each rectangle is first enlarged to a half size of at least `radius`. */
static const scene_object *find_object_at(const scene *scene_data, vec2s pixel, float radius) {
    const scene_object *nearest = nullptr;
    float min_distance = INFINITY;
    for (int index = 0; index < scene_data->object_count; index++) {
        const scene_object *object = &scene_data->objects[index];
        vec2s half = glms_vec2_scale(glms_vec2_sub(object->max, object->min), 0.5F);
        vec2s offset = glms_vec2_sub(pixel, glms_vec2_add(object->min, half));
        /* An object takes priority over the player. */
        float distance = object->kind == MB_NO_KIND ? FLT_MAX : glms_vec2_norm(offset);
        if (fabsf(offset.x) <= fmaxf(half.x, radius) && fabsf(offset.y) <= fmaxf(half.y, radius) &&
            distance < min_distance) {
            nearest = object;
            min_distance = distance;
        }
    }
    return nearest;
}

/* Returns the visible slot that is nearest to `pixel`, within `radius` plus one slot's width. */
static int find_nearest_slot(const scene *scene_data, vec2s pixel, float radius) {
    int nearest = MB_NONE;
    float min_distance = INFINITY;
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        for (int step = 0; step < 2; step++) {
            scene_point point = scene_project_position(scene_data, get_slot_position(slot),
                                                       (float)step * SLOT_PICK_HEIGHT_UNITS);
            float distance = hypotf(point.x - pixel.x, point.y - pixel.y);
            if (point.in_front && !point.hidden && distance < min_distance &&
                distance < radius + point.scale * MB_SLOT_UNITS) {
                nearest = slot;
                min_distance = distance;
            }
        }
    }
    return nearest;
}

scene_target scene_pick_target(const scene *scene_data, float x, float y, float radius) {
    vec2s pixel = {{x, y}};
    bool is_rolled = scene_data->unroll.progress <= 0;
    /* In the overview no object is distant, and enlarging one would cover the adjacent slots. */
    const scene_object *object = find_object_at(scene_data, pixel, is_rolled ? radius : 0);
    if (object) {
        return (scene_target){object->slot, object->is_saucer};
    }
    int slot = is_rolled ? scene_pick_object(scene_data, &(mb_layout){}, x, y).strip_slot : MB_NONE;
    bool has_frame = scene_data->viewport_size.x > 0;
    return (scene_target){
        .slot = slot == MB_NONE && has_frame ? find_nearest_slot(scene_data, pixel, radius) : slot};
}

/* Returns the distance along the camera ray `direction` to the bounding box of `object` as drawn,
 * or RAY_UNITS on a miss. */
static float intersect_object_bounds(const scene *scene_data, mb_object object, vec3s direction) {
    const render_model *model = scene_data->models[object.kind];
    mat4s to_local =
        glms_mat4_inv(frame_get_matrix(get_object_frame(scene_data, object.kind, object.slot)));
    vec3s from = glms_mat4_mulv3(to_local, scene_data->camera.eye, 1);
    direction = glms_mat4_mulv3(to_local, direction, 0);
    vec3s half = glms_vec3_maxv(
        glms_vec3_maxv(glms_vec3_abs(model->bounds_min), glms_vec3_abs(model->bounds_max)),
        glms_vec3_broadcast(MIN_HALF_EXTENT_UNITS));
    if (mb_kind_about(object.kind)->is_item) {
        half = glms_vec3_scale(half, get_readability_scale(scene_data));
        half.y += ITEM_HOVER_UNITS;
    }
    vec3s low = make_vec3(-half.x, 0, -half.z);

    float entry_distance = 0;
    float exit_distance = RAY_UNITS;
    for (int axis = 0; axis < 3; axis++) {
        float step = copysignf(fmaxf(fabsf(direction.raw[axis]), FLT_EPSILON), direction.raw[axis]);
        float first = (low.raw[axis] - from.raw[axis]) / step;
        float second = (half.raw[axis] - from.raw[axis]) / step;
        entry_distance = fmaxf(entry_distance, fminf(first, second));
        exit_distance = fminf(exit_distance, fmaxf(first, second));
    }
    return entry_distance <= exit_distance ? entry_distance : RAY_UNITS;
}

scene_pick_result scene_pick_object(const scene *scene_data, const mb_layout *layout, float x,
                                    float y) {
    scene_pick_result picked = {MB_NONE, MB_NONE, MB_NONE};
    if (scene_data->viewport_size.x <= 0) {
        return picked;
    }
    vec3s eye = scene_data->camera.eye;
    vec3s direction =
        draw_camera_get_ray(&scene_data->camera, scene_data->viewport_size, (vec2s){{x, y}});
    float nearest = RAY_UNITS;
    mb_hit hit = {};
    if (spline_cast_segment(&scene_data->spline, eye, glms_vec3_muladds(direction, RAY_UNITS, eye),
                            &hit)) {
        nearest = glms_vec3_distance(eye, to_float_point(hit.point));
        picked.slot = picked.strip_slot = mb_slot_at(hit.position);
    }
    for (int index = 0; index < layout->object_count && index < MB_MAX_OBJECTS; index++) {
        mb_object object = layout->objects[index];
        float distance = object_is_drawable(object)
                             ? intersect_object_bounds(scene_data, object, direction)
                             : RAY_UNITS;
        if (distance < nearest) {
            nearest = distance;
            picked.object = index;
            picked.slot = object.slot;
        }
    }
    return picked;
}
