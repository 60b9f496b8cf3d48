/* Whole-file input and output, and advisory locks. Error codes are those of os/error.h. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include "os/file_status.h"

#include <stddef.h>
#include <stdio.h>

typedef struct file_content {
    char *bytes; /* content, followed by a NUL that `length` excludes */
    size_t length;
} file_content;

/* Reads the regular file `path`. Fails with EFBIG above `max_bytes`, without reading the rest, and
 * with OS_ERROR_NOT_REGULAR_FILE for a FIFO, a socket or a device, without blocking. */
[[nodiscard]] int file_read(const char *path, size_t max_bytes, file_content *content);
/* Like file_read, for a `path` from the command line: also reads a FIFO or a device, blocking
 * until end of file, and reads standard input if `path` is "-". */
[[nodiscard]] int file_read_stream(const char *path, size_t max_bytes, file_content *content);
void file_content_free(file_content *content);
/* Like fopen in binary mode, but accepts long paths on Windows. For libraries that read a stream.
 */
FILE *file_open_for_reading(const char *path);

/* Creates or replaces the file `path` and flushes it to storage; on failure the old content stays.
 * Symbolic links (dangling ones too), hard links, the owner, the mode and extended attributes are
 * preserved. The replacement is atomic unless a rename would lose one of those or is not permitted;
 * the file is then overwritten in place. A device, or a FIFO that has a reader, is written to. */
[[nodiscard]] int file_replace(const char *path, const void *bytes, size_t length);
/* Like file_replace, for a `path` from the command line: blocks until a FIFO has a reader. */
[[nodiscard]] int file_write_stream(const char *path, const void *bytes, size_t length);
/* Like file_replace, but fails with EEXIST if the file `path` exists. */
[[nodiscard]] int file_create(const char *path, const void *bytes, size_t length);
/* Returns the error that the type or permissions of `path` would cause in file_write_stream. */
[[nodiscard]] int file_check_writable(const char *path);
/* Copies the regular file `path` to the first unused name of PATH.bak, PATH.2.bak, PATH.3.bak...
 * and stores that name in `backup_path`. An existing backup with equal content is reused. */
[[nodiscard]] int file_create_backup(const char *path, file_path *backup_path);
/* Like file_create_backup, but renames the directory entry `path`, which may be of any type. */
[[nodiscard]] int file_move_to_backup(const char *path, file_path *backup_path);
/* Removes the directory entry `path`; a symbolic link is not followed. */
int file_remove(const char *path);

/* Creates the lock file `path` if it is missing, and blocks until the lock is free. The system
 * releases the lock when the process ends. `lock` receives a handle, or -1 on failure. */
[[nodiscard]] int file_acquire_lock(const char *path, int *lock);
/* Like file_acquire_lock, but fails with EAGAIN if the lock is held. */
[[nodiscard]] int file_try_acquire_lock(const char *path, int *lock);
/* Releases `lock`; does nothing if `lock` is -1. */
void file_release_lock(int lock);

#endif
