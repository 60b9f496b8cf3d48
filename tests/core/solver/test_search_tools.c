/* Tests the public search tools against the rules and against proved pars. */
#include <string.h>

#include "tests/core/rules/scenario.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"
#include "tests/levels/campaign.h"

enum { SAMPLE_INTERVAL_TICKS = 7, MAX_WALK_TICKS = MB_TRACK_UNITS / MB_DASH_UNITS + 1 };

/* Asserts that the estimate never exceeds the remaining throws while `inputs` are played from
 * `state` to the win. */
static void assert_estimates_are_admissible(const mb_level *level, mb_state state,
                                            const mb_input *inputs, size_t count) {
    mb_state final_state = state;
    mb_play(level, &final_state, inputs, count);
    assert_true(final_state.won);
    for (size_t tick = 0; tick < count; tick++) {
        if (tick % SAMPLE_INTERVAL_TICKS == 0) {
            assert_between(mb_state_estimate_throws(level, &state), 0,
                           final_state.throws - state.throws);
        }
        mb_step(level, &state, inputs[tick], nullptr);
    }
    assert_int_equal(mb_state_estimate_throws(level, &final_state), 0);
}

TEST(test_estimate_is_admissible_along_campaign_solutions) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *entry = campaign_get_level(i);
        mb_state state;
        mb_state_start(&entry->level, &state);
        assert_estimates_are_admissible(&entry->level, state, entry->replay.inputs,
                                        entry->replay.input_count);
    }
}

TEST(test_estimate_is_admissible_after_random_play) {
    int solved_count = 0, dead_end_count = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        const mb_layout layout = generate_mixed_layout(seed);
        const mb_level level = make_test_level(&layout);
        random_player player = {.rng = {seed}};
        mb_state state;
        mb_state_start(&level, &state);
        while (state.tick < (int64_t)seed * 2 && !state.won) {
            mb_step(&level, &state, generate_random_input(&player, &level, &state), nullptr);
        }
        const solver_result *result = solve_from_state(&level, &state, nullptr, 3000);
        dead_end_count += mb_state_is_dead_end(&level, &state);
        if (result->answer.verdict == MB_SOLVED) {
            solved_count++;
            assert_false(mb_state_is_dead_end(&level, &state));
            assert_estimates_are_admissible(&level, state, result->inputs, result->ticks);
        }
    }
    assert_true(solved_count > 30 && dead_end_count > 10);
}

TEST(test_estimate_counts_hits_and_missing_items) {
    const scenario open = create_scenario("fire 2 4 6, flame 50, box 60, goal 55");
    assert_int_equal(mb_state_estimate_throws(&open.level, &open.state), MB_FLAME_LIVES);
    const scenario stuck = create_scenario("fire 2 4, flame 50, box 60, goal 55");
    assert_true(mb_state_is_dead_end(&stuck.level, &stuck.state));
}

/* Lowers ticks[slot] to the time at which a dash with `input` from `game` first enters `slot`. */
static void record_dash(scenario game, mb_input input, int32_t *ticks) {
    for (int tick = 0; tick <= MAX_WALK_TICKS; tick++) {
        const int slot = get_player(&game).slot;
        if (ticks[slot] == MB_NONE || tick < ticks[slot]) {
            ticks[slot] = tick;
        }
        mb_step(&game.level, &game.state, input | DASH, nullptr);
    }
}

TEST(test_walk_ticks_match_real_dashes) {
    const char *const layouts[] = {
        "box 10 80, goal 40", "start 30, wall 20, mirror 33, oneway_right 36, padlock 70, goal 75",
        "oneway_left 3, oneway_right 90, goal 40", "ghost goal 40, ghost box 9, switch 5",
        "start 50, oneway_right 60, ghost goal 40, switch 5"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        scenario game = create_scenario(layouts[i]);
        for (int step = 0; step < 30; step++) {
            int32_t expected[MB_SLOTS], ticks[MB_SLOTS], slots[MB_SLOTS];
            memset(expected, MB_NONE, sizeof expected);
            record_dash(game, LEFT, expected);
            record_dash(game, RIGHT, expected);
            mb_state_get_walk_ticks(&game.level, &game.state, ticks);
            assert_memory_equal(ticks, expected, sizeof ticks);
            const size_t count = mb_state_list_reachable_slots(&game.level, &game.state, slots);
            size_t index = 0;
            for (int slot = 0; slot < MB_SLOTS; slot++) {
                assert_true(expected[slot] == MB_NONE || slots[index++] == slot);
            }
            assert_int_equal(count, index);
            hold_input(&game, RIGHT | DASH, 1);
        }
    }
}

