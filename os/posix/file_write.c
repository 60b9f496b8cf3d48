/* Creating, replacing and removing files. */
#include "os/posix/file_write.h"

#include "os/file_internal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

enum {
    MODE_BITS = 07777,
    PRIVATE_FILE_MODE = 0600,
    MAX_LINK_DEPTH = 40,
    MAX_ATTRIBUTE_BYTES = 1 << 16,
    /* Internal result: a renamed temporary file would not be equivalent to the original. */
    ERROR_METADATA_NOT_COPIED = -1
};

file_write_calls file_system_calls = {write, fsync, close, rename};

/* Follows `path` while it is a symbolic link. Unlike realpath, accepts a missing `target`. */
static int follow_links(const char *path, file_path *target) {
    *target = file_path_format("%s", path);
    for (int depth = 0; *target->text && depth < MAX_LINK_DEPTH; depth++) {
        file_path link = {};
        if (readlink(target->text, link.text, sizeof link.text - 1) < 0) {
            return errno == EINVAL || errno == ENOENT ? 0 : errno;
        }
        *target = path_is_absolute(link.text)
                      ? link
                      : file_path_join(path_get_parent(target->text).text, link.text);
    }
    return *target->text ? ELOOP : *path ? ENAMETOOLONG : ENOENT;
}

static int write_all_bytes(int descriptor, const char *bytes, size_t length) {
    for (size_t offset = 0; offset < length;) {
        ssize_t count = file_system_calls.write(descriptor, bytes + offset, length - offset);
        if (count >= 0) {
            offset += (size_t)count;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    /* EINVAL: a FIFO or a device, which cannot be synchronized. */
    return file_system_calls.fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

static int write_and_close(int descriptor, const char *bytes, size_t length) {
    int error = write_all_bytes(descriptor, bytes, length);
    return file_system_calls.close(descriptor) != 0 && !error ? errno : error;
}

/* Flushes the directory entry of `path`. The file is already in place, and some file systems cannot
 * synchronize a directory, so a failure is not reported. */
static void sync_parent_directory(const char *path) {
    int descriptor = open(path_get_parent(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        file_system_calls.fsync(descriptor);
        close(descriptor);
    }
}

/* Copies the extended attributes of `source`, which include its access control list. */
static bool copy_attributes(const char *source, int descriptor) {
    if (listxattr(source, nullptr, 0) <= 0) {
        return true;
    }
    char *names = malloc(2 * MAX_ATTRIBUTE_BYTES);
    ssize_t names_length = names ? listxattr(source, names, MAX_ATTRIBUTE_BYTES) : -1;
    bool is_copied = names_length >= 0;
    for (ssize_t i = 0; is_copied && i < names_length; i += (ssize_t)strlen(names + i) + 1) {
        char *value = names + MAX_ATTRIBUTE_BYTES;
        ssize_t length = getxattr(source, names + i, value, MAX_ATTRIBUTE_BYTES);
        is_copied = length >= 0 && fsetxattr(descriptor, names + i, value, (size_t)length, 0) == 0;
    }
    free(names);
    return is_copied;
}

/* Returns true if `descriptor` has the owner, attributes and mode of `source` afterwards. */
static bool copy_metadata(const char *source, int descriptor) {
    struct stat expected;
    struct stat actual;
    if (stat(source, &expected) != 0 || fstat(descriptor, &actual) != 0) {
        return false;
    }
    bool has_owner = (actual.st_uid == expected.st_uid && actual.st_gid == expected.st_gid) ||
                     fchown(descriptor, expected.st_uid, expected.st_gid) == 0;
    bool has_attributes = copy_attributes(source, descriptor);
    bool has_mode =
        actual.st_mode == expected.st_mode || fchmod(descriptor, expected.st_mode & MODE_BITS) == 0;
    return has_owner && has_attributes && has_mode;
}

/* Creates `path` exclusively, with the metadata of the file `original` unless that is nullptr.
 * ERROR_METADATA_NOT_COPIED leaves a complete file; any other error leaves none. */
static int write_new_file(const char *path, const char *original, const void *bytes,
                          size_t length) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          original ? PRIVATE_FILE_MODE : NEW_FILE_MODE);
    if (descriptor < 0) {
        return errno;
    }
    bool has_metadata = !original || copy_metadata(original, descriptor);
    int error = write_and_close(descriptor, bytes, length);
    if (error) {
        unlink(path);
        return error;
    }
    return has_metadata ? 0 : ERROR_METADATA_NOT_COPIED;
}

/* Calls write_new_file with an unused hidden name, `temporary`, in the directory of `target`. */
static int write_temporary_file(const char *target, bool target_exists, const void *bytes,
                                size_t length, file_path *temporary) {
    int error = EEXIST;
    while (error == EEXIST) {
        *temporary = file_make_temporary_path(target, (unsigned long)getpid());
        error = *temporary->text ? write_new_file(temporary->text, target_exists ? target : nullptr,
                                                  bytes, length)
                                 : ENAMETOOLONG;
    }
    return error;
}

/* Overwrites the regular file `path` through its own inode, and restores the old bytes on failure.
 * The file is truncated last, so that restoring needs no free space. */
static int overwrite_in_place(const char *path, const void *bytes, size_t length) {
    file_content old;
    int error = file_read(path, MAX_BACKUP_BYTES, &old);
    int descriptor = error ? -1 : open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        error = error ? error : errno;
        file_content_free(&old);
        return error;
    }
    error = write_all_bytes(descriptor, bytes, length);
    if (!error && ftruncate(descriptor, (off_t)length) != 0) {
        error = errno;
    }
    if (error && pwrite(descriptor, old.bytes, old.length, 0) >= 0 &&
        ftruncate(descriptor, (off_t)old.length) != 0) {
        error = errno;
    }
    file_system_calls.fsync(descriptor);
    close(descriptor);
    file_content_free(&old);
    return error;
}

/* Returns true for an error that prevents replacement by rename but not overwriting: a read-only or
 * sticky directory, or a file that is a mount point. */
static bool is_rename_restriction(int error) {
    return error == ERROR_METADATA_NOT_COPIED || error == EACCES || error == EPERM ||
           error == EROFS || error == EBUSY || error == EXDEV;
}

/* `link_count` is the number of hard links of `target`, or 0 if `target` does not exist. */
static int replace_regular_file(const char *target, nlink_t link_count, const void *bytes,
                                size_t length) {
    file_path temporary;
    int error = write_temporary_file(target, link_count > 0, bytes, length, &temporary);
    if (!error && link_count <= 1) {
        if (file_system_calls.rename(temporary.text, target) == 0) {
            sync_parent_directory(target);
            return 0;
        }
        error = errno;
    }
    /* If power fails during the overwrite, the temporary file still has the new content. */
    if (link_count > 0 && (!error || is_rename_restriction(error))) {
        error = overwrite_in_place(target, bytes, length);
    }
    unlink(temporary.text);
    return error;
}

static int write_special_file(const char *path, int open_flags, const void *bytes, size_t length) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY | open_flags);
    if (descriptor < 0) {
        return errno == ENXIO ? OS_ERROR_NOT_REGULAR_FILE : errno;
    }
    fcntl(descriptor, F_SETFL, 0); /* O_NONBLOCK applies only to the wait for a reader */
    return write_and_close(descriptor, bytes, length);
}

