#include "frontend-gl/render/frame_setup.h"

#include <float.h>

static constexpr float DEFAULT_SHADOW_RADIUS_UNITS = 1200;
/* Beyond this camera-to-focus distance, the fog range moves outwards and outlines get thinner. */
static constexpr float REFERENCE_DISTANCE_UNITS = 1450;
/* The depth range of the shadow map on each side of the focus, in shadow radii. */
static constexpr float SHADOW_DEPTH_RADII = 1.5F;
/* Shadow lookups are offset this far along the normal, to prevent self-shadowing. */
static constexpr float SHADOW_NORMAL_OFFSET_RADII = 0.008F;
/* Enlarges the bounding sphere of a skinned mesh, because a pose can exceed the rest bounds. */
static constexpr float SKINNED_RADIUS_SCALE = 2;
/* The following widths are fractions of the height of the scene target. */
static constexpr float OUTLINE_WIDTH_RATIO = 1.0F / 380;
static constexpr float GHOST_CELL_SIZE_RATIO = 1.0F / 220;
/* Width of a ghost's border in outline steps, before rounding to whole texels. */
static constexpr float GHOST_BORDER_WIDTH = 1.5F;

vec3s colour_convert_to_srgb(vec3s linear) {
    for (int i = 0; i < 3; i++) {
        float value = glm_clamp_zo(linear.raw[i]);
        linear.raw[i] =
            value < 0.0031308F ? 12.92F * value : 1.055F * powf(value, 1 / 2.4F) - 0.055F;
    }
    return linear;
}

vec4s colour_apply_default(vec4s colour) {
    return glms_vec4_eq(colour, 0) ? glms_vec4_one() : colour;
}

static view_frustum make_frustum(mat4s to_view, mat4s projection) {
    view_frustum result = {.to_view = to_view, .to_clip = glms_mat4_mul(projection, to_view)};
    glms_frustum_planes(result.to_clip, result.planes);
    return result;
}

bool frustum_intersects_sphere(const view_frustum *frustum, vec3s centre, float radius) {
    for (int i = 0; i < FRUSTUM_PLANE_COUNT; i++) {
        /* The negated comparison also culls NaN. */
        if (!(glms_vec4_dot(frustum->planes[i], glms_vec4(centre, 1)) >= -radius)) {
            return false;
        }
    }
    return true;
}

static void copy_matrix_rows(vec4s rows[3], mat4s matrix) {
    mat4s transposed = glms_mat4_transpose(matrix);
    for (int i = 0; i < 3; i++) {
        rows[i] = transposed.col[i];
    }
}

static void compute_shadow_frustum(frame_setup *setup, const draw_list *list) {
    float radius = list->shadow_radius > 0 ? list->shadow_radius : DEFAULT_SHADOW_RADIUS_UNITS;
    float depth = radius * SHADOW_DEPTH_RADII;
    vec3s light_direction = glms_vec3(setup->constants.light_directions[0]);
    /* Aligns the rows of the shadow map with the screen's x axis, along which the track runs. */
    vec3s perpendicular = glms_cross(light_direction, GLMS_XUP);
    vec3s up = glms_vec3_norm2(perpendicular) > FLT_EPSILON ? perpendicular : GLMS_YUP;
    vec3s focus = glms_mat4_mulv3(setup->camera.to_view, list->focus, 1);
    mat4s from_view = glms_look(focus, glms_vec3_negate(light_direction), up);
    mat4s projection = glms_ortho(-radius, radius, -radius, radius, -depth, depth);
    setup->shadow_light = make_frustum(glms_mat4_mul(from_view, setup->camera.to_view), projection);

    vec3s half = glms_vec3_broadcast(0.5F);
    mat4s to_map = glms_mat4_mul(glms_scale(glms_translate_make(half), half), projection);
    copy_matrix_rows(setup->constants.shadow_rows, glms_mat4_mul(to_map, from_view));
    setup->constants.shadow_normal_offset = radius * SHADOW_NORMAL_OFFSET_RADII;
}

static float get_focus_distance(const draw_list *list) {
    return fmaxf(glms_vec3_distance(list->camera.eye, list->focus), REFERENCE_DISTANCE_UNITS);
}

static void set_sky_constants(frame_setup *setup, const draw_list *list) {
    const render_sky *sky = &setup->sky;
    frame_constants *constants = &setup->constants;
    for (int i = 0; i < SKY_LIGHT_COUNT; i++) {
        constants->light_directions[i] = glms_vec4(glms_normalize(sky->lights[i].direction), 0);
        constants->light_colours[i] = glms_vec4(sky->lights[i].colour, 0);
    }
    constants->ambient = sky->ambient;
    constants->reflection_strength = sky->luminance * sky->reflection_ratio * list->brightness;
    constants->outline_colour = colour_convert_to_srgb(sky->outline_colour);
    constants->fog_colour = sky->fog;
    constants->fog_start = sky->fog_start + get_focus_distance(list) - REFERENCE_DISTANCE_UNITS;
    constants->fog_per_unit =
        setup->enabled_effects & EFFECT_FOG ? 1 / (sky->fog_end - sky->fog_start) : 0;
}

/* Returns the index of the light nearest to the focus that intersects the camera frustum and is not
 * yet `selected`, or -1. */
static int find_nearest_light(const frame_setup *setup, const draw_list *list,
                              const bool *selected) {
    int nearest = -1;
    float min_distance = FLT_MAX;
    for (int i = 0; i < list->light_count; i++) {
        const draw_light *light = &list->lights[i];
        float distance = glms_vec3_distance(light->position, list->focus);
        if (!selected[i] && distance < min_distance && light->radius > 0 &&
            frustum_intersects_sphere(&setup->camera, light->position, light->radius)) {
            nearest = i;
            min_distance = distance;
        }
    }
    return nearest;
}

