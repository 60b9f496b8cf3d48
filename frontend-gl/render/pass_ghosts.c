/* Draws ghosts twice: first into the G-buffer, which the lighting pass no longer needs, then into
 * the lit target, where ghost.frag detects their edges in the G-buffer. */
#include "frontend-gl/render/pass.h"

static void draw_sorted_ghosts(renderer *self, program_id id) {
    for (int i = 0; i < self->sort_keys.count; i++) {
        pass_draw_mesh(self, id, &self->setup.draws[sort_keys_get_index(&self->sort_keys, i)],
                       &self->setup.camera);
    }
}

void pass_draw_ghosts(renderer *self) {
    self->sort_keys.count = 0;
    for (int i = 0; i < self->setup.draw_count; i++) {
        if (self->setup.draws[i].queue == QUEUE_GHOST) {
            sort_keys_add(&self->sort_keys, pass_make_translucent_key(&self->setup.draws[i]), i);
        }
    }
    if (self->sort_keys.count == 0 || self->frame->view != VIEW_FINAL) {
        return;
    }
    sort_keys_sort(&self->sort_keys);
    pass_begin(&self->targets->gbuffer, (pass_state){.depth_test = GL_LESS, .writes_depth = true});
    draw_sorted_ghosts(self, PROGRAM_OPAQUE);
    pass_begin(&self->targets->lit, (pass_state){.depth_test = GL_LEQUAL, .blending = BLEND_GLOW});
    pass_bind_texture(self, UNIT_GEOMETRY, self->targets->gbuffer.textures[GBUFFER_GEOMETRY],
                      FILTER_NEAREST);
    draw_sorted_ghosts(self, PROGRAM_GHOST);
}
