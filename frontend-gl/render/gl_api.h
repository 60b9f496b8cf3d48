/* The operations that differ between OpenGL 3.3 and WebGL 2. */
#ifndef RENDER_GL_API_H
#define RENDER_GL_API_H

#include "frontend-gl/render/gl.h"
#include "frontend-gl/render/renderer.h"

typedef enum blend_mode {
    BLEND_NONE,
    BLEND_ALPHA, /* the source is premultiplied, and its alpha is the coverage */
    BLEND_GLOW   /* alpha is glow, and is blended like colour; see shaders/blend.glsl */
} blend_mode;

/* Returns false if the driver is too old. */
bool gl_load_functions(gl_function_loader loader);
/* Returns the lines that precede every shader, from the #version directive on. */
const char *gl_get_shader_preamble(void);
/* Returns true if floating-point textures can be both drawn to and filtered. */
bool gl_has_float_targets(void);
/* Sets the state that no pass changes. `surface_sampler` gets the mipmap bias of surfaces. */
void gl_set_fixed_state(GLuint surface_sampler);

void gl_set_blend_mode(blend_mode mode);
/* Draws the bound vertex array's triangles. Under BLEND_GLOW, `glow_pass_uniform` is the location
 * of u_is_glow_pass in the bound program; otherwise it is -1. */
void gl_draw_triangles(GLint glow_pass_uniform, GLsizei index_count, GLenum index_type);
/* Blocks until the GPU has executed all commands. A colour target must be bound. */
void gl_wait_until_idle(void);

#endif
