/* Saves rendered frames as PNG files. On failure, each function prints an error and exits. */
#ifndef TOOLS_SCREENSHOTS_SCREENSHOT_H
#define TOOLS_SCREENSHOTS_SCREENSHOT_H

#include "frontend-gl/draw/frame.h"

/* Reads the output directory from the command line. */
void screenshot_parse_arguments(int count, char **arguments);
render_sky screenshot_load_sky(const char *name);
render_model screenshot_load_model(const char *path);
/* Saves `frame` as DIRECTORY/GROUP-NUMBER-NAME.png. */
void screenshot_save_frame(render_frame frame, const char *group, int number, const char *name);

#endif
