#include "frontend-gl/draw/draw_list.h"

#include <string.h>

static constexpr float DEFAULT_FIELD_OF_VIEW_RADIANS = 0.8F;
static constexpr float NEAR_UNITS = DRAW_NEAR_UNITS;
static constexpr float FAR_UNITS = 30000;

void draw_list_clear(draw_list *list) {
    memset(list, 0, offsetof(draw_list, commands));
    list->brightness = 1;
}

/* Increments `*count` and returns its previous value, or returns -1 if it has reached `limit`. */
static int reserve_index(draw_list *list, int *count, int limit) {
    if (*count == limit) {
        list->dropped_count++;
        return -1;
    }
    return (*count)++;
}

static void add_command(draw_list *list, const render_mesh *mesh, const render_material *material,
                        const mat4s *skin, const draw_style *style) {
    int index =
        mesh->index_count ? reserve_index(list, &list->command_count, DRAW_MAX_COMMANDS) : -1;
    if (index >= 0) {
        list->commands[index] =
            (draw_command){mesh, material, mesh->skinned ? skin : nullptr, *style};
    }
}

void draw_list_add_mesh(draw_list *list, const render_mesh *mesh, const render_material *material,
                        const draw_style *style) {
    add_command(list, mesh, material, nullptr, style);
}

static const mat4s *add_skin(draw_list *list, const render_model *model, const model_pose *pose) {
    int index = reserve_index(list, &list->skin_count, DRAW_MAX_SKINS);
    if (index < 0) {
        return nullptr;
    }
    glms_mat4_identity_array(list->skins[index], MODEL_MAX_BONES);
    pose_compute_skin_matrices(pose, model, list->skins[index]);
    return list->skins[index];
}

void draw_list_add_model(draw_list *list, const render_model *model, const model_pose *pose,
                         const draw_style *style) {
    const mat4s *skin = pose && model->bone_count ? add_skin(list, model, pose) : nullptr;
    for (int i = 0; i < model->primitive_count; i++) {
        add_command(list, &model->primitives[i].mesh, &model->primitives[i].material, skin, style);
    }
}

void draw_list_add_part(draw_list *list, const render_model *model, int part,
                        const draw_style *style) {
    for (int i = 0; i < model->primitive_count; i++) {
        if (model->primitives[i].part == part) {
            draw_list_add_mesh(list, &model->primitives[i].mesh, &model->primitives[i].material,
                               style);
        }
    }
}

void draw_list_add_light(draw_list *list, draw_light light) {
    int index = reserve_index(list, &list->light_count, DRAW_MAX_LIGHTS);
    if (index >= 0) {
        list->lights[index] = light;
    }
}

void draw_list_add_particle(draw_list *list, draw_particle particle) {
    int index = reserve_index(list, &list->particle_count, DRAW_MAX_PARTICLES);
    if (index >= 0) {
        list->particles[index] = particle;
    }
}

void draw_list_add_line(draw_list *list, draw_line line) {
    int index = reserve_index(list, &list->line_count, DRAW_MAX_LINES);
    if (index >= 0) {
        list->lines[index] = line;
    }
}

/* Returns the identity if `matrix` is unset. Any affine transform has m33 equal to 1. */
static mat4s apply_default_transform(mat4s matrix) {
    return matrix.m33 == 0 ? glms_mat4_identity() : matrix;
}

mat4s draw_style_get_matrix(const draw_style *style) {
    return glms_mat4_mul(apply_default_transform(style->transform),
                         apply_default_transform(style->offset));
}

mat4s draw_camera_get_view_matrix(const draw_camera *camera) {
    vec3s up = glms_vec3_eq(camera->up, 0) ? (vec3s){{0, 1, 0}} : camera->up;
    return glms_lookat(camera->eye, camera->target, up);
}

mat4s draw_camera_get_projection_matrix(const draw_camera *camera, vec2s size) {
    float angle = camera->field_of_view > 0 ? camera->field_of_view : DEFAULT_FIELD_OF_VIEW_RADIANS;
    return glms_perspective(angle, size.x / size.y, NEAR_UNITS, FAR_UNITS);
}

bool draw_camera_project_point(const draw_camera *camera, vec2s size, vec3s point, vec2s *pixel) {
    mat4s to_clip = glms_mat4_mul(draw_camera_get_projection_matrix(camera, size),
                                  draw_camera_get_view_matrix(camera));
    vec4s clip = glms_mat4_mulv(to_clip, glms_vec4(point, 1));
    if (clip.w <= 0) {
        return false;
    }
    *pixel = (vec2s){{(1 + clip.x / clip.w) * size.x / 2, (1 - clip.y / clip.w) * size.y / 2}};
    return true;
}

vec3s draw_camera_get_ray(const draw_camera *camera, vec2s size, vec2s pixel) {
    mat4s projection = draw_camera_get_projection_matrix(camera, size);
    vec3s get_view_position = {{(2 * pixel.x / size.x - 1) / projection.m00,
                                (1 - 2 * pixel.y / size.y) / projection.m11, -1}};
    return glms_vec3_normalize(
        glms_mat4_mulv3(glms_mat4_inv(draw_camera_get_view_matrix(camera)), get_view_position, 0));
}
