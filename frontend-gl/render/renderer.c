#include "frontend-gl/render/pass.h"

#include "os/memory.h"

#include <stdlib.h>
#include <string.h>

/* With its adaptive threshold, glibc allocates skies and llvmpipe's targets on the heap and cannot
 * release them: 60 MiB after a few changes of sky and quality. */
enum { MMAP_THRESHOLD_BYTES = 1 << 20 };

static void run_pass(renderer *self, const char *name, void (*pass)(renderer *)) {
    pass(self);
    if (self->on_pass_finished) {
        self->on_pass_finished(self->callback_context, name);
    }
}

static void run_passes(renderer *self) {
    if (self->frame->scene) {
        run_pass(self, "scene", pass_set_up_frame);
        run_pass(self, "shadows", pass_draw_shadow_map);
        run_pass(self, "opaque", pass_draw_opaque);
        run_pass(self, "light", pass_apply_lighting);
        run_pass(self, "sky", pass_draw_sky);
        run_pass(self, "translucents", pass_draw_translucents);
        run_pass(self, "ghosts", pass_draw_ghosts);
        run_pass(self, "lines", pass_draw_lines);
        run_pass(self, "bloom", pass_compute_bloom);
    }
    run_pass(self, "resolve", pass_resolve_scene);
    run_pass(self, "2d", pass_draw_canvas);
    run_pass(self, "wipe", pass_draw_wipe);
}

static bool create_resources(renderer *self, const char *shader_directory, error_info *error) {
    static const uint8_t WHITE[IMAGE_CHANNELS] = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    pass_create_shared_objects(self);
    self->warm_up = warm_up_create();
    if (!self->warm_up || !gpu_cache_init(&self->gpu_cache) ||
        !image_create(&self->white_image, 1, 1, WHITE, 0)) {
        return error_set_out_of_memory(error);
    }
    if (!programs_load(&self->programs, shader_directory)) {
        *error = self->programs.error;
        return false;
    }
    return true;
}

renderer *renderer_create(gl_function_loader loader, const char *shader_directory,
                          error_info *error) {
    if (!gl_load_functions(loader)) {
        ERROR_SET(error, MESSAGE("render.old_driver", "Mobyrinth needs OpenGL 3.3 or newer. Update "
                                                      "the graphics driver, or install Mesa."));
        return nullptr;
    }
    renderer *self = memory_allocate_aligned(alignof(renderer), sizeof *self);
    if (!self) {
        error_set_out_of_memory(error);
        return nullptr;
    }
    memset(self, 0, sizeof *self);
    memory_set_mmap_threshold(MMAP_THRESHOLD_BYTES);
    if (!create_resources(self, shader_directory, error)) {
        renderer_destroy(self);
        return nullptr;
    }
    return self;
}

void renderer_destroy(renderer *self) {
    if (!self) {
        return;
    }
    render_targets_free(&self->persistent_targets);
    gpu_cache_free(&self->gpu_cache);
    programs_free(&self->programs);
    pass_destroy_shared_objects(self);
    warm_up_destroy(self->warm_up);
    image_free(&self->white_image);
    memory_free_aligned(self);
}

static bool has_area(const render_frame *frame) {
    return frame->width > 0 && frame->height > 0;
}

static void begin_frame(renderer *self, const render_frame *frame, render_targets *targets,
                        bool offscreen) {
    render_targets_prepare(targets, frame);
    self->frame = frame;
    self->targets = targets;
    self->screen = offscreen ? *render_targets_get_offscreen(targets)
                             : (render_target){.width = frame->width, .height = frame->height};
    gpu_cache_begin_frame(&self->gpu_cache);
}

static void draw_with_persistent_targets(renderer *self, const render_frame *frame,
                                         bool offscreen) {
    if (has_area(frame)) {
        begin_frame(self, frame, &self->persistent_targets, offscreen);
        warm_up_run_step(self);
        run_passes(self);
    }
}

void renderer_draw_frame(renderer *self, const render_frame *frame) {
    draw_with_persistent_targets(self, frame, false);
}

void renderer_draw_offscreen(renderer *self, const render_frame *frame) {
    draw_with_persistent_targets(self, frame, true);
    gl_wait_until_idle();
}

/* Flips the rows, because GL stores the bottom row first. */
static void read_framebuffer(render_image *image) {
    for (int y = 0; y < image->height; y++) {
        glReadPixels(0, image->height - 1 - y, image->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image->pixels + (size_t)y * (size_t)image->width * IMAGE_CHANNELS);
    }
}

bool renderer_capture_frame(renderer *self, const render_frame *frame, render_image *image,
                            error_info *error) {
    if (!image_create(image, frame->width, frame->height, nullptr, 0)) {
        return ERROR_SET(
            error,
            MESSAGE(
                "render.bad_capture_size",
                "An image of {width} by {height} cannot be created; each side is 1 to {limit}."),
            "width", FORMAT_NUMBER(frame->width), "height", FORMAT_NUMBER(frame->height), "limit",
            FORMAT_NUMBER(IMAGE_MAX_SIDE));
    }
    /* A capture of another size uses temporary targets, so that the window's are not recreated. */
    render_targets temporary_targets = {};
    begin_frame(self, frame,
                render_targets_match_frame(&self->persistent_targets, frame)
                    ? &self->persistent_targets
                    : &temporary_targets,
                true);
    run_passes(self);
    target_bind(&self->screen);
    read_framebuffer(image);
    render_targets_free(&temporary_targets);
    self->targets = nullptr;
    if (renderer_check_errors(self)) {
        image_free(image);
        *error = self->programs.error;
        if (!error_is_set(error)) {
            ERROR_SET(error, MESSAGE("render.driver_error",
                                     "The graphics driver could not draw the frame."));
        }
        return false;
    }
    return true;
}

const char *renderer_get_device_name(const renderer *) {
    return (const char *)glGetString(GL_RENDERER);
}

bool renderer_check_errors(renderer *self) {
    bool has_error = error_is_set(&self->programs.error);
    while (glGetError() != GL_NO_ERROR) {
        has_error = true;
    }
    return has_error;
}
