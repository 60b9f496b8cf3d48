/* Converts between moves and integer action indices. */
#ifndef CORE_ENVIRONMENT_ACTIONS_H
#define CORE_ENVIRONMENT_ACTIONS_H

#include "mobyrinth.h"

/* Writes the MB_MOVE_ACTIONS values of `action_mask` for `state`; at least one of them is 1. */
void mbi_write_action_mask(const mb_level *level, const mb_state *state, int8_t *action_mask);

#endif
