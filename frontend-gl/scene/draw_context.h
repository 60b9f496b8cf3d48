/* The private interface of scene/: the loaded resources and the context of the current frame. */
#ifndef SCENE_DRAW_CONTEXT_H
#define SCENE_DRAW_CONTEXT_H

#include "frontend-gl/draw/palette.h"
#include "frontend-gl/scene/camera.h"
#include "frontend-gl/scene/kinds.h"
#include "frontend-gl/scene/shapes.h"
#include "frontend-gl/scene/unroll.h"

/* Model indices below MB_KIND_COUNT are kinds. */
enum { MODEL_PLAYER = MB_KIND_COUNT, MODEL_SAUCER, MODEL_BEAM, MODEL_COUNT };
enum { TEXTURE_STRIP, TEXTURE_STRIP_NORMALS, TEXTURE_PARTICLES, TEXTURE_COUNT };

struct scene {
    track_spline spline;
    render_model model_storage[MODEL_COUNT];
    /* Pointers into `model_storage`; kinds may share a model. */
    const render_model *models[MODEL_COUNT];
    render_image textures[TEXTURE_COUNT];
    render_material strip_material;
    render_mesh strip[STRIP_PIECES], slot_overlays[MB_SLOTS], glyphs[GLYPH_COUNT];
    render_material flexible_strip_material;
    render_mesh flexible_strip[FLEXIBLE_PIECES], flat_slot_overlay,
        row_panels[UNROLL_MAX_ROWS]; /* meshes of the overview */
    camera_blend camera_blend;
    strip_unroll unroll;
    /* State of the last drawn frame, before camera_level_draw_list. */
    draw_camera camera;
    vec2s viewport_size;
    track_frame player_frame;
    scene_object objects[SCENE_MAX_VISIBLE_OBJECTS];
    int object_count;
};

typedef struct draw_context {
    scene *scene;
    const scene_view *view;
    const mb_level *level; /* nullptr for a layout */
    draw_list *list;
    history_cursor cursor;
    double animation_ticks; /* drives idle animation; also advances between ticks of play */
    float fraction; /* interpolation factor from the previous state (0) to the current state (1) */
    vec3s hand_position; /* a held item's origin; set by draw_player */
} draw_context;

/* Cells of the particle atlas. */
typedef enum atlas_cell {
    CELL_GLOW,
    CELL_SPARKLE,
    CELL_STAR,
    CELL_RING,
    CELL_PUFF,
    CELL_SMOKE,
    CELL_FLAME,
    CELL_DROP,
    CELL_SPLINTER,
    CELL_SHARD,
    CELL_CONFETTI,
    CELL_FEATHER,
    CELL_STREAK,
    CELL_IMPACT,
    CELL_DISC
} atlas_cell;

enum { ITEM_CENTRE_UNITS = 70, ITEM_HOVER_UNITS = 14 };
#define ITEM_CENTRE make_vec3(0, ITEM_CENTRE_UNITS, 0)

/* ---- transforms.c ---- */

/* Returns the frame at the track `position` as the strip is drawn, rolled up or not. */
track_frame scene_get_track_frame(const scene *scene_data, float position);
vec4s to_linear_colour(uint32_t srgb, float alpha);
/* Returns a style at `frame` that casts and receives shadows. */
draw_style make_shadowed_style(track_frame frame);
mat4s make_rotation_about(vec3s pivot, vec3s axis, float angle);
mat4s make_scale_about(vec3s pivot, vec3s factors);
/* Returns a volume-preserving scale about the origin that changes the height by `amount`. */
mat4s make_stretch(float amount);
/* Returns 1 if the camera is on the +across side of `frame`, and -1 on the other side, with a
 * smooth transition. */
