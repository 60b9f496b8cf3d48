/* Scripted games for tests of the rules, with a text log of their events. */
#ifndef TESTS_CORE_RULES_SCENARIO_H
#define TESTS_CORE_RULES_SCENARIO_H

#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

enum {
    NO_INPUT = 0,
    LEFT = MB_INPUT_LEFT,
    RIGHT = MB_INPUT_RIGHT,
    DASH = MB_INPUT_DASH,
    ACT = MB_INPUT_ACT,
    DROP = MB_INPUT_DROP,
    EVENT_LOG_BYTES = 2048
};

typedef struct scenario {
    mb_level level;
    mb_state state;
    char event_log[EVENT_LOG_BYTES];
} scenario;

/* `level` uses the syntax of parse_test_layout. */
scenario create_scenario(const char *level);
void hold_input(scenario *game, mb_input input, int ticks);
/* Repeats `input` until an event of `type`, and returns the tick count. Fails after a timeout. */
int run_until_event(scenario *game, mb_input input, mb_event_type type);
/* Moves the player to exactly `position`, which steps of 16 units may not reach. */
void set_player_position(scenario *game, int position);

/* Runs the commands of `script`, waiting after each until the player is free:
 *   >N <N    walk right or left to slot N, or until blocked
 *   @N       move to position N
 *   +N       stand still for N ticks
 *   act drop */
void run_script(scenario *game, const char *script);

/* Asserts that the event log equals `expected`, and clears it. Each event is its name, then the
 * kind and slot of any item and of any target: "throw nail 6, flip hammer 54, clear hammer 54 box
 * 55". */
#define assert_event_log(game, expected)                                                           \
    (assert_string_equal((game)->event_log, expected), (void)((game)->event_log[0] = '\0'))
/* Clears the event log, runs `script` and asserts that the log equals `expected`. */
#define assert_script_events(game, script, expected)                                               \
    ((game)->event_log[0] = '\0', run_script(game, script), assert_event_log(game, expected))

mb_man get_player(const scenario *game);
/* The get_*_by_initial_slot functions find an object by its initial `slot`. If a goal shares the
 * slot, the other obstacle is returned. */
mb_item get_item_by_initial_slot(const scenario *game, int slot);
mb_obstacle get_obstacle_on_slot(const scenario *game, int slot);
int get_side_load(const scenario *game, mb_side side);
/* get_left_contact and get_right_contact return the first and the last position at which the player
 * touches `kind` on `slot`. */
int get_left_contact(mb_kind kind, int slot);
int get_right_contact(mb_kind kind, int slot);

#endif
