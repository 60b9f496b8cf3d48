/* Deferred lighting, with shadows, rim light, image-based light, fog and outlines. The depth test
 * rejects the sky's pixels. */
#include "frontend-gl/render/pass.h"

void pass_apply_lighting(renderer *self) {
    const GLuint *stored = self->targets->gbuffer.textures;
    pass_begin(&self->targets->lit, (pass_state){.depth_test = GL_GREATER});
    pass_bind_texture(self, UNIT_SURFACE, stored[GBUFFER_SURFACE], FILTER_NEAREST);
    pass_bind_texture(self, UNIT_GEOMETRY, stored[GBUFFER_GEOMETRY], FILTER_NEAREST);
    pass_bind_texture(self, UNIT_DETAIL, stored[GBUFFER_DETAIL], FILTER_NEAREST);
    pass_bind_texture(self, UNIT_SHADOW_MAP, self->targets->shadow_blurred.textures[0],
                      FILTER_LINEAR);
    unsigned features = self->frame->view == VIEW_FINAL ? 0 : FEATURE_DEBUG_VIEW;
    features |= FEATURE_PACKED_MOMENTS;
    pass_draw_fullscreen(self, pass_use_program(self, PROGRAM_LIGHT, features), (vec4s){},
                         (vec4s){});
}
