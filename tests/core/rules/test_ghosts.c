/* Tests the switch and ghosts, and their interaction with each other gimmick. */
#include "tests/core/rules/scenario.h"

TEST(test_switch_duration_is_default_or_level_setting) {
    scenario game = create_scenario("switch 2, goal 80");
    run_script(&game, ">2 act");
    assert_int_equal(mb_state_switch_left(&game.state), 599);
    assert_int_equal(run_until_event(&game, ACT, MB_EVENT_SWITCH_OFF), 599);
    assert_event_log(&game, "switch_on switch 2, switch_off");
    assert_int_equal(mb_state_switch_left(&game.state), 0);
    game = create_scenario("seconds 600, switch 2, goal 80");
    run_script(&game, ">2 act");
    assert_int_equal(mb_state_switch_left(&game.state), 35999);
}

TEST(test_switch_press_requires_contact) {
    const int first = get_left_contact(MB_SWITCH, 9), last = get_right_contact(MB_SWITCH, 9);
    const int positions[] = {first - 1, first, last, last + 1};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        scenario game = create_scenario("switch 9, goal 80");
        set_player_position(&game, positions[i]);
        hold_input(&game, ACT, 1);
        assert_event_log(&game, i == 1 || i == 2 ? "switch_on switch 9" : "");
    }
}

TEST(test_switches_share_one_timer) {
    scenario game = create_scenario("switch 2 4, goal 80");
    assert_script_events(&game, "@400 act +100 @800 act", "switch_on switch 2");
    assert_int_equal(mb_state_switch_left(&game.state), 498);
}

TEST(test_switch_press_takes_priority_over_throw_and_lift) {
    scenario game = create_scenario("seconds 2, nail 3, switch 2, goal 80");
    assert_script_events(&game, "@480 act act", "switch_on switch 2, lift nail 3");
    assert_script_events(
        &game, "+120 act act",
        "switch_off, switch_on switch 2, throw nail 2, flip hammer 50, rest hammer 50");
}

TEST(test_ghost_obstacles_collide_only_while_switch_is_on) {
    scenario game =
        create_scenario("switch 2, ghost box 5, ghost padlock 8, ghost flame 11, ghost goal 14");
    assert_false(get_obstacle_on_slot(&game, 5).solid || get_obstacle_on_slot(&game, 5).blocking);
    assert_script_events(&game, ">20 <2 act >20", "switch_on switch 2");
    assert_int_equal(game.state.position, get_left_contact(MB_BOX, 5) - 1);
    assert_true(get_obstacle_on_slot(&game, 5).ghost && get_obstacle_on_slot(&game, 5).blocking);
    scenario early = game;
    assert_script_events(&early, "<12", "win goal 14");
    assert_script_events(&game, "+600 >20", "switch_off");
    assert_int_equal(get_player(&game).slot, 20);
}

TEST(test_solid_ghost_flame_burns_player) {
    scenario game = create_scenario("switch 2, ghost flame 6, goal 80");
    assert_script_events(&game, ">2 act >6", "switch_on switch 2, burn flame 6");
}

TEST(test_touching_ghost_goal_wins_on_switch_press) {
    scenario game = create_scenario("switch 2, ghost goal 2");
    assert_script_events(&game, ">2 act", "switch_on switch 2, win goal 2");
}

TEST(test_inactive_ghost_item_is_not_lifted_flipped_or_targeted) {
    scenario game = create_scenario("fire 0, ghost fire 2 48, mirror 4, switch 8, goal 80");
    assert_script_events(&game, ">2 act", "");
    run_script(&game, "<0 act act >6");
    assert_int_equal(get_item_by_initial_slot(&game, 0).slot, 0);
    const mb_item ghost = get_item_by_initial_slot(&game, 48);
    assert_true(ghost.ghost && !ghost.solid && ghost.kind == MB_FIRE && ghost.slot == 48);
}

TEST(test_solid_ghost_items_are_flipped_and_targeted) {
    scenario game =
        create_scenario("water 4, ghost water 52, ghost key 60, switch 90, mirror 2, goal 80");
    run_script(&game, "<90 act >4 act act");
    assert_int_equal(get_item_by_initial_slot(&game, 60).kind, MB_LOCK);
    run_script(&game, "+600 <90 act");
    assert_int_equal(get_item_by_initial_slot(&game, 52).place, MB_GONE);
    assert_int_equal(get_item_by_initial_slot(&game, 60).kind, MB_KEY);
}

TEST(test_ghost_reserves_its_initial_and_covered_slots) {
    scenario game = create_scenario("nail 0, ghost key 2, ghost box 49, switch 8, goal 80");
    assert_script_events(&game, "act @400 drop", "lift nail 0, repel nail 3, rest nail 3");
    assert_script_events(&game, ">3 act <0 act",
                         "lift nail 3, throw nail 0, flip hammer 48, "
                         "bounce hammer 48, flip nail 0, rest nail 0");
    run_script(&game, ">8 act <2 act >5 drop");
    assert_false(mb_state_slot_free(&game.level, &game.state, 2, MB_NONE));
    assert_script_events(&game, "act <2 drop", "lift key 5, drop key 2");
}

