/* Tests the state key, state equality, batches and queries with out-of-range arguments. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "tests/core/rules/scenario.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"

enum { COUNTER_BYTES = 12 };

typedef struct byte_buffer {
    uint8_t bytes[COUNTER_BYTES + MB_MAX_KEY_BYTES];
    size_t length;
} byte_buffer;

static void append_integer(byte_buffer *out, int bytes, int64_t value) {
    for (int i = 0; i < bytes; i++) {
        out->bytes[out->length++] = (uint8_t)((uint64_t)value >> 8 * i);
    }
}

static void append_flight(byte_buffer *out, const mb_level *level, const mb_state *state) {
    int flight = 0, slot = 0, ticks = 0;
    for (int i = 0; i < level->item_count; i++) {
        const mb_item item = mb_state_item(level, state, i);
        if (item.place >= MB_THROWN && item.place <= MB_HOPPING) {
            flight = item.place == MB_THROWN ? 2 : item.place == MB_BOUNCING ? 3 : 4;
            slot = item.slot;
            ticks = item.flight_left;
        }
    }
    append_integer(out, 1, flight);
    append_integer(out, 1, slot);
    append_integer(out, 1, ticks);
}

static void append_objects(byte_buffer *out, const mb_level *level, const mb_state *state) {
    for (int i = 0; i < level->item_count; i++) {
        const mb_item item = mb_state_item(level, state, i);
        const int location = item.place == MB_RESTING ? item.slot : item.place == MB_HELD ? 96 : 97;
        append_integer(
            out, 1,
            item.place == MB_GONE ? 98 : location + 128 * (item.kind != level->items[i].kind));
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        const mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        if (obstacle.kind == MB_WALL) {
            append_integer(out, 2, obstacle.phase + 32768 * (obstacle.latched == MB_RUN));
        } else if (obstacle.kind >= MB_BOX && obstacle.kind <= MB_ONEWAY_RIGHT) {
            append_integer(out, 1, obstacle.lives + (obstacle.kind == MB_ONEWAY_RIGHT));
        }
    }
}

/* Encodes `state` as docs/rules.md specifies, using only the public queries. */
static byte_buffer encode_documented_state(const mb_level *level, const mb_state *state) {
    const mb_man player = mb_state_man(level, state);
    byte_buffer out = {};
    append_integer(&out, 8, state->tick);
    append_integer(&out, 4, state->throws);
    append_integer(&out, 2, player.position);
    append_integer(&out, 1, state->won);
    append_integer(&out, 1, player.lift_left);
    append_integer(&out, 1, player.stun_left);
    append_integer(&out, 1, player.knock);
    append_integer(&out, 1, player.ride_left);
    append_flight(&out, level, state);
    append_integer(&out, 2, mb_state_switch_left(state));
    append_integer(&out, 2, mb_state_ufo(level, state).phase);
    append_objects(&out, level, state);
    return out;
}

TEST(test_state_key_and_hash_match_documented_layout) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        const mb_layout layout = generate_mixed_layout(seed);
        const mb_level level = make_test_level(&layout);
        random_player player = {.rng = {seed}};
        mb_state state;
        mb_state_start(&level, &state);
        for (int tick = 0; tick < 1500 && !state.won; tick++) {
            mb_step(&level, &state, generate_random_input(&player, &level, &state), nullptr);
            const byte_buffer expected = encode_documented_state(&level, &state);
            uint8_t key[MB_MAX_KEY_BYTES];
            assert_int_equal(mb_state_key(&level, &state, key), expected.length - COUNTER_BYTES);
            assert_memory_equal(key, expected.bytes + COUNTER_BYTES,
                                expected.length - COUNTER_BYTES);
            assert_int_equal(mb_state_hash(&level, &state),
                             XXH64(expected.bytes, expected.length, 0));
        }
    }
}

TEST(test_state_equality_ignores_only_counters) {
    scenario game = create_scenario("nail 0, key 48, goal 80");
    const mb_state start = game.state;
    run_script(&game, "act act <95 >0");
    assert_true(mb_state_equal(&game.level, &start, &game.state));
    assert_int_not_equal(mb_state_hash(&game.level, &start),
                         mb_state_hash(&game.level, &game.state));
    run_script(&game, "act");
    assert_false(mb_state_equal(&game.level, &start, &game.state));
}

