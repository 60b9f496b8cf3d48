/* The platform's part of directory listing. Internal to os/. */
#ifndef OS_DIRECTORY_ENTRIES_H
#define OS_DIRECTORY_ENTRIES_H

#include "os/file_status.h"

/* `type` is FILE_TYPE_NONE for a symbolic link. Returns 0 to continue, or an error code. */
typedef int directory_entry_callback(void *user_data, const char *name, file_type type);

/* Calls `callback` for each entry of `directory`, in any order, until it returns an error. */
int directory_visit_entries(const char *directory, directory_entry_callback *callback,
                            void *user_data);

#endif
