/* Tests side capacity and its interaction with each gimmick. */
#include <stdio.h>

#include "tests/core/rules/scenario.h"

TEST(test_default_side_capacity_is_five_items) {
    scenario game = create_scenario("nail 0 1, key 30 31 32 33, goal 80");
    assert_script_events(&game, "act act",
                         "lift nail 0, throw nail 0, flip hammer 48, rest hammer 48");
    run_script(&game, ">1 act");
    assert_script_events(
        &game, "act", "throw nail 1, flip hammer 49, bounce hammer 49, flip nail 1, rest nail 1");
}

TEST(test_full_side_bounces_item_before_it_acts) {
    scenario game = create_scenario("capacity 1, nail 0, key 30, box 48, goal 80");
    run_script(&game, "act act");
    assert_false(get_obstacle_on_slot(&game, 48).gone);
    game = create_scenario("capacity 1, fire 0 48, goal 80");
    run_script(&game, "act act");
    assert_int_equal(get_item_by_initial_slot(&game, 48).place, MB_RESTING);
}

TEST(test_load_counts_walls_and_held_item_but_not_flying_item) {
    scenario game = create_scenario("nail 0, key 5 30, wall 60 71 74, box 40, goal 80");
    assert_true(get_side_load(&game, MB_FRONT) == 3 && get_side_load(&game, MB_BACK) == 3);
    run_script(&game, "act >23");
    assert_true(get_side_load(&game, MB_FRONT) == 3 && get_side_load(&game, MB_BACK) == 3);
    run_script(&game, ">24");
    assert_true(get_side_load(&game, MB_FRONT) == 2 && get_side_load(&game, MB_BACK) == 4);
    hold_input(&game, ACT, 1);
    assert_true(get_side_load(&game, MB_FRONT) == 2 && get_side_load(&game, MB_BACK) == 3);
}

TEST(test_wall_can_fill_side) {
    scenario game = create_scenario("capacity 1, stop 0, wall 48, goal 80");
    run_script(&game, "act act");
    assert_int_equal(get_obstacle_on_slot(&game, 48).latched, MB_STOP);
    assert_int_equal(get_item_by_initial_slot(&game, 0).slot, 0);
}

TEST(test_dropped_item_is_excluded_from_load) {
    scenario game = create_scenario("capacity 2, nail 0, key 5, goal 80");
    assert_script_events(&game, "act >2 drop", "lift nail 0, drop nail 2");
}

TEST(test_carrying_into_full_side_stops_at_each_border) {
    static const struct {
        const char *level, *script, *event_log;
        int stop;
    } cases[] = {
        {"start 20, nail 20, key 50", "act >30", "lift nail 20, repel nail 23, rest nail 23", 4699},
        {"start 75, nail 75, key 50", "act <60", "lift nail 75, repel nail 72, rest nail 72",
         14300},
        {"start 27, nail 27, key 0", "act <10", "lift nail 27, repel nail 24, rest nail 24", 4700},
        {"start 68, nail 68, key 0", "act >80", "lift nail 68, repel nail 71, rest nail 71",
         14299}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char level[64];
        snprintf(level, sizeof level, "capacity 1, goal 90, %s", cases[i].level);
        scenario game = create_scenario(level);
        assert_script_events(&game, cases[i].script, cases[i].event_log);
        assert_int_equal(game.state.position, cases[i].stop);
    }
}

TEST(test_full_side_blocks_only_crossing_with_item) {
    scenario game = create_scenario("capacity 1, nail 0, key 50, goal 80");
    run_script(&game, "act @4683");
    hold_input(&game, RIGHT, 1);
    assert_event_log(&game, "lift nail 0");
    run_script(&game, ">30 >30");
    assert_int_equal(get_player(&game).slot, 30);
}

TEST(test_blocker_before_border_prevents_repel) {
    scenario game = create_scenario("capacity 1, nail 0, key 50, box 24, goal 80");
    assert_script_events(&game, "act >30", "lift nail 0");
}

TEST(test_lift_across_border_can_exceed_capacity) {
    scenario game = create_scenario("capacity 1, nail 24, key 10, goal 80");
    run_script(&game, "@4690 act");
    assert_int_equal(get_side_load(&game, MB_FRONT), 2);
    assert_script_events(&game, "<20 drop", "repel nail 24, rest nail 24");
}

TEST(test_bounce_onto_overfull_side_does_not_act) {
    scenario game =
        create_scenario("capacity 1, hammer 24, key 22, box 18, mirror 67, goal 80, start 21");
    run_script(&game, "@4690 act <18");
    assert_script_events(&game, "act",
                         "throw hammer 19, flip nail 67, bounce nail 67, flip hammer 19, "
                         "repel hammer 24, rest hammer 24");
}

TEST(test_destroyed_items_reduce_load) {
    scenario game = create_scenario("capacity 2, water 0, fire 2, key 30 31, goal 80");
    run_script(&game, "act >2 act");
    assert_int_equal(get_side_load(&game, MB_FRONT), 0);
}

