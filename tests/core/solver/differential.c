#include "tests/core/solver/differential.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "tests/core/solver/reference.h"
#include "tests/core/solver/timed_layouts.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"

enum {
    SOLVER_BYTES = 64 << 20,
    RANDOM_PLAY_TICKS = 3000,
    SAMPLES_PER_WIN = 4,
    PAUSED_STATES = 30000
};

/* A level, and the random play that led to the state under test. */
typedef struct differential_case {
    differential_stats *stats;
    mb_description description;
    mb_level level;
    random_player player;
    mb_state state;
    mb_input log[RANDOM_PLAY_TICKS + MAX_WIN_TICKS];
} differential_case;

alignas(max_align_t) static uint8_t memory[SOLVER_BYTES];

static void report_wrong_verdict(differential_case *test_case, const char *message,
                                 const mb_state *state, const reference_result *win) {
    const size_t first = (size_t)test_case->state.tick;
    memcpy(test_case->log + first, win->inputs, win->ticks);
    mb_text replay = mb_replay_write(&test_case->description, test_case->log, first + win->ticks);
    char path[sizeof BUILD_DIR + 64];
    snprintf(path, sizeof path, BUILD_DIR "/wrong-%08x.replay", (unsigned)test_case->level.hash);
    const int failure = file_replace(path, replay.bytes, replay.length);
    mb_text_free(&replay);
    fprintf(stderr, "%s on tick %d of %s\n", message, (int)state->tick,
            failure ? strerror(failure) : path);
    print_test_layout(&test_case->description.layout);
    test_case->stats->wrong_count++;
}

static uint32_t get_context_mask(const mb_level *level, const mb_state *state) {
    return 1U << mb_state_man(level, state).activity |
           (mb_state_switch_left(state) ? SWITCH_RUNNING : 0);
}

static bool is_answer_consistent(const mb_level *level, const mb_state *from,
                                 const mb_answer *answer, const reference_result *win) {
    if (answer->verdict != MB_SOLVED) {
        return !answer->optimal && win->ticks == 0;
    }
    mb_state end = *from;
    mb_play(level, &end, win->inputs, win->ticks);
    return end.won && end.throws - from->throws == answer->throws &&
           end.tick - from->tick == answer->ticks && answer->ticks == (int64_t)win->ticks &&
           answer->lower_bound <= answer->throws &&
           answer->optimal == (answer->lower_bound == answer->throws);
}

static mb_answer solve_with_pauses(differential_case *test_case, const mb_state *from,
                                   int pause_ticks, reference_result *win) {
    const mb_solver_options options = {.pause_ticks = pause_ticks};
    mb_solver *solver = mb_solver_begin(memory, sizeof memory, &test_case->level, from, &options);
    const int states = test_case->stats->solver_states;
    mb_solver_work(solver,
                   (uint64_t)(pause_ticks && states > PAUSED_STATES ? PAUSED_STATES : states));
    const mb_answer answer = mb_solver_answer(solver);
    const size_t ticks = mb_solver_inputs(solver, win->inputs, sizeof win->inputs);
    win->won = answer.verdict == MB_SOLVED;
    win->throws = answer.throws;
    win->ticks = ticks <= sizeof win->inputs ? ticks : 0;
    if (!is_answer_consistent(&test_case->level, from, &answer, win)) {
        report_wrong_verdict(test_case, "the answer contradicts its inputs", from, win);
    }
    return answer;
}

static mb_answer solve_and_count(differential_case *test_case, const mb_state *from,
                                 reference_result *win) {
    const mb_answer answer = solve_with_pauses(test_case, from, 0, win);
    test_case->stats->verdict_count++;
    test_case->stats->optimal_count += answer.optimal;
    test_case->stats->unsolvable_count += answer.verdict == MB_UNSOLVABLE;
    test_case->stats->undecided_count += !answer.optimal && answer.verdict != MB_UNSOLVABLE;
    test_case->stats->situations |= get_context_mask(&test_case->level, from);
    return answer;
}

static void check_answer_against_win(differential_case *test_case, const mb_answer *answer,
                                     const mb_state *state, const reference_result *win) {
    if (answer->verdict == MB_UNSOLVABLE) {
        report_wrong_verdict(test_case, "a win refutes MB_UNSOLVABLE", state, win);
    } else if (state->throws + answer->lower_bound > test_case->state.throws + win->throws) {
        report_wrong_verdict(test_case, "a win refutes lower_bound", state, win);
    }
}

