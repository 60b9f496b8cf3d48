/* Tests moves, and the English text of plans. */
#include <stdio.h>
#include <string.h>

#include "tests/core/solver/solver_helpers.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/test_macros.h"

enum { TEXT_BYTES = 1024, LOG_TICKS = 8000 };

static void assert_plan_text(const mb_level *level, const mb_input *inputs, size_t ticks,
                             const char *expected) {
    mb_plan_step steps[SOLUTION_STEPS];
    char text[TEXT_BYTES] = "";
    size_t length = 0;
    const size_t count = mb_plan_of(level, nullptr, inputs, ticks, steps, SOLUTION_STEPS);
    assert_int_equal(mb_plan_of(level, nullptr, inputs, ticks, nullptr, 0), count);
    for (size_t i = 0; i < count; i++) {
        assert_true(steps[i].tick < steps[i].end_tick && steps[i].end_tick <= (int64_t)ticks);
        length += (size_t)mb_plan_step_text(&steps[i], text + length, sizeof text - length);
        text[length++] = ';';
    }
    assert_string_equal(text, expected);
}

static void assert_plan_text_for_moves(const char *layout_text, const mb_move *moves, int count,
                                       const char *expected) {
    static mb_input inputs[LOG_TICKS];
    const mb_level level = parse_test_level(layout_text);
    mb_state state;
    mb_state_start(&level, &state);
    for (int i = 0; i < count; i++) {
        assert_true(mb_move_play(&level, &state, moves[i], inputs + state.tick,
                                 LOG_TICKS - (size_t)state.tick) > 0);
    }
    assert_plan_text(&level, inputs, (size_t)state.tick, expected);
}

TEST(test_throw_step_text_names_outcome) {
    const mb_move moves[] = {{MB_MOVE_LIFT, 2, 1}, {MB_MOVE_THROW, 4, 1}};
    const struct {
        const char *level, *text;
    } cases[] = {
        {"nail 2, box 52, goal 80", "the hammer breaks the box at 52;"},
        {"lock 2, padlock 52, goal 80", "the key opens the padlock at 52;"},
        {"fire 2, flame 52, goal 80", "the water weakens the flame at 52;"},
        {"fire 2 52, goal 80", "the water destroys itself and the fire at 52;"},
        {"stop 2, wall 52, goal 80", "the run starts the wall at 52;"},
        {"run 2, wall 52, goal 80", "the stop freezes the wall at 52;"},
        {"left 2, oneway_left 52, goal 80", "the right turns the gate at 52;"},
        {"nail 2, goal 80", "the hammer lands on 52;"},
        {"nail 2, goal 52", "the nail bounces back and lands on 4;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char expected[TEXT_BYTES];
        const mb_level level = parse_test_level(cases[i].level);
        snprintf(expected, sizeof expected, "lift the %s at 2;throw from 4: %s",
                 mb_kind_name(level.items[0].kind), cases[i].text);
        assert_plan_text_for_moves(cases[i].level, moves, 2, expected);
    }
}

TEST(test_every_other_step_type_has_text) {
    const mb_move moves[] = {{MB_MOVE_PRESS, 1, 1}, {MB_MOVE_WAIT, 0, 1}, {MB_MOVE_LIFT, 5, 1},
                             {MB_MOVE_DROP, 6, 1},  {MB_MOVE_LIFT, 6, 1}, {MB_MOVE_RIDE, 7, 1},
                             {MB_MOVE_GO, 42, 1}};
    assert_plan_text_for_moves(
        "switch 1, mirror 3, nail 5, ufo 40, goal 42, seconds 1", moves, COUNT_OF(moves),
        "press the switch at 1;wait for the switch to run out;cross the mirror at 3;lift the "
        "hammer at 5;drop the hammer at 6;"
        "lift the hammer at 6;ride the UFO from 7: the hammer lands on 7;reach the goal at 42;");
    mb_input inputs[200];
    memset(inputs, MB_INPUT_RIGHT, sizeof inputs);
    memset(inputs + 50, 0, sizeof inputs - 50);
    const mb_level level = parse_test_level("flame 3, goal 9");
    assert_plan_text(&level, inputs, sizeof inputs, "step into the flame at 3;");
}

TEST(test_failed_move_leaves_state_unchanged) {
    const mb_level level = parse_test_level("box 4, nail 8, goal 20, flame 90");
    const mb_move moves[] = {{MB_MOVE_LIFT, 8, 1}, {MB_MOVE_LIFT, 8, -1}, {MB_MOVE_THROW, 1, 1},
                             {MB_MOVE_WAIT, 0, 1}, {MB_MOVE_RIDE, 0, 1},  {MB_MOVE_GO, MB_SLOTS, 1},
                             {MB_MOVE_GO, 1, 0}};
    mb_state state;
    mb_state_start(&level, &state);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_int_equal(mb_move_play(&level, &state, moves[i], nullptr, 0), MB_NONE);
        assert_true(state.tick == 0 && state.position == 0);
    }
}

TEST(test_move_inputs_reproduce_result_state) {
    static mb_move moves[MB_MAX_MOVES];
    static mb_state results[MB_MAX_MOVES];
    static mb_input inputs[SOLUTION_TICKS];
    uint32_t verbs = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        const mb_layout layout = generate_mixed_layout(seed);
        const mb_level level = make_test_level(&layout);
        mb_state state;
        mb_state_start(&level, &state);
        for (size_t turn = 0, count = 0;
             turn < 8 && (count = mb_moves_expand(&level, &state, moves, results)) > 0; turn++) {
            const size_t chosen = (seed * 7 + turn * 13) % count;
            mb_state scratch = state;
            const int64_t ticks =
                mb_move_play(&level, &scratch, moves[chosen], inputs, sizeof inputs);
            mb_play(&level, &state, inputs, (size_t)ticks);
            assert_int_equal(mb_state_hash(&level, &state),
                             mb_state_hash(&level, &results[chosen]));
            verbs |= 1U << moves[chosen].verb;
        }
    }
    assert_int_equal(verbs, (2U << MB_MOVE_RIDE) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_throw_step_text_names_outcome),
        cmocka_unit_test(test_every_other_step_type_has_text),
        cmocka_unit_test(test_failed_move_leaves_state_unchanged),
        cmocka_unit_test(test_move_inputs_reproduce_result_state),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
