/* Compares the batch of environments with individually stepped states, and decodes observations. */
#include <stdlib.h>
#include <string.h>

#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"
#include "tests/helpers/test_macros.h"

enum { ENVIRONMENT_COUNT = 40, LEVEL_COUNT = 200 };

static constexpr float WIN_REWARD = 4;
static constexpr float THROW_REWARD = -2;
static constexpr float STEP_REWARD = -0.5F;

typedef struct test_batch {
    mb_level levels[LEVEL_COUNT];
    mb_observation observations[ENVIRONMENT_COUNT];
    float rewards[ENVIRONMENT_COUNT];
    bool terminations[ENVIRONMENT_COUNT], truncations[ENVIRONMENT_COUNT];
    int32_t level_indices[ENVIRONMENT_COUNT];
    int8_t action_masks[ENVIRONMENT_COUNT][MB_MOVE_ACTIONS];
    mb_environment_options options;
    mb_environment_buffers buffers;
    mb_environments *environments;
    uint8_t memory[];
} test_batch;

static test_batch *create_batch(mb_action_mode action_mode, int32_t max_steps) {
    const size_t bytes = mb_environments_get_size(ENVIRONMENT_COUNT);
    test_batch *batch = malloc(sizeof *batch + bytes);
    assert_non_null(batch);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const mb_layout layout = i ? generate_mixed_layout((uint64_t)i)
                                   : generate_open_layout(1, MB_MAX_ITEMS, MB_MAX_OBSTACLES);
        batch->levels[i] = make_test_level(&layout);
    }
    batch->options = (mb_environment_options){action_mode, max_steps,    false,
                                              WIN_REWARD,  THROW_REWARD, STEP_REWARD};
    batch->buffers = (mb_environment_buffers){batch->observations,  batch->rewards,
                                              batch->terminations,  batch->truncations,
                                              batch->level_indices, (int8_t *)batch->action_masks};
    batch->environments =
        mb_environments_init(batch->memory, bytes, ENVIRONMENT_COUNT, batch->levels, LEVEL_COUNT,
                             &batch->options, &batch->buffers);
    assert_non_null(batch->environments);
    return batch;
}

static uint8_t *append_uint16(uint8_t *key, int value) {
    *key++ = (uint8_t)value;
    *key++ = (uint8_t)(value >> 8);
    return key;
}

/* Rebuilds the state key from `observation`, as docs/rules.md specifies it. Returns its length. */
static size_t decode_key(const mb_level *level, const mb_observation *observation, uint8_t *key) {
    const bool is_in_flight = observation->flight != MB_NONE;
    const int player_fields[] = {observation->won,
                                 observation->lift_left,
                                 observation->stun_left,
                                 observation->knock,
                                 observation->ride_left,
                                 is_in_flight ? observation->flight : 0,
                                 is_in_flight ? observation->flight_slot : 0,
                                 observation->flight_left};
    uint8_t *end = append_uint16(key, observation->position);
    for (int i = 0; i < COUNT_OF(player_fields); i++) {
        *end++ = (uint8_t)player_fields[i];
    }
    end = append_uint16(end, observation->switch_seconds_left * MB_TICKS_PER_SECOND +
                                 observation->switch_ticks_left);
    end = append_uint16(end, observation->ufo_phase);
    for (int i = 0; i < level->item_count; i++) {
        const mb_observed_item item = observation->items[i];
        const bool is_flipped = item.kind != MB_NO_KIND && item.kind != level->items[i].kind;
        *end++ = (uint8_t)(item.location + 128 * is_flipped);
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        const mb_observed_obstacle obstacle = observation->obstacles[i];
        if (obstacle.kind == MB_WALL) {
            end = append_uint16(end, obstacle.value +
                                         (obstacle.flags & MB_OBSERVED_RUNNING ? 32768 : 0));
        } else if (mb_kind_about(obstacle.kind)->lives || mb_kind_is_gate(obstacle.kind)) {
            *end++ = (uint8_t)obstacle.value;
        }
    }
    return (size_t)(end - key);
}