static void select_point_lights(frame_setup *setup, const draw_list *list) {
    bool selected[DRAW_MAX_LIGHTS] = {false};
    for (int rank = 0; rank < MAX_POINT_LIGHTS; rank++) {
        int index = find_nearest_light(setup, list, selected);
        draw_light light = {.radius = 1};
        if (index >= 0) {
            selected[index] = true;
            light = list->lights[index];
        }
        setup->constants.point_positions[rank] =
            glms_vec4(glms_mat4_mulv3(setup->camera.to_view, light.position, 1),
                      1 / (light.radius * light.radius));
        setup->constants.point_colours[rank] =
            glms_vec4(light.colour, fmaxf(light.specular_power, 1));
    }
}

static void set_camera_constants(frame_setup *setup, const draw_list *list, vec2s size,
                                 vec2s screen) {
    frame_constants *constants = &setup->constants;
    constants->tan_half_fov = (vec2s){{1 / setup->projection.m00, 1 / setup->projection.m11}};
    constants->near_distance = DRAW_NEAR_UNITS;
    copy_matrix_rows(constants->world_rows, glms_mat4_inv(setup->camera.to_view));
    /* Steps are whole texels, because the G-buffer is sampled with GL_NEAREST. Diagonal steps are
     * shorter, so that the kernel is approximately circular. */
    float width =
        size.y * OUTLINE_WIDTH_RATIO * REFERENCE_DISTANCE_UNITS / get_focus_distance(list);
    float axial = fmaxf(roundf(width), ceilf(size.y / screen.y));
    float diagonal = roundf(axial * GLM_SQRT1_2f);
    constants->outline_axial_step = glms_vec2_div(glms_vec2_fill(axial), size);
    constants->outline_diagonal_step = glms_vec2_div(glms_vec2_fill(diagonal), size);
    constants->ghost_border_width = (vec2s){{roundf(GHOST_BORDER_WIDTH * axial) / axial,
                                             roundf(GHOST_BORDER_WIDTH * diagonal) / diagonal}};
    constants->ghost_cells_per_pixel = 1 / fmaxf(roundf(size.y * GHOST_CELL_SIZE_RATIO), 1);
}

static visible_draw classify_draw(const frame_setup *setup, const draw_command *command) {
    const draw_style *style = &command->style;
    visible_draw draw = {.command = command,
                         .to_world = draw_style_get_matrix(style),
                         .colour = glms_vec4_mul(colour_apply_default(command->material->colour),
                                                 colour_apply_default(style->tint))};
    vec3s centre = glms_mat4_mulv3(draw.to_world, command->mesh->centre, 1);
    float radius = command->mesh->radius * glms_vec3_max(glms_decompose_scalev(draw.to_world)) *
                   (command->skin ? SKINNED_RADIUS_SCALE : 1);
    draw.distance = glms_vec3_norm(glms_mat4_mulv3(setup->camera.to_view, centre, 1));
    draw.queue = style->ghost > 0    ? QUEUE_GHOST
                 : draw.colour.w < 1 ? QUEUE_TRANSLUCENT
                                     : QUEUE_OPAQUE;
    bool is_visible = draw.colour.w > 0 && radius > 0;
    draw.casts_shadow = is_visible && draw.queue != QUEUE_GHOST &&
                        (style->flags & DRAW_CASTS_SHADOW) &&
                        frustum_intersects_sphere(&setup->shadow_light, centre, radius);
    if (!is_visible || !frustum_intersects_sphere(&setup->camera, centre, radius)) {
        draw.queue = QUEUE_CULLED;
    }
    return draw;
}

static unsigned get_enabled_effects(const render_frame *frame, const render_sky *sky,
                                    unsigned disabled_effects) {
    if (!sky->faces.pixels) {
        disabled_effects |= EFFECT_SKY | EFFECT_RIM | EFFECT_IBL;
    }
    if (frame->view != VIEW_FINAL) {
        disabled_effects |= EFFECT_BLOOM | EFFECT_OUTLINE | EFFECT_TRANSLUCENT | EFFECT_SKY;
    }
    return ~disabled_effects;
}

void frame_setup_compute(frame_setup *setup, const render_frame *frame, unsigned disabled_effects,
                         vec2s size) {
    const draw_list *list = frame->scene;
    setup->sky = list->sky ? *list->sky : sky_make_default();
    setup->enabled_effects = get_enabled_effects(frame, &setup->sky, disabled_effects);
    vec2s screen = {{(float)frame->width, (float)frame->height}};
    setup->projection = draw_camera_get_projection_matrix(&list->camera, screen);
    setup->camera = make_frustum(draw_camera_get_view_matrix(&list->camera), setup->projection);
    setup->constants = (frame_constants){.debug_view = (float)frame->view};
    set_camera_constants(setup, list, size, screen);
    set_sky_constants(setup, list);
    if (disabled_effects & ~frame->disabled_effects & EFFECT_IBL) {
        /* The quality disables image-based light, so add its average to the ambient light. */
        setup->constants.ambient = glms_vec3_muladds(
            setup->sky.fog, setup->constants.reflection_strength, setup->sky.ambient);
    }
    compute_shadow_frustum(setup, list);
    select_point_lights(setup, list);
    setup->draw_count = list->command_count;
    for (int i = 0; i < list->command_count; i++) {
        setup->draws[i] = classify_draw(setup, &list->commands[i]);
    }
}
