/* Threads need HTTP headers that a plain host does not send, so all tasks run in slices. */
#include "os/thread.h"

struct os_mutex {
    char unused;
};

os_thread *thread_create(void (*)(void *user_data), void *) {
    return nullptr;
}

void thread_join(os_thread *) {}

int thread_get_core_count(void) {
    return 1;
}

os_mutex *mutex_create(void) {
    static os_mutex mutex;
    return &mutex;
}

void mutex_destroy(os_mutex *) {}

void mutex_acquire_lock(os_mutex *) {}

void mutex_release_lock(os_mutex *) {}
