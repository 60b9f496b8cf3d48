#ifndef CORE_RULES_VALIDATE_H
#define CORE_RULES_VALIDATE_H

#include "mobyrinth.h"

/* Returns the first error in `layout`, or MB_OK. The defaults of `layout` must already be
 * applied. */
mb_error mbi_validate_layout(const mb_layout *layout);

#endif
