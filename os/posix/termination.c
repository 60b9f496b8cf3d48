#include "os/termination.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_bool is_requested;

static void handle_signal(int) {
    is_requested = true;
}

static void install_handler(int signal_number, int flags) {
    struct sigaction action = {.sa_handler = handle_signal, .sa_flags = SA_RESTART | flags};
    sigaction(signal_number, &action, nullptr);
}

void termination_catch_interrupt(void) {
    install_handler(SIGINT, (int)SA_RESETHAND);
}

void termination_catch_signals(void) {
    termination_catch_interrupt();
    install_handler(SIGTERM, 0);
    install_handler(SIGPIPE, 0);
    struct sigaction inherited;
    if (sigaction(SIGHUP, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN) {
        install_handler(SIGHUP, 0);
    }
}

bool termination_is_requested(void) {
    return is_requested;
}
