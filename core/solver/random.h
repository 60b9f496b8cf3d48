/* Pseudo-random numbers that are the same on every machine. Draw at most once per statement,
 * because C leaves the evaluation order of operands unspecified. */
#ifndef CORE_SOLVER_RANDOM_H
#define CORE_SOLVER_RANDOM_H

#include "core/track/random.h"

/* Returns a uniform number below `count`, and advances  `rng_state`. */
static inline int draw_below(uint64_t *rng_state, int count) {
    return (int)((draw_random_bits(rng_state) >> 32) * (uint64_t)count >> 32);
}

/* Returns the index of a uniformly chosen set bit of the nonzero `mask`. */
static inline int draw_bit(uint64_t *rng_state, uint32_t mask) {
    for (int skipped = draw_below(rng_state, __builtin_popcount(mask)); skipped > 0; skipped--) {
        mask &= mask - 1;
    }
    return __builtin_ctz(mask);
}

#endif
