/* Generates seeded random input that moves the player. Uniform input causes little net movement, so
 * this generator holds a direction for several ticks and mostly presses buttons where they have an
 * effect. */
#ifndef TESTS_HELPERS_RANDOM_PLAY_H
#define TESTS_HELPERS_RANDOM_PLAY_H

#include "tests/helpers/rng.h"

/* Initialize with only a seed: `random_player player = {.rng = {7}};`. */
typedef struct random_player {
    test_rng rng;
    mb_input buttons;
    int ticks_left;
    bool is_uniform;
} random_player;

mb_input generate_random_input(random_player *player, const mb_level *level, const mb_state *state);

/* Plays up to `count` random moves on `state`, while their inputs fit in the `capacity` elements of
 * `inputs`. Returns the number of ticks played. */
size_t play_random_moves(test_rng *rng, const mb_level *level, mb_state *state, int count,
                         mb_input *inputs, size_t capacity);

#endif
