/* Runs the checks of test_random_play.c on more levels. */
#include "tests/core/rules/invariants.h"
#include "tests/helpers/test_macros.h"

enum { FIRST_SEED = 1000, LEVELS = 8000, TICKS = 4000 };

TEST(test_invariants_and_step_equivalence_hold_on_8000_levels) {
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + LEVELS; seed++) {
        check_invariants_for_seed(seed, TICKS);
        check_step_equivalence_for_seed(seed, TICKS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_invariants_and_step_equivalence_hold_on_8000_levels),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
