#include "os/windows/win32.h"

#include <errno.h>

int win32_get_handle_status(HANDLE handle, file_status *status, DWORD *link_count) {
    *status = (file_status){};
    *link_count = 0;
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        status->type = FILE_TYPE_SPECIAL;
        return 0;
    }
    BY_HANDLE_FILE_INFORMATION native;
    if (!GetFileInformationByHandle(handle, &native)) {
        return win32_get_last_error();
    }
    bool is_directory = native.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    *status = (file_status){.type = is_directory ? FILE_TYPE_DIRECTORY : FILE_TYPE_REGULAR,
                            .id = {native.dwVolumeSerialNumber,
                                   win32_join_halves(native.nFileIndexHigh, native.nFileIndexLow)},
                            .size = win32_join_halves(native.nFileSizeHigh, native.nFileSizeLow),
                            .modified_nanos = win32_convert_to_unix_nanos(native.ftLastWriteTime)};
    *link_count = native.nNumberOfLinks;
    return 0;
}

int file_get_status(const char *path, file_status *status) {
    *status = (file_status){};
    HANDLE handle;
    int error = win32_open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &handle);
    if (!error) {
        error = win32_get_handle_status(handle, status, &(DWORD){});
        CloseHandle(handle);
    }
    return error;
}

int path_resolve(const char *path, file_path *resolved) {
    HANDLE handle;
    win32_path final_path;
    int error = win32_open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, &handle);
    if (!error) {
        DWORD length =
            GetFinalPathNameByHandleW(handle, final_path.text, ARRAYSIZE(final_path.text), 0);
        CloseHandle(handle);
        /* RAM disks and some virtual drives cannot report a final path, and have no links. */
        error = length == 0                            ? win32_convert_path(path, &final_path)
                : length >= ARRAYSIZE(final_path.text) ? ENAMETOOLONG
                                                       : 0;
    }
    *resolved = error ? (file_path){} : win32_convert_to_file_path(final_path.text);
    return error || *resolved->text ? error : ENAMETOOLONG;
}
