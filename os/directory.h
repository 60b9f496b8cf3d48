/* Listing and creating directories. Error codes are those of os/error.h. */
#ifndef OS_DIRECTORY_H
#define OS_DIRECTORY_H

#include "os/file_status.h"

typedef enum list_mode {
    LIST_FILES,          /* the regular files in the directory */
    LIST_DIRECTORIES,    /* the subdirectories of the directory */
    LIST_FILES_RECURSIVE /* the regular files in the directory and in all directories below it */
} list_mode;

/* An entry that might have matched but is unusable: an unreadable subdirectory, a dangling link, or
 * a FIFO, socket or device. */
typedef struct skipped_entry {
    char *path;
    int error;
} skipped_entry;

/* Initialize with {}. */
typedef struct skipped_entry_list {
    skipped_entry *items;
    size_t count, capacity;
} skipped_entry_list;

/* Appends "directory/name" to `paths` for each name that ends in one of `suffixes` (a
 * nullptr-terminated array, or nullptr for any name), in case-insensitive natural order. Hidden
 * entries and the metadata and temporary files of operating systems and sync tools are omitted.
 * Each directory is read once, under its real path if that is below `directory`. Unusable entries
 * are appended to `skipped`. Fails only if `directory` is unreadable or allocation fails. */
int directory_scan_paths(const char *directory, list_mode mode, const char *const *suffixes,
                         path_list *paths, skipped_entry_list *skipped);
/* Like directory_scan_paths, without reporting skipped entries. */
int directory_list_paths(const char *directory, list_mode mode, const char *const *suffixes,
                         path_list *paths);
void skipped_entry_list_free(skipped_entry_list *list);

/* Creates `directory` and any missing ancestors. */
int directory_create(const char *directory);
/* Like directory_create, but only the owner can access the new directories. */
int directory_create_private(const char *directory);

#endif
