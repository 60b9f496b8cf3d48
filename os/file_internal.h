/* The interface between the portable file code and each platform's. Internal to os/. */
#ifndef OS_FILE_INTERNAL_H
#define OS_FILE_INTERNAL_H

#include "os/file.h"

enum { MAX_BACKUP_BYTES = 1 << 30 };

/* Reads at most `capacity` bytes and stores their number, 0 at end of file, in `count`. */
typedef int file_read_function(void *source, char *bytes, size_t capacity, size_t *count);

/* Reads `source` into the empty `content`. `size` is the size of a regular file, or 0 if unknown.
 */
int file_read_to_end(file_read_function *read_bytes, void *source, uint64_t size, size_t max_bytes,
                     file_content *content);
/* Returns a hidden name in the directory of `target`, which differs on each call. */
file_path file_make_temporary_path(const char *target, unsigned long process_id);

/* Each platform implements file_create_copy and file_rename_exclusively. Both fail with EEXIST if
 * the new directory entry exists. */

/* Creates `path` with `content` and, where permitted, the permissions of the file `original`. */
int file_create_copy(const char *path, const char *original, const file_content *content);
int file_rename_exclusively(const char *old_path, const char *new_path);

#endif
