/* Converts a state of play, or an editor layout, to a draw list. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "frontend-gl/draw/draw_list.h"
#include "frontend-gl/scene/state_history.h"
#include "os/path.h"

typedef struct scene scene;

typedef enum scene_camera {
    SCENE_FOLLOW,   /* zooms out after a switch press, until the player moves */
    SCENE_OPENING,  /* an orbit that ends as SCENE_FOLLOW at `progress` 1 */
    SCENE_OVERVIEW, /* the strip, unrolled into rows of two lanes */
    SCENE_TITLE,    /* a wide view with space for a menu on the left */
    SCENE_ORBIT     /* a free camera, controlled by scene_view.orbit */
} scene_camera;

enum { SCENE_OPENING_SECONDS = 4 };
/* The duration of SCENE_FOLLOW's zoom after a switch press, if the player does not move. */
enum { SCENE_SWITCH_LOOK_TICKS = 146 };

/* A zero-initialised scene_orbit views position 0 as SCENE_FOLLOW does. */
typedef struct scene_orbit {
    float position;   /* the track position that is viewed and held upright, in units */
    float yaw, pitch; /* angles in radians from the side view */
    float zoom;       /* 0 is the follow distance; 1 shows the whole strip */
    float lift;       /* upward shift in units, to clear a panel at the bottom */
} scene_orbit;

typedef enum scene_marker_type {
    SCENE_MARK_RESTS,   /* landing preview: the item would rest on the slot */
    SCENE_MARK_ACTS,    /* landing preview: the item would act on an obstacle */
    SCENE_MARK_BOUNCES, /* landing preview: the item would bounce */
    SCENE_MARK_HINT,
    SCENE_MARK_ROUTE,       /* a slot of a previewed route; list these markers in route order */
    SCENE_MARK_DESTINATION, /* the slot at which a previewed route ends */
    SCENE_MARK_COVERED,     /* SCENE_MARK_COVERED and the following types are for the editor */
    SCENE_MARK_BENEATH,
    SCENE_MARK_CURSOR,
    SCENE_MARK_SELECTED,
    SCENE_MARK_INVALID,
    SCENE_MARK_UNNEEDED,
    SCENE_MARKER_TYPE_COUNT
} scene_marker_type;

typedef struct scene_marker {
    scene_marker_type type;
    int32_t slot;
    mb_kind kind; /* the object to preview on the slot, or MB_NO_KIND */
} scene_marker;

enum { SCENE_MAX_MARKERS = 192 };

/* Distances from the viewport's edges, in pixels. */
typedef struct scene_margins {
    float left, top, right, bottom;
} scene_margins;

/* Drawing options. Zero is the default of every field except `width` and `height`. */
typedef struct scene_view {
    int32_t width, height; /* the viewport's size; also the unit of scene_point */
    scene_camera camera;
    float progress; /* progress of SCENE_OPENING, from 0 to 1 */
    scene_orbit orbit;
    float fraction; /* interpolation factor from the previous state (0) to the current state (1) */
    float won_seconds; /* time since the winning tick, after which ticks stop */
    /* wall-clock time since the last frame, for camera blends; 0 disables blending. */
    float frame_seconds;
    bool comfort;   /* no roll, shake or flash: the sky is fixed and the strip rotates */
    bool collision; /* draw the boxes, slots and waypoints */
    int32_t marker_count;
    const scene_marker *markers;
    double idle_seconds; /* time displayed without ticks (opening, editor, after a win);
 drives idle animation, which jumps if this is reset */
    /* Viewport margins that the HUD covers; SCENE_OVERVIEW fits the lanes inside them. */
    scene_margins margins;
} scene_view;

/* The state of an incremental load, which needs no GL context. Set `directory` and zero the rest.
 */
typedef struct scene_loader {
    file_path directory; /* path of the assets directory */
    /* When loading has finished: the scene, or nullptr and `error`. The caller owns `scene`, and
     * must also destroy it after abandoning the load. */
    scene *scene;
    error_info error;
    int next_step;
} scene_loader;

/* A task_step_function for a scene_loader: loads one file. Returns true when loading has finished.
 */
bool scene_load_next_asset(void *user_data);
/* Runs a whole load on the calling thread. Returns nullptr on failure. */
scene *scene_create(const char *assets_directory, error_info *error);
void scene_destroy(scene *scene_data);

/* Clears `list` and fills it, without allocating. The caller then sets the sky and brightness. */
void scene_draw_level(scene *scene_data, const mb_level *level, const scene_history *history,
                      const scene_view *view, draw_list *list);
/* As scene_draw_level, for the initial state of `layout`, which need not be valid. */
void scene_draw_layout(scene *scene_data, const mb_layout *layout, const scene_view *view,
                       draw_list *list);

/* ---- Queries of the last drawn frame ---- */

typedef struct scene_point {
    float x, y;  /* pixel position from the top left */
    float scale; /* pixels per unit at the point's depth */
    /* True if the point is in front of the camera; if false, the other fields are 0. */
    bool in_front;
    bool hidden; /* true if the strip occludes the point */
} scene_point;

/* Projects the point `height` units above the track `position` to the viewport. A slot's position
 * is slot * MB_SLOT_UNITS. */
scene_point scene_project_position(const scene *scene_data, float position, float height);
/* Projects the point `height` units above the player as drawn, including during a UFO ride. */
scene_point scene_project_player(const scene *scene_data, float height);

/* Returns 0 if the strip is a ring, 1 if it is fully unrolled, and a fraction while it moves. */
float scene_get_unroll_progress(const scene *scene_data);

/* An object or the player, as drawn by scene_draw_level. */
typedef struct scene_object {
    mb_kind kind; /* MB_NO_KIND for the player */
    int32_t slot;
    bool is_saucer; /* true for the flying UFO, false for its pad */
    vec2s min, max; /* the bounding rectangle, in pixels */
} scene_object;

/* The limit counts each object, a token for each covered goal, the player and the saucer. */
enum { SCENE_MAX_VISIBLE_OBJECTS = MB_MAX_OBJECTS + MB_MAX_OBSTACLES + 2 };

/* Sets `*objects` to the objects that are in the viewport and not occluded by the strip, and
 * returns their count. */
int scene_get_visible_objects(const scene *scene_data, const scene_object **objects);

typedef struct scene_target {
    int32_t slot; /* MB_NONE if the pixel is near neither an object nor the strip */
    bool is_saucer;
} scene_target;

/* Returns the object or slot at the pixel (x, y), or the nearest one within `radius` pixels. */
scene_target scene_pick_target(const scene *scene_data, float x, float y, float radius);

typedef struct scene_pick_result {
    int32_t object;     /* an index into the layout's objects, or MB_NONE */
    int32_t slot;       /* the object's slot, else `strip_slot` */
    int32_t strip_slot; /* the strip's slot, ignoring objects, or MB_NONE */
} scene_pick_result;

/* Casts a ray through the pixel (x, y) against the strip and the bounding boxes of the objects of
 * `layout`. */
scene_pick_result scene_pick_object(const scene *scene_data, const mb_layout *layout, float x,
                                    float y);

#endif
