/* Drivers compile a shader at its first draw call, and again for each texture and target format. To
 * prevent a stall when an effect first appears, each of the first frames at a quality also draws
 * one tiny sample, which the frame then overwrites. */
#include "frontend-gl/render/pass.h"

#include "os/memory.h"

#include <string.h>

/* llvmpipe also compiles separate code for power-of-two texture dimensions. */
enum { IMAGE_VARIANT_COUNT = 4, NON_POWER_OF_TWO_SIDE = 6, POWER_OF_TWO_SIDE = 8 };
enum { SPRITE_SCALES = 3, SPRITE_STEPS = IMAGE_VARIANT_COUNT * SPRITE_SCALES };

typedef struct scene_sample {
    void (*pass)(renderer *);
    bool skinned, normal_mapped;
    float alpha, ghost;
    int particle_count, line_count;
} scene_sample;

static const scene_sample SCENE_SAMPLES[] = {
    {pass_draw_translucents, .particle_count = 1},
    {pass_draw_translucents, .alpha = 0.5F},
    {pass_draw_opaque, .alpha = 1},
    {pass_draw_ghosts, .alpha = 1, .ghost = 1},
    {pass_draw_shadow_map, .alpha = 1, .skinned = true},
    {pass_draw_opaque, .alpha = 1, .skinned = true},
    {pass_draw_translucents, .alpha = 0.5F, .skinned = true},
    {pass_draw_opaque, .alpha = 1, .skinned = true, .normal_mapped = true},
    {pass_draw_lines, .line_count = 1},
};
enum { SCENE_STEPS = sizeof SCENE_SAMPLES / sizeof *SCENE_SAMPLES };
/* One step each for the first frame and the wipe, plus the scene and sprite samples. */
enum { MAX_STEPS = 1 + SCENE_STEPS + 1 + SPRITE_STEPS };

struct warm_up_state {
    draw_list list;
    render_canvas canvas;
    render_mesh triangle;
    render_material material;
    render_image images[IMAGE_VARIANT_COUNT];
    bool started;
    int scene_steps[QUALITY_COUNT];
    int overlay_steps;
};

warm_up_state *warm_up_create(void) {
    static const render_vertex CORNERS[] = {{.position = {{0, 0, 0}}, .normal = {{0, 0, 1}}},
                                            {.position = {{1, 0, 0}}, .normal = {{0, 0, 1}}},
                                            {.position = {{0, 1, 0}}, .normal = {{0, 0, 1}}}};
    static const uint32_t INDICES[] = {0, 1, 2};
    warm_up_state *state = memory_allocate_aligned(alignof(warm_up_state), sizeof *state);
    if (!state) {
        return nullptr;
    }
    memset(state, 0, sizeof *state);
    bool created = mesh_create(&state->triangle, CORNERS, 3, INDICES, 3);
    for (int i = 0; i < IMAGE_VARIANT_COUNT; i++) {
        created &=
            image_create(&state->images[i], i % 2 ? POWER_OF_TWO_SIDE : NON_POWER_OF_TWO_SIDE,
                         i / 2 ? POWER_OF_TWO_SIDE : NON_POWER_OF_TWO_SIDE, nullptr, 0);
    }
    if (!created) {
        warm_up_destroy(state);
    }
    return created ? state : nullptr;
}

void warm_up_destroy(warm_up_state *state) {
    if (state) {
        mesh_free(&state->triangle);
        for (int i = 0; i < IMAGE_VARIANT_COUNT; i++) {
            image_free(&state->images[i]);
        }
    }
    memory_free_aligned(state);
}

static void draw_scene_sample(renderer *self, render_frame *frame, const scene_sample *sample) {
    draw_list *list = &self->warm_up->list;
    draw_list_clear(list);
    list->camera.eye.z = 2 * DRAW_NEAR_UNITS;
    list->sky = frame->scene->sky;
    list->particle_atlas = frame->scene->particle_atlas;
    draw_style style = {
        .tint = {{1, 1, 1, sample->alpha}}, .ghost = sample->ghost, .flags = DRAW_CASTS_SHADOW};
    const render_image *texture = &self->warm_up->images[IMAGE_VARIANT_COUNT - 1];
    self->warm_up->material = sample->normal_mapped
                                  ? (render_material){.shader = SHADER_NORMALMAPPED,
                                                      .texture = texture,
                                                      .normal_map = texture}
                                  : (render_material){};
    draw_list_add_mesh(list, &self->warm_up->triangle, &self->warm_up->material, &style);
    list->commands[0].skin = sample->skinned ? list->skins[0] : nullptr;
    list->particle_count = sample->particle_count;
    list->line_count = sample->line_count;
    frame->scene = list;
    pass_set_up_frame(self);
    sample->pass(self);
}

static void draw_overlay_sample(renderer *self, render_frame *frame, int step) {
    warm_up_state *state = self->warm_up;
    if (step == 0) {
        frame->wipe = (render_wipe){.coverage = 1, .image = state->images};
        pass_draw_wipe(self);
        return;
    }
    /* Each image is drawn at scales 0.5, 1 and 2, which select the three sprite filters. */
    const render_image *image = &state->images[(step - 1) / SPRITE_SCALES];
    int doublings = (step - 1) % SPRITE_SCALES;
    canvas_rect destination = {0, 0, (image->width << doublings) / 2,
                               (image->height << doublings) / 2};
    canvas_clear(&state->canvas);
    canvas_add_image(&state->canvas, 0, image, destination, CANVAS_WHITE);
    frame->canvas = &state->canvas;
    pass_draw_canvas(self);
}

void warm_up_run_step(renderer *self) {
    warm_up_state *state = self->warm_up;
    const render_frame *original_frame = self->frame;
    render_frame frame = *original_frame;
    int *scene_step = &state->scene_steps[frame.quality];
    self->frame = &frame;
    if (!state->started) {
        /* The first frame already compiles its own shaders, so it gets no sample. */
        state->started = true;
    } else if (frame.scene && frame.view == VIEW_FINAL && *scene_step < SCENE_STEPS) {
        draw_scene_sample(self, &frame, &SCENE_SAMPLES[(*scene_step)++]);
    } else if (state->overlay_steps <= SPRITE_STEPS) {
        draw_overlay_sample(self, &frame, state->overlay_steps++);
    }
    self->frame = original_frame;
}

void warm_up_finish(renderer *self) {
    for (int i = 0; i < MAX_STEPS; i++) {
        warm_up_run_step(self);
    }
}
