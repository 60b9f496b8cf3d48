#include "core/solver/moves/move_sequence.h"

#include <string.h>

/* Three moves are enough to remove a redundant lift, walk and drop. */
enum { MAX_REMOVED_MOVES = 3 };

bool mbi_execute_packed_move(const mb_level *level, mb_state *state, packed_move packed,
                             int pause_ticks, input_log *log, mb_event *outcome) {
    const mb_move move = {packed.verb, packed.slot, packed.direction};
    return mbi_execute_move(level, state, move, packed.timing, pause_ticks, log, outcome);
}

bool mbi_move_sequence_append_move(move_sequence *sequence, packed_move move) {
    if (sequence->count == MAX_SEQUENCE_MOVES) {
        return false;
    }
    sequence->moves[sequence->count++] = move;
    return true;
}

static bool execute_sequence_move(const move_sequence *sequence, mb_state *state, packed_move move,
                                  input_log *log) {
    mb_event outcome;
    return mbi_execute_packed_move(sequence->level, state, move, sequence->pause_ticks, log,
                                   &outcome);
}

/* Plays `first` and then the moves from index `next` on. If that wins earlier than `best`, replaces
 * `best` and returns true. */
static bool try_faster_win(const move_sequence *sequence, mb_state state, packed_move first,
                           int next, mb_state *best) {
    input_log discarded_log = {};
    bool succeeded = execute_sequence_move(sequence, &state, first, &discarded_log);
    for (; succeeded && !state.won && next < sequence->count; next++) {
        succeeded = execute_sequence_move(sequence, &state, sequence->moves[next], &discarded_log);
    }
    if (!state.won || state.throws > best->throws || state.tick >= best->tick) {
        return false;
    }
    *best = state;
    return true;
}

/* Tries to go from `state`, which precedes the move at `index`, directly to one of the next few
 * moves, in either direction. */
static bool try_skipping_moves(move_sequence *sequence, const mb_state *state, int index,
                               mb_state *best) {
    for (int i = 1; i < 2 * (MAX_REMOVED_MOVES + 1) && index + i / 2 < sequence->count; i++) {
        const int kept = index + i / 2;
        packed_move next = sequence->moves[kept];
        next.direction = (int8_t)(i % 2 ? -next.direction : next.direction);
        if (try_faster_win(sequence, *state, next, kept + 1, best)) {
            sequence->moves[kept] = next;
            memmove(&sequence->moves[index], &sequence->moves[kept],
                    (size_t)(sequence->count - kept) * sizeof(packed_move));
            sequence->count -= kept - index;
            return true;
        }
    }
    return false;
}

static mb_state play_sequence(const move_sequence *sequence, input_log *log) {
    mb_state state = *sequence->start;
    for (int i = 0; i < sequence->count; i++) {
        execute_sequence_move(sequence, &state, sequence->moves[i], log);
    }
    return state;
}

void mbi_move_sequence_remove_redundant_moves(move_sequence *sequence) {
    input_log discarded_log = {};
    mb_state best = play_sequence(sequence, &discarded_log), state = *sequence->start;
    for (int done = 0; done < sequence->count && !state.won; done++) {
        while (try_skipping_moves(sequence, &state, done, &best)) {
        }
        execute_sequence_move(sequence, &state, sequence->moves[done], &discarded_log);
    }
}

void mbi_move_sequence_write_inputs(const move_sequence *sequence, input_log *log) {
    play_sequence(sequence, log);
}
