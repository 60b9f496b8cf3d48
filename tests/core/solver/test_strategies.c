/* Tests the strategies that run only after the first plan fails. */
#include <stdlib.h>

#include "core/solver/refine/exhaustive_search.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/core/solver/timed_layouts.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/test_macros.h"

enum { TAPE_RUNS = 256, WORK_LIMIT = 40000 };

static relaxed_model game;

static search_status search_relaxed(const mb_level *level, astar_options options, void *memory,
                                    int *throws) {
    static astar_search search;
    mb_state start;
    mb_state_start(level, &start);
    mbi_init_relaxed_model(&game, level);
    mbi_astar_begin_search(&search, &game, memory, TEST_SOLVER_BYTES, &start, options);
    while (search.status == SEARCH_RUNNING && search.work < WORK_LIMIT) {
        mbi_astar_expand_node(&search);
    }
    *throws = search.status == SEARCH_FOUND ? search.plan.count : MAX_PLAN_THROWS;
    return search.status;
}

TEST(test_bounds_rise_with_precision_and_greedy_plans_respect_them) {
    void *memory = malloc(TEST_SOLVER_BYTES);
    int raised = 0, greedy_plan_count = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        const mb_layout layout =
            seed % 2 ? generate_open_layout(seed, 4, 7) : generate_timed_layout(seed, 4, 6);
        const mb_level level = make_test_level(&layout);
        int last = 0, throws = 0;
        for (timer_precision clock = UNTIMED; clock <= TIMED_SLOTS; clock++) {
            if (search_relaxed(&level,
                               (astar_options){.precision = clock, .max_throws = MAX_PLAN_THROWS},
                               memory, &throws) != SEARCH_RUNNING) {
                assert_true(throws >= last);
                raised += clock != UNTIMED && throws > last;
                last = throws;
            }
            if (clock == UNTIMED) {
                const search_status status = search_relaxed(
                    &level, (astar_options){.is_greedy = true, .max_throws = MAX_PLAN_THROWS},
                    memory, &throws);
                assert_true(status != SEARCH_FOUND || (throws >= last && last < MAX_PLAN_THROWS));
                assert_true(status != SEARCH_EXHAUSTED || last == MAX_PLAN_THROWS);
                greedy_plan_count += status == SEARCH_FOUND;
            }
        }
    }
    assert_true(raised >= 5 && greedy_plan_count >= 100);
    free(memory);
}

TEST(test_exhaustive_search_matches_solver) {
    void *memory = malloc(TEST_SOLVER_BYTES);
    int win_count = 0, dead_end_count = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        const mb_layout layout = generate_enclosed_layout(seed);
        const mb_level level = make_test_level(&layout);
        mb_state state;
        exhaustive_search search;
        mb_state_start(&level, &state);
        mbi_init_relaxed_model(&game, &level);
        mbi_exhaustive_begin_search(&search, &game, memory, TEST_SOLVER_BYTES, &state,
                                    MAX_PLAN_THROWS);
        while (search.status == SEARCH_RUNNING && search.work < WORK_LIMIT) {
            mbi_exhaustive_expand_node(&search);
        }
        const mb_answer answer = solve_from_state(&level, nullptr, nullptr, 100'000)->answer;
        if (search.status == SEARCH_FOUND) {
            input_run runs[TAPE_RUNS];
            input_log log = {.runs = runs, .capacity = TAPE_RUNS};
            mbi_exhaustive_write_inputs(&search, &log);
            mbi_input_log_play_inputs(&log, &level, &state);
            assert_true(state.won && state.throws == search.throws &&
                        state.throws == answer.throws);
            win_count++;
        } else if (search.status == SEARCH_EXHAUSTED) {
            assert_int_equal(answer.verdict, MB_UNSOLVABLE);
            dead_end_count++;
        }
    }
    assert_true(win_count >= 5 && dead_end_count >= 5);
    free(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bounds_rise_with_precision_and_greedy_plans_respect_them),
        cmocka_unit_test(test_exhaustive_search_matches_solver),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
