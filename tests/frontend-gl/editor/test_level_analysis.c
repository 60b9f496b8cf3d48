#include "frontend-gl/editor/level_analysis.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/test_macros.h"

#define ONE_THROW "nail 6, box 54, goal 58, flame 62"

static level_analysis *analysis;

static void analyze_layout(const char *text) {
    mb_layout layout = parse_test_layout(text);
    level_analysis_set_layout(analysis, &layout);
    level_analysis_wait_for_phase(analysis, PHASE_DONE);
}

TEST(test_par_has_winning_solution) {
    analyze_layout(ONE_THROW);
    assert_int_equal(analysis->report.status, ANALYSIS_PAR);
    assert_int_equal(analysis->report.answer.throws, 1);
    mb_state state;
    mb_state_start(&analysis->report.level, &state);
    mb_play(&analysis->report.level, &state, analysis->inputs, analysis->input_count);
    assert_true(state.won);
    assert_int_equal(analysis->report.steps[0].deed, MB_DEED_LIFT);
    assert_int_equal(analysis->report.steps[analysis->report.step_count - 1].deed, MB_DEED_WIN);
    assert_true(analysis->report.visited_slots[30] && !analysis->report.visited_slots[70]);
}

TEST(test_invalid_layout_reports_error_slots_synchronously) {
    analyze_layout(ONE_THROW);
    mb_layout layout = parse_test_layout("goal 58, box 20 21");
    assert_true(level_analysis_set_layout(analysis, &layout));
    assert_int_equal(analysis->report.status, ANALYSIS_INVALID);
    assert_int_equal(analysis->report.error.slot, 21);
    assert_int_equal(analysis->report.error.other_slot, 20);
    assert_false(analysis_has_solution(&analysis->report) ||
                 level_analysis_set_layout(analysis, &layout));
}

TEST(test_unsolvable_level_reports_reason) {
    analyze_layout("box 54, goal 58, flame 62");
    assert_int_equal(analysis->report.status, ANALYSIS_UNSOLVABLE);
    assert_int_equal(analysis->report.answer.reason, MB_REASON_LACKS_ITEMS);
}

TEST(test_result_for_previous_layout_is_discarded) {
    mb_layout first = parse_test_layout(ONE_THROW);
    level_analysis_set_layout(analysis, &first);
    solver_worker_wait_for_result(analysis->worker);
    analyze_layout("goal 58");
    assert_int_equal(analysis->report.answer.throws, 0);
}

TEST(test_obstacle_blocking_shorter_route_is_needed) {
    analyze_layout(ONE_THROW);
    assert_int_equal(analysis->report.unneeded_mask, 0);
}

TEST(test_decoys_are_marked_unneeded) {
    analyze_layout(ONE_THROW ", key 20, mirror 80, switch 90, ghost fire 85");
    assert_int_equal(analysis->report.unneeded_mask, 0xf0);
}

TEST(test_only_one_of_two_redundant_objects_is_marked) {
    analyze_layout(ONE_THROW ", nail 3, padlock 66");
    assert_int_equal(analysis->report.unneeded_mask >> 4 & 1,
                     !(analysis->report.unneeded_mask & 1));
    assert_int_equal(analysis->report.unneeded_mask >> 5 & 1,
                     !(analysis->report.unneeded_mask >> 3 & 1));
}

TEST(test_removing_unneeded_objects_preserves_par) {
    int marked_count = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        mb_layout layout = generate_open_layout(seed, 3, 4);
        level_analysis_set_layout(analysis, &layout);
        level_analysis_wait_for_phase(analysis, PHASE_FULL_SEARCH);
        if (analysis->report.status != ANALYSIS_PAR) {
            continue;
        }
        level_analysis_wait_for_phase(analysis, PHASE_DONE);
        int par = analysis->report.answer.throws;
        mb_layout reduced = layout;
        reduced.object_count = 0;
        for (int i = 0; i < layout.object_count; i++) {
            if (!(analysis->report.unneeded_mask >> i & 1)) {
                reduced.objects[reduced.object_count++] = layout.objects[i];
            }
        }
        marked_count += par > 0 && analysis->report.unneeded_mask;
        level_analysis_set_layout(analysis, &reduced);
        level_analysis_wait_for_phase(analysis, PHASE_FIND_UNNEEDED);
        assert_int_equal(analysis->report.status, ANALYSIS_PAR);
        assert_int_equal(analysis->report.answer.throws, par);
    }
    assert_true(marked_count >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_par_has_winning_solution),
        cmocka_unit_test(test_invalid_layout_reports_error_slots_synchronously),
        cmocka_unit_test(test_unsolvable_level_reports_reason),
        cmocka_unit_test(test_result_for_previous_layout_is_discarded),
        cmocka_unit_test(test_obstacle_blocking_shorter_route_is_needed),
        cmocka_unit_test(test_decoys_are_marked_unneeded),
        cmocka_unit_test(test_only_one_of_two_redundant_objects_is_marked),
        cmocka_unit_test(test_removing_unneeded_objects_preserves_par),
    };
    analysis = level_analysis_create();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    level_analysis_destroy(analysis);
    return failures;
}
