/* Draws translucent meshes and particles in one back-to-front order, tested against the opaque
 * depth. */
#include "frontend-gl/render/pass.h"

/* In the sort keys, particle indices start after the last possible command index. */
enum { FIRST_PARTICLE = DRAW_MAX_COMMANDS, ATLAS_CELLS = DRAW_ATLAS_COLUMNS };
static_assert(FIRST_PARTICLE + DRAW_MAX_PARTICLES <= SORT_KEY_CAPACITY,
              "an index must fit in the order");

static vec3s get_view_position(const renderer *self, const draw_particle *particle) {
    return glms_mat4_mulv3(self->setup.camera.to_view, particle->position, 1);
}

static uint64_t make_sort_key(const renderer *self, const draw_particle *particle) {
    vec4s appearance[] = {particle->colour,
                          glms_vec4(particle->position, particle->size),
                          {{particle->angle, particle->additive}}};
    return pass_make_back_to_front_key(glms_vec3_norm(get_view_position(self, particle)),
                                       (uint64_t)particle->cell, appearance, sizeof appearance);
}

static void sort_back_to_front(renderer *self) {
    const draw_list *list = self->frame->scene;
    self->sort_keys.count = 0;
    for (int i = 0; i < self->setup.draw_count; i++) {
        if (self->setup.draws[i].queue == QUEUE_TRANSLUCENT) {
            sort_keys_add(&self->sort_keys, pass_make_translucent_key(&self->setup.draws[i]), i);
        }
    }
    for (int i = 0; i < list->particle_count; i++) {
        const draw_particle *particle = &list->particles[i];
        if (frustum_intersects_sphere(&self->setup.camera, particle->position, particle->size)) {
            sort_keys_add(&self->sort_keys, make_sort_key(self, particle), FIRST_PARTICLE + i);
        }
    }
    sort_keys_sort(&self->sort_keys);
}

static void add_particle(renderer *self, const draw_particle *particle) {
    int row = particle->cell / ATLAS_CELLS;
    vec2s cell = {{(float)(particle->cell % ATLAS_CELLS), (float)row}};
    quad square = {.uv_min = glms_vec2_divs(cell, ATLAS_CELLS),
                   .uv_max = glms_vec2_divs(glms_vec2_adds(cell, 1), ATLAS_CELLS)};
    vec3s centre = get_view_position(self, particle);
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s offset = quad_get_corner_offset(i, glms_vec2_fill(particle->size), particle->angle);
        vec4s corner = {{centre.x + offset.x, centre.y + offset.y, centre.z, 1}};
        square.corners[i] = glms_mat4_mulv(self->setup.projection, corner);
    }
    pass_set_quad_colour(&square, colour_apply_default(particle->colour), particle->additive);
    quads_add(&self->quads, &square);
}

void pass_draw_translucents(renderer *self) {
    if (!pass_has_effect(self, EFFECT_TRANSLUCENT)) {
        return;
    }
    const draw_list *list = self->frame->scene;
    sort_back_to_front(self);
    pass_begin(&self->targets->lit, (pass_state){.depth_test = GL_LEQUAL, .blending = BLEND_GLOW});
    for (int i = 0; i < self->sort_keys.count; i++) {
        int index = sort_keys_get_index(&self->sort_keys, i);
        if (index < FIRST_PARTICLE) {
            quads_flush(&self->quads);
            pass_draw_mesh(self, PROGRAM_TRANSLUCENT, &self->setup.draws[index],
                           &self->setup.camera);
            continue;
        }
        if (self->quads.count == 0) {
            pass_use_scene_quad_program(self);
            pass_bind_image(self, UNIT_TEXTURE, list->particle_atlas, RESOURCE_MIPMAPPED_SPRITE,
                            FILTER_MIPMAPPED);
        }
        add_particle(self, &list->particles[index - FIRST_PARTICLE]);
    }
    quads_flush(&self->quads);
}
