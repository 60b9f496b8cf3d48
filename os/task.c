#include "os/task.h"

#include "os/clock.h"
#include "os/environment.h"
#include "os/thread.h"

#include <string.h>

static constexpr int64_t POLL_INTERVAL_NANOS = 100'000;

static enum { THREADS_DEFAULT, THREADS_ENABLED, THREADS_DISABLED } thread_setting;
/* The running tasks that have no thread, in the order of their next steps. */
static background_task *sliced_queue;

void task_set_threads_enabled(bool is_enabled) {
    thread_setting = is_enabled ? THREADS_ENABLED : THREADS_DISABLED;
}

static bool is_threading_enabled(void) {
    return thread_setting == THREADS_DEFAULT
               ? strcmp(environment_get_variable("MOBYRINTH_THREADS"), "0") != 0
               : thread_setting == THREADS_ENABLED;
}

/* Returns the link that points to `task`; the end of the queue if `task` is not in the queue. */
static background_task **find_queue_link(const background_task *task) {
    background_task **link = &sliced_queue;
    while (*link && *link != task) {
        link = &(*link)->next_sliced;
    }
    return link;
}

static void enqueue_task(background_task *task) {
    task->next_sliced = nullptr;
    *find_queue_link(nullptr) = task;
}

static void dequeue_task(background_task *task) {
    *find_queue_link(task) = task->next_sliced;
}

static bool is_sliced(const background_task *task) {
    return !task->thread && task->is_running;
}

/* Performs one step of the sliced `task`, and moves it to the end of the queue if unfinished. */
static void run_slice(background_task *task) {
    dequeue_task(task);
    task->is_running = !task->step(task->user_data);
    if (task->is_running) {
        enqueue_task(task);
    }
}

static void run_all_steps(void *argument) {
    background_task *task = argument;
    while (!task->is_cancelled && !task->step(task->user_data)) {
    }
    task->is_running = false;
}

void task_start(background_task *task, task_step_function *step, void *user_data) {
    task_stop(task);
    task->step = step;
    task->user_data = user_data;
    task->is_cancelled = false;
    task->is_running = true;
    task->thread = is_threading_enabled() ? thread_create(run_all_steps, task) : nullptr;
    if (!task->thread) {
        enqueue_task(task);
    }
}

bool task_poll(background_task *task) {
    if (task->is_running) {
        return false;
    }
    task_wait(task); /* joins the thread, whose function has ended */
    return true;
}

void task_cancel(background_task *task) {
    task->is_cancelled = true;
    if (is_sliced(task)) {
        dequeue_task(task);
        task->is_running = false;
    }
}

void task_stop(background_task *task) {
    task_cancel(task);
    task_wait(task);
}

void task_wait(background_task *task) {
    while (is_sliced(task)) {
        run_slice(task);
    }
    if (task->thread) {
        thread_join(task->thread);
        task->thread = nullptr;
    }
}

bool task_wait_with_timeout(background_task *task, int64_t timeout_nanos) {
    int64_t start_nanos = clock_get_monotonic_nanos();
    while (task->is_running && clock_get_monotonic_nanos() - start_nanos < timeout_nanos) {
        if (task->thread) {
            clock_sleep_nanos(POLL_INTERVAL_NANOS);
        } else {
            run_slice(task);
        }
    }
    return task_poll(task);
}

bool task_run_slices(int64_t budget_nanos) {
    int64_t start_nanos = clock_get_monotonic_nanos();
    for (bool has_budget = true; sliced_queue && has_budget;) {
        run_slice(sliced_queue);
        has_budget = clock_get_monotonic_nanos() - start_nanos < budget_nanos;
    }
    return sliced_queue != nullptr;
}
