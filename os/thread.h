/* Threads and mutexes. Internal to os/: other layers use os/task.h or os/parallel_for.h. */
#ifndef OS_THREAD_H
#define OS_THREAD_H

typedef struct os_thread os_thread;

/* Runs function(user_data) on a new thread. Returns nullptr if no thread can be created. */
os_thread *thread_create(void (*function)(void *user_data), void *user_data);
/* Blocks until the function of `thread` returns, then frees `thread`. */
void thread_join(os_thread *thread);
/* Returns the number of cores that this process may use. */
int thread_get_core_count(void);

typedef struct os_mutex os_mutex;

/* Creates a mutex. Returns nullptr on failure. */
os_mutex *mutex_create(void);
/* Frees `mutex`; does nothing if it is nullptr. */
void mutex_destroy(os_mutex *mutex);
void mutex_acquire_lock(os_mutex *mutex);
void mutex_release_lock(os_mutex *mutex);

#endif
