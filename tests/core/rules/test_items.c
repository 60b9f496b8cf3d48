/* Tests lifting, throwing, bouncing, dropping, repelling and the effects of items. */
#include <stdio.h>
#include <string.h>

#include "tests/core/rules/scenario.h"

TEST(test_items_form_five_opposite_pairs) {
    static const char *const pairs[][2] = {
        {"water", "fire"}, {"hammer", "nail"}, {"key", "lock"}, {"run", "stop"}, {"left", "right"}};
    for (mb_kind kind = 0; kind < MB_ITEM_KIND_COUNT; kind++) {
        assert_string_equal(mb_kind_name(kind), pairs[kind / 2][kind % 2]);
        assert_string_equal(mb_kind_name(mb_kind_opposite(kind)), pairs[kind / 2][1 - kind % 2]);
    }
    assert_int_equal(mb_kind_opposite(MB_BOX), MB_NO_KIND);
    assert_int_equal(mb_kind_opposite(MB_NO_KIND), MB_NO_KIND);
}

TEST(test_lift_on_tick_25_ends_on_tick_52) {
    scenario game = create_scenario("nail 0, goal 50");
    hold_input(&game, NO_INPUT, 25);
    hold_input(&game, ACT | RIGHT, 1);
    assert_int_equal(get_player(&game).activity, MB_LIFTING);
    assert_int_equal(get_player(&game).lift_left, 26);
    assert_int_equal(get_player(&game).held_kind, MB_NAIL);
    hold_input(&game, ACT | DROP | RIGHT, 26);
    assert_event_log(&game, "lift nail 0");
    assert_int_equal(game.state.position, 0);
    assert_int_equal(game.state.tick, 52);
    hold_input(&game, RIGHT, 1);
    assert_int_equal(game.state.position, 16);
}

TEST(test_lift_requires_contact) {
    for (int slot = 0; slot < 96; slot++) {
        char level[64];
        snprintf(level, sizeof level, "key %d, start %d, goal %d", slot, slot, (slot + 48) % 96);
        const int first = get_left_contact(MB_KEY, slot), last = get_right_contact(MB_KEY, slot);
        const int positions[] = {first - 1, first, last, last + 1};
        for (int i = 0; i < COUNT_OF(positions); i++) {
            scenario game = create_scenario(level);
            set_player_position(&game, positions[i]);
            hold_input(&game, ACT, 1);
            assert_int_equal(get_player(&game).held, i == 1 || i == 2 ? 0 : MB_NONE);
        }
    }
}

TEST(test_lift_selects_nearest_item_with_ties_to_right) {
    scenario game = create_scenario("key 4, nail 5, goal 50");
    assert_script_events(&game, "@899 act drop", "lift key 4, drop key 4");
    assert_script_events(&game, "@900 act", "lift nail 5");
}

TEST(test_throw_takes_30_ticks_and_flips_at_midpoint) {
    scenario game = create_scenario("nail 0, goal 60");
    run_script(&game, "act @500");
    assert_int_equal(run_until_event(&game, ACT | RIGHT, MB_EVENT_FLIP), 15);
    const mb_item item = get_item_by_initial_slot(&game, 0);
    assert_true(item.place == MB_THROWN && item.kind == MB_HAMMER && item.flight_left == 15);
    assert_true(item.from_slot == 3 && item.slot == 51);
    assert_int_equal(get_player(&game).activity, MB_WATCHING);
    assert_int_equal(run_until_event(&game, ACT | RIGHT, MB_EVENT_REST), 15);
    assert_event_log(&game, "lift nail 0, throw nail 3, flip hammer 51, rest hammer 51");
    assert_true(game.state.position == 500 && game.state.throws == 1);
    assert_int_equal(get_player(&game).activity, MB_FREE);
}

TEST(test_bounce_takes_30_ticks_flips_again_and_counts_as_one_throw) {
    scenario game = create_scenario("nail 0, key 48, goal 60");
    assert_script_events(&game, "act", "lift nail 0");
    assert_int_equal(run_until_event(&game, ACT | LEFT, MB_EVENT_BOUNCE), 30);
    assert_int_equal(get_item_by_initial_slot(&game, 0).place, MB_BOUNCING);
    assert_int_equal(run_until_event(&game, ACT | LEFT, MB_EVENT_FLIP), 15);
    assert_int_equal(run_until_event(&game, ACT | LEFT, MB_EVENT_REST), 15);
    assert_event_log(&game,
                     "throw nail 0, flip hammer 48, bounce hammer 48, flip nail 0, rest nail 0");
    assert_true(game.state.position == 0 && game.state.throws == 1);
}

