#include "tests/frontend-gl/game/sessions.h"

#include "frontend-gl/game/hint_system.h"
#include "os/task.h"
#include "tests/helpers/test_macros.h"

static session *game;
static hint_system hints;

static void start_session(const char *layout) {
    game = create_test_session(layout);
    hints = make_hint_system(solver_worker_create(), game);
    assert_non_null(hints.worker);
}

static int destroy_session(void **) {
    solver_worker_destroy(hints.worker);
    session_destroy(game);
    return 0;
}

static void wait_for_hint_system(void) {
    do {
        solver_worker_wait_for_result(hints.worker);
        hint_system_update_state(&hints, game, true);
    } while (hints.task != HINT_TASK_NONE);
}

static hint_stage request_hint_and_wait(void) {
    hint_system_request_hint(&hints, game);
    wait_for_hint_system();
    return hints.stage;
}

static void play_demonstration(void) {
    while (session_is_scripted(game) && !game->history.state.won) {
        session_advance_play(game, TICK_NANOS, FULL_SPEED_PERCENT);
        hint_system_update_state(&hints, game, true);
    }
}

TEST(test_hint_stages_are_item_location_demonstration) {
    start_session("nail 10, key 90, box 54, goal 58, padlock 70, box 62");
    assert_int_equal(request_hint_and_wait(), HINT_ITEM);
    assert_int_equal(hints.lift_step.kind, MB_NAIL);
    assert_int_equal(hints.lift_step.slot, 10);
    assert_int_equal(request_hint_and_wait(), HINT_LOCATION);
    assert_int_equal(hints.action_step.deed, MB_DEED_THROW);
    assert_int_equal(game->history.state.tick, 0);
    assert_int_equal(request_hint_and_wait(), HINT_DEMONSTRATION);
    play_demonstration();
    assert_int_equal(game->history.state.throws, 1);
    assert_int_equal(hints.stage, HINT_NONE);
    assert_true(game->is_waiting);
    assert_int_equal(request_hint_and_wait(), HINT_LOCATION);
    assert_int_equal(hints.action_step.deed, MB_DEED_WIN);
    request_hint_and_wait();
    play_demonstration();
    assert_true(game->history.state.won);
}

TEST(test_hint_persists_only_through_walking_and_hinted_lift) {
    start_session(ONE_THROW_LEVEL);
    request_hint_and_wait();
    session_walk_to_slot(game, 6);
    session_perform_action(game, MB_INPUT_ACT);
    wait_for_hint_system();
    assert_int_equal(hints.stage, HINT_ITEM);
    assert_int_equal(request_hint_and_wait(), HINT_LOCATION);
    session_perform_action(game, MB_INPUT_DROP);
    wait_for_hint_system();
    assert_int_equal(hints.stage, HINT_NONE);
    request_hint_and_wait();
    session_undo_action(game);
    wait_for_hint_system();
    assert_int_equal(hints.stage, HINT_NONE);
}

TEST(test_movement_cancels_pending_hint_and_demonstration) {
    start_session(ONE_THROW_LEVEL);
    hint_system_request_hint(&hints, game);
    session_play_tick(game, MB_INPUT_LEFT);
    wait_for_hint_system();
    assert_int_equal(hints.stage, HINT_NONE);
    while (request_hint_and_wait() != HINT_DEMONSTRATION) {
    }
    session_press_button(game, MB_INPUT_LEFT);
    wait_for_hint_system();
    assert_false(session_is_scripted(game));
    assert_int_equal(hints.stage, HINT_NONE);
}

TEST(test_hints_reach_win_from_item_in_flight) {
    start_session(ONE_THROW_LEVEL);
    session_walk_to_slot(game, 6);
    session_perform_action(game, MB_INPUT_ACT);
    session_walk_to_slot(game, 0);
    session_play_tick(game, MB_INPUT_ACT);
    for (int request_count = 0; request_count < 30 && !game->history.state.won; request_count++) {
        assert_int_not_equal(request_hint_and_wait(), HINT_UNKNOWN);
        play_demonstration();
    }
    assert_true(game->history.state.won);
}

