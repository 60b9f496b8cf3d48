#include "os/file_status.h"

#include "os/clock.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

static_assert(PATH_CAPACITY >= PATH_MAX, "realpath writes up to PATH_MAX bytes to a file_path");

int file_get_status(const char *path, file_status *status) {
    *status = (file_status){};
    struct stat native;
    if (stat(path, &native) != 0) {
        return errno;
    }
    status->type = S_ISREG(native.st_mode)   ? FILE_TYPE_REGULAR
                   : S_ISDIR(native.st_mode) ? FILE_TYPE_DIRECTORY
                                             : FILE_TYPE_SPECIAL;
    status->id = (file_id){native.st_dev, native.st_ino};
    status->size = (uint64_t)native.st_size;
    /* Unsigned arithmetic wraps for a time stamp beyond the range of modified_nanos. */
    status->modified_nanos = (int64_t)((uint64_t)native.st_mtim.tv_sec * NANOSECONDS_PER_SECOND +
                                       (uint64_t)native.st_mtim.tv_nsec);
    return 0;
}

int path_resolve(const char *path, file_path *resolved) {
    file_path result;
    int error = realpath(path, result.text) ? 0 : errno;
    *resolved = error ? (file_path){} : result;
    return error;
}