TEST(test_act_overrides_drop) {
    scenario game = create_scenario("nail 0, goal 60");
    assert_script_events(&game, "drop act", "lift nail 0");
    hold_input(&game, ACT | DROP, 1);
    assert_event_log(&game, "throw nail 0");
}

static const char *get_expected_effect(mb_kind item, mb_kind target) {
    static const struct {
        mb_kind item, target;
        const char *effect;
    } effects[] = {{MB_WATER, MB_FLAME, "hit"},        {MB_WATER, MB_FIRE, "cancel"},
                   {MB_FIRE, MB_WATER, "cancel"},      {MB_HAMMER, MB_BOX, "clear"},
                   {MB_KEY, MB_PADLOCK, "clear"},      {MB_RUN, MB_WALL, "latch"},
                   {MB_STOP, MB_WALL, "latch"},        {MB_LEFT, MB_ONEWAY_LEFT, "turn"},
                   {MB_LEFT, MB_ONEWAY_RIGHT, "turn"}, {MB_RIGHT, MB_ONEWAY_LEFT, "turn"},
                   {MB_RIGHT, MB_ONEWAY_RIGHT, "turn"}};
    for (int i = 0; i < COUNT_OF(effects); i++) {
        if (effects[i].item == item && effects[i].target == target) {
            return effects[i].effect;
        }
    }
    return nullptr;
}

static void check_landing(mb_kind item, mb_kind target, int offset) {
    const bool wide = target >= MB_BOX && target <= MB_ONEWAY_RIGHT;
    const bool is_on_target = target != MB_UFO && (offset == 0 || (wide && offset * offset == 1));
    const char *effect = !is_on_target ? "rest" : get_expected_effect(item, target);
    char text[96];
    snprintf(text, sizeof text, "%s 0, %s %d, goal 30", mb_kind_name(mb_kind_opposite(item)),
             mb_kind_name(target), 48 + offset);
    scenario game = create_scenario(text);
    run_script(&game, "act act");
    snprintf(text, sizeof text, "%s %s 48", effect ? effect : "bounce", mb_kind_name(item));
    if (!strstr(game.event_log, text)) {
        fail_msg("on %s %d: no '%s' in '%s'", mb_kind_name(target), 48 + offset, text,
                 game.event_log);
    }
    assert_int_equal(get_item_by_initial_slot(&game, 0).place,
                     is_on_target && effect ? MB_GONE : MB_RESTING);
}

TEST(test_landing_result_for_each_item_target_and_offset) {
    for (mb_kind item = 0; item < MB_ITEM_KIND_COUNT; item++) {
        for (mb_kind target = 0; target <= MB_UFO; target++) {
            for (int offset = -2; offset <= 2; offset++) {
                check_landing(item, target, offset);
            }
        }
    }
}

TEST(test_water_and_fire_destroy_each_other) {
    scenario game = create_scenario("fire 0 48, goal 30");
    assert_script_events(&game, "act act",
                         "lift fire 0, throw fire 0, flip water 48, cancel water 48 fire 48");
    assert_int_equal(get_item_by_initial_slot(&game, 48).place, MB_GONE);
    assert_true(mb_state_slot_free(&game.level, &game.state, 48, MB_NONE));
}

TEST(test_item_between_two_targets_acts_on_rightward_target) {
    scenario game = create_scenario("nail 0, box 47 49, goal 30");
    run_script(&game, "act act");
    assert_true(!get_obstacle_on_slot(&game, 47).gone && get_obstacle_on_slot(&game, 49).gone);
    game = create_scenario("start 48, nail 48, box 95 1, goal 30");
    run_script(&game, "act act");
    assert_true(!get_obstacle_on_slot(&game, 95).gone && get_obstacle_on_slot(&game, 1).gone);
    game = create_scenario("nail 0, box 47, padlock 49, goal 30");
    run_script(&game, "act act");
    assert_true(get_obstacle_on_slot(&game, 47).gone && !get_obstacle_on_slot(&game, 49).gone);
}

