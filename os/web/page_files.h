/* The page's file services, which web/src/page_imports.ts implements. */
#ifndef OS_WEB_PAGE_FILES_H
#define OS_WEB_PAGE_FILES_H

#include <stddef.h>

/* Implements download_is_pending of os/download.h. */
bool page_is_file_pending(const char *path);
void page_request_file(const char *path);

/* Returns true for a path in the user directory, or in the directory of --screenshot. */
bool page_is_writable(const char *path);
/* Copies a file to the browser's storage. `path` is absolute and normalized. Returns false if the
 * storage is full. */
bool page_store_file(const char *path, const void *bytes, size_t length);
void page_forget_file(const char *path);

/* Returns a positive handle, or 0 if this tab or another one holds the lock `path`. */
int page_try_acquire_lock(const char *path);
void page_release_lock(int lock);

#endif