/* The wall's cycle of 360 ticks divides the UFO's cycle of 2,880 ticks. */
TEST(test_equal_states_at_different_ticks_evolve_identically) {
    scenario early = create_scenario("stop 0, nail 40, wall 48, ufo 0, goal 90");
    run_script(&early, "act act");
    scenario late = early;
    for (int i = 0; i < 2880; i++) {
        set_player_position(&late,
                            mb_state_ufo(&late.level, &late.state).position > 9600 ? 5000 : 14000);
        hold_input(&late, NO_INPUT, 1);
    }
    set_player_position(&late, 0);
    random_player player = {.rng = {3}};
    for (int i = 0; i < 5000; i++) {
        assert_true(mb_state_equal(&early.level, &early.state, &late.state));
        const mb_input input = generate_random_input(&player, &early.level, &early.state);
        assert_int_equal(mb_step(&early.level, &early.state, input, nullptr),
                         mb_step(&late.level, &late.state, input, nullptr));
    }
}

TEST(test_batch_step_and_keys_process_states_independently) {
    const scenario game = create_scenario("nail 0, goal 80");
    mb_state states[3] = {game.state, game.state, game.state};
    const mb_input inputs[3] = {RIGHT, ACT, LEFT | DASH};
    uint32_t event_mask[3];
    mb_step_many(&game.level, states, inputs, 3, 100, event_mask);
    assert_true(states[0].position == 1600 && states[1].throws == 1 && states[2].won);
    assert_true(event_mask[0] == 0 && event_mask[2] == 1U << MB_EVENT_WIN);
    mb_step_many(&game.level, states, inputs, 3, 1, nullptr);
    mb_step_many(&game.level, states, inputs, 3, -1, nullptr);
    assert_int_equal(states[0].tick, 101);
    uint8_t keys[3 * MB_MAX_KEY_BYTES], key[MB_MAX_KEY_BYTES];
    const size_t length = mb_state_keys(&game.level, states, 3, keys);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(mb_state_key(&game.level, &states[i], key), length);
        assert_memory_equal(keys + i * length, key, length);
    }
}

TEST(test_hold_skips_trillions_of_idle_ticks) {
    scenario game = create_scenario("stop 0, wall 48, goal 80");
    run_script(&game, "act act");
    assert_int_equal(mb_hold(&game.level, &game.state, NO_INPUT, INT64_C(360) << 32, nullptr), 0);
    assert_int_equal(game.state.tick, 57 + (INT64_C(360) << 32));
    assert_int_equal(get_obstacle_on_slot(&game, 48).phase, 0);
}

TEST(test_queries_accept_out_of_range_indices) {
    const scenario game = create_scenario("nail 0, goal 80");
    for (int number = -1; number <= 1; number += 2) {
        const mb_item item = mb_state_item(&game.level, &game.state, number);
        const mb_obstacle obstacle = mb_state_obstacle(&game.level, &game.state, number);
        assert_true(item.kind == MB_NO_KIND && item.place == MB_GONE);
        assert_true(obstacle.kind == MB_NO_KIND && obstacle.gone);
        assert_false(mb_state_slot_free(&game.level, &game.state, number * 96, MB_NONE));
        assert_null(mb_kind_about((mb_kind)(number * MB_KIND_COUNT)));
        assert_string_equal(mb_kind_name((mb_kind)(number * MB_KIND_COUNT)), "none");
        assert_string_equal(mb_event_name((mb_event_type)(number * MB_EVENT_TYPE_COUNT)), "none");
        const mb_reach reach = mb_kind_reach((mb_kind)(number * MB_KIND_COUNT), number * 1000);
        assert_true(reach.first > reach.last);
    }
}

TEST(test_version_and_size_functions_match_header) {
    assert_string_equal(mb_version(), MB_VERSION);
    assert_int_equal(mb_abi_version(), MB_ABI_VERSION);
    assert_int_equal(mb_description_size(), sizeof(mb_description));
    assert_int_equal(mb_level_size(), sizeof(mb_level));
    assert_int_equal(mb_state_size(), sizeof(mb_state));
}

TEST(test_key_preserves_throw_origin_after_wall_push) {
    scenario game = create_scenario("stop 0, nail 2, wall 48, goal 80");
    run_script(&game, "act act @400 act +280 @9600");
    run_until_event(&game, ACT, MB_EVENT_SQUASH);
    uint8_t key[MB_MAX_KEY_BYTES];
    mb_state_key(&game.level, &game.state, key);
    mb_state_from_key(&game.level, key, &game.state);
    assert_true(get_player(&game).slot != 48 && get_item_by_initial_slot(&game, 2).from_slot == 48);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_state_key_and_hash_match_documented_layout),
        cmocka_unit_test(test_state_equality_ignores_only_counters),
        cmocka_unit_test(test_equal_states_at_different_ticks_evolve_identically),
        cmocka_unit_test(test_batch_step_and_keys_process_states_independently),
        cmocka_unit_test(test_hold_skips_trillions_of_idle_ticks),
        cmocka_unit_test(test_queries_accept_out_of_range_indices),
        cmocka_unit_test(test_version_and_size_functions_match_header),
        cmocka_unit_test(test_key_preserves_throw_origin_after_wall_push),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