TEST(test_ghosts_count_as_load_only_while_solid) {
    scenario game = create_scenario("capacity 1, nail 4, ghost key 6 40, switch 2, goal 80");
    assert_true(get_side_load(&game, MB_FRONT) == 1 && get_side_load(&game, MB_BACK) == 0);
    run_script(&game, ">2 act");
    assert_true(get_side_load(&game, MB_FRONT) == 2 && get_side_load(&game, MB_BACK) == 1);
    assert_script_events(&game, ">4 act drop", "lift nail 4, keep nail 4");
    assert_script_events(&game, ">30", "keep nail 23, keep nail 23");
    assert_script_events(&game, "+600 >30 drop", "switch_off, drop nail 30");
}

TEST(test_knock_back_stops_at_full_side) {
    scenario game = create_scenario("capacity 1, nail 23, key 50, flame 21, start 23, goal 80");
    run_script(&game, "act");
    run_until_event(&game, LEFT, MB_EVENT_REPEL);
    assert_int_equal(game.state.position, 4699);
    run_script(&game, "+1");
    assert_event_log(&game, "lift nail 23, burn flame 21, repel nail 23, rest nail 23");
}

TEST(test_ufo_ride_can_exceed_capacity) {
    scenario game =
        create_scenario("capacity 1, nail 0, key 60, oneway_right 3, box 6, ufo 50, goal 80");
    run_script(&game, "act >6");
    run_until_event(&game, NO_INPUT, MB_EVENT_RELEASE);
    assert_event_log(&game, "lift nail 0, capture, keep nail 5, release");
    assert_int_equal(get_side_load(&game, MB_BACK), 2);
}

/* Starts the wall on slot 24, fills the front side with ghosts, and has the wall squash the player,
 * who holds the nail. */
static scenario create_squash_scenario(const char *extra_objects) {
    char level[160];
    snprintf(level, sizeof level,
             "capacity 3, start 72, stop 72, wall 24, nail 30, ghost key 80 81 82, switch 60, %s",
             extra_objects);
    scenario game = create_scenario(level);
    run_script(&game, "act act @12000 act @6000 act +45");
    assert_script_events(&game, "@4750", "");
    run_until_event(&game, NO_INPUT, MB_EVENT_SQUASH);
    return game;
}

TEST(test_wall_push_into_full_side_repels_held_item) {
    scenario game = create_squash_scenario("goal 90");
    assert_event_log(&game, "squash wall 24, repel nail 71");
    assert_int_equal(game.state.position, get_left_contact(MB_WALL, 24) - 1);
}

TEST(test_wall_push_uses_other_edge_if_item_cannot_hop) {
    scenario game = create_squash_scenario("goal 90, box 10");
    assert_event_log(&game, "squash wall 24, keep nail 23");
    assert_int_equal(game.state.position, get_right_contact(MB_WALL, 24) + 1);
}

TEST(test_wall_push_into_non_full_side_keeps_held_item) {
    scenario game = create_scenario("start 72, stop 72, wall 24, nail 30, goal 90");
    run_script(&game, "act act @6000 act +45");
    assert_script_events(&game, "@4750 +300", "squash wall 24");
    assert_true(get_player(&game).slot == 23 && get_player(&game).held_kind == MB_NAIL);
}

TEST(test_wall_push_without_item_enters_full_side) {
    scenario game = create_scenario("capacity 2, start 72, stop 72, wall 24, ghost key 80 81, "
                                    "switch 60, goal 90");
    run_script(&game, "act act @12000 act +45");
    assert_script_events(&game, "@4750 +300", "squash wall 24");
    assert_int_equal(get_player(&game).slot, 23);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_default_side_capacity_is_five_items),
        cmocka_unit_test(test_full_side_bounces_item_before_it_acts),
        cmocka_unit_test(test_load_counts_walls_and_held_item_but_not_flying_item),
        cmocka_unit_test(test_wall_can_fill_side),
        cmocka_unit_test(test_dropped_item_is_excluded_from_load),
        cmocka_unit_test(test_carrying_into_full_side_stops_at_each_border),
        cmocka_unit_test(test_full_side_blocks_only_crossing_with_item),
        cmocka_unit_test(test_blocker_before_border_prevents_repel),
        cmocka_unit_test(test_lift_across_border_can_exceed_capacity),
        cmocka_unit_test(test_bounce_onto_overfull_side_does_not_act),
        cmocka_unit_test(test_destroyed_items_reduce_load),
        cmocka_unit_test(test_ghosts_count_as_load_only_while_solid),
        cmocka_unit_test(test_knock_back_stops_at_full_side),
        cmocka_unit_test(test_ufo_ride_can_exceed_capacity),
        cmocka_unit_test(test_wall_push_into_full_side_repels_held_item),
        cmocka_unit_test(test_wall_push_uses_other_edge_if_item_cannot_hop),
        cmocka_unit_test(test_wall_push_into_non_full_side_keeps_held_item),
        cmocka_unit_test(test_wall_push_without_item_enters_full_side),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
