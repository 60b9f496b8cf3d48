#include "frontend-gl/render/target.h"

#include "frontend-gl/render/gl_api.h"

#include <stddef.h>

GLuint target_create_depth(int width, int height, GLenum format) {
    GLuint depth = 0;
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
    return depth;
}

/* Allocates the bound texture. WebGL requires the layout and the type that match `format`. */
static void allocate_texture(GLenum format, int width, int height) {
    format = gl_has_float_targets() ? format : GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 format == GL_RG32F ? GL_RG : GL_RGBA,
                 format == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_FLOAT, nullptr);
}

render_target target_create(int width, int height, GLenum format, int texture_count, GLuint depth) {
    render_target target = {.width = width > 1 ? width : 1, .height = height > 1 ? height : 1};
    GLenum attachments[TARGET_MAX_TEXTURES] = {};
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glGenTextures(texture_count, target.textures);
    for (int i = 0; i < texture_count; i++) {
        attachments[i] = GL_COLOR_ATTACHMENT0 + (GLenum)i;
        glBindTexture(GL_TEXTURE_2D, target.textures[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        allocate_texture(format, target.width, target.height);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachments[i], GL_TEXTURE_2D, target.textures[i],
                               0);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    glDrawBuffers(texture_count, attachments);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    return target;
}

void target_free(render_target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(TARGET_MAX_TEXTURES, target->textures);
    *target = (render_target){};
}

void target_bind(const render_target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}
