#include "tests/e2e/subprocess.h"

#include "base/text_buffer.h"

#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static text_buffer last_output;
static subprocess server;

/* The child must not allocate before exec, because another thread may hold ASan's lock. */
subprocess subprocess_start(const char *command) {
    char working_directory[PATH_MAX] = "";
    const char *root = *temp_directory_get_origin() ? temp_directory_get_origin() : ".";
    const char *path_prefix = BUILD_DIR[0] == '/' ? "" : root;
    assert_non_null(getcwd(working_directory, sizeof working_directory));
    string_buffer root_variable = string_buffer_format("ROOT=%s", root);
    string_buffer game_variable =
        string_buffer_format("GAME=%s/%s/mobyrinth", path_prefix, BUILD_DIR);
    string_buffer cli_variable =
        string_buffer_format("CLI=%s/%s/mobyrinth-cli", path_prefix, BUILD_DIR);
    string_buffer data_variable = string_buffer_format("XDG_DATA_HOME=%s/data", working_directory);
    int pipe_fds[2];
    assert_int_equal(pipe(pipe_fds), 0);
    subprocess child = {.id = fork(), .output = pipe_fds[0]};
    if (child.id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* terminates the child if the test crashes */
        dup2(pipe_fds[1], STDOUT_FILENO);
        dup2(pipe_fds[1], STDERR_FILENO);
        close(pipe_fds[0]);
        close(pipe_fds[1]);
        execl("/usr/bin/env", "env", root_variable.text, game_variable.text, cli_variable.text,
              data_variable.text, "sh", "-c", command, (char *)nullptr);
        _exit(EXIT_FAILURE);
    }
    close(pipe_fds[1]);
    assert_true(child.id > 0);
    return child;
}

static bool is_readable(const subprocess *child, int timeout_seconds) {
    return poll(&(struct pollfd){child->output, POLLIN, 0}, 1, timeout_seconds * 1000) > 0;
}

bool subprocess_has_output(const subprocess *child) {
    return is_readable(child, 0);
}

const char *subprocess_read_line(subprocess *child) {
    size_t length = 0;
    for (char byte = 0; byte != '\n';) {
        if (!is_readable(child, TIMEOUT_SECONDS)) {
            fail_msg("timed out waiting for the line after: %s", child->line);
        }
        if (read(child->output, &byte, 1) != 1) {
            return nullptr;
        }
        child->line[length] = byte;
        length += byte != '\n' && length + 1 < sizeof child->line;
    }
    child->line[length] = '\0';
    return child->line;
}

static int reap_process(subprocess *child) {
    int status = 0;
    close(child->output);
    waitpid(child->id, &status, 0);
    child->id = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int subprocess_wait_for_exit(subprocess *child) {
    text_buffer_clear(&last_output);
    while (subprocess_read_line(child)) {
        text_buffer_append_format(&last_output, "%s\n", child->line);
    }
    return reap_process(child);
}

const char *subprocess_get_last_output(void) {
    return text_buffer_get_string(&last_output);
}

void subprocess_kill(subprocess *child) {
    if (child->id > 0) {
        kill(child->id, SIGKILL);
        reap_process(child);
    }
}

int subprocess_run_command(const char *command) {
    subprocess child = subprocess_start(command);
    return subprocess_wait_for_exit(&child);
}

/* Prevents the host's display, locale, input method and audio device from affecting the tests. */
static void isolate_from_desktop(void) {
    static const char *const DESKTOP_VARIABLES[] = {
        "DISPLAY",    "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LANGUAGE",
        "XMODIFIERS", "LC_ALL",          "LC_MESSAGES"};
    for (size_t i = 0; i < sizeof DESKTOP_VARIABLES / sizeof *DESKTOP_VARIABLES; i++) {
        unsetenv(DESKTOP_VARIABLES[i]);
    }
    setenv("SDL_AUDIODRIVER", "none", 1);
    setenv("LANG", "C", 1);
}

int display_start_server(void **) {
    isolate_from_desktop();
    server = subprocess_start(
        "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1024x768x24 2>/dev/null");
    const char *display_number = subprocess_read_line(&server);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    return display_number ? setenv("DISPLAY", FORMAT(":%s", display_number), 1) : -1;
}

int display_stop_server(void **) {
    if (server.id > 0) {
        kill(server.id, SIGTERM);
        subprocess_wait_for_exit(&server);
    }
    return 0;
}
