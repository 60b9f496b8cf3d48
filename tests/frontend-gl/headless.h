/* A renderer that uses the game's shaders and needs no display. */
#ifndef TESTS_HEADLESS_H
#define TESTS_HEADLESS_H

#include "frontend-gl/render/renderer.h"

/* Creates a GL 3.3 core context on the first call, and returns its loader. Exits on failure. */
gl_function_loader headless_get_gl_loader(void);
/* Returns the process-wide renderer, which is destroyed at exit. Exits if it cannot be created. */
renderer *headless_get_renderer(void);

#endif