/* The solver's own win would mask an unsound timed bound, so the check is repeated with pauses too
 * long to win within the switch timer. */
static void check_bounds_against_win(differential_case *test_case, const mb_answer *answer,
                                     const mb_state *state, const reference_result *win) {
    static reference_result unused;
    check_answer_against_win(test_case, answer, state, win);
    if (test_case->level.ghost_items || test_case->level.ghost_obstacles) {
        const mb_answer paused =
            solve_with_pauses(test_case, state, test_case->level.switch_ticks, &unused);
        check_answer_against_win(test_case, &paused, state, win);
    }
}

/* Audits a random sample of the states along `win`, and the first state of each situation. */
static void audit_states_along_win(differential_case *test_case, const reference_result *win) {
    static reference_result unused;
    mb_state current = test_case->state;
    simulation_stats *simulation = &test_case->stats->simulation;
    const int old_violation_count = simulation->violation_count;
    check_relaxation_along_win(simulation, &test_case->level, current, win->inputs, win->ticks);
    if (simulation->violation_count > old_violation_count) {
        report_wrong_verdict(test_case, "the relaxation does not simulate a win", &current, win);
    }
    uint32_t seen_situations = get_context_mask(&test_case->level, &current);
    for (size_t i = 0; i < win->ticks; i++) {
        mb_step(&test_case->level, &current, win->inputs[i], nullptr);
        const uint32_t situation = get_context_mask(&test_case->level, &current);
        if ((situation & ~seen_situations) ||
            rng_next_below(&test_case->player.rng, (int)win->ticks) < SAMPLES_PER_WIN) {
            const mb_answer answer = solve_and_count(test_case, &current, &unused);
            check_bounds_against_win(test_case, &answer, &current, win);
        }
        seen_situations |= situation;
    }
}

static void audit_reference_win(differential_case *test_case, const mb_answer *answer,
                                const reference_result *win) {
    if (win->won) {
        test_case->stats->reference_win_count++;
        check_bounds_against_win(test_case, answer, &test_case->state, win);
        audit_states_along_win(test_case, win);
    }
}

/* Plays random inputs for a random time, then until the player is in a randomly chosen situation.
 */
static void advance_to_random_state(differential_case *test_case) {
    static const uint32_t targets[] = {1U << MB_FREE,    1U << MB_LIFTING,  1U << MB_WATCHING,
                                       1U << MB_STUNNED, 1U << MB_CAPTURED, SWITCH_RUNNING};
    test_rng *mutator = &test_case->player.rng;
    const uint32_t target = RNG_PICK(mutator, targets);
    const int min_ticks = rng_next_below(mutator, RANDOM_PLAY_TICKS / 4);
    mb_state state = test_case->state;
    for (int tick = 0; tick < RANDOM_PLAY_TICKS && !state.won; tick++) {
        const bool is_target =
            tick > min_ticks && (get_context_mask(&test_case->level, &state) & target);
        if (is_target || tick <= min_ticks) {
            test_case->state = state;
        }
        if (is_target && rng_is_one_in(mutator, 16)) {
            return;
        }
        test_case->log[tick] = generate_random_input(&test_case->player, &test_case->level, &state);
        mb_step(&test_case->level, &state, test_case->log[tick], nullptr);
    }
}

static differential_case *init_case(differential_stats *stats, const mb_layout *layout) {
    static differential_case test_case;
    test_case.stats = stats;
    test_case.description.layout = *layout;
    test_case.level = make_test_level(layout);
    test_case.player = (random_player){.rng = {test_case.level.hash}};
    mb_state_start(&test_case.level, &test_case.state);
    return &test_case;
}

static void audit_start_and_random_state(differential_stats *stats, const mb_layout *layout,
                                         void (*check_state)(differential_case *)) {
    differential_case *test_case = init_case(stats, layout);
    check_state(test_case);
    advance_to_random_state(test_case);
    check_state(test_case);
}

