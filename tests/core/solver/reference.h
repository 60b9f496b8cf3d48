/* Reference searches, independent of the solver. They only simulate the rules, so every win that
 * they find is valid. */
#ifndef TESTS_SOLVER_REFERENCE_H
#define TESTS_SOLVER_REFERENCE_H

#include "mobyrinth.h"

enum { MAX_WIN_TICKS = 1 << 16 };

/* The win with the fewest throws that a search found. */
typedef struct reference_result {
    bool is_complete; /* true if the state space was exhausted within the budget */
    bool won;
    int throws;
    size_t ticks;
    mb_input inputs[MAX_WIN_TICKS];
} reference_result;

/* Searches every input on every tick, in order of throws. The result is exact if `is_complete`. */
void search_all_ticks(const mb_level *level, const mb_state *from, int max_states,
                      reference_result *result);
/* Searches whole moves breadth first. */
void search_all_moves(const mb_level *level, const mb_state *from, int max_states,
                      reference_result *result);
/* Plays bursts of random ticks or moves from previously reached states. This finds wins that need
 * unusual timing, or are too long for uniform random play. */
void search_random_play(const mb_level *level, const mb_state *from, int bursts,
                        reference_result *result);

#endif
