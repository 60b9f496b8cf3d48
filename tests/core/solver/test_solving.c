/* Tests the solver's interface: slices, memory, options, and the quality of its solutions. */
#include <stdio.h>
#include <stdlib.h>

#include "os/file.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/test_macros.h"

static const char THREE_THROWS[] = "fire 1 2 3, flame 50, goal 54, padlock 58";
/* A level whose proof stores more states than MB_SOLVER_MIN_BYTES holds. */
static const char LARGE_PROOF[] =
    "start 29, capacity 4, seconds 3, ghost padlock 8 90, switch 10 39 58, padlock 15, flame 43 "
    "62, ghost goal 55, wall 55, fire 17, water 24, ghost fire 18, ghost lock 19 31, ghost stop "
    "29, ghost key 32, ghost water 34";

TEST(test_slice_size_does_not_change_answer) {
    void *memory = malloc(TEST_SOLVER_BYTES);
    for (uint64_t seed = 0; seed < 30; seed++) {
        const mb_layout layout = generate_open_layout(seed, 5, 6);
        const mb_level level = make_test_level(&layout);
        const solver_result *whole = solve_from_state(&level, nullptr, nullptr, 30000);
        mb_solver *solver = mb_solver_begin(memory, TEST_SOLVER_BYTES, &level, nullptr, nullptr);
        while (mb_solver_answer(solver).states < 30000 && !mb_solver_work(solver, 1)) {
        }
        const mb_answer sliced = mb_solver_answer(solver);
        assert_int_equal(sliced.states, whole->answer.states);
        assert_int_equal(sliced.verdict, whole->answer.verdict);
        assert_int_equal(sliced.ticks, whole->answer.ticks);
    }
    free(memory);
}

TEST(test_memory_exhaustion_returns_unknown) {
    const mb_level level = parse_test_level(LARGE_PROOF);
    void *memory = malloc(MB_SOLVER_MIN_BYTES);
    assert_null(mb_solver_begin(memory, MB_SOLVER_MIN_BYTES - 1, &level, nullptr, nullptr));
    mb_solver *solver = mb_solver_begin(memory, MB_SOLVER_MIN_BYTES, &level, nullptr, nullptr);
    assert_true(mb_solver_work(solver, UINT64_MAX));
    const mb_answer answer = mb_solver_answer(solver);
    assert_true(answer.verdict == MB_UNKNOWN && answer.out_of_memory && answer.lower_bound >= 5);
    assert_between(answer.bytes, 1, MB_SOLVER_MIN_BYTES);
    free(memory);
}

TEST(test_max_throws_yields_bound_instead_of_unsolvable) {
    const mb_level level = parse_test_level("hammer 2, box 56, padlock 60, goal 58");
    const mb_answer answer =
        solve_from_state(&level, nullptr, &(mb_solver_options){.max_throws = 1}, 100'000)->answer;
    assert_true(answer.finished && answer.verdict == MB_UNKNOWN && answer.lower_bound == 2);
    assert_true(solve_from_state(&level, nullptr, &(mb_solver_options){.max_throws = 2}, 100'000)
                    ->answer.optimal);
}

TEST(test_pause_ticks_precede_every_press) {
    enum { PAUSE = 20 };
    const mb_level level = parse_test_level(THREE_THROWS);
    const solver_result *result =
        solve_from_state(&level, nullptr, &(mb_solver_options){.pause_ticks = PAUSE}, 100'000);
    int presses = 0;
    for (size_t tick = PAUSE; tick < result->ticks; tick++) {
        if (result->inputs[tick] & MB_INPUT_ACT) {
            presses++;
            assert_memory_equal(&result->inputs[tick - PAUSE], (mb_input[PAUSE]){}, PAUSE);
        }
    }
    assert_int_equal(presses, 6);
}

TEST(test_throws_are_counted_from_given_state) {
    const mb_level level = parse_test_level(THREE_THROWS);
    const solver_result *result = solve_layout_text(THREE_THROWS);
    mb_state state;
    mb_state_start(&level, &state);
    mb_play(&level, &state, result->inputs, (size_t)result->steps[1].tick + 5);
    assert_int_equal(mb_state_man(&level, &state).activity, MB_WATCHING);
    result = solve_from_state(&level, &state, nullptr, 100'000);
    assert_true(result->answer.optimal && result->answer.throws == 2);
    mb_play(&level, &state, result->inputs, result->ticks);
    result = solve_from_state(&level, &state, nullptr, 1);
    assert_true(result->answer.optimal && result->answer.throws == 0 && result->ticks == 0);
}

/* Without a wall, UFO or switch, a solution never waits, and turns only after an action. */
TEST(test_wins_have_no_idle_ticks_or_redundant_turns) {
    int win_count = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        const mb_layout layout = generate_open_layout(seed, 4, 4);
        const mb_level level = make_test_level(&layout);
        const uint32_t *kinds = level.obstacles_of_kind;
        if (kinds[MB_WALL] || kinds[MB_UFO] || kinds[MB_SWITCH]) {
            continue;
        }
        const solver_result *result = solve_from_state(&level, nullptr, nullptr, 100'000);
        mb_state state;
        mb_state_start(&level, &state);
        size_t turns = 0;
        for (size_t tick = 0; tick < result->ticks; tick++) {
            const mb_man before = mb_state_man(&level, &state);
            const uint32_t event_mask = mb_step(&level, &state, result->inputs[tick], nullptr);
            const mb_man after = mb_state_man(&level, &state);
            assert_true(before.activity != MB_FREE || event_mask || after.stride != 0);
            turns += before.facing != after.facing;
        }
        assert_true(turns <= result->step_count);
        win_count += result->answer.verdict == MB_SOLVED;
    }
    assert_true(win_count >= 50);
}

TEST(test_original_stages_have_proved_pars) {
    static const struct {
        const char *name;
        int par;
    } stages[] = {{"O_easy", 1}, {"Y_easy", 1}, {"O_normal", 6}, {"T_hard", 2}, {"Y_normal", 1}};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        static mb_description description;
        char path[64];
        file_content file;
        snprintf(path, sizeof path, "../shared/tkl/%s.tkl", stages[i].name);
        if (file_read(path, MB_MAX_LEVEL_BYTES, &file) != 0) {
            print_message("skipped: the original game's stages are absent\n");
            skip();
        }
        assert_true(mb_description_read(&description, file.bytes, file.length, nullptr));
        file_content_free(&file);
        const mb_level level = make_test_level(&description.layout);
        const mb_answer answer = solve_from_state(&level, nullptr, nullptr, 200'000)->answer;
        assert_true(answer.optimal);
        assert_int_equal(answer.throws, stages[i].par);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_slice_size_does_not_change_answer),
        cmocka_unit_test(test_memory_exhaustion_returns_unknown),
        cmocka_unit_test(test_max_throws_yields_bound_instead_of_unsolvable),
        cmocka_unit_test(test_pause_ticks_precede_every_press),
        cmocka_unit_test(test_throws_are_counted_from_given_state),
        cmocka_unit_test(test_wins_have_no_idle_ticks_or_redundant_turns),
        cmocka_unit_test(test_original_stages_have_proved_pars),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
