/* Runs the checks of test_verdicts.c on more levels. */
#include "tests/core/solver/differential.h"
#include "tests/core/solver/edge_case_levels.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/test_macros.h"

enum {
    FIRST_SEED = 1000,
    PENS = 300,
    OPEN_LEVELS = 2000,
    DEEP_PROOFS = 1000,
    VARIATIONS = 100,
    TIMED_LEVELS = 2000
};

TEST(test_verdicts_match_tick_search_on_enclosed_levels) {
    differential_stats stats = {.solver_states = 20'000'000, .reference_states = 100'000};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + PENS; seed++) {
        audit_enclosed_level(&stats, seed);
    }
    print_audit_stats(&stats);
    assert_true(stats.wrong_count == 0 && stats.missed_count == 0 && stats.exhausted_count > PENS);
}

TEST(test_no_reference_win_refutes_proof_on_open_levels) {
    differential_stats stats = {.solver_states = 10000, .reference_states = 4000};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + OPEN_LEVELS; seed++) {
        audit_open_level(&stats, seed);
    }
    print_audit_stats(&stats);
    assert_true(stats.wrong_count == 0 && stats.reference_win_count > OPEN_LEVELS / 2);
}

TEST(test_no_reference_win_refutes_proof_on_timed_levels) {
    differential_stats stats = {.solver_states = 10000, .reference_states = 2000};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + TIMED_LEVELS; seed++) {
        audit_timed_level(&stats, seed);
    }
    print_audit_stats(&stats);
    assert_true(stats.wrong_count == 0 && stats.reference_win_count > TIMED_LEVELS / 4);
}

TEST(test_no_reference_win_refutes_searched_proof) {
    differential_stats stats = {.solver_states = 10000, .reference_states = 4000};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + DEEP_PROOFS; seed++) {
        audit_deep_proof(&stats, seed);
    }
    print_audit_stats(&stats);
    assert_true(stats.wrong_count == 0 && stats.reference_win_count > DEEP_PROOFS / 10);
}

TEST(test_no_reference_win_refutes_proof_on_edge_case_variations) {
    differential_stats stats = {.solver_states = 10000, .reference_states = 2000};
    for (int i = 0; i < VARIATIONS * COUNT_OF(EDGE_CASE_LEVELS); i++) {
        const mb_layout deep = parse_test_layout(EDGE_CASE_LEVELS[i / VARIATIONS].layout_text);
        const mb_layout layout = generate_layout_variation((uint64_t)i, &deep);
        audit_layout(&stats, &layout);
    }
    print_audit_stats(&stats);
    assert_true(stats.wrong_count == 0 &&
                stats.reference_win_count > VARIATIONS * COUNT_OF(EDGE_CASE_LEVELS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_verdicts_match_tick_search_on_enclosed_levels),
        cmocka_unit_test(test_no_reference_win_refutes_proof_on_open_levels),
        cmocka_unit_test(test_no_reference_win_refutes_proof_on_timed_levels),
        cmocka_unit_test(test_no_reference_win_refutes_searched_proof),
        cmocka_unit_test(test_no_reference_win_refutes_proof_on_edge_case_variations),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
