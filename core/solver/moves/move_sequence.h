/* A sequence of moves from a start state. */
#ifndef CORE_SOLVER_MOVES_MOVE_SEQUENCE_H
#define CORE_SOLVER_MOVES_MOVE_SEQUENCE_H

#include "core/solver/moves/moves.h"

enum { MAX_SEQUENCE_MOVES = 1024 };

/* An mb_move with its timing. */
typedef struct packed_move {
    uint8_t verb, slot;
    int8_t direction;
    move_timing timing;
} packed_move;
static_assert(MB_SLOTS <= UINT8_MAX + 1, "packed_move.slot must fit in a uint8_t");

typedef struct move_sequence {
    const mb_level *level;
    const mb_state *start;
    int32_t pause_ticks;
    int count;
    packed_move moves[MAX_SEQUENCE_MOVES];
} move_sequence;

bool mbi_execute_packed_move(const mb_level *level, mb_state *state, packed_move packed,
                             int pause_ticks, input_log *log, mb_event *outcome);
/* Returns false if `sequence` is full. */
bool mbi_move_sequence_append_move(move_sequence *sequence, packed_move move);
/* Removes the moves, and shortens the walks, that a winning `sequence` does not need. */
void mbi_move_sequence_remove_redundant_moves(move_sequence *sequence);
void mbi_move_sequence_write_inputs(const move_sequence *sequence, input_log *log);

#endif
