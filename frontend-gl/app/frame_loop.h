/* Functions for a main loop whose platform can lose the GL context; they supplement app.h. */
#ifndef APP_FRAME_LOOP_H
#define APP_FRAME_LOOP_H

#include "frontend-gl/app/app.h"

/* Returns the number of frames that app_run_frame has drawn. */
uint64_t app_get_presented_count(const application *app);

/* Creates app->renderer in the current GL context, and requests a redraw. Meshes and images are
 * uploaded from CPU memory when they are next drawn. */
bool app_create_renderer(application *app, error_info *error);
/* app_run_frame must not be called until app_create_renderer has succeeded. */
void app_destroy_renderer(application *app);

#endif
