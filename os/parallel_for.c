#include "os/parallel_for.h"

#include "os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct worker_state {
    const parallel_for_desc *desc;
    atomic_size_t next_to_start;
    os_mutex *mutex; /* guards the fields below */
    size_t next_to_finish;
    bool *has_run; /* one flag for each iteration */
} worker_state;

int parallel_for_get_thread_count(const parallel_for_desc *desc) {
    int count = desc->thread_count > 0 ? desc->thread_count : thread_get_core_count();
    count = count < PARALLEL_FOR_MAX_THREADS ? count : PARALLEL_FOR_MAX_THREADS;
    return desc->iteration_count < (size_t)count ? (int)desc->iteration_count : count;
}

static void finish_iterations_in_order(worker_state *state, size_t index) {
    const parallel_for_desc *desc = state->desc;
    mutex_acquire_lock(state->mutex);
    state->has_run[index] = true;
    while (state->next_to_finish < desc->iteration_count && state->has_run[state->next_to_finish]) {
        desc->finish_iteration(desc->user_data, state->next_to_finish++);
    }
    mutex_release_lock(state->mutex);
}

static void run_worker(void *user_data) {
    worker_state *state = user_data;
    const parallel_for_desc *desc = state->desc;
    for (size_t index = 0; (index = state->next_to_start++) < desc->iteration_count;) {
        desc->run_iteration(desc->user_data, index);
        if (desc->finish_iteration) {
            finish_iterations_in_order(state, index);
        }
    }
}

static void run_on_threads(worker_state *state, int thread_count) {
    os_thread *threads[PARALLEL_FOR_MAX_THREADS];
    int created_count = 0;
    for (; created_count < thread_count - 1; created_count++) {
        threads[created_count] = thread_create(run_worker, state);
        if (!threads[created_count]) {
            break;
        }
    }
    run_worker(state);
    for (int i = 0; i < created_count; i++) {
        thread_join(threads[i]);
    }
}

static void run_sequentially(const parallel_for_desc *desc) {
    for (size_t index = 0; index < desc->iteration_count; index++) {
        desc->run_iteration(desc->user_data, index);
        if (desc->finish_iteration) {
            desc->finish_iteration(desc->user_data, index);
        }
    }
}

void parallel_for_run(const parallel_for_desc *desc) {
    worker_state state = {.desc = desc};
    int thread_count = parallel_for_get_thread_count(desc);
    if (thread_count > 1) {
        state.mutex = mutex_create();
        state.has_run = calloc(desc->iteration_count, sizeof *state.has_run);
    }
    if (state.mutex && state.has_run) {
        run_on_threads(&state, thread_count);
    } else {
        run_sequentially(desc);
    }
    mutex_destroy(state.mutex);
    free(state.has_run);
}
