/* Tests the track, walking, blockers and the goal. Expected values are literals, so that changing a
 * constant fails a test. */
#include <stdio.h>

#include "tests/core/rules/scenario.h"

TEST(test_slot_and_side_functions_wrap_arguments) {
    assert_int_equal(mb_slot_at(99), 0);
    assert_int_equal(mb_slot_at(100), 1);
    assert_int_equal(mb_slot_at(19099), 95);
    assert_int_equal(mb_slot_at(19100), 0);
    assert_int_equal(mb_slot_at(-101 - 5 * 19200), 95);
    for (int slot = 0; slot < 96; slot++) {
        assert_int_equal(mb_slot_beneath(slot), (slot + 48) % 96);
        assert_int_equal(mb_slot_beneath(slot - 960), (slot + 48) % 96);
        assert_int_equal(mb_slot_side(slot), slot >= 24 && slot <= 71 ? MB_BACK : MB_FRONT);
        assert_int_equal(mb_slot_side(slot + 960), mb_slot_side(slot));
    }
}

TEST(test_position_offset_is_shortest_with_ties_to_right) {
    assert_int_equal(mb_position_wrap(-1), 19199);
    assert_int_equal(mb_position_wrap(3 * 19200), 0);
    assert_int_equal(mb_position_offset(19190, 10), 20);
    assert_int_equal(mb_position_offset(10, 19190), -20);
    assert_int_equal(mb_position_offset(0, 9600), 9600);
    assert_int_equal(mb_position_offset(9600, 0), 9600);
    assert_int_equal(mb_position_offset(0, 9601), -9599);
}

TEST(test_walk_speed_is_16_and_dash_speed_is_48) {
    static const int moves[][2] = {
        {NO_INPUT, 0},      {DASH, 0},          {RIGHT, 16},       {LEFT, -16},
        {RIGHT | DASH, 48}, {LEFT | DASH, -48}, {LEFT | RIGHT, 0}, {LEFT | RIGHT | DASH, 0},
        {RIGHT | ACT, 16},  {LEFT | DROP, -16}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        scenario game = create_scenario("start 10, goal 50");
        hold_input(&game, (mb_input)moves[i][0], 10);
        assert_int_equal(game.state.position, 2000 + 10 * moves[i][1]);
        assert_int_equal(get_player(&game).stride, moves[i][1]);
        assert_int_equal(get_player(&game).facing, moves[i][1] < 0 ? -1 : 1);
        assert_int_equal(game.state.tick, 10);
        assert_event_log(&game, "");
    }
}

TEST(test_position_wraps_at_19200_units) {
    scenario game = create_scenario("ghost goal 50, switch 10, nail 20");
    hold_input(&game, RIGHT | DASH, 400);
    assert_int_equal(game.state.position, 0);
    hold_input(&game, LEFT, 1);
    assert_int_equal(game.state.position, 19184);
    hold_input(&game, NO_INPUT, 1);
    assert_int_equal(get_player(&game).facing, -1);
}

static void check_stop_position(mb_kind kind, int slot, int direction, mb_input speed) {
    char level[64];
    snprintf(level, sizeof level, "%s %d, start %d, goal %d", mb_kind_name(kind), slot,
             (slot + 96 - 5 * direction) % 96, mb_slot_beneath(slot));
    scenario game = create_scenario(level);
    for (int i = 0; i < 70 && get_player(&game).activity == MB_FREE; i++) {
        hold_input(&game, speed | (direction > 0 ? RIGHT : LEFT), 1);
    }
    const int edge = direction > 0 ? get_left_contact(kind, slot) : get_right_contact(kind, slot);
    assert_int_equal(game.state.position, mb_position_wrap(edge - direction));
    assert_int_equal(get_player(&game).slot, (slot + 96 - direction) % 96);
}

