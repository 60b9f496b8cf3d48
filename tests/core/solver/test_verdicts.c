/* Compares the solver with the independent reference searches on a small sample of levels. */
#include "tests/core/solver/differential.h"
#include "tests/core/solver/edge_case_levels.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

TEST(test_verdicts_match_tick_search_on_enclosed_levels) {
    differential_stats stats = {.solver_states = 100'000, .reference_states = 8000};
    for (uint64_t seed = 0; seed < 40; seed++) {
        audit_enclosed_level(&stats, seed);
    }
    print_audit_stats(&stats);
    assert_true(stats.wrong_count == 0 && stats.missed_count == 0);
    assert_true(stats.exhausted_count >= 25 && stats.reference_win_count >= 10 &&
                stats.unsolvable_count >= 10);
}

TEST(test_no_reference_win_refutes_proof_on_open_levels) {
    differential_stats stats = {.solver_states = 3000, .reference_states = 1000};
    for (uint64_t seed = 0; seed < 60; seed++) {
        audit_open_level(&stats, seed);
    }
    print_audit_stats(&stats);
    assert_int_equal(stats.wrong_count, 0);
    assert_int_equal(stats.situations, ALL_SITUATIONS);
    assert_true(stats.reference_win_count >= 30 && stats.unsolvable_count >= 30 &&
                stats.optimal_count > 10 * stats.undecided_count);
}

TEST(test_edge_case_pars_are_proved) {
    for (int i = 0; i < COUNT_OF(EDGE_CASE_LEVELS); i++) {
        differential_stats stats = {.solver_states = 1'000'000, .reference_states = 4000};
        const mb_layout layout = parse_test_layout(EDGE_CASE_LEVELS[i].layout_text);
        if (audit_start_state(&stats, &layout) != EDGE_CASE_LEVELS[i].par || stats.wrong_count ||
            !stats.optimal_count) {
            fail_msg("the par that needs %s is not proved", EDGE_CASE_LEVELS[i].technique);
        }
    }
}

TEST(test_search_resumes_after_small_budget) {
    alignas(max_align_t) static uint8_t memory[MB_SOLVER_MIN_BYTES];
    const mb_level level = parse_test_level("fire 1 2 3, flame 50, goal 54, padlock 58");
    mb_solver *solver = mb_solver_begin(memory, sizeof memory, &level, nullptr, nullptr);
    assert_false(mb_solver_work(solver, 1));
    mb_answer answer = mb_solver_answer(solver);
    assert_true(answer.verdict == MB_UNKNOWN && !answer.optimal && answer.lower_bound <= 3);
    assert_true(mb_solver_work(solver, 1'000'000));
    answer = mb_solver_answer(solver);
    assert_true(answer.optimal && answer.throws == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_verdicts_match_tick_search_on_enclosed_levels),
        cmocka_unit_test(test_no_reference_win_refutes_proof_on_open_levels),
        cmocka_unit_test(test_edge_case_pars_are_proved),
        cmocka_unit_test(test_search_resumes_after_small_budget),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
