/* Subprocesses for tests, and a private X server. */
#ifndef TESTS_E2E_SUBPROCESS_H
#define TESTS_E2E_SUBPROCESS_H

#include "frontend-gl/i18n/localization.h"
#include "tests/helpers/temp_directory.h"

#include <sys/types.h>

/* This timeout only detects a hang; it far exceeds the run time under load. */
enum { TIMEOUT_SECONDS = 240 };

typedef struct subprocess {
    pid_t id;
    int output; /* file descriptor of a pipe that carries standard output and standard error */
    char line[2048];
} subprocess;

/* Starts the shell command `command`, in which $GAME and $CLI are the executables and $ROOT is the
 * repository. The game's user directory is ./data/mobyrinth. */
subprocess subprocess_start(const char *command);
/* Returns the next line without its newline, or nullptr at end of file. Fails the test after
 * TIMEOUT_SECONDS. */
const char *subprocess_read_line(subprocess *child);
/* Returns true if a read from `child` would not block. */
bool subprocess_has_output(const subprocess *child);
/* Returns the exit status, after storing the remaining output for subprocess_get_last_output. */
int subprocess_wait_for_exit(subprocess *child);
const char *subprocess_get_last_output(void);
/* Sends SIGKILL to `child` unless it has already been reaped. */
void subprocess_kill(subprocess *child);
int subprocess_run_command(const char *command);

/* Group setup and teardown functions: they start and stop a 1024 by 768 pixel Xvfb server, and set
 * DISPLAY to it. */
int display_start_server(void **fixture);
int display_stop_server(void **fixture);

#endif
