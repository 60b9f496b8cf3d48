/* The complete description of one frame, and the names of its options. */
#ifndef DRAW_FRAME_H
#define DRAW_FRAME_H

#include "frontend-gl/draw/canvas.h"
#include "frontend-gl/draw/draw_list.h"

typedef enum render_quality {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_COUNT
} render_quality;

/* Bits of render_frame.disabled_effects. The app, not the renderer, applies EFFECT_HUD. */
typedef enum render_effect {
    EFFECT_SHADOWS = 1 << 0,
    EFFECT_BLOOM = 1 << 1,
    EFFECT_OUTLINE = 1 << 2,
    EFFECT_RIM = 1 << 3,
    EFFECT_IBL = 1 << 4,
    EFFECT_SKY = 1 << 5,
    EFFECT_LIGHTS = 1 << 6,
    EFFECT_FOG = 1 << 7,
    EFFECT_NORMALMAPS = 1 << 8,
    EFFECT_TRANSLUCENT = 1 << 9,
    EFFECT_HUD = 1 << 10
} render_effect;
enum { EFFECT_COUNT = 11 };

/* The final image, or a debug view of one input of deferred lighting. */
typedef enum render_view {
    VIEW_FINAL,
    VIEW_ALBEDO,
    VIEW_NORMAL,
    VIEW_VIEW_NORMAL,
    VIEW_WORLD_POSITION,
    VIEW_LIGHT_POSITION,
    VIEW_PROJECTED_POSITION,
    VIEW_EMISSION,
    VIEW_COUNT
} render_view;

typedef enum wipe_shape {
    WIPE_LINE,
    WIPE_CIRCLE,
    WIPE_VERTICAL_STRIPES,
    WIPE_HORIZONTAL_STRIPES,
    WIPE_CHECKERBOARD,
    WIPE_SHAPE_COUNT
} wipe_shape;

/* A screen transition, drawn over the scene and the canvas. */
typedef struct render_wipe {
    wipe_shape shape;
    float coverage; /* the covered fraction of the screen, from 0 to 1 */
    bool leaving;   /* if true, the wipe keeps its direction while `coverage` decreases */
    float angle;    /* the direction of WIPE_LINE, in radians clockwise from +X */
    /* The wipe's image, cropped to the screen's aspect ratio; nullptr draws black. */
    const render_image *image;
} render_wipe;

typedef struct render_frame {
    int width, height; /* frame size in pixels */
    render_quality quality;
    unsigned disabled_effects; /* mask of render_effect bits */
    render_view view;
    const draw_list *scene;      /* the 3D draw list; nullptr clears the frame to black */
    const render_canvas *canvas; /* the 2D layer; may be nullptr */
    render_wipe wipe;
} render_frame;

const char *render_quality_get_name(render_quality quality);
bool render_quality_parse(const char *name, render_quality *quality);
/* Returns the name of the effect `1 << bit`. */
const char *render_effect_get_name(int bit);
/* Sets the bit in `*effects` of each name in `list`, such as "bloom,fog". */
bool render_effects_parse(const char *list, unsigned *effects, error_info *error);
const char *render_view_get_name(render_view view);

#endif
