/* Draws the screen transition: an image masked by a wipe_shape. */
#include "frontend-gl/render/pass.h"

void pass_draw_wipe(renderer *self) {
    static uint8_t black_pixel[IMAGE_CHANNELS];
    const render_wipe *wipe = &self->frame->wipe;
    if (!(wipe->coverage > 0)) {
        return;
    }
    /* resource_id_generate never returns 0, so the id 0 is free for this image. */
    const render_image black = {.width = 1, .height = 1, .pixels = black_pixel};
    const render_image *image = wipe->image && wipe->image->pixels ? wipe->image : &black;
    float aspect = (float)self->screen.width / (float)self->screen.height;
    float stretch = aspect * (float)image->height / (float)image->width;
    pass_begin(&self->screen, (pass_state){.blending = BLEND_ALPHA});
    pass_bind_image(self, UNIT_TEXTURE, image, RESOURCE_SPRITE, FILTER_LINEAR);
    pass_draw_fullscreen(
        self, pass_use_program(self, PROGRAM_WIPE, 0),
        (vec4s){{(float)wipe->shape, wipe->coverage, wipe->leaving, aspect}},
        (vec4s){{cosf(wipe->angle), sinf(wipe->angle), fminf(stretch, 1), fminf(1 / stretch, 1)}});
}
