/* Fills the G-buffer with the nearest opaque surface at each pixel. */
#include "frontend-gl/render/pass.h"

enum { DISTANCE_BITS = 32 };

/* Sorts by shader variant, cheapest first, then front to back, so that early-z rejects more
 * pixels. */
static uint64_t make_sort_key(const renderer *self, const visible_draw *draw) {
    uint64_t shader =
        pass_get_draw_features(self, draw) * SHADER_COUNT + draw->command->material->shader;
    return shader << DISTANCE_BITS | (uint64_t)fminf(draw->distance, (float)INT32_MAX);
}

void pass_draw_opaque(renderer *self) {
    static const float SKY_GEOMETRY[] = {0, 0, 0, 0};
    pass_begin(&self->targets->gbuffer, (pass_state){.depth_test = GL_LESS, .writes_depth = true});
    glClearBufferfv(GL_COLOR, GBUFFER_GEOMETRY, SKY_GEOMETRY);
    glClear(GL_DEPTH_BUFFER_BIT);
    self->sort_keys.count = 0;
    for (int i = 0; i < self->setup.draw_count; i++) {
        if (self->setup.draws[i].queue == QUEUE_OPAQUE) {
            sort_keys_add(&self->sort_keys, make_sort_key(self, &self->setup.draws[i]), i);
        }
    }
    sort_keys_sort(&self->sort_keys);
    for (int i = 0; i < self->sort_keys.count; i++) {
        const visible_draw *draw = &self->setup.draws[sort_keys_get_index(&self->sort_keys, i)];
        pass_draw_mesh(self, PROGRAM_OPAQUE, draw, &self->setup.camera);
    }
}
