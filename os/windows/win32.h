/* Conversions between the types of os/ and those of the Windows API. */
#ifndef OS_WINDOWS_WIN32_H
#define OS_WINDOWS_WIN32_H

#include "os/file_status.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    /* Lets other programs read, write, rename and delete a file that is open, as POSIX does. */
    WIN32_SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    WIN32_MAX_TRANSFER_BYTES = 1 << 24, /* maximum byte count of one ReadFile or WriteFile call */
    NANOSECONDS_PER_FILETIME_TICK = 100
};

/* An absolute UTF-16 path with the \\?\ prefix, which lifts the limit of MAX_PATH characters. */
typedef struct win32_path {
    wchar_t text[PATH_CAPACITY];
} win32_path;

/* Fails with EINVAL if `path` contains a character that Windows forbids in names. */
[[nodiscard]] int win32_convert_path(const char *path, win32_path *converted);
/* Returns `path` in UTF-8, with '/' as the separator and without a \\?\ prefix. */
file_path win32_convert_to_file_path(const wchar_t *path);
/* Returns GetLastError() as an error code of os/error.h. */
int win32_get_last_error(void);
uint64_t win32_join_halves(DWORD high, DWORD low);
int64_t win32_convert_to_unix_nanos(FILETIME time);

/* Opens a file, a directory or a device. `access` and `disposition` are as for CreateFileW. */
[[nodiscard]] int win32_open_path(const char *path, DWORD access, DWORD disposition,
                                  HANDLE *handle);
/* Like file_get_status, for an open `handle`. `link_count` receives the number of hard links. */
[[nodiscard]] int win32_get_handle_status(HANDLE handle, file_status *status, DWORD *link_count);

#endif
