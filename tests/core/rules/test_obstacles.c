/* Tests flames, gates, mirrors and walls, separately and in combination. */
#include <stdio.h>

#include "tests/core/rules/scenario.h"

/* ---- Flames ---- */

TEST(test_flame_blocks_until_three_lives_are_lost) {
    for (int waters = 0; waters <= 3; waters++) {
        scenario game = create_scenario("fire 0 1 2, flame 49, goal 52, box 55");
        const char *const throws[] = {"act act", ">1 act act", ">2 act act"};
        for (int i = 0; i < waters; i++) {
            run_script(&game, throws[i]);
        }
        assert_int_equal(get_obstacle_on_slot(&game, 49).lives, 3 - waters);
        run_until_event(&game, RIGHT | DASH, waters < 3 ? MB_EVENT_BURN : MB_EVENT_WIN);
        assert_true(game.state.won || game.state.position == get_left_contact(MB_FLAME, 49) - 1);
    }
}

TEST(test_flame_stuns_for_90_ticks_and_knocks_back_for_30) {
    for (int direction = -1; direction <= 1; direction += 2) {
        scenario game = create_scenario("nail 0, flame 6 90, goal 50");
        const mb_input towards = direction > 0 ? RIGHT : LEFT;
        run_script(&game, "act");
        run_until_event(&game, towards, MB_EVENT_BURN);
        const int from = game.state.position;
        assert_true(get_player(&game).knock == -direction && get_player(&game).stun_left == 90);
        for (int ticks = 1; ticks <= 90; ticks++) {
            assert_int_equal(get_player(&game).activity, MB_STUNNED);
            hold_input(&game, towards | DASH | ACT, 1);
            assert_int_equal(game.state.position,
                             from - direction * 20 * (ticks < 30 ? ticks : 30));
        }
        assert_true(get_player(&game).activity == MB_FREE &&
                    get_player(&game).held_kind == MB_NAIL);
    }
}

TEST(test_stopping_adjacent_to_flame_does_not_burn) {
    scenario game = create_scenario("flame 6, goal 50");
    set_player_position(&game, get_left_contact(MB_FLAME, 6) - 17);
    hold_input(&game, RIGHT, 1);
    hold_input(&game, NO_INPUT, 10);
    assert_event_log(&game, "");
    hold_input(&game, RIGHT, 1);
    assert_event_log(&game, "burn flame 6");
}

TEST(test_step_shortened_by_flame_burns_on_same_tick) {
    scenario game = create_scenario("flame 6, goal 50");
    set_player_position(&game, get_left_contact(MB_FLAME, 6) - 5);
    assert_int_equal(run_until_event(&game, RIGHT, MB_EVENT_BURN), 1);
}

TEST(test_win_skips_rest_of_tick) {
    scenario game = create_scenario("switch 2, goal 50");
    run_script(&game, ">2 act");
    hold_input(&game, NO_INPUT, mb_state_switch_left(&game.state) - 1);
    set_player_position(&game, get_left_contact(MB_GOAL, 50) - 1);
    hold_input(&game, RIGHT, 1);
    assert_event_log(&game, "switch_on switch 2, win goal 50");
}

TEST(test_knock_back_stops_at_blockers_without_burning) {
    static const mb_kind blockers[] = {MB_BOX, MB_PADLOCK, MB_FLAME, MB_WALL};
    for (int i = 0; i < COUNT_OF(blockers); i++) {
        char level[64];
        snprintf(level, sizeof level, "start 4, flame 6, %s 2, goal 50", mb_kind_name(blockers[i]));
        scenario game = create_scenario(level);
        assert_script_events(&game, ">6", "burn flame 6");
        assert_int_equal(game.state.position, get_right_contact(blockers[i], 2) + 1);
    }
}

