#include "tests/frontend-gl/game/sessions.h"

#include "frontend-gl/scene/state_history.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

enum { RANDOM_LEVEL_COUNT = 12, RANDOM_TICKS = 1500, LONG_WALK_TICKS = 3000 };

static session *create_random_session(uint64_t seed) {
    static mb_description description;
    mb_error error;
    description.layout = generate_mixed_layout(seed);
    return session_create(&description, nullptr, 0, &error);
}

TEST(test_seek_to_any_tick_reproduces_state_hashes) {
    static uint64_t hashes[RANDOM_TICKS + 1];
    for (uint64_t seed = 1; seed <= RANDOM_LEVEL_COUNT; seed++) {
        session *game = create_random_session(seed);
        random_player player = {.rng = {seed}};
        do {
            hashes[game->history.state.tick] = session_get_state_hash(game);
        } while (game->history.state.tick < RANDOM_TICKS &&
                 session_play_tick(
                     game, generate_random_input(&player, &game->level, &game->history.state)));
        for (int64_t tick = history_get_length(&game->history) - 1; tick >= 0; tick--) {
            mb_events events;
            history_seek_to_tick(&game->history, tick);
            assert_int_equal(session_get_state_hash(game), hashes[tick]);
            assert_true(history_replay_tick(&game->history, &events));
            assert_int_equal(session_get_state_hash(game), hashes[tick + 1]);
        }
        session_destroy(game);
    }
}

static void assert_attempts_equal(const history_attempt *actual, const history_attempt *expected) {
    assert_int_equal(actual->events.count, expected->events.count);
    assert_int_equal(actual->undo_points.count, expected->undo_points.count);
    assert_int_equal(actual->snapshots.count, expected->snapshots.count);
    for (size_t i = 0; i < actual->undo_points.count; i++) {
        assert_int_equal(actual->undo_points.items[i].tick, expected->undo_points.items[i].tick);
    }
}

TEST(test_replay_after_random_seeks_reproduces_attempt) {
    for (uint64_t seed = 1; seed <= RANDOM_LEVEL_COUNT; seed++) {
        session *game = create_random_session(seed);
        random_player player = {.rng = {seed}};
        for (int tick = 1; tick <= 4 * RANDOM_TICKS; tick++) {
            if (tick % 211 == 0) {
                session_undo_action(game);
            } else if (tick % 307 == 0) {
                session_seek_to_tick(game, game->history.state.tick - tick % 97);
            } else if (tick % 401 == 0) {
                session_redo_action(game);
            } else if (tick % 2503 == 0) {
                session_retry_level(game);
            } else {
                session_play_tick(
                    game, generate_random_input(&player, &game->level, &game->history.state));
            }
        }
        mb_text text = session_write_replay(game);
        mb_replay replay;
        mb_error error;
        assert_true(mb_replay_read(&replay, text.bytes, text.length, &error));
        session *replayed =
            session_create(&replay.description, replay.inputs, replay.input_count, &error);
        session_seek_to_tick(replayed, INT32_MAX);
        assert_int_equal(session_get_state_hash(replayed), session_get_state_hash(game));
        assert_attempts_equal(history_get_attempt(&replayed->history),
                              history_get_attempt(&game->history));
        session_destroy(replayed);
        session_destroy(game);
        mb_replay_free(&replay);
        mb_text_free(&text);
    }
}

TEST(test_undo_and_redo_step_by_action) {
    session *game = create_test_session(ONE_THROW_LEVEL);
    uint64_t hashes[4] = {session_get_state_hash(game)};
    session_walk_to_slot(game, 6);
    hashes[1] = session_get_state_hash(game);
    session_perform_action(game, MB_INPUT_ACT);
    session_hold_input(game, MB_INPUT_LEFT, 3);
    hashes[2] = session_get_state_hash(game);
    session_perform_action(game, MB_INPUT_ACT);
    session_hold_input(game, MB_INPUT_RIGHT, 40);
    hashes[3] = session_get_state_hash(game);
    for (int i = 2; i >= 0; i--) {
        assert_true(session_undo_action(game));
        assert_int_equal(session_get_state_hash(game), hashes[i]);
    }
    assert_false(session_undo_action(game));
    for (int i = 1; i <= 3; i++) {
        assert_true(session_redo_action(game));
        assert_int_equal(session_get_state_hash(game), hashes[i]);
    }
    assert_false(session_redo_action(game));
    session_destroy(game);
}

