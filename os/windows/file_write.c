/* Creating and replacing files. */
#include "os/windows/file_write.h"

#include "os/file_internal.h"

#include <errno.h>
#include <stdlib.h>

enum {
    /* A virus scanner or an indexer holds a new file open briefly, which blocks a rename. */
    MAX_RENAME_ATTEMPTS = 20,
    RENAME_RETRY_MILLISECONDS = 25,
    MAX_SECURITY_DESCRIPTOR_BYTES = 1 << 17,
    PRESERVED_ATTRIBUTES = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM |
                           FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED
};

file_write_calls file_system_calls = {WriteFile, FlushFileBuffers, CloseHandle, MoveFileExW};

static int write_all_bytes(HANDLE handle, const char *bytes, size_t length) {
    for (size_t offset = 0; offset < length;) {
        DWORD count = 0;
        if (!file_system_calls.write(handle, bytes + offset,
                                     (DWORD)min(length - offset, WIN32_MAX_TRANSFER_BYTES), &count,
                                     nullptr)) {
            return win32_get_last_error();
        }
        offset += count;
    }
    bool is_flushed = GetFileType(handle) != FILE_TYPE_DISK || file_system_calls.flush(handle);
    return is_flushed ? 0 : win32_get_last_error();
}

static int write_and_close(HANDLE handle, const char *bytes, size_t length) {
    int error = write_all_bytes(handle, bytes, length);
    return !file_system_calls.close(handle) && !error ? win32_get_last_error() : error;
}

/* Creates `path` exclusively, with the access control list and the attributes of the file
 * `original` unless that is nullptr. */
static int open_new_file(const win32_path *path, const char *original, HANDLE *handle) {
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    DWORD attributes = 0;
    win32_path original_path;
    void *descriptor = nullptr;
    if (original && win32_convert_path(original, &original_path) == 0) {
        descriptor = malloc(MAX_SECURITY_DESCRIPTOR_BYTES);
        if (!descriptor) {
            return ENOMEM;
        }
        /* This fails on a file system without access control lists, such as FAT. */
        if (GetFileSecurityW(original_path.text, DACL_SECURITY_INFORMATION, descriptor,
                             MAX_SECURITY_DESCRIPTOR_BYTES, &(DWORD){})) {
            security.lpSecurityDescriptor = descriptor;
        }
        attributes = GetFileAttributesW(original_path.text);
        attributes = attributes == INVALID_FILE_ATTRIBUTES ? 0 : attributes & PRESERVED_ATTRIBUTES;
    }
    *handle = CreateFileW(path->text, GENERIC_WRITE, WIN32_SHARE_ALL, &security, CREATE_NEW,
                          attributes, nullptr);
    int error = *handle == INVALID_HANDLE_VALUE ? win32_get_last_error() : 0;
    free(descriptor);
    /* Windows reports an existing directory as ERROR_ACCESS_DENIED. */
    return error == EACCES && GetFileAttributesW(path->text) != INVALID_FILE_ATTRIBUTES ? EEXIST
                                                                                        : error;
}

/* Like open_new_file, and writes `bytes`. A failure leaves no file. */
static int write_new_file(const char *path, const char *original, const void *bytes,
                          size_t length) {
    win32_path converted;
    HANDLE handle;
    int error = win32_convert_path(path, &converted);
    error = error ? error : open_new_file(&converted, original, &handle);
    if (error) {
        return error;
    }
    if (GetFileType(handle) != FILE_TYPE_DISK) { /* a reserved name, such as NUL or CON */
        CloseHandle(handle);
        return OS_ERROR_NOT_REGULAR_FILE;
    }
    error = write_and_close(handle, bytes, length);
    if (error) {
        DeleteFileW(converted.text);
    }
    return error;
}

/* Calls write_new_file with an unused name, `temporary`, in the directory of `target`. */
static int write_temporary_file(const char *target, const void *bytes, size_t length,
                                file_path *temporary) {
    const char *original = path_exists(target) ? target : nullptr;
    int error = EEXIST;
    while (error == EEXIST) {
        *temporary = file_make_temporary_path(target, GetCurrentProcessId());
        error = *temporary->text ? write_new_file(temporary->text, original, bytes, length)
                                 : ENAMETOOLONG;
    }
    return error;
}

static bool is_rename_restriction(int error) {
    return error == EACCES || error == EBUSY;
}

static int rename_file(const char *old_path, const char *new_path, DWORD flags) {
    win32_path source;
    win32_path destination;
    int error = win32_convert_path(old_path, &source);
    error = error ? error : win32_convert_path(new_path, &destination);
    for (int attempt = 1; !error; attempt++) {
        if (file_system_calls.rename(source.text, destination.text,
                                     flags | MOVEFILE_WRITE_THROUGH)) {
            break;
        }
        error = win32_get_last_error();
        if (is_rename_restriction(error) && attempt < MAX_RENAME_ATTEMPTS) {
            Sleep(RENAME_RETRY_MILLISECONDS);
            error = 0;
        }
    }
    return error;
}

