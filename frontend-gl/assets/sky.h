/* A sky in CPU memory: a cube map, and the lights and fog that accompany it. */
#ifndef ASSETS_SKY_H
#define ASSETS_SKY_H

#include "frontend-gl/assets/image.h"
#include "os/path.h"

#include <cglm/struct.h>

#define SKY_DEFAULT_NAME "morning"
#define SKY_IMAGE_SUFFIX ".png"
enum { SKY_LIGHT_COUNT = 3, SKY_FACE_COUNT = 6, SKY_CROSS_COLUMNS = 4, SKY_CROSS_ROWS = 3 };

typedef struct sky_light {
    /* Direction towards the light, in view space: +X right, +Y up, +Z towards the viewer. */
    vec3s direction;
    vec3s colour; /* light colour in linear RGB */
} sky_light;

typedef struct render_sky {
    /* Cube map faces, laid out as sky_get_face_pixels describes; without pixels, `fog` fills the
     * sky. */
    render_image faces;
    sky_light lights[SKY_LIGHT_COUNT];  /* directional lights; only lights[0] casts shadows */
    vec3s ambient, fog, outline_colour; /* ambient, fog and outline colours in linear RGB */
    float fog_start, fog_end;           /* fog range, as distances from the camera in game units */
    /* Luminance times reflection_ratio scales image-based light. */
    float luminance, reflection_ratio;
    float bloom; /* the intensity of the bloom */
} render_sky;

typedef enum sky_load_result { SKY_LOADED, SKY_FALLBACK_LOADED, SKY_FAILED } sky_load_result;

/* Returns a sky with the default lights and fog, and no cube map. */
render_sky sky_make_default(void);
/* Copies the six faces of `cross`, an image of 4 by 3 squares, to `sky->faces`. Returns false if
 * memory ran out. */
bool sky_copy_cross_faces(render_sky *sky, const render_image *cross);
/* Returns the top left pixel of `face`, in GL's cube map order. `faces` has two rows of three. */
uint8_t *sky_get_face_pixels(const render_image *faces, int face);
/* Overrides the fields of `sky` that the INI file at `path` sets. */
bool sky_read_settings(render_sky *sky, const char *path, error_info *error);
/* Returns DIRECTORY/NAME.png. */
file_path sky_make_image_path(const char *directory, const char *name);
/* Loads DIRECTORY/NAME.png, and DIRECTORY/NAME.ini if it exists. */
bool sky_load(render_sky *sky, const char *directory, const char *name, error_info *error);
/* Loads `name`, or SKY_DEFAULT_NAME if it is empty, from the first of `directories` that has it.
 * On failure, sets `error` and loads SKY_DEFAULT_NAME instead (SKY_FALLBACK_LOADED); if that fails
 * too, `sky` is sky_make_default() (SKY_FAILED). */
sky_load_result sky_load_with_fallback(render_sky *sky, const char *const *directories,
                                       int directory_count, const char *name, error_info *error);
/* Resets `sky` to sky_make_default(). */
void sky_free(render_sky *sky);

#endif
