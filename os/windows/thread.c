#include "os/thread.h"

#include "os/windows/win32.h"

#include <stdlib.h>

struct os_thread {
    HANDLE handle;
    void (*function)(void *user_data);
    void *user_data;
};

static DWORD WINAPI run_thread_function(void *argument) {
    const os_thread *thread = argument;
    thread->function(thread->user_data);
    return 0;
}

os_thread *thread_create(void (*function)(void *user_data), void *user_data) {
    os_thread *thread = malloc(sizeof *thread);
    if (!thread) {
        return nullptr;
    }
    *thread = (os_thread){.function = function, .user_data = user_data};
    thread->handle = CreateThread(nullptr, 0, run_thread_function, thread, 0, nullptr);
    if (!thread->handle) {
        free(thread);
        return nullptr;
    }
    return thread;
}

void thread_join(os_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

int thread_get_core_count(void) {
    DWORD_PTR cores = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &cores, &(DWORD_PTR){});
    /* The mask is 0 if the process spans several processor groups. */
    return cores ? __builtin_popcountg(cores) : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

struct os_mutex {
    SRWLOCK lock;
};

os_mutex *mutex_create(void) {
    os_mutex *mutex = malloc(sizeof *mutex);
    if (mutex) {
        InitializeSRWLock(&mutex->lock);
    }
    return mutex;
}

void mutex_destroy(os_mutex *mutex) {
    free(mutex);
}

void mutex_acquire_lock(os_mutex *mutex) {
    AcquireSRWLockExclusive(&mutex->lock);
}

void mutex_release_lock(os_mutex *mutex) {
    ReleaseSRWLockExclusive(&mutex->lock);
}
