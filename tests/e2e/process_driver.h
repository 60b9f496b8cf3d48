/* Runs the game as a subprocess, sends it X key events and reads its --trace output. No function
 * depends on the machine's speed. Requires display_start_server. */
#ifndef TESTS_E2E_PROCESS_DRIVER_H
#define TESTS_E2E_PROCESS_DRIVER_H

#include "tests/e2e/subprocess.h"

int process_tear_down(void **fixture);
#define PROCESS_TEST(name)                                                                         \
    cmocka_unit_test_setup_teardown(name, temp_directory_enter, process_tear_down)

/* Starts the shell command `command` as the game. */
void process_start_command(const char *command);
/* Starts the game with --trace, --quality low and `arguments`, which are in shell syntax. */
void process_start_game(const char *arguments);
/* Like process_start_game, with NAME=VALUE `assignments` added to the environment. */
void process_start_game_with_environment(const char *assignments, const char *arguments);
void process_send_signal(int signal_number);
/* Sends SIGTERM and calls process_wait_for_exit. */
void process_terminate_game(void);
/* Waits for the game to exit, and fails the test unless the exit status is 0. */
void process_wait_for_exit(void);

/* Returns the CPU time that all of the game's threads have used. */
double process_get_cpu_seconds(void);

/* Reads until a line starts with `prefix`, and returns the rest of that line. */
const char *process_wait_for_line(const char *prefix);
/* Runs xdotool with `arguments`, and fails the test unless it succeeds. */
void process_run_xdotool(const char *arguments);
/* Presses the X keysyms in `key`, then returns process_wait_for_line(prefix). */
const char *process_press_key(const char *key, const char *prefix);

/* Waits until the player is idle and stationary, and returns the position. */
int process_wait_for_idle_position(void);
/* Moves the player to within `tolerance` units of `target` without crossing `blocked_position`. */
void process_walk_to_position(int target, int tolerance, int blocked_position);
/* Plays the hints of the current level until the level is won. */
void process_win_by_hints(void);

#endif
