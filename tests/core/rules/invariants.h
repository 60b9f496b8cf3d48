/* Property checks of random input on the level generated from `seed`. A failure prints the level
 * and the tick. */
#ifndef TESTS_CORE_RULES_INVARIANTS_H
#define TESTS_CORE_RULES_INVARIANTS_H

#include "mobyrinth.h"

/* Checks the invariants after each of `ticks` ticks. Returns the union of the event masks. */
uint32_t check_invariants_for_seed(uint64_t seed, int ticks);
/* Checks that the fast path, the batch functions, snapshots and keys agree with full ticks. */
void check_step_equivalence_for_seed(uint64_t seed, int ticks);

#endif
