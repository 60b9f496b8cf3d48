/* Tests the UFO and its interaction with each other gimmick. With the pad on slot 0, the beam first
 * turns on after 90 ticks, at position 1,800. */
#include "tests/core/rules/scenario.h"

static mb_ufo get_ufo(const scenario *game) {
    return mb_state_ufo(&game->level, &game->state);
}

TEST(test_ufo_speed_is_20_and_beam_toggles_every_90_ticks) {
    scenario game = create_scenario("ufo 90, goal 80");
    for (int ticks = 0; ticks < 3000; ticks++) {
        const mb_ufo ufo = get_ufo(&game);
        assert_true(ufo.present && ufo.beam == (ticks % 180 >= 90));
        assert_int_equal(ufo.position, (18000 + 20 * ticks) % 19200);
        set_player_position(&game, ufo.position > 9600 ? 5000 : 14000);
        hold_input(&game, NO_INPUT, 1);
    }
    game = create_scenario("goal 80");
    assert_false(get_ufo(&game).present);
}

TEST(test_beam_radius_is_55_units) {
    static const int catches[][2] = {{1745, 90}, {1855, 90}, {1856, 91}, {3635, 179}};
    for (int i = 0; i < COUNT_OF(catches); i++) {
        scenario game = create_scenario("ufo 0, goal 80");
        set_player_position(&game, catches[i][0]);
        assert_int_equal(run_until_event(&game, NO_INPUT, MB_EVENT_CAPTURE), catches[i][1]);
    }
    scenario game = create_scenario("ufo 0, goal 80");
    scenario ahead = game;
    assert_script_events(&game, "@1744 +400", "");
    assert_script_events(&ahead, "@3636 +400", "");
}

TEST(test_dash_does_not_tunnel_through_beam) {
    for (int lead = 0; lead < 68; lead++) {
        scenario game = create_scenario("ufo 0, goal 80");
        set_player_position(&game, 8000 + lead);
        assert_between(run_until_event(&game, LEFT | DASH, MB_EVENT_CAPTURE), 117, 118);
    }
}

TEST(test_ufo_releases_player_on_pad_after_240_ticks_and_resets) {
    scenario game = create_scenario("start 12, ufo 2, goal 80");
    run_until_event(&game, NO_INPUT, MB_EVENT_CAPTURE);
    assert_true(get_player(&game).activity == MB_CAPTURED && get_player(&game).ride_left == 240);
    assert_true(get_ufo(&game).beam && get_ufo(&game).position == 2400);
    assert_int_equal(run_until_event(&game, RIGHT | ACT, MB_EVENT_RELEASE), 240);
    assert_true(game.state.position == 400 && get_player(&game).activity == MB_FREE);
    assert_true(get_ufo(&game).position == 400 && get_ufo(&game).phase == 0);
    set_player_position(&game, 2200);
    assert_int_equal(run_until_event(&game, NO_INPUT, MB_EVENT_CAPTURE), 90);
}

TEST(test_ride_triggers_no_obstacles) {
    scenario game =
        create_scenario("start 12, ufo 0, mirror 2, oneway_right 4, goal 6 80, flame 9");
    assert_script_events(&game, "+120", "capture, release");
    assert_int_equal(game.state.position, 0);
}

TEST(test_capture_drops_held_item) {
    scenario game = create_scenario("start 12, nail 12, ufo 0, goal 80");
    assert_script_events(&game, "act +120", "lift nail 12, capture, drop nail 12, release");
    game = create_scenario("start 12, hammer 12, box 14, ufo 0, goal 80");
    assert_script_events(&game, "act >14 +120",
                         "lift hammer 12, capture, repel hammer 12, rest hammer 12, release");
}

TEST(test_ufo_does_not_capture_busy_or_stunned_player) {
    scenario game = create_scenario("start 12, nail 12, ufo 0, goal 80");
    assert_script_events(&game, "+110 act +100", "lift nail 12");
    game = create_scenario("start 12, nail 12, ufo 0, goal 80");
    assert_script_events(&game, "act +80 act +100",
                         "lift nail 12, throw nail 12, flip hammer 60, rest hammer 60");
    game = create_scenario("start 14, flame 16, ufo 0, goal 80");
    assert_script_events(&game, "+70 >16 +100", "burn flame 16");
}

TEST(test_ufo_captures_player_on_first_free_tick) {
    scenario game = create_scenario("start 12, nail 12, ufo 0, goal 80");
    hold_input(&game, NO_INPUT, 93);
    assert_int_equal(run_until_event(&game, ACT, MB_EVENT_CAPTURE), 27);
}

TEST(test_switch_timer_continues_during_ride) {
    scenario game =
        create_scenario("seconds 3, start 11, switch 10, ghost nail 12, ufo 0, goal 80");
    assert_script_events(
        &game, "<10 act >12 act >13 +100",
        "switch_on switch 10, lift nail 12, capture, drop nail 13, switch_off, release");
    assert_int_equal(get_item_by_initial_slot(&game, 12).slot, 12);
}

TEST(test_wall_does_not_squash_player_during_ride) {
    scenario game = create_scenario("start 63, stop 63, wall 15, ufo 0, goal 80");
    run_script(&game, "act act +50");
    assert_script_events(&game, "@3000 +50", "capture, release");
    assert_true(get_obstacle_on_slot(&game, 15).blocking);
}

TEST(test_item_can_rest_on_ufo_pad) {
    scenario game = create_scenario("nail 0, ufo 2, goal 80");
    assert_script_events(&game, "act >2 drop", "lift nail 0, drop nail 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ufo_speed_is_20_and_beam_toggles_every_90_ticks),
        cmocka_unit_test(test_beam_radius_is_55_units),
        cmocka_unit_test(test_dash_does_not_tunnel_through_beam),
        cmocka_unit_test(test_ufo_releases_player_on_pad_after_240_ticks_and_resets),
        cmocka_unit_test(test_ride_triggers_no_obstacles),
        cmocka_unit_test(test_capture_drops_held_item),
        cmocka_unit_test(test_ufo_does_not_capture_busy_or_stunned_player),
        cmocka_unit_test(test_ufo_captures_player_on_first_free_tick),
        cmocka_unit_test(test_switch_timer_continues_during_ride),
        cmocka_unit_test(test_wall_does_not_squash_player_during_ride),
        cmocka_unit_test(test_item_can_rest_on_ufo_pad),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
