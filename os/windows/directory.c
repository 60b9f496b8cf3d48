#include "os/directory.h"

#include "os/directory_entries.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

static file_type get_entry_type(const WIN32_FIND_DATAW *entry) {
    /* Symbolic links and junctions are name surrogates; the placeholders of sync tools are not. */
    if (entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
        IsReparseTagNameSurrogate(entry->dwReserved0)) {
        return FILE_TYPE_NONE;
    }
    return entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_TYPE_DIRECTORY
                                                              : FILE_TYPE_REGULAR;
}

static int make_search_pattern(const char *directory, win32_path *pattern) {
    int error = win32_convert_path(directory, pattern);
    if (error) {
        return error;
    }
    const wchar_t *wildcard = pattern->text[wcslen(pattern->text) - 1] == L'\\' ? L"*" : L"\\*";
    size_t length = wcslen(pattern->text);
    if (length + wcslen(wildcard) >= ARRAYSIZE(pattern->text)) {
        return ENAMETOOLONG;
    }
    wmemcpy(pattern->text + length, wildcard, wcslen(wildcard) + 1);
    return path_is_regular_file(directory) ? ENOTDIR : 0;
}

int directory_visit_entries(const char *directory, directory_entry_callback *callback,
                            void *user_data) {
    win32_path pattern;
    int error = make_search_pattern(directory, &pattern);
    if (error) {
        return error;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search =
        FindFirstFileExW(pattern.text, FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE) { /* an empty root directory has no "." entry */
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : win32_get_last_error();
    }
    do {
        error = callback(user_data, win32_convert_to_file_path(entry.cFileName).text,
                         get_entry_type(&entry));
    } while (!error && FindNextFileW(search, &entry));
    if (!error && GetLastError() != ERROR_NO_MORE_FILES) {
        error = win32_get_last_error();
    }
    FindClose(search);
    return error;
}

static int create_one_directory(const char *directory) {
    win32_path converted;
    int error = win32_convert_path(directory, &converted);
    if (error || CreateDirectoryW(converted.text, nullptr)) {
        return error;
    }
    error = win32_get_last_error();
    return path_is_directory(directory) ? 0 : error == EEXIST ? ENOTDIR : error;
}

int directory_create(const char *directory) {
    char *path = path_join(directory, "");
    if (!path) {
        return ENOMEM;
    }
    int error = path_is_directory(directory) ? 0 : ENOENT;
    for (char *end = path + path_get_root_length(path); *end; end++) {
        if (path_is_separator(*end)) {
            *end = '\0';
            int component_error = create_one_directory(path);
            *end = '/';
            /* The server of a UNC path is no directory, so a later success clears an error. */
            error = component_error && error && error != ENOENT ? error : component_error;
        }
    }
    free(path);
    return error;
}

/* A new directory inherits the access control list of the user's profile, which is private. */
int directory_create_private(const char *directory) {
    return directory_create(directory);
}