static void assert_observation_matches(const test_batch *batch, int index, const mb_state *state) {
    const mb_level *level = &batch->levels[batch->level_indices[index]];
    mb_observation expected;
    mb_states_observe(level, state, 1, &expected);
    assert_int_equal(memcmp(&batch->observations[index], &expected, sizeof expected), 0);
    uint8_t key[MB_MAX_KEY_BYTES], decoded_key[MB_MAX_KEY_BYTES];
    const size_t length = mb_state_key(level, state, key);
    assert_int_equal(decode_key(level, &expected, decoded_key), length);
    assert_memory_equal(decoded_key, key, length);
}

static int64_t choose_masked_action(test_rng *rng, const int8_t *action_mask) {
    int action = rng_next_below(rng, MB_MOVE_ACTIONS);
    while (!action_mask[action]) {
        action = (action + 1) % MB_MOVE_ACTIONS;
    }
    return action;
}

/* The expected episode of one environment. */
typedef struct reference_episode {
    mb_state state;
    int step_count;
    random_player player;
} reference_episode;

/* Applies `action` to `episode`, and asserts that environment `index` of `batch` did the same. */
static void assert_step_matches(const test_batch *batch, int index, int64_t action,
                                reference_episode *episode) {
    const mb_level *level = &batch->levels[batch->level_indices[index]];
    mb_state *state = &episode->state;
    float reward = 0;
    if (state->won || episode->step_count == batch->options.max_steps) {
        mb_state_start(level, state);
        episode->step_count = 0;
    } else {
        const int32_t previous_throws = state->throws;
        if (batch->options.action_mode == MB_ACTION_TICK) {
            mb_step(level, state, (mb_input)action, nullptr);
        } else {
            mb_move_play(level, state, mb_move_from_action((int)action), nullptr, 0);
        }
        episode->step_count++;
        reward = STEP_REWARD + WIN_REWARD * (float)state->won +
                 THROW_REWARD * (float)(state->throws - previous_throws);
    }
    assert_true(batch->rewards[index] == reward);
    assert_int_equal(batch->terminations[index], state->won);
    assert_int_equal(batch->truncations[index], episode->step_count == batch->options.max_steps);
    assert_observation_matches(batch, index, state);
}

static void assert_random_play_matches(mb_action_mode action_mode, int max_steps, int step_count) {
    test_batch *batch = create_batch(action_mode, max_steps);
    reference_episode episodes[ENVIRONMENT_COUNT];
    for (int i = 0; i < ENVIRONMENT_COUNT; i++) {
        episodes[i] = (reference_episode){.player = {.rng = {(uint64_t)i}}};
        assert_true(mb_environments_reset(batch->environments, i, nullptr, i));
        mb_state_start(&batch->levels[i], &episodes[i].state);
    }
    int win_count = 0, truncation_count = 0;
    for (int step = 0; step < step_count; step++) {
        int64_t actions[ENVIRONMENT_COUNT];
        for (int i = 0; i < ENVIRONMENT_COUNT; i++) {
            random_player *player = &episodes[i].player;
            actions[i] =
                action_mode == MB_ACTION_MOVE
                    ? choose_masked_action(&player->rng, batch->action_masks[i])
                    : generate_random_input(player, &batch->levels[batch->level_indices[i]],
                                            &episodes[i].state);
        }
        assert_true(mb_environments_step(batch->environments, actions));
        for (int i = 0; i < ENVIRONMENT_COUNT; i++) {
            assert_step_matches(batch, i, actions[i], &episodes[i]);
            win_count += batch->terminations[i];
            truncation_count += batch->truncations[i];
        }
    }
    assert_true(win_count > 0 && truncation_count > 0);
    free(batch);
}

