/* The data that the passes derive from a draw list, computed once for each frame without GL. */
#ifndef RENDER_FRAME_SETUP_H
#define RENDER_FRAME_SETUP_H

#include "frontend-gl/draw/frame.h"

enum { MAX_POINT_LIGHTS = 4, FRUSTUM_PLANE_COUNT = 6 };

/* Must match the std140 layout in shaders/constants.glsl. Vectors are in view space. */
typedef struct frame_constants {
    vec4s light_directions[SKY_LIGHT_COUNT], light_colours[SKY_LIGHT_COUNT];
    vec3s ambient;
    float reflection_strength;
    vec3s fog_colour;
    float fog_start;
    vec3s outline_colour; /* outline colour in sRGB, unlike the other colours */
    float fog_per_unit;
    vec4s shadow_rows[3], world_rows[3];
    vec4s point_positions[MAX_POINT_LIGHTS], point_colours[MAX_POINT_LIGHTS];
    vec2s tan_half_fov;
    float shadow_normal_offset, near_distance;
    vec2s outline_axial_step, outline_diagonal_step;
    float ghost_cells_per_pixel, debug_view;
    vec2s ghost_border_width; /* ghost border width in axial (x) and diagonal (y) outline steps */
} frame_constants;

/* The frustum of the camera or of the shadow-casting light. */
typedef struct view_frustum {
    mat4s to_view, to_clip; /* transforms from world space to view space and to clip space */
    vec4s planes[FRUSTUM_PLANE_COUNT];
} view_frustum;

typedef enum render_queue {
    QUEUE_OPAQUE,
    QUEUE_TRANSLUCENT,
    QUEUE_GHOST,
    QUEUE_CULLED
} render_queue;

typedef struct visible_draw {
    const draw_command *command;
    render_queue queue;
    bool casts_shadow; /* true if the mesh is drawn into the shadow map */
    mat4s to_world;
    vec4s colour;   /* the material colour times the tint */
    float distance; /* distance from the camera to the centre of the bounding sphere */
} visible_draw;

typedef struct frame_setup {
    unsigned enabled_effects; /* mask of render_effect bits */
    render_sky sky;
    view_frustum camera, shadow_light;
    mat4s projection;
    frame_constants constants;
    int draw_count;
    visible_draw draws[DRAW_MAX_COMMANDS];
} frame_setup;

/* `size` is the size of the scene target, in pixels. */
void frame_setup_compute(frame_setup *setup, const render_frame *frame, unsigned disabled_effects,
                         vec2s size);
bool frustum_intersects_sphere(const view_frustum *frustum, vec3s centre, float radius);
/* Clamps each channel of `linear` to the range from 0 to 1 first. */
vec3s colour_convert_to_srgb(vec3s linear);
/* Returns white if all components of `colour` are 0, and otherwise `colour`. */
vec4s colour_apply_default(vec4s colour);

#endif