TEST(test_knock_back_interacts_with_gates_mirrors_and_goals) {
    scenario game = create_scenario("oneway_right 4, flame 6, goal 50");
    run_script(&game, ">6");
    assert_int_equal(game.state.position, 800);
    game = create_scenario("mirror 4, flame 6, nail 30, goal 50");
    assert_script_events(&game, ">6", "mirror mirror 4, burn flame 6, mirror mirror 4");
    assert_int_equal(get_item_by_initial_slot(&game, 30).kind, MB_NAIL);
    game = create_scenario("start 4, goal 2, flame 6");
    assert_script_events(&game, ">6", "burn flame 6, win goal 2");
}

/* ---- Gates ---- */

TEST(test_gate_allows_crossing_only_in_its_direction) {
    scenario game = create_scenario("oneway_right 3, oneway_left 8, goal 50");
    run_script(&game, ">20");
    assert_int_equal(game.state.position, 1599);
    run_script(&game, "<90");
    assert_int_equal(game.state.position, 600);
    game = create_scenario("start 3, oneway_left 0, goal 50");
    run_script(&game, "<94 >3");
    assert_int_equal(game.state.position, 19199);
}

TEST(test_gate_blocks_return_immediately_after_crossing) {
    scenario game = create_scenario("oneway_right 3, goal 50");
    hold_input(&game, RIGHT | DASH, 13);
    hold_input(&game, LEFT | DASH, 5);
    assert_int_equal(game.state.position, 600);
}

TEST(test_arrow_item_sets_gate_direction) {
    scenario game = create_scenario("left 0 1, right 2, oneway_left 49, goal 80");
    run_script(&game, "act");
    assert_script_events(&game, "act",
                         "throw left 0, flip right 48, turn right 48 oneway_right 49");
    run_script(&game, ">1 act act");
    assert_int_equal(get_obstacle_on_slot(&game, 49).kind, MB_ONEWAY_RIGHT);
    scenario through = game;
    assert_script_events(&through, ">80", "win goal 80");
    run_script(&game, ">2 act act >80");
    assert_int_equal(game.state.position, 9799);
}

TEST(test_bounced_arrow_turns_adjacent_gate) {
    scenario game = create_scenario("right 0, oneway_left 4, key 52, goal 8");
    run_script(&game, "act >8 act >8");
    assert_true(game.state.won);
}

/* ---- Mirrors ---- */

TEST(test_mirror_flips_all_solid_items_on_each_crossing) {
    scenario game = create_scenario("nail 0, key 10, water 60, mirror 3, goal 80");
    run_script(&game, "act >5");
    assert_int_equal(get_player(&game).held_kind, MB_HAMMER);
    assert_true(get_item_by_initial_slot(&game, 10).kind == MB_LOCK &&
                get_item_by_initial_slot(&game, 60).kind == MB_FIRE);
    assert_script_events(&game, "<0", "mirror mirror 3");
    assert_true(get_player(&game).held_kind == MB_NAIL &&
                get_item_by_initial_slot(&game, 10).kind == MB_KEY);
}

TEST(test_mirror_line_is_between_offsets_minus_1_and_0) {
    static const int steps[][3] = {{19183, RIGHT, 0}, {19184, RIGHT, 1}, {19199, RIGHT, 1},
                                   {0, RIGHT, 0},     {16, LEFT, 0},     {15, LEFT, 1},
                                   {0, LEFT, 1},      {19199, LEFT, 0},  {0, NO_INPUT, 0}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        scenario game = create_scenario("start 5, mirror 0, goal 50");
        set_player_position(&game, steps[i][0]);
        hold_input(&game, (mb_input)steps[i][1], 1);
        assert_event_log(&game, steps[i][2] ? "mirror mirror 0" : "");
    }
}

TEST(test_mirror_does_not_flip_latched_items_or_gates) {
    scenario game = create_scenario("stop 0, wall 48, oneway_left 60, mirror 3, goal 80");
    run_script(&game, "act act >5");
    assert_int_equal(get_obstacle_on_slot(&game, 48).latched, MB_RUN);
    assert_int_equal(get_obstacle_on_slot(&game, 60).kind, MB_ONEWAY_LEFT);
}

