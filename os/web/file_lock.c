/* Locks between the tabs of one browser. */
#include "os/file.h"

#include "os/web/page_files.h"

#include <errno.h>

/* A tab cannot block, so this takes no lock. Its callers read and rewrite a file within one event
 * handler, and only the focused tab changes the player's files. */
int file_acquire_lock(const char *, int *lock) {
    *lock = -1;
    return 0;
}

int file_try_acquire_lock(const char *path, int *lock) {
    int handle = page_try_acquire_lock(path);
    *lock = handle ? handle : -1;
    return handle ? 0 : EAGAIN;
}

void file_release_lock(int lock) {
    if (lock >= 0) {
        page_release_lock(lock);
    }
}
