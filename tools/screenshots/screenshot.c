#include "tools/screenshots/screenshot.h"

#include "tests/frontend-gl/headless.h"

#include <stdio.h>
#include <stdlib.h>

static const char *output_directory;
static error_info error;

static void exit_on_failure(bool success) {
    if (!success) {
        fprintf(stderr, "%s\n", error_format_english(&error).text);
        exit(EXIT_FAILURE);
    }
}

void screenshot_parse_arguments(int count, char **arguments) {
    if (count != 2) {
        fprintf(stderr, "Usage: %s DIRECTORY\n", arguments[0]);
        exit(EXIT_FAILURE);
    }
    output_directory = arguments[1];
}

render_sky screenshot_load_sky(const char *name) {
    render_sky sky = {};
    exit_on_failure(sky_load(&sky, "assets/skies", name, &error));
    return sky;
}

render_model screenshot_load_model(const char *path) {
    render_model model = {};
    exit_on_failure(model_load(&model, path, &error));
    return model;
}

void screenshot_save_frame(render_frame frame, const char *group, int number, const char *name) {
    char path[1024];
    render_image image = {};
    snprintf(path, sizeof path, "%s/%s-%03d-%s.png", output_directory, group, number, name);
    exit_on_failure(renderer_capture_frame(headless_get_renderer(), &frame, &image, &error));
    exit_on_failure(image_save_png(&image, path, &error));
    image_free(&image);
}