TEST(test_knock_back_through_mirror_flips_hopping_item) {
    scenario game =
        create_scenario("capacity 1, start 23, nail 23, key 50, flame 21, mirror 24, goal 80");
    assert_script_events(
        &game, "act <21",
        "lift nail 23, burn flame 21, repel nail 23, mirror mirror 24, rest hammer 23");
}

/* ---- Walls ---- */

/* Returns a scenario on the tick on which the wall on slot 48 starts running. */
static scenario create_running_wall_scenario(const char *extra_objects) {
    char level[128];
    snprintf(level, sizeof level, "stop 0, wall 48, goal 80, %s", extra_objects);
    scenario game = create_scenario(level);
    run_script(&game, "act act");
    game.event_log[0] = '\0';
    return game;
}

TEST(test_wall_is_initially_lowered_and_frozen) {
    scenario game = create_scenario("wall 48, goal 80");
    hold_input(&game, NO_INPUT, 100);
    const mb_obstacle wall = get_obstacle_on_slot(&game, 48);
    assert_true(wall.height == 0 && wall.latched == MB_STOP && wall.blocking);
}

TEST(test_wall_height_and_blocking_follow_360_tick_cycle) {
    scenario game = create_running_wall_scenario("start 0");
    for (int ticks = 0; ticks < 800; ticks++) {
        const int phase = ticks % 360, height = (phase < 180 ? phase : 360 - phase) * 600 / 180;
        const mb_obstacle wall = get_obstacle_on_slot(&game, 48);
        assert_true(wall.phase == phase && wall.height == height && wall.latched == MB_RUN);
        assert_int_equal(wall.blocking, height < 150);
        hold_input(&game, NO_INPUT, 1);
    }
}

TEST(test_wall_unblocks_on_first_tick_at_clearance_height) {
    scenario game = create_running_wall_scenario("start 0");
    set_player_position(&game, get_left_contact(MB_WALL, 48) - 1);
    hold_input(&game, RIGHT, 45);
    assert_int_equal(game.state.position, get_left_contact(MB_WALL, 48) - 1);
    hold_input(&game, RIGHT, 1);
    assert_int_equal(game.state.position, get_left_contact(MB_WALL, 48) + 15);
}

TEST(test_wall_freezes_and_resumes_at_same_phase) {
    scenario game = create_running_wall_scenario("run 1, stop 95 94");
    run_script(&game, "@200 act +143 act +1000");
    assert_true(get_obstacle_on_slot(&game, 48).phase == 200 &&
                get_obstacle_on_slot(&game, 48).latched == MB_STOP);
    scenario through = game;
    assert_script_events(&through, ">80", "win goal 80");
    run_script(&game, "@19000 act act +10");
    assert_int_equal(get_obstacle_on_slot(&game, 48).phase, 210);
    run_script(&game, "@18800 act @0 act");
    assert_int_equal(get_obstacle_on_slot(&game, 48).phase, 210 + 27 + 30);
}

TEST(test_falling_wall_pushes_player_to_nearer_edge_and_stuns) {
    const int first = get_left_contact(MB_WALL, 48), last = get_right_contact(MB_WALL, 48);
    const int middle = (first + last + 1) / 2;
    const int pushes[][2] = {
        {first, first - 1}, {middle - 1, first - 1}, {middle, last + 1}, {last, last + 1}};
    for (int i = 0; i < COUNT_OF(pushes); i++) {
        scenario game = create_running_wall_scenario("start 0");
        hold_input(&game, NO_INPUT, 100);
        set_player_position(&game, pushes[i][0]);
        assert_int_equal(run_until_event(&game, NO_INPUT, MB_EVENT_SQUASH), 216);
        hold_input(&game, RIGHT | DASH, 89);
        assert_int_equal(get_player(&game).activity, MB_STUNNED);
        hold_input(&game, RIGHT | DASH, 1);
        assert_true(game.state.position == pushes[i][1] && get_player(&game).activity == MB_FREE);
        assert_event_log(&game, "squash wall 48");
    }
}