/* The file is truncated last, so that restoring the old bytes needs no free space. */
static int write_from_start(HANDLE handle, const void *bytes, size_t length) {
    int error = SetFilePointerEx(handle, (LARGE_INTEGER){}, nullptr, FILE_BEGIN)
                    ? write_all_bytes(handle, bytes, length)
                    : win32_get_last_error();
    return error || (SetEndOfFile(handle) && FlushFileBuffers(handle)) ? error
                                                                       : win32_get_last_error();
}

/* Overwrites the regular file `path` without a rename, and restores the old bytes on failure. */
static int overwrite_in_place(const char *path, const void *bytes, size_t length) {
    file_content old;
    HANDLE handle;
    int error = file_read(path, MAX_BACKUP_BYTES, &old);
    error = error ? error : win32_open_path(path, GENERIC_WRITE, OPEN_EXISTING, &handle);
    if (!error) {
        error = write_from_start(handle, bytes, length);
        if (error) {
            write_from_start(handle, old.bytes, old.length);
        }
        CloseHandle(handle);
    }
    file_content_free(&old);
    return error;
}

/* `link_count` is the number of hard links of `target`, or 0 if `target` does not exist. */
static int replace_regular_file(const char *target, DWORD link_count, const void *bytes,
                                size_t length) {
    file_path temporary;
    int error = write_temporary_file(target, bytes, length, &temporary);
    if (!error && link_count <= 1) {
        error = rename_file(temporary.text, target, MOVEFILE_REPLACE_EXISTING);
        if (!error) {
            return 0;
        }
    }
    /* If power fails during the overwrite, the temporary file still has the new content. */
    if (link_count > 0 && (!error || is_rename_restriction(error))) {
        error = overwrite_in_place(target, bytes, length);
    }
    file_remove(temporary.text);
    return error;
}

/* Opens the existing `path`, which fails if it is read-only. Creates the target of a dangling link
 * if `creates_link_target`. */
static int open_for_writing(const char *path, bool creates_link_target, HANDLE *handle) {
    if (path_is_directory(path)) {
        return EISDIR;
    }
    win32_path converted;
    int error = win32_convert_path(path, &converted);
    if (error) {
        return error;
    }
    bool has_entry = GetFileAttributesW(converted.text) != INVALID_FILE_ATTRIBUTES;
    return win32_open_path(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES,
                           has_entry && creates_link_target ? OPEN_ALWAYS : OPEN_EXISTING, handle);
}

static int write_path(const char *path, bool allows_special, const void *bytes, size_t length) {
    HANDLE handle;
    int error = open_for_writing(path, true, &handle);
    if (error) {
        return error == ENOENT && *path ? replace_regular_file(path, 0, bytes, length) : error;
    }
    file_status status;
    DWORD link_count = 0;
    error = win32_get_handle_status(handle, &status, &link_count);
    if (status.type == FILE_TYPE_SPECIAL && allows_special) {
        return write_and_close(handle, bytes, length);
    }
    CloseHandle(handle);
    if (status.type == FILE_TYPE_SPECIAL) {
        return OS_ERROR_NOT_REGULAR_FILE;
    }
    file_path target;
    error = error ? error : path_resolve(path, &target);
    return error ? error : replace_regular_file(target.text, max(link_count, 1), bytes, length);
}

/* Names such as nul.ini and con.ini are devices in every directory; a save to one would be lost. */
int file_replace(const char *path, const void *bytes, size_t length) {
    return write_path(path, false, bytes, length);
}

int file_write_stream(const char *path, const void *bytes, size_t length) {
    return write_path(path, true, bytes, length);
}

int file_create(const char *path, const void *bytes, size_t length) {
    return write_new_file(path, nullptr, bytes, length);
}

int file_create_copy(const char *path, const char *original, const file_content *content) {
    return write_new_file(path, original, content->bytes, content->length);
}

int file_rename_exclusively(const char *old_path, const char *new_path) {
    return rename_file(old_path, new_path, 0);
}

int file_check_writable(const char *path) {
    HANDLE handle;
    int error = open_for_writing(path, false, &handle);
    if (error == ENOENT && *path) {
        file_path parent = path_get_parent(path);
        error = !*path_get_name(path) ? EISDIR
                : path_is_regular_file(parent.text)
                    ? ENOTDIR
                    : win32_open_path(parent.text, FILE_ADD_FILE, OPEN_EXISTING, &handle);
    }
    if (!error) {
        CloseHandle(handle);
    }
    return error;
}
