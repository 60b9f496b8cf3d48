#include "core/environment/actions.h"

#include <string.h>

int mb_move_to_action(mb_move move) {
    return ((int)move.verb * MB_SLOTS + move.slot) * 2 + (move.direction > 0);
}

mb_move mb_move_from_action(int action) {
    return (mb_move){.verb = (mb_verb)(action / 2 / MB_SLOTS),
                     .slot = action / 2 % MB_SLOTS,
                     .direction = action % 2 ? 1 : -1};
}

void mbi_write_action_mask(const mb_level *level, const mb_state *state, int8_t *action_mask) {
    mb_move moves[MB_MAX_MOVES];
    size_t move_count = mb_moves_list(level, state, moves);
    /* A masked softmax is undefined for an empty mask. */
    if (move_count == 0) {
        moves[move_count++] = (mb_move){MB_MOVE_WAIT, mb_slot_at(state->position), 1};
    }
    memset(action_mask, 0, MB_MOVE_ACTIONS);
    for (size_t i = 0; i < move_count; i++) {
        action_mask[mb_move_to_action(moves[i])] = 1;
    }
}
