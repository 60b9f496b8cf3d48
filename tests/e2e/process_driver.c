#include "tests/e2e/process_driver.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { IDLE_FRAME_COUNT = 3, MIN_DASH_UNITS = 1500, MAX_KEY_PRESSES = 400, MAX_HINT_PRESSES = 60 };
/* The fraction of the remaining distance that one key press covers; under load, keys are released
 * late. */
static constexpr double DISTANCE_RATIO = 0.75;

static subprocess game;

int process_tear_down(void **fixture) {
    subprocess_kill(&game);
    return temp_directory_leave(fixture);
}

void process_start_command(const char *command) {
    game = subprocess_start(FORMAT("exec %s", command));
}

void process_start_game_with_environment(const char *assignments, const char *arguments) {
    process_start_command(
        FORMAT("env %s \"$GAME\" --trace --quality low %s", assignments, arguments));
}

void process_start_game(const char *arguments) {
    process_start_game_with_environment("", arguments);
}

void process_send_signal(int signal_number) {
    assert_int_equal(kill(game.id, signal_number), 0);
}

void process_wait_for_exit(void) {
    if (subprocess_wait_for_exit(&game) != 0) {
        fail_msg("the game exited with a non-zero status:\n%s", subprocess_get_last_output());
    }
}

void process_terminate_game(void) {
    process_send_signal(SIGTERM);
    process_wait_for_exit();
}

double process_get_cpu_seconds(void) {
    clockid_t clock = 0;
    struct timespec cpu_time = {};
    assert_int_equal(clock_getcpuclockid(game.id, &clock), 0);
    assert_int_equal(clock_gettime(clock, &cpu_time), 0);
    return (double)cpu_time.tv_sec + (double)cpu_time.tv_nsec * 1e-9;
}

const char *process_wait_for_line(const char *prefix) {
    time_t start_time = time(nullptr);
    while (time(nullptr) - start_time < TIMEOUT_SECONDS && subprocess_read_line(&game)) {
        if (strncmp(game.line, prefix, strlen(prefix)) == 0) {
            return game.line + strlen(prefix);
        }
        if (strncmp(game.line, "man ", strlen("man ")) != 0) {
            print_message("  %s\n", game.line);
        }
    }
    fail_msg("the game printed no line with the prefix \"%s\"", prefix);
    return "";
}

void process_run_xdotool(const char *arguments) {
    assert_int_equal(subprocess_run_command(FORMAT("xdotool %s", arguments)), 0);
}

const char *process_press_key(const char *key, const char *prefix) {
    process_run_xdotool(FORMAT("key --delay 0 %s", key));
    return process_wait_for_line(prefix);
}

/* A "man" line is printed only when the tick changes, and the clock waits for the first input. This
 * taps Dash, which starts the clock without moving the player, whenever there is no output. */
static const char *wait_for_player_line(void) {
    time_t start_time = time(nullptr);
    while (time(nullptr) - start_time < TIMEOUT_SECONDS) {
        if (!subprocess_has_output(&game)) {
            process_run_xdotool("key --delay 0 Shift_L sleep 0.1");
        } else if (!subprocess_read_line(&game)) {
            break;
        } else if (strncmp(game.line, "man ", strlen("man ")) == 0) {
            return game.line;
        }
    }
    fail_msg("the game printed no \"man\" line after: %s", game.line);
    return "";
}

int process_wait_for_idle_position(void) {
    while (subprocess_has_output(&game) && subprocess_read_line(&game)) {
    }
    long position = 0;
    for (int idle_count = 0; idle_count < IDLE_FRAME_COUNT;) {
        char *rest = strstr(wait_for_player_line(), "position ") + strlen("position ");
        long new_position = strtol(rest, &rest, 10);
        idle_count = new_position == position && strcmp(rest, " free") == 0 ? idle_count + 1 : 0;
        position = new_position;
    }
    return (int)position;
}

void process_walk_to_position(int target, int tolerance, int blocked_position) {
    for (int press = 0; press < MAX_KEY_PRESSES; press++) {
        int distance = mb_position_wrap(target - blocked_position) -
                       mb_position_wrap(process_wait_for_idle_position() - blocked_position);
        if (abs(distance) <= tolerance) {
            return;
        }
        bool is_dash = abs(distance) > MIN_DASH_UNITS;
        double seconds = DISTANCE_RATIO * abs(distance) /
                         (is_dash ? MB_DASH_UNITS : MB_WALK_UNITS) / MB_TICKS_PER_SECOND;
        string_buffer keys = string_buffer_format("%s %s", is_dash ? "Shift_L" : "",
                                                  distance > 0 ? "Right" : "Left");
        process_run_xdotool(FORMAT("keydown --delay 0 %s sleep %.3f keyup --delay 0 %s", keys.text,
                                   seconds, keys.text));
    }
    fail_msg("player did not reach position %d within %d key presses", target, MAX_KEY_PRESSES);
}

void process_win_by_hints(void) {
    for (int count = 0; count < MAX_HINT_PRESSES; count++) {
        const char *hint_state = process_press_key("h", "hint ");
        if (strcmp(hint_state, "showing") == 0 &&
            strcmp(process_wait_for_line("hint "), "won") == 0) {
            return;
        }
    }
    fail_msg("the level is not won after %d presses of the hint key", MAX_HINT_PRESSES);
}
