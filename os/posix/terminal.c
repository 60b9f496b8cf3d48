#include "os/terminal.h"

#include <unistd.h>

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

void stream_acquire_lock(FILE *stream) {
    flockfile(stream);
}

void stream_release_lock(FILE *stream) {
    funlockfile(stream);
}
