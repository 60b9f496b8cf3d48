/* Helpers that create sessions and play scripted inputs in them. */
#ifndef TESTS_GAME_SESSIONS_H
#define TESTS_GAME_SESSIONS_H

#include "frontend-gl/game/session.h"
#include "tests/helpers/layouts.h"

#define TICK_NANOS (NANOSECONDS_PER_SECOND / MB_TICKS_PER_SECOND + 1)
/* A level that is won by throwing the nail from slot 6 and then moving right. */
#define ONE_THROW_LEVEL "nail 6, fire 20, box 54, goal 58, flame 62"

/* `layout` has the syntax of parse_test_layout. */
session *create_test_session(const char *layout);
void session_hold_input(session *game, mb_input input, int ticks);
/* Walks to the centre of `slot`, in the direction that is shorter. */
void session_walk_to_slot(session *game, int slot);
/* Presses `button`, and plays ticks until the player's activity is MB_FREE. */
void session_perform_action(session *game, mb_input button);
/* Wins ONE_THROW_LEVEL after `idle_ticks` without input. `has_extra_throw` also throws the fire. */
void session_play_to_win(session *game, int idle_ticks, bool has_extra_throw);
uint64_t session_get_state_hash(const session *game);

#endif
