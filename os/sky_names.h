/* The names of the skies that a level can use. */
#ifndef OS_SKY_NAMES_H
#define OS_SKY_NAMES_H

#include "os/path.h"

/* Appends the shipped skies, then those of `data_directory` and `user_directory`, either of which
 * may be "". Returns false if allocation fails. */
bool sky_names_collect(path_list *names, const char *data_directory, const char *user_directory);
/* Returns the entry of `names` that is nearest to `sky`, or nullptr if `sky` is empty or known. */
const char *sky_names_find_suggestion(const path_list *names, const char *sky);

#endif
