/* Draws the sky at the pixels without opaque geometry. */
#include "frontend-gl/render/pass.h"

void pass_draw_sky(renderer *self) {
    pass_begin(&self->targets->lit, (pass_state){.depth_test = GL_LEQUAL});
    pass_bind_texture(self, UNIT_GEOMETRY, self->targets->gbuffer.textures[GBUFFER_GEOMETRY],
                      FILTER_NEAREST);
    if (pass_has_effect(self, EFFECT_SKY)) {
        pass_bind_image(self, UNIT_SKY, &self->setup.sky.faces, RESOURCE_SKY, FILTER_LINEAR);
    }
    pass_draw_fullscreen(self, pass_use_program(self, PROGRAM_SKY, 0), (vec4s){}, (vec4s){});
}
