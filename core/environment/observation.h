/* Writes the parts of an observation, so that a step can rewrite only those that have changed. */
#ifndef CORE_ENVIRONMENT_OBSERVATION_H
#define CORE_ENVIRONMENT_OBSERVATION_H

#include "mobyrinth.h"

enum { LINEAR_FIELD_COUNT = 8 };

static_assert(offsetof(mb_observation, ufo_beam) == LINEAR_FIELD_COUNT * sizeof(int16_t),
              "the fields that change on every tick must be the first LINEAR_FIELD_COUNT");

/* How an observation changes during ticks without events, apart from `position`. */
typedef struct observation_trend {
    int16_t deltas[LINEAR_FIELD_COUNT]; /* the per-tick increments of the linear fields */
    int64_t end_tick;                   /* `deltas` apply to ticks that start before this one */
} observation_trend;

/* Writes the fields of `observation` that precede `reserved`, and returns their trend. */
observation_trend mbi_observe_header(const mb_level *level, const mb_state *state,
                                     mb_observation *observation);
/* Writes the items of `level` to `observation`. */
void mbi_observe_items(const mb_level *level, const mb_state *state, mb_observation *observation);
/* Writes the obstacles of `level` whose bits are set in `obstacle_mask` to `observation`. */
void mbi_observe_obstacles(const mb_level *level, const mb_state *state, uint32_t obstacle_mask,
                           mb_observation *observation);

#endif
