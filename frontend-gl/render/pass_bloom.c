/* Kawase's bloom: extracts the bright pixels, downsamples them repeatedly, and averages the
 * levels. */
#include "frontend-gl/render/pass.h"

void pass_compute_bloom(renderer *self) {
    if (!pass_has_effect(self, EFFECT_BLOOM)) {
        return;
    }
    const render_target *blurs = self->targets->blurs;
    int first = quality_get_settings(self->frame->quality)->first_bloom_level;
    pass_downsample_target(self, &self->targets->lit, &blurs[first], FEATURE_EXTRACT);
    for (int level = first + 1; level < BLOOM_LEVELS; level++) {
        pass_downsample_target(self, &blurs[level - 1], &blurs[level], FEATURE_WIDE_KERNEL);
    }
    pass_begin(&self->targets->bloom, (pass_state){});
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        pass_bind_texture(self, (texture_unit)(UNIT_LEVEL0 + level),
                          blurs[level < first ? first : level].textures[0], FILTER_LINEAR);
    }
    pass_draw_fullscreen(self, pass_use_program(self, PROGRAM_BLOOM, 0),
                         (vec4s){{self->setup.sky.bloom}}, (vec4s){});
}
