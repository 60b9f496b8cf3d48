/* Transforms and drawing helpers that depend on the camera. */
#include "frontend-gl/scene/draw_context.h"

static constexpr float GAMMA = 2.2F;
/* Offsets towards the camera's edge of the strip. The edge occludes the base of an object on the
 * underside, and models are narrower than their collision boxes, so models can be shifted. */
/* Items are also shifted on the upper side, where the player would occlude them. */
static constexpr float ITEM_UNITS = 195.0F;
static constexpr float OBSTACLE_BENEATH_UNITS = 110.0F;
static constexpr float BEHIND_PLAYER_UNITS = -185.0F;
static constexpr interval HANGING = {0.1F,
                                     -0.6F}; /* cosine between the frame's and the camera's up */
/* The cosine between the frame's `across` and the direction to the camera. */
static constexpr interval EDGE_ON = {-0.2F, 0.2F};
static constexpr int NEAR_UNITS = 3200;
static constexpr interval FAR_AWAY = {2100, 5000}; /* camera distance range, in units */
static constexpr float FAR_SCALE = 1.55F;
static constexpr float SIGN_LAYER = 0.1F; /* gap from symbol to disc, relative to `size` */

track_frame scene_get_track_frame(const scene *scene_data, float position) {
    return unroll_get_frame(&scene_data->unroll, &scene_data->spline, position);
}

vec4s to_linear_colour(uint32_t srgb, float alpha) {
    vec4s colour = {{0, 0, 0, alpha}};
    for (int channel = 0; channel < 3; channel++) {
        colour.raw[channel] = powf((float)(uint8_t)(srgb >> (16 - 8 * channel)) / UINT8_MAX, GAMMA);
    }
    return colour;
}

draw_style make_shadowed_style(track_frame frame) {
    return (draw_style){.transform = frame_get_matrix(frame),
                        .offset = glms_mat4_identity(),
                        .flags = DRAW_CASTS_SHADOW | DRAW_RECEIVES_SHADOW};
}

mat4s make_rotation_about(vec3s pivot, vec3s axis, float angle) {
    return glms_rotate_at(glms_mat4_identity(), pivot, angle, axis);
}

mat4s make_scale_about(vec3s pivot, vec3s factors) {
    return glms_translate(glms_scale(glms_translate_make(pivot), factors), glms_vec3_negate(pivot));
}

mat4s make_stretch(float amount) {
    float width = 1 / sqrtf(1 + amount);
    return glms_scale_make(make_vec3(width, 1 + amount, width));
}

float get_camera_side(const scene *scene_data, track_frame frame) {
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(scene_data->camera.eye, frame.point));
    float cosine = glms_vec3_dot(to_eye, glms_vec3_normalize(frame.across));
    return 2 * get_eased_progress(cosine, EDGE_ON) - 1;
}

mat4s make_camera_facing_rotation(const scene *scene_data, track_frame frame) {
    return glms_rotate_make((1 - get_camera_side(scene_data, frame)) * FULL_TURN / 4, GLMS_YUP);
}

track_frame get_object_frame(const scene *scene_data, mb_kind kind, int slot) {
    track_frame frame = scene_get_track_frame(scene_data, get_slot_position(slot));
    float hanging = get_eased_progress(glms_vec3_dot(frame.up, scene_data->camera.up), HANGING);
    float units = mb_kind_about(kind)->is_item ? ITEM_UNITS
                  : scene_get_kind_descriptor(kind)->is_behind_player
                      ? glm_lerp(BEHIND_PLAYER_UNITS, ITEM_UNITS, hanging)
                      : hanging * OBSTACLE_BENEATH_UNITS;
    return frame_translate_origin(frame,
                                  make_vec3(0, 0, units * get_camera_side(scene_data, frame)));
}

bool is_near_camera(const draw_context *context, vec3s point) {
    return context->scene->unroll.progress >= 1 ||
           glms_vec3_distance(point, context->scene->camera.eye) < NEAR_UNITS;
}

float get_readability_scale(const scene *scene_data) {
    float units = glms_vec3_distance(scene_data->camera.eye, scene_data->camera.target);
    return glm_lerp(glm_lerp(1, FAR_SCALE, get_progress(units, FAR_AWAY)),
                    scene_data->unroll.object_scale, scene_data->unroll.flatness);
}

void draw_model_part(draw_context *context, int model, const char *part, const draw_style *style) {
    const render_model *whole = context->scene->models[model];
    draw_list_add_part(context->list, whole, model_find_part(whole, part), style);
}

float get_screen_angle(const draw_context *context, track_frame frame) {
    vec3s up = glms_mat4_mulv3(draw_camera_get_view_matrix(&context->scene->camera), frame.up, 0);
    return atan2f(-up.x, up.y) * (1 - context->scene->unroll.flatness);
}

mat4s make_billboard(const draw_context *context, vec3s centre) {
    mat4s to_world = glms_mat4_inv(draw_camera_get_view_matrix(&context->scene->camera));
    to_world.col[3] = glms_vec4(centre, 1);
    /* Layers that are offset along Z stay concentric away from the viewport's centre. */
    vec3s to_eye = glms_vec3_sub(context->scene->camera.eye, centre);
    float depth = glms_vec3_dot(to_eye, glms_vec3(to_world.col[2]));
    if (depth > DRAW_NEAR_UNITS) {
        to_world.col[2] = glms_vec4(glms_vec3_divs(to_eye, depth), 0);
    }
    return to_world;
}

void draw_glyph(draw_context *context, glyph symbol, vec3s centre, float size, vec3s shift,
                float angle, uint32_t srgb) {
    static const render_material FLAT = {.shader = SHADER_UNLIT};

    draw_style style = {.transform = glms_scale_uni(make_billboard(context, centre), size),
                        .offset = glms_rotate_z(glms_translate_make(shift), angle),
                        .tint = to_linear_colour(srgb, 1)};
    draw_list_add_mesh(context->list, &context->scene->glyphs[symbol], &FLAT, &style);
}

void draw_badge(draw_context *context, glyph symbol, uint32_t srgb, vec3s centre, float size,
                float angle) {
    draw_glyph(context, GLYPH_DISC, centre, size, GLMS_VEC3_ZERO, 0, srgb);
    draw_glyph(context, symbol, centre, size, make_vec3(0, 0, SIGN_LAYER), angle, PALETTE_WHITE);
}
