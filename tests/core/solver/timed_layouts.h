/* Seeded random levels that enclose the player and combine the timed gimmicks. */
#ifndef TESTS_CORE_SOLVER_TIMED_LAYOUTS_H
#define TESTS_CORE_SOLVER_TIMED_LAYOUTS_H

#include "mobyrinth.h"

/* Returns a layout with a switch inside the enclosure, a UFO with probability 1/2, about 40% ghosts
 * and a capacity near the minimum. `obstacle_count` must be at least 5. */
mb_layout generate_timed_layout(uint64_t seed, int item_count, int obstacle_count);

#endif