TEST(test_tick_steps_match_plain_states) {
    assert_random_play_matches(MB_ACTION_TICK, 3000, 10000);
}

TEST(test_move_steps_match_plain_states) {
    assert_random_play_matches(MB_ACTION_MOVE, 30, 200);
}

TEST(test_observation_determines_the_level) {
    const mb_level level = parse_test_level(
        "ghost nail 6, switch 2, ghost box 54, goal 58, ufo 9, capacity 3, seconds 7");
    mb_state state;
    mb_state_start(&level, &state);
    mb_observation observation;
    mb_states_observe(&level, &state, 1, &observation);
    const mb_observed_item items[] = {{MB_NAIL, 6, MB_NAIL, 6}, {-1, -1, -1, -1}};
    const mb_observed_obstacle obstacles[] = {{MB_SWITCH, 2, 0, 0},
                                              {MB_UFO, 9, 0, 0},
                                              {MB_BOX, 54, MB_OBSERVED_GHOST, 1},
                                              {MB_GOAL, 58, 0, 0},
                                              {-1, -1, -1, -1}};
    assert_memory_equal(observation.items, items, sizeof items);
    assert_memory_equal(observation.obstacles, obstacles, sizeof obstacles);
    assert_true(observation.capacity == 3 && observation.switch_seconds == 7);
    assert_int_equal(observation.ufo_position, 9 * MB_SLOT_UNITS);
}

TEST(test_equal_seeds_select_equal_levels) {
    test_batch *batch = create_batch(MB_ACTION_TICK, 1);
    const int64_t actions[ENVIRONMENT_COUNT] = {};
    for (int i = 0; i < 3; i++) {
        mb_environments_reset(batch->environments, i, &(uint64_t){i == 2 ? 8 : 7}, MB_NONE);
    }
    int difference_count = 0;
    for (int step = 0; step < 20; step++) {
        mb_environments_step(batch->environments, actions);
        assert_int_equal(batch->level_indices[0], batch->level_indices[1]);
        difference_count += batch->level_indices[0] != batch->level_indices[2];
    }
    assert_true(difference_count > 15);
    free(batch);
}

TEST(test_out_of_range_arguments_are_rejected) {
    test_batch *batch = create_batch(MB_ACTION_TICK, 0);
    mb_environments *environments = batch->environments;
    const int64_t invalid_actions[] = {MB_TICK_ACTIONS, -1, INT64_MIN, INT64_MAX};
    for (int i = 0; i < COUNT_OF(invalid_actions); i++) {
        const int64_t actions[ENVIRONMENT_COUNT] = {[ENVIRONMENT_COUNT - 1] = invalid_actions[i]};
        assert_false(mb_environments_step(environments, actions));
    }
    mb_episode episode;
    assert_true(mb_environments_get_episode(environments, 0, &episode));
    assert_int_equal(episode.step_count, 0);
    assert_false(mb_environments_get_episode(environments, ENVIRONMENT_COUNT, &episode));
    assert_false(mb_environments_reset(environments, -1, nullptr, 0));
    assert_false(mb_environments_reset(environments, 0, nullptr, LEVEL_COUNT));
    episode.level_index = LEVEL_COUNT;
    assert_false(mb_environments_set_episode(environments, 0, &episode));
    assert_null(mb_environments_init(batch->memory, mb_environments_get_size(1), 2, batch->levels,
                                     1, &batch->options, &batch->buffers));
    assert_null(mb_environments_init(batch->memory, mb_environments_get_size(1), 1, batch->levels,
                                     1, &batch->options, &(mb_environment_buffers){}));
    free(batch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_tick_steps_match_plain_states),
        cmocka_unit_test(test_move_steps_match_plain_states),
        cmocka_unit_test(test_observation_determines_the_level),
        cmocka_unit_test(test_equal_seeds_select_equal_levels),
        cmocka_unit_test(test_out_of_range_arguments_are_rejected),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
