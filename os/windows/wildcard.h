/* Wildcard expansion, which the shells of Windows leave to each program. */
#ifndef OS_WINDOWS_WILDCARD_H
#define OS_WINDOWS_WILDCARD_H

#include "os/path.h"

/* Appends the paths that match `pattern`, in the order of a directory listing, or `pattern` itself
 * if none does. * and ? may be in any component, and letter case is ignored. Returns 0 or ENOMEM.
 */
int wildcard_expand(const char *pattern, path_list *paths);

#endif
