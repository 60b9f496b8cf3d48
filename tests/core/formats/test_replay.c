#include "base/text_buffer.h"
#include "tests/core/formats/samples.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"
#include "tests/helpers/temp_directory.h"

#include <stdlib.h>
#include <string.h>

/* Parses `text`. The returned replay is valid until the next call. */
static mb_replay *parse_replay(const char *text) {
    static mb_replay replay;
    mb_replay_free(&replay);
    assert_true(mb_replay_read(&replay, text, strlen(text), nullptr));
    return &replay;
}

static mb_playback play_replay(const mb_replay *replay) {
    mb_level level = make_test_level(&replay->description.layout);
    return mb_replay_play(replay, &level);
}

static mb_text record_sample(size_t ticks) {
    const mb_replay *source = parse_replay(SAMPLE_LEVEL SAMPLE_INPUTS);
    return mb_replay_write(&source->description, source->inputs, ticks);
}

TEST(test_movement_inputs_persist_and_actions_last_one_tick) {
    const mb_replay *replay =
        parse_replay("[inputs]\n1 = Right, DASH act ; go\n3 = drop\n4 = left\n5 =\n7 = end");
    const mb_input run = MB_INPUT_RIGHT | MB_INPUT_DASH;
    const mb_input expected[] = {0, run | MB_INPUT_ACT, run, MB_INPUT_DROP, MB_INPUT_LEFT, 0, 0};
    assert_false(replay->has_level || replay->has_outcome);
    assert_int_equal(replay->input_count, sizeof expected);
    assert_memory_equal(replay->inputs, expected, sizeof expected);
    assert_non_null(parse_replay("[inputs]\n0 = end")->inputs);
    assert_int_equal(parse_replay("[inputs]\n5184000 = end")->input_count, MB_MAX_REPLAY_TICKS);
    assert_null(parse_replay(SAMPLE_LEVEL)->inputs);
}

TEST(test_replay_errors_report_line_and_cause) {
    const error_case cases[] = {
        {"[inputs]\n0 = right\n", MB_ERROR_NO_END, 2, "end"},
        {SAMPLE_OBJECTS "[checks]\n", MB_ERROR_NO_END, 7, "end"},
        {"[inputs]\n0 = rihgt", MB_ERROR_UNKNOWN_BUTTON, 2, "did you mean \"right\""},
        {"[inputs]\n5 = act\n5 = drop", MB_ERROR_TICK_NOT_RISING, 3, "must rise"},
        {"[inputs]\n-1 = act", MB_ERROR_NOT_A_TICK, 2, "\"-1\""},
        {"[inputs]\n5184001 = end", MB_ERROR_NOT_A_TICK, 2, "24 hours"},
        {"[inputs]\n5 = act end", MB_ERROR_END_NOT_ALONE, 2, "own"},
        {"[inputs]\n5 = end\n6 = act", MB_ERROR_AFTER_END, 3, "after"},
        {"[replay]\nresult = lost", MB_ERROR_NOT_A_RESULT, 2, "lost"},
        {"[replay]\ntick = 5", MB_ERROR_UNKNOWN_KEY, 2, "\"ticks\""},
        {"[replay]\nformat = 2", MB_ERROR_NEWER_FORMAT, 2, "newer"},
        {"[checks]\n5 = 123", MB_ERROR_NOT_A_HASH, 2, "16"},
        {"[checks]\n5 = 0123456789abcdef\n4 = 0123456789abcdef", MB_ERROR_TICK_NOT_RISING, 3, "4"},
    };
    assert_error_cases(cases, COUNT_OF(cases));
}

TEST(test_recording_ends_at_win_with_checks_at_events_and_seconds) {
    mb_text text = record_sample(400);
    const mb_replay *replay = parse_replay(text.bytes);
    assert_true(replay->has_outcome && replay->won);
    assert_int_equal(replay->ticks, 300);
    assert_int_equal(replay->input_count, 300);
    assert_int_equal(replay->throws, 1);
    const int64_t ticks[] = {26, 60, 85, 120, 180, 240, 300};
    assert_int_equal(replay->check_count, COUNT_OF(ticks));
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        assert_int_equal(replay->checks[i].tick, ticks[i]);
    }
    mb_text_free(&text);
}

TEST(test_empty_and_partial_recordings_verify) {
    for (size_t ticks = 0; ticks <= 50; ticks += 50) {
        mb_text text = record_sample(ticks);
        mb_playback playback = play_replay(parse_replay(text.bytes));
        assert_int_equal(playback.mismatch, MB_MATCHES);
        assert_int_equal(playback.state.tick, ticks);
        mb_text_free(&text);
    }
}

TEST(test_truncated_recording_is_rejected) {
    static mb_replay replay;
    mb_text text = record_sample(400);
    for (size_t length = 0; length < text.length - 1; length++) {
        assert_false(mb_replay_read(&replay, text.bytes, length, nullptr));
    }
    mb_text_free(&text);
}

