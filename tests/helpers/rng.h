/* A seeded random number generator, identical on every machine. Draw at most one number per
 * statement, because C leaves the evaluation order of arguments and operands unspecified. */
#ifndef TESTS_HELPERS_RNG_H
#define TESTS_HELPERS_RNG_H

#include "mobyrinth.h"

/* Initialize with any seed: `test_rng rng = {7};`. */
typedef struct test_rng {
    uint64_t state;
} test_rng;

/* Returns the next 64 bits of the SplitMix64 sequence. */
static inline uint64_t rng_next_bits(test_rng *rng) {
    uint64_t bits = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline int rng_next_below(test_rng *rng, int count) {
    return (int)((rng_next_bits(rng) >> 32) * (uint64_t)count >> 32);
}

static inline int rng_next_between(test_rng *rng, int first, int last) {
    return first + rng_next_below(rng, last - first + 1);
}

static inline bool rng_is_one_in(test_rng *rng, int count) {
    return rng_next_below(rng, count) == 0;
}

#define RNG_PICK(rng, array) (array)[rng_next_below(rng, (int)(sizeof(array) / sizeof(array)[0]))]

#endif
