/* Prints hashes that must be equal for every compiler and processor, and fails if the rules have
 * changed. */
#include <inttypes.h>
#include <stdio.h>

#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"

enum { LEVELS = 500, TICKS_PER_LEVEL = 2000 };
enum { PUZZLES = 80, LAST_SLICE_STATES = 1 << 17, MAX_INPUTS = 1 << 16, RECIPES = 10 };

alignas(max_align_t) static uint8_t memory[MB_GENERATOR_BYTES];

/* Stored replays depend on this hash. It may change only with MB_RULES_VERSION or with the
 * generators of the random levels and inputs. */
static constexpr uint64_t EXPECTED_PLAY_HASH = UINT64_C(0x1b3ca9279bb785c7);

static void mix_hash(uint64_t *hash, uint64_t value) {
    test_rng mixer = {*hash ^ value};
    *hash = rng_next_bits(&mixer);
}

static uint32_t hash_random_game(uint64_t *hash, uint64_t seed) {
    const mb_layout layout = generate_mixed_layout(seed);
    const mb_level level = make_test_level(&layout);
    random_player player = {.rng = {seed}};
    mb_state state = {.won = true};
    uint32_t all_events = 0;
    mix_hash(hash, level.hash);
    for (int tick = 0; tick < TICKS_PER_LEVEL; tick++) {
        if (state.won) {
            mb_state_start(&level, &state);
        }
        const uint32_t event_mask =
            mb_step(&level, &state, generate_random_input(&player, &level, &state), nullptr);
        mix_hash(hash, mb_state_hash(&level, &state) ^ event_mask);
        all_events |= event_mask;
    }
    return all_events;
}

static bool print_play_hash(void) {
    uint64_t hash = 0;
    uint32_t event_mask = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        event_mask |= hash_random_game(&hash, seed);
    }
    printf("play %016" PRIx64 "\n", hash);
    if (hash != EXPECTED_PLAY_HASH || event_mask != (1U << MB_EVENT_TYPE_COUNT) - 1) {
        fprintf(stderr, "unexpected play hash %016" PRIx64 " or event mask %" PRIx32 "\n", hash,
                event_mask);
        return false;
    }
    return true;
}

static void hash_solver_answer(uint64_t *hash, const mb_solver *solver) {
    static mb_input inputs[MAX_INPUTS];
    const mb_answer answer = mb_solver_answer(solver);
    const int64_t fields[] = {answer.verdict,         answer.finished,       answer.optimal,
                              answer.out_of_memory,   answer.throws,         answer.lower_bound,
                              answer.ticks,           answer.reason,         answer.reason_slot,
                              (int64_t)answer.states, (int64_t)answer.stored};
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
        mix_hash(hash, (uint64_t)fields[i]);
    }
    const size_t count = mb_solver_inputs(solver, inputs, MAX_INPUTS);
    for (size_t i = 0; i < count && i < MAX_INPUTS; i++) {
        mix_hash(hash, inputs[i]);
    }
}

/* Hashes the answer after each slice of work. Uses the minimum memory, to cover exhaustion too. */
static void print_solver_hash(void) {
    uint64_t hash = 0;
    for (int seed = 0; seed < PUZZLES; seed++) {
        const mb_layout layout = seed % 4 ? generate_open_layout((uint64_t)seed, 2 + seed % 7, 10)
                                          : generate_enclosed_layout((uint64_t)seed);
        const mb_level level = make_test_level(&layout);
        mb_solver *solver = mb_solver_begin(memory, MB_SOLVER_MIN_BYTES, &level, nullptr, nullptr);
        for (uint64_t states = 1; states <= LAST_SLICE_STATES; states *= 2) {
            mb_solver_work(solver, states);
            hash_solver_answer(&hash, solver);
        }
    }
    printf("solver %016" PRIx64 "\n", hash);
}

static bool print_generator_hash(void) {
    uint64_t hash = 0;
    for (int seed = 0; seed < RECIPES; seed++) {
        const mb_recipe recipe = {(uint64_t)seed, 2 + seed % 3, 1U << (MB_GOAL + seed % 10)};
        mb_layout layout;
        if (!mb_generate(&recipe, memory, sizeof memory, &layout, nullptr)) {
            fprintf(stderr, "mb_generate failed for seed %d\n", seed);
            return false;
        }
        mix_hash(&hash, make_test_level(&layout).hash);
    }
    printf("generator %016" PRIx64 "\n", hash);
    return true;
}

int main(void) {
    print_solver_hash();
    return !print_generator_hash() || !print_play_hash();
}
