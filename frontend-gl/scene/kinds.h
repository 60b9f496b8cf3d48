/* The presentation of each item and obstacle: its model, drawing function, effects and map icon. */
#ifndef SCENE_KINDS_H
#define SCENE_KINDS_H

#include "mobyrinth.h"

struct draw_context;
struct event_effect;
struct obstacle_instance;

typedef void obstacle_draw_function(struct draw_context *context,
                                    struct obstacle_instance *obstacle);

/* The annotation of an obstacle's icon on the level map during play. */
typedef enum map_style {
    MAP_ICON_ONLY,
    MAP_LIVES,        /* a badge with the remaining lives */
    MAP_LATCHED_ITEM, /* a badge with the latched item; translucent while not blocking */
    MAP_ARROW_LEFT,
    MAP_ARROW_RIGHT,
    MAP_PAD /* a pad instead of the icon */
} map_style;

/* Zero is the default of every field. The icon is always assets/icons/KIND_NAME.png. */
typedef struct kind_descriptor {
    const char *model; /* file stem in assets/models/MODEL.glb; the default is the kind's name */
    /* Drawing function of an obstacle; the default is draw_breakable. */
    obstacle_draw_function *draw;
    /* Draws parts that appear only in a layout or a preview, and not during play. */
    obstacle_draw_function *draw_preview;

    /* The impact of an obstacle is its MB_EVENT_CLEAR, and of an item its MB_EVENT_LATCH. */
    const struct event_effect *impact_effect;
    const char *impact_sound; /* file stem in assets/sound/IMPACT_SOUND.ogg */
    bool impact_shakes_camera;

    bool is_directional;   /* an item that is never rotated to face the camera */
    bool is_rigid;         /* true if the obstacle does not recoil when an item bounces off */
    bool is_behind_player; /* true if the obstacle is drawn at the strip's far edge */
    bool needs_headroom;   /* the follow camera shows more height in a level with this kind */
    bool deflects_ufo;     /* true if the obstacle is too tall for the UFO to fly over */
    map_style map_style;
} kind_descriptor;

/* `kind` must be from 0 to MB_KIND_COUNT - 1. */
const kind_descriptor *scene_get_kind_descriptor(mb_kind kind);
/* Returns the impact_sound of `kind`, or nullptr. Suitable for audio_desc.get_impact_sound. */
const char *scene_get_impact_sound(mb_kind kind);

/* Returns true if a goal on `slot` is inside another obstacle in `state`. */
bool scene_is_goal_covered(const mb_level *level, const mb_state *state, int slot);
/* As scene_is_goal_covered, for the initial state of `layout`, which need not be valid. */
bool scene_is_layout_goal_covered(const mb_layout *layout, int slot);

#endif
