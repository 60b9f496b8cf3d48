/* Tests the explanation of an unsolvable position, the blocking mechanic and the difficulty
 * rating. */
#include "tests/core/solver/timed_layouts.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

enum { MEMORY_BYTES = 8 << 20, STATE_BUDGET = 100'000, TEXT_BYTES = 256 };

static mb_solver *run_solver(const mb_level *level, uint64_t states) {
    alignas(max_align_t) static uint8_t memory[MEMORY_BYTES];
    mb_solver *solver = mb_solver_begin(memory, sizeof memory, level, nullptr, nullptr);
    mb_solver_work(solver, states);
    return solver;
}

static mb_solver *solve_layout(const char *layout_text) {
    const mb_level level = parse_test_level(layout_text);
    return run_solver(&level, STATE_BUDGET);
}

TEST(test_each_cause_is_explained) {
    static const struct {
        const char *layout_text;
        mb_cause cause;
        const char *text;
    } cases[] = {
        {"goal 54, box 50 58", MB_CAUSE_TOO_FEW_ITEMS,
         "the box at 50 bars the way, and there is no hammer or nail item"},
        {"fire 1 2, flame 50, goal 54, padlock 58", MB_CAUSE_TOO_FEW_ITEMS,
         "the flame at 50 bars the way, and getting past it takes 3 water or fire items, but only "
         "2 remain"},
        {"nail 1, box 48 51, goal 54, padlock 58", MB_CAUSE_TOO_FEW_ITEMS,
         "the box at 51 bars the way, and getting past it takes 2 hammer or nail items, but only 1 "
         "remains"},
        {"oneway_right 92, hammer 88, box 10, goal 14, padlock 18", MB_CAUSE_ITEM_UNREACHABLE,
         "the box at 10 bars the way, and the last hammer or nail item, at 88, is behind the gate "
         "at 92"},
        {"hammer 2, box 6, padlock 90, goal 10", MB_CAUSE_NO_THROW,
         "the box at 6 bars the way, and no sequence of throws gets past it"},
        {"switch 2, ghost nail 30, box 54, padlock 58, goal 56, seconds 2", MB_CAUSE_NO_THROW,
         "the box at 54 bars the way, and no sequence of throws gets past it within the switch's "
         "time"},
        {"padlock 90 22, nail 6, stop 26 60, box 54, flame 58, goal 56, ufo 48, capacity 2",
         MB_CAUSE_NO_THROW,
         "the box at 54 bars the way, and no sequence of throws gets past it within the capacity "
         "of the sides"},
        {"ghost nail 2, box 6, padlock 90, goal 10, switch 20", MB_CAUSE_NO_SWITCH,
         "the box at 6 bars the way, and it takes a ghost hammer or nail, but no switch can be "
         "reached"},
        {"ghost goal 2, box 6 90, switch 20", MB_CAUSE_NO_SWITCH,
         "the goal is a ghost, and no switch can be reached"},
        {"padlock 93 19, switch 0, ghost goal 16, start 1, seconds 1", MB_CAUSE_GOAL_TIMEOUT,
         "the goal is a ghost, and cannot be reached while the switch is on"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        mb_explanation explanation;
        char text[TEXT_BYTES];
        assert_true(mb_solver_explain_verdict(solve_layout(cases[i].layout_text), &explanation));
        mb_explanation_format_text(&explanation, text, sizeof text);
        assert_string_equal(text, cases[i].text);
        assert_int_equal(explanation.cause, cases[i].cause);
    }
}

/* Asserts that a goal adjacent to the item on `slot` is also unreachable. */
static void assert_slot_is_unreachable(mb_layout layout, int slot) {
    mb_level level;
    mb_layout_add(&layout, MB_GOAL, (slot + 1) % MB_SLOTS, false);
    if (mb_level_init(&level, &layout, nullptr)) {
        assert_int_not_equal(mb_solver_answer(run_solver(&level, STATE_BUDGET / 10)).verdict,
                             MB_SOLVED);
    }
}

TEST(test_explanations_of_random_levels_are_true_and_specific) {
    int unsolvable_count = 0, specific_count = 0, unreachable_count = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        const mb_layout layout = generate_timed_layout(seed, 4, 8);
        const mb_level level = make_test_level(&layout);
        mb_explanation explanation;
        if (mb_solver_explain_verdict(run_solver(&level, STATE_BUDGET / 10), &explanation)) {
            unsolvable_count++;
            specific_count += explanation.cause != MB_CAUSE_EXHAUSTED;
            assert_int_equal(explanation.cause == MB_CAUSE_TOO_FEW_ITEMS,
                             explanation.item_count < explanation.required_count);
            if (explanation.cause == MB_CAUSE_ITEM_UNREACHABLE) {
                assert_slot_is_unreachable(layout, explanation.item_slot);
                unreachable_count++;
            }
        }
    }
    assert_true(unreachable_count >= 5 && 10 * specific_count >= 9 * unsolvable_count);
}

TEST(test_solved_level_has_no_explanation_or_blocking_mechanic) {
    mb_solver *solver = solve_layout("nail 6, box 54, goal 58, flame 62");
    mb_explanation explanation;
    assert_false(mb_solver_explain_verdict(solver, &explanation));
    assert_int_equal(explanation.cause, MB_CAUSE_NONE);
    assert_int_equal(mb_solver_get_blocking_mechanic(solver), MB_MECHANIC_NONE);
}

TEST(test_undecided_level_names_blocking_mechanic) {
    const mb_level level =
        parse_test_level("start 65, capacity 2, box 36 41, flame 52, goal 44, hammer 54, mirror 7, "
                         "switch 58, water 67, ghost hammer 61, ghost run 59 62");
    assert_int_equal(mb_solver_get_blocking_mechanic(run_solver(&level, 1)),
                     MB_MECHANIC_COMBINATIONS);
    mb_solver *solver = run_solver(&level, 6000);
    assert_int_equal(mb_solver_answer(solver).verdict, MB_UNKNOWN);
    assert_string_equal(mb_mechanic_get_name(mb_solver_get_blocking_mechanic(solver)), "switch");
}

static mb_rating rate_layout(const char *layout_text) {
    mb_rating rating;
    assert_true(mb_solver_rate_level(solve_layout(layout_text), &rating));
    return rating;
}

TEST(test_rating_depends_on_more_than_par) {
    const mb_rating obvious = rate_layout("nail 2 3, box 50 53, goal 56, padlock 60");
    const mb_rating backboard = rate_layout("hammer 2, box 6, padlock 90, goal 10, stop 3");
    const mb_rating decoys = rate_layout("nail 2 3, box 20 30 50 53, goal 56, padlock 60, ufo 40");
    assert_int_equal(obvious.indirect_throws, 0);
    assert_int_equal(backboard.indirect_throws, 2);
    assert_true(decoys.failed_plan_count > obvious.failed_plan_count);
    assert_true(decoys.score > obvious.score && backboard.score > obvious.score);
    mb_rating rating;
    assert_false(mb_solver_rate_level(solve_layout("goal 54, box 50 58"), &rating));
    assert_int_equal(rate_layout("goal 5").score, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_cause_is_explained),
        cmocka_unit_test(test_explanations_of_random_levels_are_true_and_specific),
        cmocka_unit_test(test_solved_level_has_no_explanation_or_blocking_mechanic),
        cmocka_unit_test(test_undecided_level_names_blocking_mechanic),
        cmocka_unit_test(test_rating_depends_on_more_than_par),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
