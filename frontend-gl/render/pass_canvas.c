/* Draws the sprites in layer order, batching consecutive sprites with equal image, filter and
 * clip. */
#include "frontend-gl/render/pass.h"

#include <string.h>

static_assert(SORT_KEY_CAPACITY - CANVAS_MAX_SPRITES >= 0, "an index must fit in the order");

static canvas_rect get_source_rect(const canvas_sprite *sprite) {
    if (!sprite->image) {
        return (canvas_rect){0, 0, sprite->destination.width, sprite->destination.height};
    }
    return sprite->source.width ? sprite->source
                                : (canvas_rect){0, 0, sprite->image->width, sprite->image->height};
}

/* Returns the cheapest filter that does not alias. A source that is one texel wide or high needs no
 * interpolation along that axis. */
static texture_filter select_filter(const canvas_sprite *sprite) {
    canvas_rect source = get_source_rect(sprite);
    canvas_rect destination = sprite->destination;
    if (source.width > destination.width && source.height > destination.height) {
        return FILTER_MIPMAPPED;
    }
    bool exact = (source.width == destination.width || source.width == 1) &&
                 (source.height == destination.height || source.height == 1);
    return !sprite->image || (exact && sprite->angle == 0) ? FILTER_NEAREST : FILTER_LINEAR;
}

static bool can_share_batch(const canvas_sprite *a, const canvas_sprite *b) {
    return a->image == b->image && select_filter(a) == select_filter(b) &&
           memcmp(&a->clip, &b->clip, sizeof a->clip) == 0;
}

static void start_batch(renderer *self, const canvas_sprite *sprite) {
    quads_flush(&self->quads);
    texture_filter filter = select_filter(sprite);
    pass_bind_image(self, UNIT_TEXTURE, sprite->image,
                    filter == FILTER_MIPMAPPED ? RESOURCE_MIPMAPPED_SPRITE : RESOURCE_SPRITE,
                    filter);
    canvas_rect clip = canvas_intersect_rects(
        sprite->clip, (canvas_rect){0, 0, self->screen.width, self->screen.height});
    glScissor(clip.x, self->screen.height - clip.y - clip.height, clip.width, clip.height);
}

/* Returns the texture coordinates of both ends of `length` texels from `start`. A single texel is
 * sampled at its centre, because stretching it puts samples arbitrarily close to its borders. */
static vec2s get_uv_range(int start, int length, int image_length, texture_filter filter) {
    float inset = length == 1 && filter == FILTER_NEAREST ? 0.5F : 0;
    return (vec2s){{((float)start + inset) / (float)image_length,
                    ((float)(start + length) - inset) / (float)image_length}};
}

static void add_sprite(renderer *self, const canvas_sprite *sprite) {
    canvas_colour colour = sprite->colour;
    quad sprite_quad = {.coverage = (float)colour.a / UINT8_MAX};
    sprite_quad.colour = glms_vec4_scale((vec4s){{colour.r, colour.g, colour.b, UINT8_MAX}},
                                         sprite_quad.coverage / UINT8_MAX);
    if (sprite->image) {
        canvas_rect source = get_source_rect(sprite);
        texture_filter filter = select_filter(sprite);
        vec2s u = get_uv_range(source.x, source.width, sprite->image->width, filter);
        vec2s v = get_uv_range(source.y, source.height, sprite->image->height, filter);
        sprite_quad.uv_min = (vec2s){{u.x, v.x}};
        sprite_quad.uv_max = (vec2s){{u.y, v.y}};
    }
    vec2s size = {{(float)sprite->destination.width, (float)sprite->destination.height}};
    for (int i = 0; i < QUAD_CORNERS; i++) {
        vec2s offset = quad_get_corner_offset(i, size, -sprite->angle);
        float x = (float)sprite->destination.x + size.x / 2 + offset.x;
        float y = (float)sprite->destination.y + size.y / 2 - offset.y;
        sprite_quad.corners[i] = (vec4s){
            {2 * x / (float)self->screen.width - 1, 1 - 2 * y / (float)self->screen.height, 0, 1}};
    }
    quads_add(&self->quads, &sprite_quad);
}

static bool is_sprite_visible(const canvas_sprite *sprite) {
    return sprite->destination.width > 0 && sprite->destination.height > 0 &&
           sprite->colour.a > 0 && (!sprite->image || sprite->image->pixels);
}

void pass_draw_canvas(renderer *self) {
    const render_canvas *canvas = self->frame->canvas;
    self->sort_keys.count = 0;
    for (int i = 0; canvas && i < canvas->count; i++) {
        if (is_sprite_visible(&canvas->sprites[i])) {
            sort_keys_add(&self->sort_keys,
                          (uint64_t)((int64_t)canvas->sprites[i].layer - INT32_MIN), i);
        }
    }
    if (!canvas || self->sort_keys.count == 0) {
        return;
    }
    sort_keys_sort(&self->sort_keys);
    pass_begin(&self->screen, (pass_state){.blending = BLEND_ALPHA});
    pass_use_program(self, PROGRAM_QUAD, 0);
    self->quads.glow_pass_uniform = -1;
    glEnable(GL_SCISSOR_TEST);
    const canvas_sprite *last = nullptr;
    for (int i = 0; i < self->sort_keys.count; i++) {
        const canvas_sprite *sprite = &canvas->sprites[sort_keys_get_index(&self->sort_keys, i)];
        if (!last || !can_share_batch(last, sprite)) {
            start_batch(self, sprite);
        }
        add_sprite(self, sprite);
        last = sprite;
    }
    quads_flush(&self->quads);
    glDisable(GL_SCISSOR_TEST);
}