TEST(test_player_stops_on_covered_slot_adjacent_to_each_blocker) {
    static const mb_kind blockers[] = {MB_BOX, MB_PADLOCK, MB_FLAME, MB_WALL};
    for (int i = 0; i < COUNT_OF(blockers); i++) {
        for (int slot = 0; slot < 96; slot++) {
            check_stop_position(blockers[i], slot, 1, DASH);
            check_stop_position(blockers[i], slot, -1, DASH);
            check_stop_position(blockers[i], slot, slot % 2 ? 1 : -1, NO_INPUT);
        }
    }
}

TEST(test_items_mirrors_switches_and_pads_do_not_block) {
    scenario game = create_scenario("nail 2, fire 3, mirror 5, switch 7, ufo 9, goal 50");
    hold_input(&game, RIGHT | DASH, 50);
    assert_int_equal(game.state.position, 2400);
}

TEST(test_obstacles_on_reverse_face_do_not_collide) {
    scenario game = create_scenario("box 50, flame 53, wall 57, goal 48, mirror 60");
    assert_script_events(&game, ">14", "");
    assert_int_equal(get_player(&game).slot, 14);
}

TEST(test_goal_contact_wins_from_either_direction) {
    for (int direction = -1; direction <= 1; direction += 2) {
        const int edge =
            direction > 0 ? get_left_contact(MB_GOAL, 7) : get_right_contact(MB_GOAL, 7);
        scenario game = create_scenario("goal 7 40");
        set_player_position(&game, edge - 17 * direction);
        hold_input(&game, direction > 0 ? RIGHT : LEFT, 1);
        assert_false(game.state.won);
        set_player_position(&game, edge - 16 * direction);
        hold_input(&game, direction > 0 ? RIGHT : LEFT, 1);
        assert_event_log(&game, "win goal 7");
        assert_int_equal(get_player(&game).activity, MB_WON);
    }
}

TEST(test_won_state_is_immutable) {
    scenario game = create_scenario("run 1, wall 49, switch 3, ghost nail 4, ufo 20, goal 6");
    run_script(&game, ">1 act act >3 act >4 act >6");
    assert_true(game.state.won);
    const mb_state won = game.state;
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(mb_step(&game.level, &game.state, (mb_input)(i % 32), nullptr), 0);
    }
    assert_int_equal(mb_hold(&game.level, &game.state, LEFT, 1000, nullptr), 0);
    assert_memory_equal(&won, &game.state, sizeof won);
}

TEST(test_goal_inside_blocker_is_unreachable_until_blocker_is_removed) {
    scenario game = create_scenario("hammer 2, mirror 52, box 5, goal 5");
    assert_script_events(&game, ">2 act >5", "lift hammer 2");
    run_script(&game, "act");
    assert_script_events(&game, ">5", "win goal 5");
}

TEST(test_documented_example_inputs_win) {
    scenario game = create_scenario("nail 6, fire 20 40, box 54, goal 58, flame 62");
    hold_input(&game, RIGHT | DASH, 25);
    hold_input(&game, ACT, 1);
    hold_input(&game, NO_INPUT, 29);
    hold_input(&game, ACT, 1);
    hold_input(&game, NO_INPUT, 29);
    hold_input(&game, RIGHT | DASH, 315);
    assert_event_log(&game, "lift nail 6, throw nail 6, flip hammer 54, clear hammer 54 box 54, "
                            "win goal 58");
    assert_int_equal(game.state.throws, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_slot_and_side_functions_wrap_arguments),
        cmocka_unit_test(test_position_offset_is_shortest_with_ties_to_right),
        cmocka_unit_test(test_walk_speed_is_16_and_dash_speed_is_48),
        cmocka_unit_test(test_position_wraps_at_19200_units),
        cmocka_unit_test(test_player_stops_on_covered_slot_adjacent_to_each_blocker),
        cmocka_unit_test(test_items_mirrors_switches_and_pads_do_not_block),
        cmocka_unit_test(test_obstacles_on_reverse_face_do_not_collide),
        cmocka_unit_test(test_goal_contact_wins_from_either_direction),
        cmocka_unit_test(test_won_state_is_immutable),
        cmocka_unit_test(test_goal_inside_blocker_is_unreachable_until_blocker_is_removed),
        cmocka_unit_test(test_documented_example_inputs_win),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
