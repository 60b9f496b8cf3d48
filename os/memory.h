/* Aligned allocation, and tuning of the C library's allocator. */
#ifndef OS_MEMORY_H
#define OS_MEMORY_H

#include <stddef.h>

/* Like aligned_alloc, which Windows lacks. Free the block with memory_free_aligned. */
void *memory_allocate_aligned(size_t alignment, size_t size);
void memory_free_aligned(void *block);

/* Makes malloc map every block of at least `threshold_bytes` separately, so that free returns it to
 * the system. Does nothing if the C library has no such setting. */
void memory_set_mmap_threshold(int threshold_bytes);

#endif
