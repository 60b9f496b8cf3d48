/* The OpenGL 3.3 implementation. web/platform/gl_api.c is the WebGL 2 one. */
#include "frontend-gl/render/gl_api.h"

#include <string.h>

/* Must match shaders/surface.glsl. */
static constexpr float SURFACE_MIPMAP_BIAS = -1;

static GLADapiproc load_function(void *loader, const char *name) {
    void *address = (*(gl_function_loader *)loader)(name);
    GLADapiproc function = nullptr;
    memcpy(&function, &address, sizeof function);
    return function;
}

bool gl_load_functions(gl_function_loader loader) {
    return gladLoadGLUserPtr(load_function, &loader) >= GLAD_MAKE_VERSION(3, 3);
}

const char *gl_get_shader_preamble(void) {
    return "#version 330 core\n";
}

bool gl_has_float_targets(void) {
    return true;
}

void gl_set_fixed_state(GLuint surface_sampler) {
    glSamplerParameterf(surface_sampler, GL_TEXTURE_LOD_BIAS, SURFACE_MIPMAP_BIAS);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glDisable(GL_DITHER);
}

void gl_set_blend_mode(blend_mode mode) {
    static const GLenum DESTINATION_FACTORS[] = {[BLEND_NONE] = GL_ZERO,
                                                 [BLEND_ALPHA] = GL_ONE_MINUS_SRC_ALPHA,
                                                 [BLEND_GLOW] = GL_ONE_MINUS_SRC1_ALPHA};
    (mode == BLEND_NONE ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(GL_ONE, DESTINATION_FACTORS[mode]);
}

void gl_draw_triangles(GLint, GLsizei index_count, GLenum index_type) {
    glDrawElements(GL_TRIANGLES, index_count, index_type, nullptr);
}

void gl_wait_until_idle(void) {
    glFinish();
}
