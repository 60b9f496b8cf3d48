/* A blocking parallel loop over independent iterations. */
#ifndef OS_PARALLEL_FOR_H
#define OS_PARALLEL_FOR_H

#include <stddef.h>

enum { PARALLEL_FOR_MAX_THREADS = 256 };

typedef struct parallel_for_desc {
    size_t iteration_count;
    int thread_count; /* thread count including the calling thread; 0 means one per core */
    /* Called once for each index, on any thread. */
    void (*run_iteration)(void *user_data, size_t index);
    /* Optional. Called after `run_iteration`, in index order, and never concurrently. */
    void (*finish_iteration)(void *user_data, size_t index);
    void *user_data;
} parallel_for_desc;

/* Returns the maximum number of threads that parallel_for_run uses for `desc`. */
int parallel_for_get_thread_count(const parallel_for_desc *desc);
/* Returns when all iterations have finished. Uses fewer threads if thread creation fails. */
void parallel_for_run(const parallel_for_desc *desc);

#endif
