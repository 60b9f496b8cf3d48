/* The WebGL 2 implementation of render/gl_api.h. */
#include "frontend-gl/render/gl_api.h"

#include "web/platform/page.h"

bool gl_load_functions(gl_function_loader) {
    return true;
}

const char *gl_get_shader_preamble(void) {
    return "#version 300 es\n"
           "#define WEBGL\n"
           "precision highp float;\n"
           "precision highp int;\n"
           "precision highp sampler2D;\n"
           "precision highp samplerCube;\n";
}

bool gl_has_float_targets(void) {
    return page_has_float_targets();
}

/* Cube maps are always seamless, and shaders/surface.glsl applies the mipmap bias. */
void gl_set_fixed_state(GLuint) {
    glDisable(GL_DITHER);
}

void gl_set_blend_mode(blend_mode mode) {
    (mode == BLEND_NONE ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/* Without dual-source blending, alpha cannot be both the coverage and the glow. The first draw
 * blends the colour and attenuates the destination's glow; the second adds the source's glow. */
void gl_draw_triangles(GLint glow_pass_uniform, GLsizei index_count, GLenum index_type) {
    if (glow_pass_uniform < 0) {
        glDrawElements(GL_TRIANGLES, index_count, index_type, nullptr);
        return;
    }
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    glDrawElements(GL_TRIANGLES, index_count, index_type, nullptr);
    glUniform1i(glow_pass_uniform, true);
    glBlendFunc(GL_ONE, GL_ONE);
    glDrawElements(GL_TRIANGLES, index_count, index_type, nullptr);
    glUniform1i(glow_pass_uniform, false);
}

/* A browser's glFinish does not wait, but reading a pixel does. */
void gl_wait_until_idle(void) {
    GLint format = 0;
    GLint type = 0;
    glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_FORMAT, &format);
    glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_TYPE, &type);
    float pixel[IMAGE_CHANNELS];
    glReadPixels(0, 0, 1, 1, (GLenum)format, (GLenum)type, pixel);
}
