/* Draws and blurs the variance shadow map: depth and squared depth from the main light. */
#include "frontend-gl/render/pass.h"

void pass_draw_shadow_map(renderer *self) {
    /* These values are also the packed form of the far plane's moments; see
     * shaders/moments.glsl. */
    static const float FAR_PLANE_MOMENTS[] = {1, 1, 0, 0};
    if (!pass_has_effect(self, EFFECT_SHADOWS)) {
        return;
    }
    pass_begin(&self->targets->shadow, (pass_state){.depth_test = GL_LESS, .writes_depth = true});
    glClearBufferfv(GL_COLOR, 0, FAR_PLANE_MOMENTS);
    glClear(GL_DEPTH_BUFFER_BIT);
    for (int i = 0; i < self->setup.draw_count; i++) {
        if (self->setup.draws[i].casts_shadow) {
            pass_draw_mesh(self, PROGRAM_SHADOW, &self->setup.draws[i], &self->setup.shadow_light);
        }
    }
    pass_downsample_target(self, &self->targets->shadow, &self->targets->shadow_blurred,
                           FEATURE_PACKED_MOMENTS);
}
