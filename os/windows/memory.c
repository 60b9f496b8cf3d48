#include "os/memory.h"

#include <malloc.h>

void *memory_allocate_aligned(size_t alignment, size_t size) {
    return _aligned_malloc(size, alignment);
}

void memory_free_aligned(void *block) {
    _aligned_free(block);
}

/* The Windows heap has a fixed threshold of about 1 MiB. */
void memory_set_mmap_threshold(int) {}