TEST(test_falling_wall_ignores_adjacent_player) {
    scenario game = create_running_wall_scenario("start 0");
    set_player_position(&game, get_right_contact(MB_WALL, 48) + 1);
    assert_script_events(&game, "+400", "");
}

TEST(test_wall_push_onto_goal_wins) {
    scenario game = create_running_wall_scenario("goal 49");
    run_script(&game, "+100 @9610");
    run_until_event(&game, NO_INPUT, MB_EVENT_SQUASH);
    assert_true(game.state.won);
    assert_event_log(&game, "squash wall 48, win goal 49");
}

TEST(test_squash_cancels_knock_back) {
    scenario game = create_running_wall_scenario("flame 51");
    hold_input(&game, NO_INPUT, 305);
    set_player_position(&game, get_left_contact(MB_FLAME, 51) - 1);
    run_until_event(&game, RIGHT, MB_EVENT_SQUASH);
    assert_true(get_player(&game).knock == 0 && get_player(&game).stun_left == 90);
    hold_input(&game, NO_INPUT, 90);
    assert_int_equal(game.state.position, get_right_contact(MB_WALL, 48) + 1);
}

TEST(test_squash_does_not_change_throw_destination) {
    scenario game = create_running_wall_scenario("nail 2, key 1");
    run_script(&game, "@400 act +280 @9750");
    assert_script_events(&game, "act",
                         "throw nail 49, squash wall 48, flip hammer 1, bounce hammer 1, "
                         "flip nail 49, repel nail 50, rest nail 50");
}

TEST(test_hop_does_not_cross_raised_wall) {
    scenario game = create_running_wall_scenario("nail 2, key 45 46");
    assert_script_events(&game, "@400 act +100 @9599 drop",
                         "lift nail 2, repel nail 44, rest nail 44");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_flame_blocks_until_three_lives_are_lost),
        cmocka_unit_test(test_flame_stuns_for_90_ticks_and_knocks_back_for_30),
        cmocka_unit_test(test_stopping_adjacent_to_flame_does_not_burn),
        cmocka_unit_test(test_step_shortened_by_flame_burns_on_same_tick),
        cmocka_unit_test(test_win_skips_rest_of_tick),
        cmocka_unit_test(test_knock_back_stops_at_blockers_without_burning),
        cmocka_unit_test(test_knock_back_interacts_with_gates_mirrors_and_goals),
        cmocka_unit_test(test_gate_allows_crossing_only_in_its_direction),
        cmocka_unit_test(test_gate_blocks_return_immediately_after_crossing),
        cmocka_unit_test(test_arrow_item_sets_gate_direction),
        cmocka_unit_test(test_bounced_arrow_turns_adjacent_gate),
        cmocka_unit_test(test_mirror_flips_all_solid_items_on_each_crossing),
        cmocka_unit_test(test_mirror_line_is_between_offsets_minus_1_and_0),
        cmocka_unit_test(test_mirror_does_not_flip_latched_items_or_gates),
        cmocka_unit_test(test_knock_back_through_mirror_flips_hopping_item),
        cmocka_unit_test(test_wall_is_initially_lowered_and_frozen),
        cmocka_unit_test(test_wall_height_and_blocking_follow_360_tick_cycle),
        cmocka_unit_test(test_wall_unblocks_on_first_tick_at_clearance_height),
        cmocka_unit_test(test_wall_freezes_and_resumes_at_same_phase),
        cmocka_unit_test(test_falling_wall_pushes_player_to_nearer_edge_and_stuns),
        cmocka_unit_test(test_falling_wall_ignores_adjacent_player),
        cmocka_unit_test(test_wall_push_onto_goal_wins),
        cmocka_unit_test(test_squash_cancels_knock_back),
        cmocka_unit_test(test_squash_does_not_change_throw_destination),
        cmocka_unit_test(test_hop_does_not_cross_raised_wall),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
