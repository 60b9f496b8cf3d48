/* Reading, removing and locking files. */
#include "os/file_internal.h"
#include "os/windows/win32.h"

#include <errno.h>

static int read_available_bytes(void *handle, char *bytes, size_t capacity, size_t *count) {
    DWORD result = 0;
    int error =
        ReadFile(handle, bytes, (DWORD)min(capacity, WIN32_MAX_TRANSFER_BYTES), &result, nullptr)
            ? 0
            : win32_get_last_error();
    *count = result;
    return error == EPIPE ? 0 : error; /* a pipe reports end of file as an error */
}

static int read_handle(HANDLE handle, bool allows_special, size_t max_bytes,
                       file_content *content) {
    file_status status;
    int error = win32_get_handle_status(handle, &status, &(DWORD){});
    if (error || status.type == FILE_TYPE_DIRECTORY) {
        return error ? error : EISDIR;
    }
    return status.type == FILE_TYPE_SPECIAL && !allows_special
               ? OS_ERROR_NOT_REGULAR_FILE
               : file_read_to_end(read_available_bytes, handle, status.size, max_bytes, content);
}

static int read_path(const char *path, bool allows_special, size_t max_bytes,
                     file_content *content) {
    HANDLE handle;
    int error = win32_open_path(path, GENERIC_READ, OPEN_EXISTING, &handle);
    if (!error) {
        error = read_handle(handle, allows_special, max_bytes, content);
        CloseHandle(handle);
    }
    return error;
}

int file_read(const char *path, size_t max_bytes, file_content *content) {
    *content = (file_content){};
    return read_path(path, false, max_bytes, content);
}

int file_read_stream(const char *path, size_t max_bytes, file_content *content) {
    *content = (file_content){};
    return strcmp(path, "-") == 0
               ? file_read_to_end(read_available_bytes, GetStdHandle(STD_INPUT_HANDLE), 0,
                                  max_bytes, content)
               : read_path(path, true, max_bytes, content);
}

FILE *file_open_for_reading(const char *path) {
    win32_path converted;
    errno = win32_convert_path(path, &converted);
    return errno ? nullptr : _wfopen(converted.text, L"rbN");
}

int file_remove(const char *path) {
    win32_path converted;
    int error = win32_convert_path(path, &converted);
    return error || DeleteFileW(converted.text) ? error : win32_get_last_error();
}

/* Windows enforces a lock on the bytes that it covers, so the locked offset is beyond any file's
 * size. */
static OVERLAPPED get_lock_position(void) {
    return (OVERLAPPED){.OffsetHigh = MAXLONG};
}

static int lock_path(const char *path, DWORD flags, int *lock) {
    *lock = -1;
    HANDLE handle;
    int error = win32_open_path(path, GENERIC_READ, OPEN_ALWAYS, &handle);
    if (error) {
        return error;
    }
    OVERLAPPED position = get_lock_position();
    if (LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &position)) {
        *lock = HandleToLong(handle); /* only 32 bits of a handle are significant */
        return 0;
    }
    error = win32_get_last_error();
    CloseHandle(handle);
    return error;
}

int file_acquire_lock(const char *path, int *lock) {
    return lock_path(path, 0, lock);
}

int file_try_acquire_lock(const char *path, int *lock) {
    return lock_path(path, LOCKFILE_FAIL_IMMEDIATELY, lock);
}

void file_release_lock(int lock) {
    if (lock >= 0) {
        HANDLE handle = LongToHandle(lock); /* NOLINT(performance-no-int-to-ptr) */
        /* Closing the handle would release the lock only after an unspecified delay. */
        OVERLAPPED position = get_lock_position();
        UnlockFileEx(handle, 0, 1, 0, &position);
        CloseHandle(handle);
    }
}
