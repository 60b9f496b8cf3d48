/* Tests each technique that the relaxation must cover, paired with a similar level where it does
 * not apply. */
#include "tests/core/solver/solver_helpers.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

static const solver_result *assert_par(const char *layout_text, int par) {
    const solver_result *result = solve_layout_text(layout_text);
    assert_true(result->answer.finished && result->answer.optimal);
    assert_int_equal(result->answer.throws, par);
    assert_int_equal(result->answer.lower_bound, par);
    return result;
}

static void assert_unsolvable(const char *layout_text, mb_reason reason) {
    const mb_answer answer = solve_layout_text(layout_text)->answer;
    assert_true(answer.finished);
    assert_int_equal(answer.verdict, MB_UNSOLVABLE);
    assert_int_equal(answer.reason, reason);
}

TEST(test_bounce_requires_blocked_landing) {
    assert_unsolvable("hammer 2, box 6, padlock 90, goal 10", MB_REASON_NO_WAY);
    assert_par("hammer 2, box 6, padlock 90 53, goal 10", 1);
    assert_par("hammer 2, box 6, padlock 90, goal 10, fire 53", 1);
    assert_par("hammer 2, box 6, padlock 90, goal 10, fire 60, capacity 1", 1);
    assert_par("hammer 2, box 6, padlock 90, goal 10, stop 3", 2);
}

TEST(test_item_shortage_is_reported_as_reason) {
    assert_unsolvable("fire 1 2, flame 50, goal 54, padlock 58", MB_REASON_LACKS_ITEMS);
    const mb_answer answer = solve_layout_text("fire 1 2, flame 50, goal 54, padlock 58")->answer;
    assert_true(answer.reason_kind == MB_FLAME && answer.reason_slot == 50);
    assert_unsolvable("nail 56, box 50, goal 54, padlock 58", MB_REASON_LACKS_ITEMS);
}

TEST(test_mirror_replaces_flipping_throw) {
    assert_par("hammer 2, box 56, padlock 60, goal 58", 2);
    assert_int_equal(
        count_plan_actions(assert_par("hammer 2, mirror 4, box 56, padlock 60, goal 58", 1),
                           MB_DEED_MIRROR),
        1);
}

TEST(test_full_side_rejects_throws_until_item_is_removed) {
    assert_unsolvable(
        "padlock 90 22, nail 6, stop 26 60, box 54, flame 58, goal 56, ufo 48, capacity 2",
        MB_REASON_NO_WAY);
    const solver_result *result = assert_par(
        "padlock 90 30, nail 6, stop 26 60, box 54, flame 58, goal 56, ufo 48, capacity 2", 1);
    assert_true(
        count_plan_actions(result, MB_DEED_DROP) + count_plan_actions(result, MB_DEED_RIDE) > 0);
}

TEST(test_ufo_moves_player_without_held_item) {
    assert_unsolvable("padlock 4 92, goal 32, box 26 36", MB_REASON_LACKS_ITEMS);
    assert_int_equal(
        count_plan_actions(assert_par("padlock 4 92, goal 32, box 26 36, ufo 30", 0), MB_DEED_RIDE),
        1);
    const char *pens = "padlock 4 92 20 36, hammer 1, ufo 30, box 26, goal 24, mirror 75";
    assert_unsolvable(pens, MB_REASON_NO_WAY);
}

TEST(test_obstacle_damage_persists_across_presses) {
    const solver_result *result =
        assert_par("switch 2, ghost fire 4 6 8, flame 54, box 58, goal 56, seconds 2", 3);
    assert_int_equal(count_plan_actions(result, MB_DEED_PRESS), 3);
}

TEST(test_switch_timer_limits_reach) {
    assert_par("switch 2, ghost nail 30, box 54, padlock 58, goal 56, seconds 10", 1);
    assert_unsolvable("switch 2, ghost nail 30, box 54, padlock 58, goal 56, seconds 2",
                      MB_REASON_NO_WAY);
    assert_unsolvable("padlock 93 19, switch 0, ghost goal 16, start 1, seconds 1",
                      MB_REASON_NO_WAY);
    const solver_result *result =
        assert_par("padlock 93 19, switch 0, ghost goal 15, start 1, seconds 1", 0);
    assert_int_equal(count_plan_actions(result, MB_DEED_PRESS), 1);
}

TEST(test_switch_can_expire_during_bounce) {
    assert_par("start 42, capacity 1, goal 85, box 83 90, padlock 86, switch 41, ghost nail 43, "
               "ghost key 94, hammer 95",
               1);
}

TEST(test_move_freezes_wall_only_while_open) {
    const mb_level level =
        parse_test_level("padlock 92 12, stop 3, run 2, wall 52, goal 54, ufo 48, box 56 44");
    mb_state state;
    mb_state_start(&level, &state);
    const mb_move moves[] = {
        {MB_MOVE_LIFT, 3, 1}, {MB_MOVE_THROW, 3, 1}, {MB_MOVE_LIFT, 2, -1}, {MB_MOVE_THROW, 3, 1}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_true(mb_move_play(&level, &state, moves[i], nullptr, 0) > 0);
    }
    const mb_obstacle wall =
        mb_state_obstacle(&level, &state, __builtin_ctz(level.obstacles_of_kind[MB_WALL]));
    assert_true(wall.latched == MB_STOP && !wall.blocking);
    assert_true(solve_from_state(&level, &state, nullptr, 100'000)->answer.optimal);
}

TEST(test_par_eleven_is_proved) {
    assert_par(
        "start 22, goal 52, wall 31 75, oneway_right 64, switch 83, padlock 52 11 43 70, box 25, "
        "ufo 8, mirror 57, left 33, stop 38, run 81, key 94 21, ghost key 61, fire 48, hammer 6",
        11);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bounce_requires_blocked_landing),
        cmocka_unit_test(test_item_shortage_is_reported_as_reason),
        cmocka_unit_test(test_mirror_replaces_flipping_throw),
        cmocka_unit_test(test_full_side_rejects_throws_until_item_is_removed),
        cmocka_unit_test(test_ufo_moves_player_without_held_item),
        cmocka_unit_test(test_obstacle_damage_persists_across_presses),
        cmocka_unit_test(test_switch_timer_limits_reach),
        cmocka_unit_test(test_switch_can_expire_during_bounce),
        cmocka_unit_test(test_move_freezes_wall_only_while_open),
        cmocka_unit_test(test_par_eleven_is_proved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
