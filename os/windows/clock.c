#include "os/clock.h"

#include "os/windows/win32.h"

/* CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which the headers of MinGW 10 lack. */
enum { HIGH_RESOLUTION_TIMER_FLAG = 2 };

int64_t clock_get_monotonic_nanos(void) {
    LARGE_INTEGER counter;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&counter);
    QueryPerformanceFrequency(&frequency);
    return counter.QuadPart / frequency.QuadPart * NANOSECONDS_PER_SECOND +
           counter.QuadPart % frequency.QuadPart * NANOSECONDS_PER_SECOND / frequency.QuadPart;
}

int64_t clock_get_cpu_nanos(void) {
    FILETIME kernel = {};
    FILETIME user = {};
    GetProcessTimes(GetCurrentProcess(), &(FILETIME){}, &(FILETIME){}, &kernel, &user);
    uint64_t ticks = win32_join_halves(kernel.dwHighDateTime, kernel.dwLowDateTime) +
                     win32_join_halves(user.dwHighDateTime, user.dwLowDateTime);
    return (int64_t)ticks * NANOSECONDS_PER_FILETIME_TICK;
}

int64_t clock_get_unix_nanos(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win32_convert_to_unix_nanos(now);
}

calendar_date clock_get_local_date(void) {
    SYSTEMTIME now;
    GetLocalTime(&now);
    return (calendar_date){now.wYear, now.wMonth, now.wDay};
}

/* Sleep would round up to the scheduler's period of 15.6 ms, which is most of a frame. */
void clock_sleep_nanos(int64_t nanos) {
    HANDLE timer =
        CreateWaitableTimerExW(nullptr, nullptr, HIGH_RESOLUTION_TIMER_FLAG, TIMER_ALL_ACCESS);
    if (!timer) {
        return;
    }
    /* A negative due time is relative. */
    LARGE_INTEGER due_time = {.QuadPart = -(nanos / NANOSECONDS_PER_FILETIME_TICK)};
    if (nanos > 0 && SetWaitableTimer(timer, &due_time, 0, nullptr, nullptr, false)) {
        WaitForSingleObject(timer, INFINITE);
    }
    CloseHandle(timer);
}
