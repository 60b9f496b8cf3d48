#include "core/generator/greedy_solver.h"

#include "core/solver/moves/moves.h"

typedef struct greedy_candidate {
    mb_state state;
    bool found;
} greedy_candidate;

static bool execute_move(const mb_level *level, mb_state *state, mb_move move, mb_event *outcome) {
    input_log discarded_log = {};
    return mbi_execute_move(level, state, move, (move_timing){}, 0, &discarded_log, outcome);
}

static void keep_better_candidate(greedy_candidate *best, const mb_state *state) {
    const bool better = state->won != best->state.won ? state->won : state->tick < best->state.tick;
    if (!best->found || better) {
        *best = (greedy_candidate){*state, true};
    }
}

static void try_throws(const mb_level *level, const mb_state *holding, greedy_candidate *best) {
    mb_move moves[MB_MAX_MOVES];
    const size_t count = mb_moves_list(level, holding, moves);
    for (size_t i = 0; i < count; i++) {
        mb_state state = *holding;
        mb_event outcome;
        if (moves[i].verb == MB_MOVE_THROW && level->covering[mb_slot_beneath(moves[i].slot)] &&
            execute_move(level, &state, moves[i], &outcome) && outcome.type != MB_EVENT_CANCEL &&
            is_outcome_event(outcome.type) && outcome.target != MB_NONE) {
            keep_better_candidate(best, &state);
        }
    }
}

/* Returns the fastest win or obstacle hit from the state `from`. Stores the fastest switch press in
 * `pressed`. */
static greedy_candidate find_best_step(const mb_level *level, const mb_state *from,
                                       greedy_candidate *pressed) {
    greedy_candidate best = {};
    mb_move moves[MB_MAX_MOVES];
    const size_t count = mb_moves_list(level, from, moves);
    for (size_t i = 0; i < count; i++) {
        mb_state state = *from;
        mb_event outcome;
        if (moves[i].verb == MB_MOVE_RIDE || !execute_move(level, &state, moves[i], &outcome)) {
            continue;
        }
        if (state.won) {
            keep_better_candidate(&best, &state);
        } else if (moves[i].verb == MB_MOVE_LIFT) {
            try_throws(level, &state, &best);
        } else if (moves[i].verb == MB_MOVE_PRESS) {
            keep_better_candidate(pressed, &state);
        }
    }
    return best;
}

bool mbi_is_won_by_greedy_solver(const mb_level *level) {
    greedy_candidate current = {.found = true};
    mb_state_start(level, &current.state);
    /* Each step consumes an item, so the loop terminates. */
    while (current.found && !current.state.won) {
        greedy_candidate pressed = {}, unused = {};
        current = find_best_step(level, &current.state, &pressed);
        if (!current.found && pressed.found) {
            current = find_best_step(level, &pressed.state, &unused);
        }
    }
    return current.found;
}
