/* Tests the per-tick invariants and the equivalence of the step functions on random levels. */
#include "tests/core/rules/invariants.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/test_macros.h"

enum { LEVELS = 240, TICKS = 2500 };

TEST(test_invariants_hold_under_random_input) {
    uint32_t event_mask = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        event_mask |= check_invariants_for_seed(seed, TICKS);
    }
    assert_int_equal(event_mask, (1U << MB_EVENT_TYPE_COUNT) - 1);
}

TEST(test_all_step_functions_are_equivalent) {
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        check_step_equivalence_for_seed(seed, TICKS);
    }
}

TEST(test_random_layouts_have_requested_object_counts) {
    for (int count = 1; count <= MB_MAX_ITEMS; count++) {
        const mb_layout layout = generate_open_layout(1, count, count);
        const mb_level level = make_test_level(&layout);
        assert_int_equal(level.item_count, count);
        assert_int_equal(level.obstacle_count, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_invariants_hold_under_random_input),
        cmocka_unit_test(test_all_step_functions_are_equivalent),
        cmocka_unit_test(test_random_layouts_have_requested_object_counts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
