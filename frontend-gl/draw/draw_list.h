/* The 3D scene of one frame, as plain data. Lengths are in game units, colours are linear, and zero
 * selects the default. Referenced data must stay valid until the frame has been drawn. */
#ifndef DRAW_DRAW_LIST_H
#define DRAW_DRAW_LIST_H

#include "frontend-gl/assets/model.h"
#include "frontend-gl/assets/sky.h"

enum {
    DRAW_MAX_COMMANDS = 1024,
    DRAW_MAX_SKINS = 16,
    DRAW_MAX_LIGHTS = 64,
    DRAW_MAX_PARTICLES = 2048,
    DRAW_MAX_LINES = 8192,
    DRAW_ATLAS_COLUMNS = 4,
    DRAW_NEAR_UNITS = 80 /* the distance of the near clipping plane */
};

typedef struct draw_camera {
    vec3s eye, target, up;
    float field_of_view; /* vertical field of view in radians */
} draw_camera;

typedef enum draw_flag { DRAW_CASTS_SHADOW = 1, DRAW_RECEIVES_SHADOW = 2 } draw_flag;

/* The transform and appearance of one instance of a mesh or model. */
typedef struct draw_style {
    mat4s transform; /* object-to-world transform; all zero means the identity */
    mat4s offset;    /* mesh-to-object transform; all zero means the identity */
    vec4s tint;      /* colour factor; alpha below 1 is translucent; all zero means white */
    vec3s glow;      /* colour added to the material's emission */
    /* Ghost factor: 0 draws normally; above 0 draws a dithered outline over a surface of opacity 1
     * - `ghost`. */
    float ghost;
    unsigned flags; /* draw_flag bits */
} draw_style;

typedef struct draw_command {
    const render_mesh *mesh;
    const render_material *material;
    const mat4s *skin; /* bone matrices: an element of draw_list.skins, or nullptr */
    draw_style style;
} draw_command;

/* A point light. The renderer uses the visible lights that are nearest to draw_list.focus. */
typedef struct draw_light {
    vec3s position, colour;
    float radius; /* the distance at which the intensity reaches 0 */
    float specular_power;
} draw_light;

/* A camera-facing square, depth-sorted together with the translucent meshes. */
typedef struct draw_particle {
    vec3s position;
    float size;   /* side length in game units */
    float angle;  /* rotation in radians, anticlockwise */
    int cell;     /* the row-major index in the particle atlas */
    vec4s colour; /* colour that multiplies the atlas texels */
    bool additive;
} draw_particle;

typedef struct draw_line {
    vec3s from, to;
    vec4s colour;
    bool on_top; /* true to skip the depth test */
} draw_line;

/* A draw_list is nearly 1 MiB; do not allocate it on the stack. */
typedef struct draw_list {
    draw_camera camera;
    vec3s focus;           /* the centre of the shadow map */
    float shadow_radius;   /* half the width of the shadow map in game units; 0 means 1,200 units */
    const render_sky *sky; /* sky to draw; nullptr means sky_make_default() */
    float brightness;      /* a factor for image-based light */
    const render_image *particle_atlas;
    int command_count, skin_count, light_count, particle_count, line_count;
    int dropped_count; /* number of elements rejected because their array was full */
    draw_command commands[DRAW_MAX_COMMANDS];
    mat4s skins[DRAW_MAX_SKINS][MODEL_MAX_BONES];
    draw_light lights[DRAW_MAX_LIGHTS];
    draw_particle particles[DRAW_MAX_PARTICLES];
    draw_line lines[DRAW_MAX_LINES];
} draw_list;

/* Removes all elements, zeroes the settings and sets `brightness` to 1. */
void draw_list_clear(draw_list *list);
/* Each command is frustum-culled separately, so split a large mesh into several. */
void draw_list_add_mesh(draw_list *list, const render_mesh *mesh, const render_material *material,
                        const draw_style *style);
/* Adds every part of `model`. A nullptr `pose` draws it without skinning. */
void draw_list_add_model(draw_list *list, const render_model *model, const model_pose *pose,
                         const draw_style *style);
/* Adds the primitives of `part`, or none if `part` is MODEL_NONE. */
void draw_list_add_part(draw_list *list, const render_model *model, int part,
                        const draw_style *style);
void draw_list_add_light(draw_list *list, draw_light light);
void draw_list_add_particle(draw_list *list, draw_particle particle);
void draw_list_add_line(draw_list *list, draw_line line);

/* Returns the mesh-to-world transform of `style`. */
mat4s draw_style_get_matrix(const draw_style *style);

/* Sets `*pixel` to the position of `point` in a viewport of `size`, measured from the top left.
 * Returns false if `point` is behind the camera. */
bool draw_camera_project_point(const draw_camera *camera, vec2s size, vec3s point, vec2s *pixel);
/* Returns the unit vector from `camera->eye` through `pixel`, in world space. */
vec3s draw_camera_get_ray(const draw_camera *camera, vec2s size, vec2s pixel);
mat4s draw_camera_get_view_matrix(const draw_camera *camera);
mat4s draw_camera_get_projection_matrix(const draw_camera *camera, vec2s size);

#endif
