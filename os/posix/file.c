/* Reading files. */
#include "os/file_internal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int read_available_bytes(void *source, char *bytes, size_t capacity, size_t *count) {
    ssize_t result = read(*(const int *)source, bytes, capacity);
    *count = result < 0 ? 0 : (size_t)result;
    return result < 0 ? errno : 0;
}

static int read_descriptor(int descriptor, bool allows_special, size_t max_bytes,
                           file_content *content) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return errno;
    }
    if (!allows_special && !S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? EISDIR : OS_ERROR_NOT_REGULAR_FILE;
    }
    uint64_t size = S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    return file_read_to_end(read_available_bytes, &descriptor, size, max_bytes, content);
}

static int read_path(const char *path, bool allows_special, size_t max_bytes,
                     file_content *content) {
    int descriptor =
        open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (allows_special ? 0 : O_NONBLOCK));
    if (descriptor < 0) {
        return errno == ENXIO ? OS_ERROR_NOT_REGULAR_FILE : errno; /* ENXIO: `path` is a socket */
    }
    int error = read_descriptor(descriptor, allows_special, max_bytes, content);
    close(descriptor);
    return error;
}

int file_read(const char *path, size_t max_bytes, file_content *content) {
    *content = (file_content){};
    return read_path(path, false, max_bytes, content);
}

int file_read_stream(const char *path, size_t max_bytes, file_content *content) {
    *content = (file_content){};
    return strcmp(path, "-") == 0 ? read_descriptor(STDIN_FILENO, true, max_bytes, content)
                                  : read_path(path, true, max_bytes, content);
}

FILE *file_open_for_reading(const char *path) {
    return fopen(path, "rbe");
}
