#ifndef CORE_RULES_HASH_H
#define CORE_RULES_HASH_H

#include "mobyrinth.h"

/* Writes the low `bytes` bytes of `value` to `out`, least significant first. Returns `out +
 * bytes`. */
static inline uint8_t *write_little_endian(uint8_t *out, int64_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        *out++ = (uint8_t)((uint64_t)value >> (8 * i));
    }
    return out;
}

[[gnu::nonnull]] uint64_t mbi_compute_xxh64(const uint8_t *bytes, size_t length);

#endif
