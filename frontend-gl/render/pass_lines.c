/* Draws lines as camera-facing quads, because core GL has no wide lines. */
#include "frontend-gl/render/pass.h"

/* Line width, as a fraction of the height of the scene target. */
static constexpr float LINE_WIDTH_RATIO = 1.0F / 400;
/* Scales a line's distance from the camera, to prevent z-fighting with a coplanar surface. */
static constexpr float LINE_DEPTH_SCALE = 0.995F;

static void add_line(renderer *self, const draw_line *line) {
    vec3s ends[] = {glms_mat4_mulv3(self->setup.camera.to_view, line->from, 1),
                    glms_mat4_mulv3(self->setup.camera.to_view, line->to, 1)};
    vec3s sideways = glms_cross(ends[0], ends[1]);
    sideways.z = 0;
    sideways =
        glms_vec3_scale_as(sideways, LINE_WIDTH_RATIO * self->setup.constants.tan_half_fov.y);
    quad ribbon = {};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec3s end = glms_vec3_scale(ends[i / 2], LINE_DEPTH_SCALE);
        vec3s corner = glms_vec3_add(end, glms_vec3_scale(sideways, i % 2 ? end.z : -end.z));
        ribbon.corners[i] = glms_mat4_mulv(self->setup.projection, glms_vec4(corner, 1));
    }
    pass_set_quad_colour(&ribbon, colour_apply_default(line->colour), false);
    quads_add(&self->quads, &ribbon);
}

static void draw_lines(renderer *self, bool on_top) {
    const draw_list *list = self->frame->scene;
    pass_begin(&self->targets->lit,
               (pass_state){.depth_test = on_top ? GL_ALWAYS : GL_LEQUAL, .blending = BLEND_GLOW});
    for (int i = 0; i < list->line_count; i++) {
        if (list->lines[i].on_top == on_top) {
            add_line(self, &list->lines[i]);
        }
    }
    quads_flush(&self->quads);
}

void pass_draw_lines(renderer *self) {
    if (self->frame->scene->line_count == 0) {
        return;
    }
    pass_use_scene_quad_program(self);
    pass_bind_image(self, UNIT_TEXTURE, nullptr, RESOURCE_SPRITE, FILTER_NEAREST);
    draw_lines(self, false);
    draw_lines(self, true);
}