static int write_path(const char *path, int open_flags, const void *bytes, size_t length) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && errno != ENOENT) {
        return errno;
    }
    if (exists && !S_ISREG(status.st_mode)) {
        return write_special_file(path, open_flags, bytes, length);
    }
    /* A rename would succeed even if the file is read-only. */
    if (exists && access(path, W_OK) != 0) {
        return errno;
    }
    if (exists && status.st_nlink == 0) { /* an unlinked file, reached through /dev/fd */
        return overwrite_in_place(path, bytes, length);
    }
    file_path target;
    int error = follow_links(path, &target);
    return error ? error
                 : replace_regular_file(target.text, exists ? status.st_nlink : 0, bytes, length);
}

int file_replace(const char *path, const void *bytes, size_t length) {
    return write_path(path, O_NONBLOCK, bytes, length);
}

int file_write_stream(const char *path, const void *bytes, size_t length) {
    return write_path(path, 0, bytes, length);
}

int file_create(const char *path, const void *bytes, size_t length) {
    file_path target;
    int error = follow_links(path, &target);
    error = error ? error : write_new_file(target.text, nullptr, bytes, length);
    if (!error) {
        sync_parent_directory(target.text);
    }
    return error;
}

int file_check_writable(const char *path) {
    file_status status;
    int error = file_get_status(path, &status);
    if (!error) {
        return status.type == FILE_TYPE_DIRECTORY ? EISDIR : access(path, W_OK) == 0 ? 0 : errno;
    }
    file_path target;
    error = error == ENOENT ? follow_links(path, &target) : error;
    if (error || !*path_get_name(target.text)) {
        return error ? error : EISDIR;
    }
    return access(path_get_parent(target.text).text, W_OK | X_OK) == 0 ? 0 : errno;
}

int file_create_copy(const char *path, const char *original, const file_content *content) {
    int error = write_new_file(path, original, content->bytes, content->length);
    if (error && error != ERROR_METADATA_NOT_COPIED) {
        return error;
    }
    sync_parent_directory(path);
    return 0;
}

int file_rename_exclusively(const char *old_path, const char *new_path) {
    struct stat status;
    if (lstat(new_path, &status) == 0) {
        return EEXIST;
    }
    if (rename(old_path, new_path) != 0) {
        return errno;
    }
    sync_parent_directory(new_path);
    return 0;
}

int file_remove(const char *path) {
    return unlink(path) == 0 ? 0 : errno;
}