TEST(test_removed_obstacle_neither_blocks_nor_covers) {
    scenario game = create_scenario("nail 0 1, box 48, goal 60");
    run_script(&game, "act act >1 act");
    assert_script_events(&game, "act >60",
                         "throw nail 1, flip hammer 49, rest hammer 49, win goal 60");
    const mb_obstacle box = get_obstacle_on_slot(&game, 48);
    assert_true(box.gone && !box.solid && !box.blocking && box.lives == 0);
}

TEST(test_bounced_item_acts_on_origin_slot) {
    scenario game = create_scenario("hammer 0, box 4, key 51, goal 30");
    run_script(&game, "act >4");
    assert_script_events(&game, "act",
                         "throw hammer 3, flip nail 51, bounce nail 51, flip hammer 3, "
                         "clear hammer 3 box 4");
    game = create_scenario("water 0, fire 2, mirror 50, goal 30");
    run_script(&game, "act >2 act");
    assert_true(get_item_by_initial_slot(&game, 0).place == MB_GONE &&
                get_item_by_initial_slot(&game, 2).place == MB_GONE);
}

TEST(test_bounced_item_without_free_slot_is_repelled) {
    scenario game = create_scenario("nail 0, box 4, key 51, goal 30");
    run_script(&game, "act >4");
    assert_script_events(&game, "act",
                         "throw nail 3, flip hammer 51, bounce hammer 51, flip nail 3, "
                         "repel nail 2, rest nail 2");
}

TEST(test_carrying_to_back_side_does_not_flip_item) {
    scenario game = create_scenario("nail 0, goal 80");
    assert_script_events(&game, "act >48 drop", "lift nail 0, drop nail 48");
}

TEST(test_drop_takes_no_ticks) {
    scenario game = create_scenario("nail 0, goal 80");
    run_script(&game, "act @690");
    hold_input(&game, DROP | RIGHT, 1);
    assert_event_log(&game, "lift nail 0, drop nail 3");
    assert_true(game.state.position == 706 && game.state.throws == 0);
}

TEST(test_dropped_and_repelled_items_do_not_act) {
    scenario game = create_scenario("hammer 0, box 4, goal 80");
    assert_script_events(&game, "act >4 drop", "lift hammer 0, repel hammer 2, rest hammer 2");
    game = create_scenario("water 0, fire 2, goal 80");
    assert_script_events(&game, "act @400 drop", "lift water 0, repel water 3, rest water 3");
}

TEST(test_hop_blocks_input_for_30_ticks) {
    scenario game = create_scenario("nail 0, key 2, goal 80");
    run_script(&game, "act @400");
    hold_input(&game, DROP | RIGHT, 1);
    const mb_item item = get_item_by_initial_slot(&game, 0);
    assert_true(item.place == MB_HOPPING && item.from_slot == 2 && item.slot == 3);
    assert_int_equal(run_until_event(&game, ACT | RIGHT, MB_EVENT_REST), 29);
    assert_int_equal(game.state.position, 400);
}

TEST(test_hop_targets_free_slot_nearest_to_player) {
    scenario game = create_scenario("nail 0, key 10, goal 80");
    assert_script_events(&game, "act @1999 drop", "lift nail 0, repel nail 9, rest nail 9");
    game = create_scenario("start 5, nail 5, key 0 1 95, goal 80");
    assert_script_events(&game, "act @19199 drop", "lift nail 5, repel nail 94, rest nail 94");
    assert_script_events(&game, "<94 act @0 drop", "lift nail 94, repel nail 2, rest nail 2");
}

static int get_hop_destination(const char *obstacle) {
    char level[96];
    snprintf(level, sizeof level, "capacity 9, nail 0, key 5 6 7 8, switch 90, goal 80, %s 10",
             obstacle);
    scenario game = create_scenario(level);
    run_script(&game, "act @1710 >10 drop");
    return get_item_by_initial_slot(&game, 0).slot;
}

