/* The state of an obstacle while it is drawn, and the helpers that gimmicks draw with. */
#ifndef SCENE_OBSTACLE_INSTANCE_H
#define SCENE_OBSTACLE_INSTANCE_H

#include "frontend-gl/scene/particles.h"

/* The amplitude and duration of an obstacle's oscillation after an impact. */
static constexpr float JIGGLE = 0.15F;
static constexpr float JIGGLE_TICKS = 24.0F;

typedef struct obstacle_instance {
    draw_style style;
    mb_obstacle state;
    track_frame frame;
    float raised_units;    /* a wall's interpolated height */
    aged_event last_event; /* the newest event that targets this obstacle */
    float top_units;       /* the height as drawn; a drawing function may change it */
} obstacle_instance;

/* Returns the age of `obstacle->last_event` if that event has `type`, else EXPIRED_AGE. */
float obstacle_get_event_age(const obstacle_instance *obstacle, mb_event_type type);
/* Applies `move` to every part of `obstacle` that is drawn afterwards. */
void obstacle_apply_transform(obstacle_instance *obstacle, mat4s move);
void obstacle_draw_part(draw_context *context, const obstacle_instance *obstacle, const char *part);
void obstacle_draw_transformed_part(draw_context *context, const obstacle_instance *obstacle,
                                    const char *part, mat4s move);
/* Scales a removed obstacle to zero over the ticks `shrinking`. Returns false once the obstacle is
 * invisible. */
bool obstacle_apply_removal(obstacle_instance *obstacle, interval shrinking);
/* Returns false for a ghost or a translucent preview, which emit no particles. */
bool obstacle_is_opaque(const obstacle_instance *obstacle);
void obstacle_add_light(draw_context *context, const obstacle_instance *obstacle, float height,
                        uint32_t srgb, float strength, float radius);

/* Interpolates the centre of the item that hit `obstacle` from its landing point to `home`. */
vec3s obstacle_get_impact_point(const draw_context *context, const obstacle_instance *obstacle,
                                vec3s home, float fraction);

/* Defined in gimmicks/. Their intervals are in ticks since the obstacle's last event, and their
 * points are in the model coordinates that docs/art.md lists. */
obstacle_draw_function draw_breakable, draw_padlock, draw_flame, draw_wall, draw_gate, draw_goal,
    draw_mirror, draw_switch, draw_ufo_pad, draw_parked_ufo;

#endif
