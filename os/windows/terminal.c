#include "os/terminal.h"

#include "os/windows/win32.h"

#include <io.h>

/* _isatty would also accept the NUL device. */
bool stream_is_terminal(FILE *stream) {
    int descriptor = _fileno(stream);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return descriptor >= 0 && GetConsoleMode((HANDLE)_get_osfhandle(descriptor), &(DWORD){});
}

void stream_acquire_lock(FILE *stream) {
    _lock_file(stream);
}

void stream_release_lock(FILE *stream) {
    _unlock_file(stream);
}
