/* Draws frames with OpenGL 3.3 core. The caller makes a context current and swaps the buffers. The
 * window needs no depth, stencil, sRGB or multisample buffer. */
#ifndef RENDER_RENDERER_H
#define RENDER_RENDERER_H

#include "frontend-gl/draw/frame.h"

typedef struct renderer renderer;

/* Returns the address of the GL function `name`, as SDL_GL_GetProcAddress does. */
typedef void *(*gl_function_loader)(const char *name);

/* Returns nullptr and sets `error` if the driver is too old or a shader is missing or damaged. */
renderer *renderer_create(gl_function_loader loader, const char *shader_directory,
                          error_info *error);
/* The GL context must still be current. */
void renderer_destroy(renderer *self);

/* Draws `frame` to the default framebuffer. */
void renderer_draw_frame(renderer *self, const render_frame *frame);
/* Draws `frame` to a framebuffer object and waits for the GPU to finish. */
void renderer_draw_offscreen(renderer *self, const render_frame *frame);
/* Draws `frame` offscreen and reads the pixels into a new `image`, which the caller frees. */
bool renderer_capture_frame(renderer *self, const render_frame *frame, render_image *image,
                            error_info *error);

/* Returns the GL_RENDERER string. */
const char *renderer_get_device_name(const renderer *self);
/* Returns true if GL has reported an error since the last call, or if any shader failed to
 * build. */
bool renderer_check_errors(renderer *self);

#endif