float get_camera_side(const scene *scene_data, track_frame frame);
/* Returns the rotation about Y that turns a model's front to the camera. */
mat4s make_camera_facing_rotation(const scene *scene_data, track_frame frame);
/* Returns the frame in which an object of `kind` is drawn on `slot`. */
track_frame get_object_frame(const scene *scene_data, mb_kind kind, int slot);
/* Returns true if particles at `point` would be large enough on screen to be visible. */
bool is_near_camera(const draw_context *context, vec3s point);
/* Returns the scale of the player, items and badges, which grows with the camera's distance. */
float get_readability_scale(const scene *scene_data);
void draw_model_part(draw_context *context, int model, const char *part, const draw_style *style);
/* Returns the screen angle of `frame.up`, in radians anticlockwise from vertical. */
float get_screen_angle(const draw_context *context, track_frame frame);
/* Returns a transform with the camera's axes and the origin `centre`. */
mat4s make_billboard(const draw_context *context, vec3s centre);
/* Draws `symbol` facing the camera. `shift` is (right, up, forward) in multiples of `size`. */
void draw_glyph(draw_context *context, glyph symbol, vec3s centre, float size, vec3s shift,
                float angle, uint32_t srgb);

/* Draws `symbol` in white on a disc of the colour `srgb`. */
void draw_badge(draw_context *context, glyph symbol, uint32_t srgb, vec3s centre, float size,
                float angle);

/* ---- pick.c ---- */

/* Adds `object` to the frame's visible objects, unless it is occluded or outside the viewport. Its
 * rectangle bounds the box `min`..`max`, which `to_world` transforms. */
void scene_record_object(scene *scene_data, scene_object object, mat4s to_world, vec3s min,
                         vec3s max);
/* As scene_record_object, for the bounding box of `model` drawn with `style`. */
void scene_record_model(scene *scene_data, scene_object object, int model, const draw_style *style);

/* ---- The player and the items ---- */

void draw_player(draw_context *context);
void draw_items(draw_context *context);
track_frame item_get_resting_frame(const draw_context *context, int slot);
draw_style item_make_style(const draw_context *context, mb_kind kind, track_frame frame);
/* Returns the style of an item that rests on `slot`, including its idle animation. */
draw_style item_make_resting_style(const draw_context *context, mb_kind kind, int slot);
void item_draw_model(draw_context *context, mb_kind kind, const draw_style *style);

/* Returns the style of a flying item and draws its trail. Sets `item->kind` to the kind that is
 * visible at the current sub-tick time. */
draw_style flight_make_item_style(draw_context *context, int index, mb_item *item);
/* Returns where a thrown item's centre lands on `slot`: in front of any obstacle there. */
vec3s flight_get_landing_point(const draw_context *context, int slot);
/* Returns an item's centre at `fraction` (0 to 1) of the arc from `thrower_slot` to the slot
 * beneath, or of the return arc if `outward` is false. */
vec3s flight_get_arc_point(const draw_context *context, int thrower_slot, bool outward,
                           float fraction);

/* ---- Obstacles, effects and overlays ---- */

/* Draws the strip while it is not rolled up. The draw list must be empty. */
void draw_unrolled_strip(draw_context *context);
void draw_obstacles(draw_context *context);
/* Draws an obstacle in its initial state, with the tint and ghost fade of `appearance`. */
void obstacle_draw_initial_state(draw_context *context, mb_kind kind, int slot,
                                 draw_style appearance);
/* Draws a token for a goal on `slot` at the strip's near edge, in front of the obstacle that covers
 * the goal. */
void goal_draw_token(draw_context *context, int slot);
void ufo_draw_patrol(draw_context *context);
/* Returns the player's offset from the ground during a UFO ride, in the track frame. */
vec3s ufo_get_player_offset(const draw_context *context);
/* Returns draw_style.ghost for an object: 0 if solid, up to 1 for an inactive ghost. */
float ghost_get_fade(const draw_context *context, bool ghost);
/* Draws the switch's remaining seconds at `height` above `frame`, if the switch is on. */
void ghost_draw_timer(draw_context *context, track_frame frame, float height);
void draw_event_effects(draw_context *context);
/* Draws an item or an obstacle in its initial state. */
void object_draw_initial_state(draw_context *context, mb_kind kind, int slot,
                               draw_style appearance);
bool object_is_drawable(mb_object object);
/* Draws a badge at the strip's near edge, in front of any object on `slot`. */
void marker_draw_badge(draw_context *context, glyph symbol, uint32_t srgb, int slot, float size);
void draw_markers(draw_context *context);
void collision_draw_track(draw_context *context);
void collision_draw_body(draw_context *context, mb_size size, int position, int raised,
                         uint32_t srgb);
void collision_draw_objects(draw_context *context);

#endif
