/* Conversion from the core's error type to the one used outside the core. */
#ifndef I18N_CORE_ERROR_H
#define I18N_CORE_ERROR_H

#include "base/error.h"
#include "mobyrinth.h"

/* Stores `core_error` in `error` under the key "error.NAME", where NAME is from mb_error_name.
 * `path` may be nullptr. Returns false, for the caller to return. */
bool error_set_from_core(error_info *error, const char *path, const mb_error *core_error);

#endif
