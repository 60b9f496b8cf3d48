/* The SplitMix64 pseudorandom generator, which gives the same sequence on every machine. */
#ifndef CORE_TRACK_RANDOM_H
#define CORE_TRACK_RANDOM_H

#include <stdint.h>

/* Advances `random_state`, for which any value is a valid seed, and returns the next 64 bits. */
static inline uint64_t draw_random_bits(uint64_t *random_state) {
    uint64_t bits = *random_state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

#endif