static void assert_mismatch(const mb_replay *replay, mb_mismatch mismatch, int64_t good_tick,
                            int64_t bad_tick) {
    mb_playback playback = play_replay(replay);
    assert_int_equal(playback.mismatch, mismatch);
    assert_int_equal(playback.good_tick, good_tick);
    assert_int_equal(playback.bad_tick, bad_tick);
}

TEST(test_playback_reports_each_mismatch_type) {
    mb_text text = record_sample(400);
    mb_replay *replay = parse_replay(text.bytes);
    assert_mismatch(replay, MB_MATCHES, 300, MB_NONE);
    replay->throws++;
    assert_mismatch(replay, MB_MISMATCH_THROWS, 300, 300);
    replay->ticks++;
    assert_mismatch(replay, MB_MISMATCH_TICKS, 300, 300);
    replay->won = false;
    assert_mismatch(replay, MB_MISMATCH_RESULT, 300, 300);
    replay->input_count = 200;
    assert_mismatch(replay, MB_MISMATCH_CHECK, 180, 240);
    replay->inputs[90] = 0;
    assert_mismatch(replay, MB_MISMATCH_CHECK, 85, 120);
    replay->description.layout.capacity = 6;
    assert_mismatch(replay, MB_MISMATCH_LEVEL, 85, 120);
    replay->rules++;
    assert_mismatch(replay, MB_MISMATCH_RULES, 85, 120);
    mb_text_free(&text);
}

TEST(test_random_inputs_round_trip_through_replay) {
    enum { TICKS = 2000 };
    static mb_description description;
    for (uint64_t seed = 0; seed < 60; seed++) {
        description.layout = generate_mixed_layout(seed);
        mb_level level = make_test_level(&description.layout);
        mb_state state;
        mb_state_start(&level, &state);
        random_player player = {.rng = {seed}};
        mb_input inputs[TICKS];
        for (int i = 0; i < TICKS; i++) {
            inputs[i] = generate_random_input(&player, &level, &state);
            mb_step(&level, &state, inputs[i], nullptr);
        }
        mb_text text = mb_replay_write(&description, inputs, TICKS);
        const mb_replay *replay = parse_replay(text.bytes);
        assert_int_equal(replay->input_count, state.tick);
        assert_memory_equal(replay->inputs, inputs, replay->input_count);
        mb_playback playback = play_replay(replay);
        assert_int_equal(playback.mismatch, MB_MATCHES);
        assert_int_equal(mb_state_hash(&level, &playback.state), mb_state_hash(&level, &state));
        mb_text_free(&text);
    }
}

TEST(test_replay_rewrite_updates_checks_and_preserves_comments) {
    const char *source = "[replay]\nticks = 7 ; was short\n" SAMPLE_OBJECTS "; run\n" SAMPLE_INPUTS;
    mb_description *edited = parse_test_description(SAMPLE_OBJECTS "key = 80");
    mb_text text = mb_replay_rewrite(edited, source, strlen(source));
    assert_contains(text.bytes, "; was short\n");
    assert_contains(text.bytes, "key = 80\n; run\n" SAMPLE_INPUTS);
    assert_mismatch(parse_replay(text.bytes), MB_MATCHES, 300, MB_NONE);
    mb_text again = mb_replay_rewrite(edited, text.bytes, text.length);
    assert_string_equal(again.bytes, text.bytes);
    assert_null(mb_replay_rewrite(edited, SAMPLE_LEVEL, strlen(SAMPLE_LEVEL)).bytes);
    mb_text_free(&text);
    mb_text_free(&again);
}

TEST(test_writer_rejects_invalid_level_and_excess_ticks) {
    static mb_description description;
    assert_null(mb_replay_write(&description, nullptr, 0).bytes);
    description.layout = parse_test_layout("goal 9");
    mb_input *idle = calloc(MB_MAX_REPLAY_TICKS + 1, 1);
    assert_null(mb_replay_write(&description, idle, MB_MAX_REPLAY_TICKS + 1).bytes);
    mb_text text = mb_replay_write(&description, idle, MB_MAX_REPLAY_TICKS);
    assert_int_equal(parse_replay(text.bytes)->ticks, MB_MAX_REPLAY_TICKS);
    mb_text_free(&text);
    free(idle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_movement_inputs_persist_and_actions_last_one_tick),
        cmocka_unit_test(test_replay_errors_report_line_and_cause),
        cmocka_unit_test(test_recording_ends_at_win_with_checks_at_events_and_seconds),
        cmocka_unit_test(test_empty_and_partial_recordings_verify),
        cmocka_unit_test(test_truncated_recording_is_rejected),
        cmocka_unit_test(test_playback_reports_each_mismatch_type),
        cmocka_unit_test(test_random_inputs_round_trip_through_replay),
        cmocka_unit_test(test_replay_rewrite_updates_checks_and_preserves_comments),
        cmocka_unit_test(test_writer_rejects_invalid_level_and_excess_ticks),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
