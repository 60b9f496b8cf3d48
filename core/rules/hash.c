#include "core/rules/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t mbi_compute_xxh64(const uint8_t *bytes, size_t length) {
    return XXH64(bytes, length, 0);
}
