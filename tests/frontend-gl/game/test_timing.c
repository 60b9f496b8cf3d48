#include "tests/frontend-gl/game/sessions.h"

#include "frontend-gl/game/attract_mode.h"
#include "frontend-gl/game/preview.h"
#include "frontend-gl/profile/daily.h"
#include "tests/helpers/test_macros.h"

static const int FRAME_RATES[] = {30, 60, 144, 240};

/* Plays `hertz` frames whose durations sum to exactly one second. */
static void play_one_second(session *game, int hertz, int speed_percent) {
    for (int frame = 0; frame < hertz; frame++) {
        int64_t nanos =
            NANOSECONDS_PER_SECOND * (frame + 1) / hertz - NANOSECONDS_PER_SECOND * frame / hertz;
        session_advance_play(game, nanos, speed_percent);
    }
}

TEST(test_state_hash_is_independent_of_frame_rate) {
    uint64_t expected_hash = 0;
    for (int i = 0; i < COUNT_OF(FRAME_RATES); i++) {
        session *game = create_test_session(ONE_THROW_LEVEL);
        for (int second = 0; second < 100; second++) {
            game->input.held = second % 3 ? MB_INPUT_LEFT : MB_INPUT_RIGHT | MB_INPUT_DASH;
            session_press_button(game, MB_INPUT_ACT);
            play_one_second(game, FRAME_RATES[i], FULL_SPEED_PERCENT);
        }
        expected_hash = i ? expected_hash : session_get_state_hash(game);
        assert_true(game->history.state.won ||
                    game->history.state.tick == 100 * MB_TICKS_PER_SECOND);
        assert_int_equal(session_get_state_hash(game), expected_hash);
        session_destroy(game);
    }
}

TEST(test_speed_scales_ticks_and_long_frame_is_clamped) {
    session *game = create_test_session(ONE_THROW_LEVEL);
    play_one_second(game, 144, 50);
    assert_int_equal(game->history.state.tick, 30);
    session_advance_play(game, 3600 * NANOSECONDS_PER_SECOND, FULL_SPEED_PERCENT);
    assert_int_equal(game->history.state.tick, 30 + 15);
    session_destroy(game);
}

TEST(test_press_shorter_than_tick_is_applied) {
    session *game = create_test_session("nail 0, goal 9");
    session_press_button(game, MB_INPUT_RIGHT);
    session_advance_play(game, TICK_NANOS / 4, FULL_SPEED_PERCENT);
    assert_int_equal(game->history.state.tick, 0);
    play_one_second(game, 240, FULL_SPEED_PERCENT);
    assert_int_equal(game->history.state.position, MB_WALK_UNITS);
    session_press_button(game, MB_INPUT_ACT);
    play_one_second(game, 240, FULL_SPEED_PERCENT);
    assert_int_equal(mb_state_man(&game->level, &game->history.state).held_kind, MB_NAIL);
    session_destroy(game);
}

static int count_throws_after_early_press(int ticks_early) {
    session *game = create_test_session("nail 0, goal 9");
    session_play_tick(game, MB_INPUT_ACT);
    session_hold_input(game, 0, MB_LIFT_TICKS - 1 - ticks_early);
    session_press_button(game, MB_INPUT_ACT);
    play_one_second(game, 60, FULL_SPEED_PERCENT);
    int press_count = 0;
    for (int64_t tick = 0; tick < game->history.state.tick; tick++) {
        bool pressed = history_get_attempt(&game->history)->inputs.items[tick] & MB_INPUT_ACT;
        assert_true(!pressed || tick == 0 || tick == MB_LIFT_TICKS);
        press_count += pressed;
    }
    int throws = game->history.state.throws;
    assert_int_equal(press_count, 1 + throws);
    session_destroy(game);
    return throws;
}

TEST(test_buffered_press_is_applied_on_first_free_tick) {
    assert_int_equal(count_throws_after_early_press(0), 1);
    assert_int_equal(count_throws_after_early_press(1), 1);
    assert_int_equal(count_throws_after_early_press(INPUT_BUFFER_TICKS), 1);
    assert_int_equal(count_throws_after_early_press(INPUT_BUFFER_TICKS + 1), 0);
}

