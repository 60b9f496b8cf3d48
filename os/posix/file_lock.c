/* Advisory locks. */
#define _GNU_SOURCE /* required for flock */
#include "os/file.h"

#include "os/posix/file_write.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static int lock_path(const char *path, int operation, int *lock) {
    *lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, NEW_FILE_MODE);
    if (*lock < 0 && errno == EACCES && path_exists(path)) {
        /* Another user created the lock file; flock accepts a read-only descriptor. */
        *lock = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    }
    if (*lock < 0) {
        return errno;
    }
    if (flock(*lock, operation) == 0) {
        return 0;
    }
    int error = errno;
    file_release_lock(*lock);
    *lock = -1;
    return error;
}

int file_acquire_lock(const char *path, int *lock) {
    return lock_path(path, LOCK_EX, lock);
}

int file_try_acquire_lock(const char *path, int *lock) {
    return lock_path(path, LOCK_EX | LOCK_NB, lock);
}

void file_release_lock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}
