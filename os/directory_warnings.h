/* Directory listing that reports each skipped entry as a translatable warning. */
#ifndef OS_DIRECTORY_WARNINGS_H
#define OS_DIRECTORY_WARNINGS_H

#include "base/error_list.h"
#include "os/directory.h"

/* Like directory_scan_paths, but appends a read failure to `warnings` for each skipped entry. A
 * failure to list `directory` itself is only returned. */
int directory_list_with_warnings(const char *directory, list_mode mode, const char *const *suffixes,
                                 path_list *paths, error_list *warnings);

#endif
