#include "os/termination.h"

#include "os/windows/win32.h"

#include <stdatomic.h>

static atomic_bool is_requested;

/* Windows calls each handler on a new thread. Returning false ends the process. */
static BOOL WINAPI handle_interrupt(DWORD event) {
    bool is_interrupt = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    return is_interrupt && !atomic_exchange(&is_requested, true);
}

static BOOL WINAPI handle_console_close(DWORD event) {
    if (event == CTRL_CLOSE_EVENT) {
        is_requested = true;
        /* The process ends when this returns; otherwise the main thread has 5 seconds to save. */
        Sleep(INFINITE);
    }
    return false;
}

void termination_catch_interrupt(void) {
    SetConsoleCtrlHandler(handle_interrupt, true);
}

void termination_catch_signals(void) {
    termination_catch_interrupt();
    SetConsoleCtrlHandler(handle_console_close, true);
}

bool termination_is_requested(void) {
    return is_requested;
}
