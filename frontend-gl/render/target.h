/* Framebuffer objects and their colour textures. */
#ifndef RENDER_TARGET_H
#define RENDER_TARGET_H

#include "frontend-gl/render/gl.h"

enum { TARGET_MAX_TEXTURES = 3 };

/* A `framebuffer` of 0 is the window's default framebuffer. */
typedef struct render_target {
    GLuint framebuffer;
    GLuint textures[TARGET_MAX_TEXTURES];
    int width, height;
} render_target;

/* Returns a depth renderbuffer, which targets of the same size may share. */
GLuint target_create_depth(int width, int height, GLenum format);
/* `depth` is a renderbuffer that the caller continues to own, or 0 for none. `format` is GL_RGBA8,
 * GL_RGBA16F or GL_RG32F; GL_RGBA8 replaces the other two if gl_has_float_targets is false. */
render_target target_create(int width, int height, GLenum format, int texture_count, GLuint depth);
void target_free(render_target *target);
void target_bind(const render_target *target);

#endif
