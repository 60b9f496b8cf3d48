#include "os/memory.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void *memory_allocate_aligned(size_t alignment, size_t size) {
    return aligned_alloc(alignment, size);
}

void memory_free_aligned(void *block) {
    free(block);
}

void memory_set_mmap_threshold([[maybe_unused]] int threshold_bytes) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, threshold_bytes);
#endif
}