TEST(test_consumed_ghost_stays_removed_and_frees_its_slot) {
    scenario game = create_scenario("ghost nail 4, key 0, ghost box 52, switch 2, goal 80");
    run_script(&game, ">2 act >4 act act +600");
    assert_script_events(&game, "<0 act >4 drop", "lift key 0, drop key 4");
    assert_script_events(&game, "<2 act >60", "switch_on switch 2");
    assert_true(get_item_by_initial_slot(&game, 4).place == MB_GONE &&
                get_player(&game).slot == 60);
}

TEST(test_ghost_flame_lives_persist_across_switch_presses) {
    scenario game = create_scenario("seconds 2, fire 4 5, ghost flame 52, switch 2, goal 80");
    run_script(&game, ">2 act >4 act act +200 <2 act >5 act act +200");
    assert_int_equal(get_obstacle_on_slot(&game, 52).lives, 1);
}

/* Returns a scenario in which the player holds the ghost nail from slot 3, and the switch expires
 * in `ticks_left` ticks. */
static scenario create_held_ghost_scenario(int ticks_left) {
    scenario game = create_scenario("ghost nail 3, key 20, box 58, switch 2, goal 80");
    run_script(&game, ">2 act >3 act >10");
    hold_input(&game, NO_INPUT, mb_state_switch_left(&game.state) - ticks_left);
    game.event_log[0] = '\0';
    return game;
}

static void assert_ghost_is_reset(const scenario *game) {
    const mb_item ghost = get_item_by_initial_slot(game, 3);
    assert_true(ghost.place == MB_RESTING && ghost.slot == 3 && ghost.kind == MB_NAIL);
    assert_true(get_player(game).activity == MB_FREE && get_player(game).held == MB_NONE);
    assert_int_equal(get_side_load(game, MB_FRONT), 1);
}

TEST(test_switch_expiry_resets_held_resting_and_flying_ghosts) {
    static const mb_input presses[] = {NO_INPUT, DROP, ACT};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        scenario game = create_held_ghost_scenario(29);
        hold_input(&game, presses[i], 1);
        hold_input(&game, NO_INPUT, 28);
        assert_ghost_is_reset(&game);
        assert_false(get_obstacle_on_slot(&game, 58).gone);
    }
}

TEST(test_switch_expiry_cancels_only_lift_of_ghost) {
    scenario game = create_held_ghost_scenario(5);
    run_script(&game, "drop");
    hold_input(&game, ACT, 4);
    assert_ghost_is_reset(&game);
    game = create_held_ghost_scenario(5);
    run_script(&game, "drop @4000");
    hold_input(&game, ACT, 4);
    assert_true(get_player(&game).activity == MB_LIFTING && get_player(&game).held_kind == MB_KEY);
}

TEST(test_ghost_landing_on_last_switch_tick_acts) {
    scenario game = create_held_ghost_scenario(30);
    assert_script_events(&game, "act",
                         "throw nail 10, flip hammer 58, clear hammer 58 box 58, switch_off");
}

TEST(test_throw_misses_ghost_that_expires_during_flight) {
    scenario game = create_scenario("seconds 1, nail 3, ghost box 51, switch 2, goal 80");
    run_script(&game, ">2 act >3 act +10");
    assert_script_events(&game, "act",
                         "throw nail 3, flip hammer 51, switch_off, bounce hammer 51, "
                         "flip nail 3, rest nail 3");
}

TEST(test_ghost_item_effects_persist_after_switch_expiry) {
    scenario game =
        create_scenario("ghost stop 3, ghost left 7, wall 51, oneway_left 55, switch 2, goal 80");
    run_script(&game, ">2 act >3 act act >7 act act +600");
    assert_int_equal(get_obstacle_on_slot(&game, 51).latched, MB_RUN);
    assert_int_equal(get_obstacle_on_slot(&game, 55).kind, MB_ONEWAY_RIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_switch_duration_is_default_or_level_setting),
        cmocka_unit_test(test_switch_press_requires_contact),
        cmocka_unit_test(test_switches_share_one_timer),
        cmocka_unit_test(test_switch_press_takes_priority_over_throw_and_lift),
        cmocka_unit_test(test_ghost_obstacles_collide_only_while_switch_is_on),
        cmocka_unit_test(test_solid_ghost_flame_burns_player),
        cmocka_unit_test(test_touching_ghost_goal_wins_on_switch_press),
        cmocka_unit_test(test_inactive_ghost_item_is_not_lifted_flipped_or_targeted),
        cmocka_unit_test(test_solid_ghost_items_are_flipped_and_targeted),
        cmocka_unit_test(test_ghost_reserves_its_initial_and_covered_slots),
        cmocka_unit_test(test_consumed_ghost_stays_removed_and_frees_its_slot),
        cmocka_unit_test(test_ghost_flame_lives_persist_across_switch_presses),
        cmocka_unit_test(test_switch_expiry_resets_held_resting_and_flying_ghosts),
        cmocka_unit_test(test_switch_expiry_cancels_only_lift_of_ghost),
        cmocka_unit_test(test_ghost_landing_on_last_switch_tick_acts),
        cmocka_unit_test(test_throw_misses_ghost_that_expires_during_flight),
        cmocka_unit_test(test_ghost_item_effects_persist_after_switch_expiry),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