static void check_enclosed_state(differential_case *test_case) {
    static reference_result solver_win, reference;
    const mb_answer answer = solve_and_count(test_case, &test_case->state, &solver_win);
    search_all_ticks(&test_case->level, &test_case->state, test_case->stats->reference_states,
                     &reference);
    if (reference.is_complete) {
        const bool matches = reference.won ? answer.optimal : answer.verdict == MB_UNSOLVABLE;
        test_case->stats->exhausted_count++;
        test_case->stats->missed_count += !matches;
        if (solver_win.won && (!reference.won || solver_win.throws < reference.throws)) {
            report_wrong_verdict(test_case, "the tick search missed a win", &test_case->state,
                                 &solver_win);
        }
    } else {
        search_random_play(&test_case->level, &test_case->state,
                           test_case->stats->reference_states / 100, &reference);
    }
    audit_reference_win(test_case, &answer, &reference);
}

static void check_open_state(differential_case *test_case) {
    static reference_result win;
    const mb_answer answer = solve_and_count(test_case, &test_case->state, &win);
    if (win.won) {
        audit_states_along_win(test_case, &win);
    }
    search_all_moves(&test_case->level, &test_case->state, test_case->stats->reference_states,
                     &win);
    audit_reference_win(test_case, &answer, &win);
    search_random_play(&test_case->level, &test_case->state, test_case->stats->reference_states / 4,
                       &win);
    audit_reference_win(test_case, &answer, &win);
}

void audit_enclosed_level(differential_stats *stats, uint64_t seed) {
    const mb_layout layout = generate_enclosed_layout(seed);
    audit_start_and_random_state(stats, &layout, check_enclosed_state);
}

void audit_layout(differential_stats *stats, const mb_layout *layout) {
    audit_start_and_random_state(stats, layout, check_open_state);
}

void audit_open_level(differential_stats *stats, uint64_t seed) {
    test_rng mutator = {seed};
    const int items = rng_next_between(&mutator, 1, 6),
              obstacles = rng_next_between(&mutator, 3, 10);
    const mb_layout layout = generate_open_layout(rng_next_bits(&mutator), items, obstacles);
    audit_layout(stats, &layout);
}

void audit_timed_level(differential_stats *stats, uint64_t seed) {
    const mb_layout layout =
        generate_timed_layout(seed, 3 + (int)(seed % 6), 5 + (int)(seed / 6 % 6));
    audit_layout(stats, &layout);
}

/* Returns whether search proves more than the heuristic of the start state does. */
static bool needs_deep_proof(const differential_stats *stats, const mb_layout *layout) {
    const mb_level level = make_test_level(layout);
    mb_solver *solver = mb_solver_begin(memory, sizeof memory, &level, nullptr, nullptr);
    const mb_answer first = mb_solver_answer(solver);
    const mb_solver_options options = {.max_throws = first.lower_bound};
    solver = mb_solver_begin(memory, sizeof memory, &level, nullptr, &options);
    mb_solver_work(solver, (uint64_t)stats->solver_states);
    const mb_answer last = mb_solver_answer(solver);
    return last.verdict != first.verdict ? last.verdict == MB_UNSOLVABLE
                                         : last.lower_bound > first.lower_bound;
}

int audit_start_state(differential_stats *stats, const mb_layout *layout) {
    static reference_result win;
    differential_case *test_case = init_case(stats, layout);
    const mb_answer answer = solve_and_count(test_case, &test_case->state, &win);
    search_random_play(&test_case->level, &test_case->state, test_case->stats->reference_states / 4,
                       &win);
    if (win.won) {
        test_case->stats->reference_win_count++;
        check_bounds_against_win(test_case, &answer, &test_case->state, &win);
    }
    return win.won ? win.throws : MB_NONE;
}

void audit_deep_proof(differential_stats *stats, uint64_t seed) {
    test_rng mutator = {seed};
    mb_layout layout;
    do {
        const int items = rng_next_between(&mutator, 2, 5),
                  obstacles = rng_next_between(&mutator, 4, 9);
        layout = generate_open_layout(rng_next_bits(&mutator), items, obstacles);
    } while (!needs_deep_proof(stats, &layout));
    audit_start_state(stats, &layout);
}

void print_audit_stats(const differential_stats *stats) {
    printf("%d verdicts: %d wrong, %d optimal, %d unsolvable, %d unproved; %d reference wins\n",
           stats->verdict_count, stats->wrong_count, stats->optimal_count, stats->unsolvable_count,
           stats->undecided_count, stats->reference_win_count);
    printf("%d relaxed searches from states of real wins\n", stats->simulation.check_count);
    if (stats->exhausted_count) {
        printf("%d searched exhaustively, of which the solver left %d undecided\n",
               stats->exhausted_count, stats->missed_count);
    }
}
