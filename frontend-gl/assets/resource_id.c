#include "frontend-gl/assets/resource_id.h"

#include <stdatomic.h>

uint64_t resource_id_generate(void) {
    static atomic_uint_fast64_t last;
    return atomic_fetch_add(&last, 1) + 1;
}
