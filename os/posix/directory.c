#define _GNU_SOURCE /* required for d_type */
#include "os/directory.h"

#include "os/directory_entries.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_DIRECTORY_MODE = 0777, PRIVATE_DIRECTORY_MODE = 0700 };

static file_type get_entry_type(DIR *stream, const struct dirent *entry) {
    mode_t mode = (mode_t)DTTOIF(entry->d_type);
    struct stat status;
    if (entry->d_type == DT_UNKNOWN) {
        int descriptor = dirfd(stream);
        bool has_status = descriptor >= 0 &&
                          fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0;
        mode = has_status ? status.st_mode : S_IFLNK;
    }
    return S_ISREG(mode)   ? FILE_TYPE_REGULAR
           : S_ISDIR(mode) ? FILE_TYPE_DIRECTORY
           : S_ISLNK(mode) ? FILE_TYPE_NONE
                           : FILE_TYPE_SPECIAL;
}

int directory_visit_entries(const char *directory, directory_entry_callback *callback,
                            void *user_data) {
    DIR *stream = opendir(directory);
    if (!stream) {
        return errno;
    }
    int error = 0;
    while (!error) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry) {
            error = errno;
            break;
        }
        error = callback(user_data, entry->d_name, get_entry_type(stream, entry));
    }
    closedir(stream);
    return error;
}

static int create_directory_with_mode(const char *directory, mode_t mode) {
    char *path = path_join(directory, "");
    if (!path) {
        return ENOMEM;
    }
    int error = *path ? 0 : ENOENT;
    for (char *end = strchr(path, '/'); end && !error; end = strchr(end + 1, '/')) {
        *end = '\0';
        if (*path && mkdir(path, mode) != 0) {
            int mkdir_error = errno == EEXIST ? ENOTDIR : errno;
            error = path_is_directory(path) ? 0 : mkdir_error;
        }
        *end = '/';
    }
    free(path);
    return error;
}

int directory_create(const char *directory) {
    return create_directory_with_mode(directory, DEFAULT_DIRECTORY_MODE);
}

int directory_create_private(const char *directory) {
    return create_directory_with_mode(directory, PRIVATE_DIRECTORY_MODE);
}
