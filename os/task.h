/* Background work. A task is a step function that is called until it reports completion: on a
 * thread of its own or, if threads are disabled or unavailable, from task_run_slices. Every
 * function here must be called on the main thread. */
#ifndef OS_TASK_H
#define OS_TASK_H

#include <stdatomic.h>
#include <stdint.h>

/* Performs a bounded amount of work, ideally about a millisecond. Returns true when finished. */
typedef bool task_step_function(void *user_data);

/* Initialize with {}, which is an idle task. The fields are private. A task must not be moved or
 * freed from task_start until task_poll returns true or task_wait or task_stop returns. */
typedef struct background_task {
    task_step_function *step;
    void *user_data;
    struct os_thread *thread;
    struct background_task *next_sliced;
    atomic_bool is_running, is_cancelled;
} background_task;

/* Starts calling step(user_data), after stopping any earlier work of `task`. Cannot fail. Only
 * `step` may access the non-atomic data that it uses until the task is idle again. */
void task_start(background_task *task, task_step_function *step, void *user_data);
/* Returns true if `task` is idle: finished, cancelled or never started. Never blocks. */
bool task_poll(background_task *task);
/* Prevents further steps without blocking. A step in progress continues; see task_poll. */
void task_cancel(background_task *task);
/* Cancels `task` and blocks until a step in progress has returned. */
void task_stop(background_task *task);
/* Blocks until `task` is idle. The remaining steps of a sliced task run on the calling thread. */
void task_wait(background_task *task);
/* Like task_wait, but returns after about `timeout_nanos`. Returns true if `task` is idle. */
bool task_wait_with_timeout(background_task *task, int64_t timeout_nanos);

/* Steps the sliced tasks in round-robin order until `budget_nanos` has elapsed, but performs at
 * least one step. The frame function calls this once. Returns true if a sliced task remains. */
bool task_run_slices(int64_t budget_nanos);
/* Selects threads or slices for tasks that start later. The default is threads, unless the
 * environment variable MOBYRINTH_THREADS is 0. */
void task_set_threads_enabled(bool is_enabled);

#endif
