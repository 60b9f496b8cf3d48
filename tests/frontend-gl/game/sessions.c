#include "tests/frontend-gl/game/sessions.h"

#include "tests/helpers/test_macros.h"

#include <stdlib.h>

enum { LAP_TICKS = MB_TRACK_UNITS / MB_WALK_UNITS };

session *create_test_session(const char *layout) {
    static mb_description description;
    mb_error error;
    description.layout = parse_test_layout(layout);
    session *game = session_create(&description, nullptr, 0, &error);
    assert_non_null(game);
    return game;
}

void session_hold_input(session *game, mb_input input, int ticks) {
    while (ticks-- > 0) {
        session_play_tick(game, input);
    }
}

void session_walk_to_slot(session *game, int slot) {
    int offset = mb_position_offset(game->history.state.position, slot * MB_SLOT_UNITS);
    session_hold_input(game, offset < 0 ? MB_INPUT_LEFT : MB_INPUT_RIGHT,
                       abs(offset) / MB_WALK_UNITS);
}

void session_perform_action(session *game, mb_input button) {
    session_play_tick(game, button);
    while (mb_state_man(&game->level, &game->history.state).activity != MB_FREE &&
           session_play_tick(game, 0)) {
    }
}

static void throw_item_at_slot(session *game, int slot) {
    session_walk_to_slot(game, slot);
    session_perform_action(game, MB_INPUT_ACT);
    session_perform_action(game, MB_INPUT_ACT);
}

void session_play_to_win(session *game, int idle_ticks, bool has_extra_throw) {
    session_hold_input(game, 0, idle_ticks);
    throw_item_at_slot(game, 6);
    if (has_extra_throw) {
        throw_item_at_slot(game, 20);
    }
    session_hold_input(game, MB_INPUT_RIGHT | MB_INPUT_DASH, LAP_TICKS);
    assert_true(game->history.state.won);
}

uint64_t session_get_state_hash(const session *game) {
    return mb_state_hash(&game->level, &game->history.state);
}
