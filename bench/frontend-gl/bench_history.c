/* Measures the CPU time of retry, undo and seek in a one-hour history, and of hints during
 * simulated play. */
#include "bench/cpu_time.h"
#include "frontend-gl/game/hint_system.h"
#include "frontend-gl/profile/pack.h"
#include "frontend-gl/profile/replay_file.h"
#include "frontend-gl/render/bench.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_play.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    HOUR_TICKS = 60 * 60 * MB_TICKS_PER_SECOND,
    SEEK_COUNT = 1000,
    MAX_SAMPLES = 4096,
    GENERATED_LEVELS = 16,
    POSITIONS_PER_LEVEL = 6,
    MAX_RANDOM_TICKS = 400
};

typedef struct sample_list {
    double millis[MAX_SAMPLES];
    int count;
} sample_list;

static void record_sample(sample_list *samples, double start_seconds) {
    if (samples->count < MAX_SAMPLES) {
        samples->millis[samples->count++] = (get_cpu_seconds() - start_seconds) * 1000;
    }
}

static void print_samples(const char *label, sample_list *samples, const char *target) {
    bench_sort_samples(samples->millis, (size_t)samples->count);
    printf("%-34s median %8.3f ms, worst %8.3f ms of %4d (target: %s)\n", label,
           samples->millis[samples->count / 2], samples->millis[samples->count - 1], samples->count,
           target);
    samples->count = 0;
}

static session *create_session(const mb_layout *layout, const mb_input *inputs, size_t count) {
    static mb_description description;
    mb_error error;
    description.layout = *layout;
    session *game = session_create(&description, inputs, count, &error);
    if (!game) {
        abort();
    }
    return game;
}

/* In this layout, random input reaches every gimmick but cannot reach the goal. */
static void measure_history(sample_list *samples) {
    mb_layout layout = parse_test_layout(
        "stop 3, lock 20, key 24, benchmark 30, ghost left 70, switch 12, mirror 40, wall 80, "
        "ufo 50, flame 90, goal 90, capacity 9");
    session *game = create_session(&layout, nullptr, 0);
    random_player player = {.rng = {1}};
    while (game->history.state.tick < HOUR_TICKS &&
           session_play_tick(game,
                             generate_random_input(&player, &game->level, &game->history.state))) {
    }
    printf("%lld ticks with %zu actions\n", (long long)game->history.state.tick,
           history_get_attempt(&game->history)->undo_points.count);
    double start_seconds = get_cpu_seconds();
    session_destroy(create_session(&layout, history_get_attempt(&game->history)->inputs.items,
                                   (size_t)game->history.state.tick));
    record_sample(samples, start_seconds);
    print_samples("open an hour's replay", samples, "none");
    for (int i = 0; i < SEEK_COUNT; i++) {
        int64_t tick = rng_next_below(&player.rng, HOUR_TICKS);
        start_seconds = get_cpu_seconds();
        session_seek_to_tick(game, tick);
        record_sample(samples, start_seconds);
    }
    print_samples("seek", samples, "16.7 ms");
    session_seek_to_tick(game, HOUR_TICKS);
    for (int i = 0; i < SEEK_COUNT; i++) {
        start_seconds = get_cpu_seconds();
        session_undo_action(game);
        record_sample(samples, start_seconds);
    }
    print_samples("undo", samples, "16.7 ms");
    for (int i = 0; i < SEEK_COUNT; i++) {
        start_seconds = get_cpu_seconds();
        session_retry_level(game);
        record_sample(samples, start_seconds);
        session_undo_action(game);
    }
    print_samples("retry", samples, "16.7 ms");
    session_destroy(game);
}

typedef struct hint_benchmark {
    solver_worker *worker;
    sample_list samples;
    int unsolvable_count, unknown_count;
    random_player player;
} hint_benchmark;

static void measure_hint(hint_benchmark *benchmark, hint_system *hints, session *game) {
    double start_seconds = get_cpu_seconds();
    hint_system_request_hint(hints, game);
    while (hints->task != HINT_TASK_NONE) {
        solver_worker_wait_for_result(hints->worker);
        hint_system_update_state(hints, game, false);
    }
    record_sample(&benchmark->samples, start_seconds);
    benchmark->unsolvable_count += hints->is_unsolvable;
    benchmark->unknown_count += hints->stage == HINT_UNKNOWN;
}

/* Alternates between following a hint and playing up to MAX_RANDOM_TICKS of random input. */
static void measure_level_hints(hint_benchmark *benchmark, const mb_layout *layout) {
    session *game = create_session(layout, nullptr, 0);
    hint_system hints = make_hint_system(benchmark->worker, game);
    for (int position = 0; position < POSITIONS_PER_LEVEL && !game->history.state.won; position++) {
        do {
            measure_hint(benchmark, &hints, game);
        } while (hints.stage == HINT_ITEM || hints.stage == HINT_LOCATION);
        hint_system_seek_to_solvable_tick(&hints, game);
        while (session_is_scripted(game) && !game->history.state.won) {
            session_advance_play(game, TICK_CLOCK_MAX_FRAME_NANOS, FULL_SPEED_PERCENT);
        }
        for (int ticks = rng_next_below(&benchmark->player.rng, MAX_RANDOM_TICKS); ticks > 0;
             ticks--) {
            session_play_tick(game, generate_random_input(&benchmark->player, &game->level,
                                                          &game->history.state));
        }
    }
    session_destroy(game);
}

static void print_hint_samples(hint_benchmark *benchmark, const char *label) {
    print_samples(label, &benchmark->samples, "100 ms, 1 s");
    printf("%-34s %d proved lost, %d with no answer\n", "", benchmark->unsolvable_count,
           benchmark->unknown_count);
    benchmark->unsolvable_count = benchmark->unknown_count = 0;
}

static void measure_campaign_hints(hint_benchmark *benchmark) {
    pack campaign;
    error_info error;
    static mb_replay file;
    if (!pack_load_directory(&campaign, "levels", "en", &error)) {
        abort();
    }
    for (size_t i = 0; i < campaign.levels.count &&
                       replay_load_file(&file, campaign.levels.items[i].path, &error);
         i++) {
        measure_level_hints(benchmark, &file.description.layout);
        mb_replay_free(&file);
    }
    pack_free(&campaign);
    print_hint_samples(benchmark, "hint, campaign");
}

static void measure_generated_level_hints(hint_benchmark *benchmark) {
    for (int seed = 0; seed < GENERATED_LEVELS; seed++) {
        solver_worker_request_level(benchmark->worker,
                                    &(mb_recipe){.seed = (uint64_t)seed, .throws = 3 + seed % 6});
        solver_worker_wait_for_result(benchmark->worker);
        const solver_result *result = solver_worker_poll_result(benchmark->worker);
        if (result->is_generated) {
            measure_level_hints(benchmark, &result->layout);
        }
    }
    print_hint_samples(benchmark, "hint, generated levels of par 3-8");
}

int main(void) {
    static hint_benchmark benchmark = {.player.rng = {2}};
    measure_history(&benchmark.samples);
    benchmark.worker = solver_worker_create();
    measure_campaign_hints(&benchmark);
    measure_generated_level_hints(&benchmark);
    solver_worker_destroy(benchmark.worker);
    return 0;
}
