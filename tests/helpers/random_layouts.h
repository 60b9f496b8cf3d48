/* Generates valid random layouts from a seed. */
#ifndef TESTS_HELPERS_RANDOM_LAYOUTS_H
#define TESTS_HELPERS_RANDOM_LAYOUTS_H

#include "mobyrinth.h"

/* Returns a layout with exactly `items` items (0 to 32) and `obstacles` obstacles (1 to 32,
 * including the goal), using every gimmick and ghosts. Usually the goal is enclosed, the items act
 * on the obstacles, and the objects are clustered on both faces so that gimmicks interact. */
mb_layout generate_open_layout(uint64_t seed, int items, int obstacles);

/* Returns a layout that confines the player to a few slots, with one or two items and at most one
 * wall, switch or UFO. It is small enough for a tick-by-tick search. */
mb_layout generate_enclosed_layout(uint64_t seed);

/* Returns `layout` with one to three valid edits: an object moved, flipped, added, removed or
 * toggled as a ghost, or a new capacity or switch duration. */
mb_layout generate_layout_variation(uint64_t seed, const mb_layout *layout);

/* Returns an enclosed layout with probability 1/4, and otherwise an open layout of random size. */
mb_layout generate_mixed_layout(uint64_t seed);

#endif
