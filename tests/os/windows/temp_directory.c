/* The Windows implementation of tests/helpers/temp_directory.h. */
#include "tests/helpers/temp_directory.h"

#include "os/directory.h"
#include "os/directory_entries.h"
#include "os/windows/win32.h"

static file_path origin;
static file_path directory;

int temp_directory_enter(void **) {
    file_path parent;
    GetTempPathA(sizeof parent.text, parent.text);
    directory = file_path_format("%smobyrinth Ü 日本 %lu", parent.text, GetCurrentProcessId());
    return path_resolve(".", &origin) || directory_create(directory.text) ||
           !SetCurrentDirectoryA(directory.text);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int remove_entry(void *parent, const char *name, file_type type) {
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return 0;
    }
    file_path path = file_path_join(parent, name);
    win32_path converted;
    int error = win32_convert_path(path.text, &converted);
    if (type == FILE_TYPE_DIRECTORY) {
        return error || directory_visit_entries(path.text, remove_entry, path.text) ||
               !RemoveDirectoryW(converted.text);
    }
    return error || !SetFileAttributesW(converted.text, FILE_ATTRIBUTE_NORMAL) ||
           !DeleteFileW(converted.text);
}

int temp_directory_leave(void **) {
    return !SetCurrentDirectoryA(origin.text) ||
           remove_entry(path_get_parent(directory.text).text, path_get_name(directory.text),
                        FILE_TYPE_DIRECTORY);
}

const char *temp_directory_get_origin(void) {
    return origin.text;
}