/* The only hammer breaks the wrong box, and 18 more undo points follow. */
TEST(test_bisection_finds_last_solvable_tick) {
    start_session("nail 6, left 10, box 44, goal 48, padlock 51, box 55");
    wait_for_hint_system();
    assert_false(hints.is_unsolvable);
    session_walk_to_slot(game, 10);
    session_perform_action(game, MB_INPUT_ACT);
    session_perform_action(game, MB_INPUT_DROP);
    session_walk_to_slot(game, 6);
    session_perform_action(game, MB_INPUT_ACT);
    int64_t last_solvable_tick = game->history.state.tick;
    session_perform_action(game, MB_INPUT_ACT);
    session_walk_to_slot(game, 10);
    for (int repetition = 0; repetition < 9; repetition++) {
        session_perform_action(game, MB_INPUT_ACT);
        session_perform_action(game, MB_INPUT_DROP);
    }
    wait_for_hint_system();
    assert_true(hints.is_unsolvable);
    assert_int_equal(hints.last_solvable_tick, last_solvable_tick);
    assert_true(hint_system_seek_to_solvable_tick(&hints, game));
    wait_for_hint_system();
    assert_int_equal(game->history.state.tick, last_solvable_tick);
    assert_false(hints.is_unsolvable);
}

TEST(test_passing_gate_triggers_solvability_check) {
    start_session("oneway_left 92, goal 10, box 80");
    wait_for_hint_system();
    session_walk_to_slot(game, 88);
    wait_for_hint_system();
    assert_true(hints.is_unsolvable);
    assert_true(hint_system_seek_to_solvable_tick(&hints, game));
    assert_int_equal(mb_slot_at(game->history.state.position), 94);
}

TEST(test_unsolvable_level_has_no_solvable_tick) {
    start_session("box 5, goal 10, box 15");
    hint_system_update_state(&hints, game, false);
    assert_int_equal(hints.task, HINT_TASK_NONE);
    assert_int_equal(request_hint_and_wait(), HINT_NONE);
    assert_true(hints.is_unsolvable);
    assert_false(hint_system_seek_to_solvable_tick(&hints, game));
}

static int64_t count_demonstration_ticks_after_last_event(const char *layout) {
    start_session(layout);
    while (request_hint_and_wait() != HINT_DEMONSTRATION) {
    }
    play_demonstration();
    const history_attempt *attempt = history_get_attempt(&game->history);
    return game->history.state.tick - (attempt->events.items[attempt->events.count - 1].tick + 1);
}

TEST(test_demonstration_continues_through_impact_effect) {
    assert_true(count_demonstration_ticks_after_last_event(ONE_THROW_LEVEL) >=
                MB_TICKS_PER_SECOND / 2);
}

TEST(test_demonstration_adds_no_idle_ticks_while_switch_is_active) {
    assert_true(count_demonstration_ticks_after_last_event("switch 2, ghost goal 10") <=
                MB_LIFT_TICKS);
    assert_true(mb_state_switch_left(&game->history.state) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_hint_stages_are_item_location_demonstration,
                                  destroy_session),
        cmocka_unit_test_teardown(test_hint_persists_only_through_walking_and_hinted_lift,
                                  destroy_session),
        cmocka_unit_test_teardown(test_movement_cancels_pending_hint_and_demonstration,
                                  destroy_session),
        cmocka_unit_test_teardown(test_hints_reach_win_from_item_in_flight, destroy_session),
        cmocka_unit_test_teardown(test_bisection_finds_last_solvable_tick, destroy_session),
        cmocka_unit_test_teardown(test_passing_gate_triggers_solvability_check, destroy_session),
        cmocka_unit_test_teardown(test_unsolvable_level_has_no_solvable_tick, destroy_session),
        cmocka_unit_test_teardown(test_demonstration_continues_through_impact_effect,
                                  destroy_session),
        cmocka_unit_test_teardown(test_demonstration_adds_no_idle_ticks_while_switch_is_active,
                                  destroy_session),
    };
    task_set_threads_enabled(true);
    int failure_count = cmocka_run_group_tests_name("threads", tests, nullptr, nullptr);
    task_set_threads_enabled(false);
    return failure_count + cmocka_run_group_tests_name("slices", tests, nullptr, nullptr);
}
