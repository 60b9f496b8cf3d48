/* Measures ticks per second on one core, and the time to load a level. Each figure covers many
 * random levels, so that the branch predictor cannot memorize one input sequence. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/cpu_time.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"

enum { LEVELS = 100, LOG_TICKS = 20000, SOLUTION_MOVES = 30, MIN_THROWS = 2, ROUNDS = 7 };

typedef struct sample {
    mb_level level;
    mb_input inputs[LOG_TICKS];
    size_t ticks;
} sample;

static sample samples[LEVELS];

static void generate_uniform_inputs(int items, int obstacles) {
    test_rng rng = {1};
    for (int i = 0; i < LEVELS; i++) {
        const mb_layout layout = generate_open_layout(rng_next_bits(&rng), items, obstacles);
        samples[i].level = make_test_level(&layout);
        samples[i].ticks = LOG_TICKS;
        for (int tick = 0; tick < LOG_TICKS; tick++) {
            samples[i].inputs[tick] = (mb_input)rng_next_below(&rng, MB_INPUT_ALL + 1);
        }
    }
}

static void generate_winning_inputs(int items, int obstacles) {
    test_rng rng = {2};
    for (int i = 0; i < LEVELS;) {
        const mb_layout layout = generate_open_layout(rng_next_bits(&rng), items, obstacles);
        sample *next = &samples[i];
        mb_state state;
        next->level = make_test_level(&layout);
        mb_state_start(&next->level, &state);
        next->ticks =
            play_random_moves(&rng, &next->level, &state, SOLUTION_MOVES, next->inputs, LOG_TICKS);
        i += state.won && state.throws >= MIN_THROWS;
    }
}

static int64_t run_ticks_with_step(const sample *game, mb_state *state) {
    mb_events events;
    for (size_t tick = 0; tick < game->ticks && !state->won; tick++) {
        mb_step(&game->level, state, game->inputs[tick], &events);
    }
    return state->tick;
}

static int64_t run_ticks_with_play(const sample *game, mb_state *state) {
    mb_play(&game->level, state, game->inputs, game->ticks);
    return state->tick;
}

static double measure_million_ticks_per_second(int64_t (*run)(const sample *, mb_state *)) {
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = get_cpu_seconds();
        int64_t ticks = 0;
        for (int i = 0; i < LEVELS; i++) {
            mb_state state;
            mb_state_start(&samples[i].level, &state);
            ticks += run(&samples[i], &state);
        }
        const double rate = (double)ticks / (get_cpu_seconds() - start) / 1e6;
        best = rate > best ? rate : best;
    }
    return best;
}

static void print_rates(const char *input) {
    const double step = measure_million_ticks_per_second(run_ticks_with_step),
                 play = measure_million_ticks_per_second(run_ticks_with_play);
    printf("  %-20s %5.0f million ticks/s by mb_step, %5.0f by mb_play\n", input, step, play);
}

static void print_load_time(int items, int obstacles) {
    static mb_description description;
    double seconds = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        description.layout = generate_open_layout(seed, items, obstacles);
        mb_text text = mb_description_write(&description);
        const double start = get_cpu_seconds();
        if (!mb_description_read(&description, text.bytes, text.length, nullptr) ||
            !mb_level_init(&samples[seed].level, &description.layout, nullptr)) {
            abort();
        }
        seconds += get_cpu_seconds() - start;
        mb_text_free(&text);
    }
    printf("  %-20s %5.3f ms\n", "load from text", seconds / LEVELS * 1e3);
}

int main(void) {
    static const int sizes[][2] = {{4, 5}, {8, 10}, {MB_MAX_ITEMS, MB_MAX_OBSTACLES}};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        const int items = sizes[i][0], obstacles = sizes[i][1];
        printf("%d items, %d obstacles\n", items, obstacles);
        generate_uniform_inputs(items, obstacles);
        print_rates("fresh random input");
        generate_winning_inputs(items, obstacles);
        print_rates("recorded wins");
        print_load_time(items, obstacles);
    }
    return 0;
}