TEST(test_hop_does_not_cross_barrier) {
    assert_int_equal(get_hop_destination("box"), 4);
    assert_int_equal(get_hop_destination("padlock"), 4);
    assert_int_equal(get_hop_destination("flame"), 4);
    assert_int_equal(get_hop_destination("wall"), 4);
    assert_int_equal(get_hop_destination("oneway_left"), 4);
    assert_int_equal(get_hop_destination("ghost box"), 12);
    scenario game = create_scenario("capacity 9, nail 0, key 5 6 7 8, oneway_right 10, goal 80");
    assert_script_events(&game, "act @1999 drop", "lift nail 0, repel nail 4, rest nail 4");
    assert_script_events(&game, "<4 act @2000 drop", "lift nail 4, repel nail 12, rest nail 12");
}

TEST(test_hop_crosses_mirror_switch_and_goal_without_flipping) {
    scenario game = create_scenario("nail 0, oneway_right 2, mirror 4, goal 5, switch 6");
    assert_script_events(&game, "act >3 drop", "lift nail 0, repel nail 7, rest nail 7");
}

TEST(test_item_stays_held_without_hop_destination) {
    scenario game = create_scenario("start 2, nail 2, box 0 4, key 50, mirror 6, goal 80");
    assert_script_events(&game, "act >4 drop", "lift nail 2, repel nail 2, rest nail 2");
    game = create_scenario("nail 0, oneway_right 3, box 6, key 53, goal 80");
    assert_script_events(&game, "act >6 drop", "lift nail 0, keep nail 5");
    assert_script_events(
        &game, "act", "throw nail 5, flip hammer 53, bounce hammer 53, flip nail 5, keep nail 5");
    assert_int_equal(get_player(&game).held_kind, MB_NAIL);
}

TEST(test_holding_act_lifts_item_on_first_contact) {
    for (int i = 0; i < 2 * 16; i++) {
        const int direction = i % 2 ? 1 : -1, spare = i / 2;
        const int edge =
            direction > 0 ? get_left_contact(MB_KEY, 10) : get_right_contact(MB_KEY, 10);
        scenario game = create_scenario("key 10, goal 80");
        set_player_position(&game, edge - direction * (160 - spare));
        run_until_event(&game, ACT | (direction > 0 ? RIGHT : LEFT), MB_EVENT_LIFT);
        assert_int_equal(game.state.position, edge + direction * spare);
    }
}

TEST(test_throw_count_saturates) {
    scenario game = create_scenario("key 0, goal 80");
    game.state.throws = INT32_MAX;
    run_script(&game, "act act");
    assert_int_equal(game.state.throws, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_items_form_five_opposite_pairs),
        cmocka_unit_test(test_lift_on_tick_25_ends_on_tick_52),
        cmocka_unit_test(test_lift_requires_contact),
        cmocka_unit_test(test_lift_selects_nearest_item_with_ties_to_right),
        cmocka_unit_test(test_throw_takes_30_ticks_and_flips_at_midpoint),
        cmocka_unit_test(test_bounce_takes_30_ticks_flips_again_and_counts_as_one_throw),
        cmocka_unit_test(test_act_overrides_drop),
        cmocka_unit_test(test_landing_result_for_each_item_target_and_offset),
        cmocka_unit_test(test_water_and_fire_destroy_each_other),
        cmocka_unit_test(test_item_between_two_targets_acts_on_rightward_target),
        cmocka_unit_test(test_removed_obstacle_neither_blocks_nor_covers),
        cmocka_unit_test(test_bounced_item_acts_on_origin_slot),
        cmocka_unit_test(test_bounced_item_without_free_slot_is_repelled),
        cmocka_unit_test(test_carrying_to_back_side_does_not_flip_item),
        cmocka_unit_test(test_drop_takes_no_ticks),
        cmocka_unit_test(test_dropped_and_repelled_items_do_not_act),
        cmocka_unit_test(test_hop_blocks_input_for_30_ticks),
        cmocka_unit_test(test_hop_targets_free_slot_nearest_to_player),
        cmocka_unit_test(test_hop_does_not_cross_barrier),
        cmocka_unit_test(test_hop_crosses_mirror_switch_and_goal_without_flipping),
        cmocka_unit_test(test_item_stays_held_without_hop_destination),
        cmocka_unit_test(test_holding_act_lifts_item_on_first_contact),
        cmocka_unit_test(test_throw_count_saturates),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
