/* Computes the frame_setup, and binds the constant buffer and the environment map. */
#include "frontend-gl/render/pass.h"

void pass_set_up_frame(renderer *self) {
    const render_frame *frame = self->frame;
    vec2s size = {{(float)self->targets->lit.width, (float)self->targets->lit.height}};
    frame_setup_compute(
        &self->setup, frame,
        frame->disabled_effects | quality_get_settings(frame->quality)->disabled_effects, size);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, self->constant_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof self->setup.constants, &self->setup.constants,
                 GL_STREAM_DRAW);
    if (pass_has_effect(self, EFFECT_RIM | EFFECT_IBL)) {
        pass_bind_image(self, UNIT_ENVIRONMENT, &self->setup.sky.faces, RESOURCE_ENVIRONMENT_MAP,
                        FILTER_LINEAR);
    }
}
