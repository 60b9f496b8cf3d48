#ifndef ASSETS_RESOURCE_ID_H
#define ASSETS_RESOURCE_ID_H

#include <stdint.h>

/* Returns a unique, nonzero id. Thread-safe. */
uint64_t resource_id_generate(void);

#endif
