/* Tests levels that depend on a combination of the switch timer, capacity, walls and the UFO. */
#include "tests/core/solver/differential.h"
#include "tests/core/solver/simulation.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

enum { UNSOLVABLE = MB_NONE, STATE_BUDGET = 400'000 };

static const struct {
    const char *layout_text;
    int par;
} TIMED_LEVELS[] = {
    /* A UFO ride keeps an item only if the front side is at capacity without that item. */
    {"fire 65, hammer 8 80 93, nail 73, key 85, goal 26, box 20 63 89, oneway_right 76, ufo 74", 2},
    /* The two sides cannot both be at capacity. */
    {"start 25, capacity 4, box 33, goal 79, hammer 19 24, key 31, nail 22 26, padlock 61, ufo 59, "
     "wall 17",
     2},
    /* A wall that is started during a press takes time to open. */
    {"start 61, capacity 4, seconds 6, goal 91, oneway_left 78, run 60, switch 67, wall 34 52 70, "
     "ghost left 73, ghost run 50 65",
     UNSOLVABLE},
    /* The last bounce lands on the last tick of the switch. */
    {"start 25, capacity 4, seconds 3, hammer 30, key 27, oneway_right 20, padlock 37 55, switch "
     "22 34, ghost goal 57, ghost key 31, ghost lock 35",
     4},
    /* Every position beside the wall is within reach of the switch. */
    {"start 67, capacity 4, box 79, fire 76, run 74, switch 57, wall 55, ghost goal 33, ghost "
     "hammer 45",
     2},
    {"start 34, capacity 3, seconds 6, goal 49, hammer 41, padlock 70, run 23 60, switch 27, wall "
     "21 47, ghost lock 38, ghost stop 29",
     2},
    /* The switch press must be timed so that the UFO arrives immediately. */
    {"seconds 5, switch 2, padlock 92 6 30 50, ufo 40, ghost goal 44", 0},
};

TEST(test_timed_levels_are_decided) {
    for (int i = 0; i < COUNT_OF(TIMED_LEVELS); i++) {
        const mb_level level = parse_test_level(TIMED_LEVELS[i].layout_text);
        const mb_answer answer = solve_from_state(&level, nullptr, nullptr, STATE_BUDGET)->answer;
        assert_true(answer.optimal || answer.verdict == MB_UNSOLVABLE);
        assert_int_equal(answer.optimal ? answer.throws : UNSOLVABLE, TIMED_LEVELS[i].par);
    }
}

TEST(test_no_reference_win_refutes_proof_on_timed_levels) {
    differential_stats stats = {.solver_states = 5000, .reference_states = 1200};
    for (uint64_t seed = 0; seed < 40; seed++) {
        audit_timed_level(&stats, seed);
    }
    print_audit_stats(&stats);
    assert_int_equal(stats.wrong_count, 0);
    assert_true(stats.reference_win_count >= 10 && stats.simulation.check_count >= 400);
}

static void remove_two_switch_ticks(relaxed_model *model) {
    static mb_level level;
    level = *model->level;
    level.switch_ticks -= 2;
    model->level = &level;
}

static void forbid_ghost_bounces(relaxed_model *model) {
    for (int i = model->ordinary_count; i < model->level->item_count; i++) {
        model->ranges[i].slots[1] = slot_set_make_empty();
    }
}

static void raise_item_limits(relaxed_model *model) {
    model->item_limits[MB_FRONT]++;
    model->item_limits[MB_BACK]++;
}

static int count_violations(void (*corrupt_model)(relaxed_model *), const char *layout_text) {
    const mb_level level = parse_test_level(layout_text);
    const solver_result *result = solve_from_state(&level, nullptr, nullptr, STATE_BUDGET);
    simulation_stats stats = {.corrupt_model = corrupt_model};
    mb_state start;
    mb_state_start(&level, &start);
    check_relaxation_along_win(&stats, &level, start, result->inputs, result->ticks);
    assert_true(stats.check_count > 0);
    return stats.violation_count;
}

TEST(test_simulation_check_detects_unsound_models) {
    const char *ghost_bounce = "ghost hammer 0, switch 2, padlock 93 10, box 5, mirror 52, goal 8";
    const char *last_dash = "padlock 93 19, switch 0, ghost goal 15, start 1, seconds 1";
    const char *full_side = "capacity 1, hammer 0, run 30, padlock 93 10, box 4, goal 7";
    assert_int_equal(count_violations(nullptr, ghost_bounce), 0);
    assert_int_equal(count_violations(nullptr, last_dash), 0);
    assert_int_equal(count_violations(nullptr, full_side), 0);
    assert_true(count_violations(remove_two_switch_ticks, last_dash) > 0);
    assert_true(count_violations(forbid_ghost_bounces, ghost_bounce) > 0);
    assert_true(count_violations(raise_item_limits, full_side) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_timed_levels_are_decided),
        cmocka_unit_test(test_no_reference_win_refutes_proof_on_timed_levels),
        cmocka_unit_test(test_simulation_check_detects_unsound_models),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