TEST(test_undo_and_redo_cross_retries) {
    enum { RETRY_COUNT = 300 };
    session *game = create_test_session(ONE_THROW_LEVEL);
    for (int attempt = 1; attempt <= RETRY_COUNT; attempt++) {
        session_hold_input(game, MB_INPUT_LEFT, attempt);
        session_retry_level(game);
        session_hold_input(game, 0, attempt % 2);
    }
    for (int attempt = RETRY_COUNT; attempt >= 1; attempt--) {
        assert_true(session_undo_action(game));
        assert_int_equal(game->history.state.tick, attempt + (attempt - 1) % 2);
        assert_true(session_undo_action(game));
        assert_int_equal(game->history.state.tick, 0);
    }
    while (session_redo_action(game)) {
    }
    assert_int_equal(game->history.attempt_index, RETRY_COUNT);
    session_destroy(game);
}

TEST(test_undo_pauses_session_and_preserves_redo) {
    session *game = create_test_session(ONE_THROW_LEVEL);
    session_walk_to_slot(game, 6);
    int64_t undo_tick = game->history.state.tick;
    session_perform_action(game, MB_INPUT_ACT);
    session_undo_action(game);
    session_advance_play(game, NANOSECONDS_PER_SECOND / 5, FULL_SPEED_PERCENT);
    assert_int_equal(game->history.state.tick, undo_tick);
    assert_true(history_get_length(&game->history) > undo_tick + 1);
    session_press_button(game, MB_INPUT_LEFT);
    session_advance_play(game, TICK_NANOS, FULL_SPEED_PERCENT);
    assert_int_equal(history_get_length(&game->history), undo_tick + 1);
    assert_false(session_redo_action(game));
    session_destroy(game);
}

TEST(test_undo_points_precede_gate_and_burn) {
    session *game = create_test_session("oneway_right 5, flame 12, goal 40");
    session_walk_to_slot(game, 8);
    session_undo_action(game);
    assert_between(mb_slot_at(game->history.state.position), 3, 3);
    while (mb_state_man(&game->level, &game->history.state).activity == MB_FREE) {
        session_play_tick(game, MB_INPUT_RIGHT);
    }
    int burn_position = game->history.state.position;
    session_undo_action(game);
    assert_between(burn_position - game->history.state.position, 2 * MB_SLOT_UNITS,
                   4 * MB_SLOT_UNITS);
    session_destroy(game);
}

static void record_scene_tick(void *user_data, const session *game, const mb_events *events) {
    scene_history_record_tick(user_data, &game->level, &game->history.state, events);
}

static void rebuild_scene_history(void *user_data, const session *game) {
    history_span span = history_get_recent_span(&game->history, SCENE_HISTORY_TICKS);
    scene_history_rebuild(user_data, &game->level, &span.start_state, span.inputs,
                          span.input_count);
}

TEST(test_listener_rebuilds_identical_scene_history_after_seek) {
    static scene_history actual;
    static scene_history expected;
    session *game = create_test_session("nail 6, box 70, goal 75, box 80, mirror 90, start 0");
    game->on_tick = record_scene_tick;
    game->on_seek = rebuild_scene_history;
    game->listener_user = &actual;
    rebuild_scene_history(&actual, game);
    session_hold_input(game, MB_INPUT_LEFT, 200);
    session_hold_input(game, MB_INPUT_RIGHT, 700);
    expected = actual;
    assert_int_equal(expected.state.tick, 900);
    session_hold_input(game, MB_INPUT_LEFT, LONG_WALK_TICKS);
    session_seek_to_tick(game, expected.state.tick);
    assert_memory_equal(actual.samples, expected.samples, sizeof expected.samples);
    assert_int_equal(actual.previous.position, expected.previous.position);
    session_destroy(game);
}

TEST(test_unfinished_attempt_writes_valid_replay) {
    for (int ticks = 0; ticks <= 50; ticks += 50) {
        session *game = create_test_session(ONE_THROW_LEVEL);
        session_hold_input(game, MB_INPUT_RIGHT, ticks);
        mb_text text = session_write_replay(game);
        mb_replay replay;
        mb_error error;
        assert_true(mb_replay_read(&replay, text.bytes, text.length, &error));
        mb_playback playback = mb_replay_play(&replay, &game->level);
        assert_int_equal(playback.mismatch, MB_MATCHES);
        assert_int_equal(playback.state.tick, ticks);
        mb_replay_free(&replay);
        mb_text_free(&text);
        session_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_seek_to_any_tick_reproduces_state_hashes),
        cmocka_unit_test(test_replay_after_random_seeks_reproduces_attempt),
        cmocka_unit_test(test_undo_and_redo_step_by_action),
        cmocka_unit_test(test_undo_and_redo_cross_retries),
        cmocka_unit_test(test_undo_pauses_session_and_preserves_redo),
        cmocka_unit_test(test_undo_points_precede_gate_and_burn),
        cmocka_unit_test(test_listener_rebuilds_identical_scene_history_after_seek),
        cmocka_unit_test(test_unfinished_attempt_writes_valid_replay),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
