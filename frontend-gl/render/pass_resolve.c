/* Scales the lit target to the screen, with antialiasing, and adds the bloom. */
#include "frontend-gl/render/pass.h"

/* The antialiasing step is one texel, or this fraction of a screen pixel if that is larger. */
static constexpr float MIN_FILTER_STEP_PIXELS = 0.8F;

void pass_resolve_scene(renderer *self) {
    static const float BLACK[] = {0, 0, 0, 1};
    pass_begin(&self->screen, (pass_state){});
    if (!self->frame->scene) {
        glClearBufferfv(GL_COLOR, 0, BLACK);
        return;
    }
    const render_target *lit = &self->targets->lit;
    bool is_fast = quality_get_settings(self->frame->quality)->fast_antialiasing;
    float step_texels =
        fmaxf(1, MIN_FILTER_STEP_PIXELS * (float)lit->height / (float)self->screen.height);
    vec4s texel = {{step_texels / (float)lit->width, step_texels / (float)lit->height}};
    pass_bind_texture(self, UNIT_TEXTURE, lit->textures[0], FILTER_LINEAR);
    pass_bind_texture(self, UNIT_BLOOM, self->targets->bloom.textures[0], FILTER_LINEAR);
    pass_draw_fullscreen(
        self,
        pass_use_program(self, PROGRAM_RESOLVE,
                         FEATURE_ANTIALIAS | (is_fast ? FEATURE_FAST_ANTIALIAS : 0)),
        texel, (vec4s){});
}
