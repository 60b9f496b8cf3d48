#define _GNU_SOURCE /* required for sched_getaffinity */
#include "os/thread.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

struct os_thread {
    pthread_t handle;
    void (*function)(void *user_data);
    void *user_data;
};

static void *run_thread_function(void *argument) {
    const os_thread *thread = argument;
    thread->function(thread->user_data);
    return nullptr;
}

os_thread *thread_create(void (*function)(void *user_data), void *user_data) {
    os_thread *thread = malloc(sizeof *thread);
    if (!thread) {
        return nullptr;
    }
    *thread = (os_thread){.function = function, .user_data = user_data};
    if (pthread_create(&thread->handle, nullptr, run_thread_function, thread) != 0) {
        free(thread);
        return nullptr;
    }
    return thread;
}

void thread_join(os_thread *thread) {
    pthread_join(thread->handle, nullptr);
    free(thread);
}

int thread_get_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

struct os_mutex {
    pthread_mutex_t handle;
};

os_mutex *mutex_create(void) {
    os_mutex *mutex = malloc(sizeof *mutex);
    if (mutex && pthread_mutex_init(&mutex->handle, nullptr) != 0) {
        free(mutex);
        return nullptr;
    }
    return mutex;
}

void mutex_destroy(os_mutex *mutex) {
    if (mutex) {
        pthread_mutex_destroy(&mutex->handle);
        free(mutex);
    }
}

void mutex_acquire_lock(os_mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_release_lock(os_mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}
