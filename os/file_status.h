/* File metadata. Every function follows symbolic links. Error codes are those of os/error.h. */
#ifndef OS_FILE_STATUS_H
#define OS_FILE_STATUS_H

#include "os/error.h"
#include "os/path.h"

#include <stdint.h>

typedef enum file_type {
    FILE_TYPE_NONE, /* the status could not be read */
    FILE_TYPE_REGULAR,
    FILE_TYPE_DIRECTORY,
    FILE_TYPE_SPECIAL /* a FIFO, a socket or a device */
} file_type;

/* Identifies a file independently of the path that names it. */
typedef struct file_id {
    uint64_t device, inode;
} file_id;

typedef struct file_status {
    file_type type;
    file_id id;
    uint64_t size;          /* file size in bytes */
    int64_t modified_nanos; /* modification time since the Unix epoch */
} file_status;

/* Stores the metadata of `path` in `status`, which is zeroed on failure. */
int file_get_status(const char *path, file_status *status);
bool file_id_is_equal(file_id first, file_id second);
/* Compares the type, identity, size and modification time. */
bool file_status_is_equal(const file_status *first, const file_status *second);

bool path_exists(const char *path);
bool path_is_directory(const char *path);
bool path_is_regular_file(const char *path);
bool path_is_nonempty_file(const char *path);
/* Returns true if both paths exist and name one file, through any symbolic or hard links. */
bool path_is_same_file(const char *first, const char *second);
/* Returns true if the existing file `path` is below `directory` once both are resolved. */
bool path_is_inside(const char *path, const char *directory);
/* Stores the absolute, link-free form of the existing `path`; `resolved` is empty on failure. */
int path_resolve(const char *path, file_path *resolved);

#endif