TEST(test_walk_ticks_include_the_busy_time) {
    scenario game = create_scenario("nail 0, goal 40");
    hold_input(&game, ACT, 1);
    int32_t ticks[MB_SLOTS];
    mb_state_get_walk_ticks(&game.level, &game.state, ticks);
    assert_int_equal(ticks[0], MB_LIFT_TICKS - 1);
}

/* Returns whether the canonical keys are equal after exchanging the items on slots 2 and 4. */
static bool is_exchange_merged(const char *layout) {
    scenario games[2] = {create_scenario(layout), create_scenario(layout)};
    run_script(&games[0], "@200 act @400 act @1400 drop @800 act @1600 drop");
    run_script(&games[1], "@200 act @800 act @1400 drop @400 act @1600 drop");
    uint8_t keys[2][MB_MAX_KEY_BYTES] = {};
    for (int i = 0; i < 2; i++) {
        mb_state_get_canonical_key(&games[i].level, &games[i].state, keys[i]);
    }
    assert_false(mb_state_equal(&games[0].level, &games[0].state, &games[1].state));
    return memcmp(keys[0], keys[1], MB_MAX_KEY_BYTES) == 0;
}

TEST(test_canonical_key_merges_only_equal_solid_items) {
    assert_true(is_exchange_merged("nail 2 4, goal 40"));
    assert_false(is_exchange_merged("nail 2, hammer 4, goal 40"));
    assert_false(is_exchange_merged("nail 2, ghost nail 4, switch 1, goal 40"));
}

TEST(test_decoded_canonical_key_plays_identically) {
    int permuted_count = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const mb_layout layout = generate_open_layout(seed, 8, 6);
        const mb_level level = make_test_level(&layout);
        random_player player = {.rng = {seed}};
        mb_state state, decoded;
        mb_state_start(&level, &state);
        for (int round = 0; round < 10; round++) {
            uint8_t key[MB_MAX_KEY_BYTES], decoded_key[MB_MAX_KEY_BYTES];
            const size_t length = mb_state_get_canonical_key(&level, &state, key);
            mb_state_from_key(&level, key, &decoded);
            permuted_count += !mb_state_equal(&level, &state, &decoded);
            for (int tick = 0; tick < 200; tick++) {
                const mb_input input = generate_random_input(&player, &level, &state);
                assert_int_equal(mb_step(&level, &decoded, input, nullptr),
                                 mb_step(&level, &state, input, nullptr));
            }
            mb_state_get_canonical_key(&level, &state, key);
            mb_state_get_canonical_key(&level, &decoded, decoded_key);
            assert_memory_equal(key, decoded_key, length);
        }
    }
    assert_true(permuted_count > 20);
}

TEST(test_coarse_hash_ignores_position_except_across_a_gate) {
    const uint8_t slot_classes[MB_SLOTS] = {};
    scenario game = create_scenario("oneway_right 5, box 20, goal 40");
    const uint64_t hash = mb_state_get_coarse_hash(&game.level, &game.state, slot_classes);
    run_script(&game, "@999");
    assert_true(mb_state_get_coarse_hash(&game.level, &game.state, slot_classes) == hash);
    run_script(&game, "@1000");
    assert_true(mb_state_get_coarse_hash(&game.level, &game.state, slot_classes) != hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_estimate_is_admissible_along_campaign_solutions),
        cmocka_unit_test(test_estimate_is_admissible_after_random_play),
        cmocka_unit_test(test_estimate_counts_hits_and_missing_items),
        cmocka_unit_test(test_walk_ticks_match_real_dashes),
        cmocka_unit_test(test_walk_ticks_include_the_busy_time),
        cmocka_unit_test(test_canonical_key_merges_only_equal_solid_items),
        cmocka_unit_test(test_decoded_canonical_key_plays_identically),
        cmocka_unit_test(test_coarse_hash_ignores_position_except_across_a_gate),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
