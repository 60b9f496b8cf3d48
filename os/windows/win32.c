#include "os/windows/win32.h"

#include <errno.h>
#include <wchar.h>

static const wchar_t LONG_PREFIX[] = L"\\\\?\\";
static const wchar_t LONG_UNC_PREFIX[] = L"\\\\?\\UNC\\";
static const wchar_t DEVICE_PREFIX[] = L"\\\\.\\";
static const wchar_t UNC_PREFIX[] = L"\\\\";
static constexpr uint64_t UNIX_EPOCH_FILETIME_TICKS = 116'444'736'000'000'000;

static const struct {
    DWORD windows_error;
    int error;
} ERROR_CODES[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_NOT_READY, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},
    {ERROR_BAD_PATHNAME, ENOENT},
    {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_CANT_ACCESS_FILE, EACCES},
    {ERROR_SHARING_VIOLATION, EBUSY},
    {ERROR_USER_MAPPED_FILE, EBUSY},
    {ERROR_LOCK_VIOLATION, EAGAIN},
    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_DISK_FULL, ENOSPC},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_OUTOFMEMORY, ENOMEM},
    {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
    {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
    {ERROR_INVALID_NAME, EINVAL},
    {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_INSUFFICIENT_BUFFER, ENAMETOOLONG},
    {ERROR_CANT_RESOLVE_FILENAME, ELOOP},
    {ERROR_NOT_SAME_DEVICE, EXDEV},
    {ERROR_BROKEN_PIPE, EPIPE},
    {ERROR_NO_DATA, EPIPE},
};

int win32_get_last_error(void) {
    DWORD windows_error = GetLastError();
    for (size_t i = 0; i < ARRAYSIZE(ERROR_CODES); i++) {
        if (ERROR_CODES[i].windows_error == windows_error) {
            return ERROR_CODES[i].error;
        }
    }
    return EIO;
}

/* Returns the part of `text` after `prefix`, or nullptr if `text` does not start with `prefix`. */
static const wchar_t *skip_prefix(const wchar_t *text, const wchar_t *prefix) {
    return wcsncmp(text, prefix, wcslen(prefix)) == 0 ? text + wcslen(prefix) : nullptr;
}

/* Stores the normalized absolute `path` with the prefix that its kind requires. */
static int add_long_prefix(const wchar_t *path, win32_path *converted) {
    const wchar_t *prefix = LONG_PREFIX;
    if (skip_prefix(path, LONG_PREFIX) || skip_prefix(path, DEVICE_PREFIX)) {
        prefix = L"";
    } else if (skip_prefix(path, UNC_PREFIX)) {
        prefix = LONG_UNC_PREFIX;
        path = skip_prefix(path, UNC_PREFIX);
    }
    if (wcslen(prefix) + wcslen(path) >= ARRAYSIZE(converted->text)) {
        return ENAMETOOLONG;
    }
    wmemcpy(converted->text, prefix, wcslen(prefix));
    wmemcpy(converted->text + wcslen(prefix), path, wcslen(path) + 1);
    /* A colon after the drive would silently name an alternate data stream of another file. */
    return wcspbrk(converted->text + wcslen(L"\\\\?\\C:"), L":*?\"<>|") ? EINVAL : 0;
}

int win32_convert_path(const char *path, win32_path *converted) {
    win32_path relative;
    win32_path absolute;
    if (!*path) {
        return ENOENT;
    }
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, relative.text,
                             ARRAYSIZE(relative.text))) {
        return win32_get_last_error();
    }
    DWORD length =
        GetFullPathNameW(relative.text, ARRAYSIZE(absolute.text), absolute.text, nullptr);
    if (length == 0) {
        return win32_get_last_error();
    }
    *converted = (win32_path){};
    return length < ARRAYSIZE(absolute.text) ? add_long_prefix(absolute.text, converted)
                                             : ENAMETOOLONG;
}

file_path win32_convert_to_file_path(const wchar_t *path) {
    const wchar_t *unc_path = skip_prefix(path, LONG_UNC_PREFIX);
    const wchar_t *drive_path = skip_prefix(path, LONG_PREFIX);
    file_path utf8;
    if (!WideCharToMultiByte(CP_UTF8, 0,
                             unc_path     ? unc_path
                             : drive_path ? drive_path
                                          : path,
                             -1, utf8.text, sizeof utf8.text, nullptr, nullptr)) {
        return (file_path){};
    }
    for (char *separator = utf8.text; (separator = strchr(separator, '\\'));) {
        *separator = '/';
    }
    return unc_path ? file_path_format("//%s", utf8.text) : utf8;
}

uint64_t win32_join_halves(DWORD high, DWORD low) {
    return (ULARGE_INTEGER){.HighPart = high, .LowPart = low}.QuadPart;
}

int64_t win32_convert_to_unix_nanos(FILETIME time) {
    uint64_t ticks = win32_join_halves(time.dwHighDateTime, time.dwLowDateTime);
    /* Unsigned arithmetic wraps for a time stamp beyond the range of the result. */
    return (int64_t)((ticks - UNIX_EPOCH_FILETIME_TICKS) * NANOSECONDS_PER_FILETIME_TICK);
}

int win32_open_path(const char *path, DWORD access, DWORD disposition, HANDLE *handle) {
    *handle = INVALID_HANDLE_VALUE;
    win32_path converted;
    int error = win32_convert_path(path, &converted);
    if (error) {
        return error;
    }
    *handle = CreateFileW(converted.text, access, WIN32_SHARE_ALL, nullptr, disposition,
                          FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return *handle == INVALID_HANDLE_VALUE ? win32_get_last_error() : 0;
}