TEST(test_throw_preview_matches_actual_throw) {
    static const struct {
        const char *level;
        bool bounces;
        mb_event_type outcome;
        int slot;
    } CASES[] = {{"nail 0, goal 9", false, MB_EVENT_REST, 48},
                 {"nail 0, box 49, goal 9", false, MB_EVENT_CLEAR, 48},
                 {"fire 0, flame 48, goal 9", false, MB_EVENT_HIT, 48},
                 {"nail 0, key 48, goal 9", true, MB_EVENT_REST, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        session *game = create_test_session(CASES[i].level);
        throw_preview preview;
        assert_false(preview_throw(&game->level, &game->history.state, &preview));
        session_perform_action(game, MB_INPUT_ACT);
        assert_true(preview_throw(&game->level, &game->history.state, &preview));
        assert_int_equal(preview.slot, 48);
        assert_int_equal(preview.bounces, CASES[i].bounces);
        assert_int_equal(preview.outcome.type, CASES[i].outcome);
        assert_int_equal(preview.outcome.slot, CASES[i].slot);
        session_perform_action(game, MB_INPUT_ACT);
        const history_attempt *attempt = history_get_attempt(&game->history);
        assert_int_equal(attempt->events.items[attempt->events.count - 1].type,
                         preview.outcome.type);
        session_destroy(game);
    }
}

TEST(test_nearest_object_prefers_held_item) {
    session *game = create_test_session("nail 1, ghost key 5, switch 20, goal 40, start 92");
    assert_int_equal(find_nearest_object(&game->level, &game->history.state).kind, MB_NO_KIND);
    session_walk_to_slot(game, 4);
    assert_int_equal(find_nearest_object(&game->level, &game->history.state).kind, MB_KEY);
    assert_true(find_nearest_object(&game->level, &game->history.state).is_intangible);
    session_walk_to_slot(game, 1);
    session_perform_action(game, MB_INPUT_ACT);
    session_walk_to_slot(game, 20);
    assert_int_equal(find_nearest_object(&game->level, &game->history.state).kind, MB_NAIL);
    throw_preview preview;
    assert_false(preview_throw(&game->level, &game->history.state, &preview));
    session_destroy(game);
}

static void count_laps(void *user_data, const attract_mode *mode, const mb_events *) {
    static int previous_position;
    *(int *)user_data += mode->state.position < previous_position;
    previous_position = mode->state.position;
}

TEST(test_attract_mode_loops_on_title_and_wins_in_ending) {
    static attract_mode mode;
    static int lap_count;
    attract_mode_start_walk(&mode, false);
    mode.on_tick = count_laps;
    mode.listener_user = &lap_count;
    for (int tick = 0; tick < 600 * MB_TICKS_PER_SECOND; tick++) {
        attract_mode_play_tick(&mode);
    }
    assert_true(lap_count > 20 && mode.state.throws > 20);
    attract_mode_start_walk(&mode, true);
    for (int tick = 0; tick < 10 * MB_TICKS_PER_SECOND; tick++) {
        attract_mode_play_tick(&mode);
    }
    assert_true(mode.state.won);
}

TEST(test_daily_recipe_has_date_as_seed_and_par_by_weekday) {
    static const int THROWS_FROM_MONDAY[] = {3, 3, 4, 4, 5, 5, 6};
    for (int i = 0; i < COUNT_OF(THROWS_FROM_MONDAY); i++) {
        mb_recipe recipe = make_daily_recipe((calendar_date){2027, 1, 4 + i});
        assert_int_equal(recipe.seed, 20270104 + i);
        assert_int_equal(recipe.throws, THROWS_FROM_MONDAY[i]);
    }
    assert_int_equal(make_daily_recipe((calendar_date){2032, 2, 29}).throws, 6);
    assert_int_equal(make_daily_recipe((calendar_date){2032, 3, 1}).throws, 3);
    assert_int_equal(make_daily_recipe((calendar_date){2100, 3, 1}).throws, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_state_hash_is_independent_of_frame_rate),
        cmocka_unit_test(test_speed_scales_ticks_and_long_frame_is_clamped),
        cmocka_unit_test(test_press_shorter_than_tick_is_applied),
        cmocka_unit_test(test_buffered_press_is_applied_on_first_free_tick),
        cmocka_unit_test(test_throw_preview_matches_actual_throw),
        cmocka_unit_test(test_nearest_object_prefers_held_item),
        cmocka_unit_test(test_attract_mode_loops_on_title_and_wins_in_ending),
        cmocka_unit_test(test_daily_recipe_has_date_as_seed_and_par_by_weekday),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
