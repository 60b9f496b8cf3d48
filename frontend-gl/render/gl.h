/* The graphics API: OpenGL 3.3 core on a desktop, and WebGL 2 (OpenGL ES 3.0) in a browser. */
#ifndef RENDER_GL_H
#define RENDER_GL_H

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#endif
