/* Writing and removing files. The file system is in memory; each change goes to the browser's
 * storage first, which is synchronous and atomic, so a failure leaves the old content. */
#include "os/file_internal.h"

#include "os/web/page_files.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* Stores the normalized form of `path`, whose parent must exist, in `target`. */
static int resolve_writable_path(const char *path, file_path *target) {
    file_path parent;
    int error = path_resolve(path_get_parent(path).text, &parent);
    *target = file_path_join(parent.text, path_get_name(path));
    return error                             ? error
           : !path_is_directory(parent.text) ? ENOTDIR
           : path_is_directory(target->text) ? EISDIR
           : page_is_writable(target->text)  ? 0
                                             : EROFS;
}

int file_check_writable(const char *path) {
    return resolve_writable_path(path, &(file_path){});
}

int file_replace(const char *path, const void *bytes, size_t length) {
    file_path target;
    int error = resolve_writable_path(path, &target);
    if (error || !page_store_file(target.text, bytes, length)) {
        return error ? error : ENOSPC;
    }
    FILE *stream = fopen(target.text, "wb");
    if (!stream) {
        return errno;
    }
    bool is_written = fwrite(bytes, 1, length, stream) == length;
    return fclose(stream) == 0 && is_written ? 0 : errno;
}

int file_write_stream(const char *path, const void *bytes, size_t length) {
    return file_replace(path, bytes, length);
}

int file_create(const char *path, const void *bytes, size_t length) {
    return path_exists(path) ? EEXIST : file_replace(path, bytes, length);
}

int file_create_copy(const char *path, const char *, const file_content *content) {
    return file_create(path, content->bytes, content->length);
}

int file_remove(const char *path) {
    file_path target;
    int error = resolve_writable_path(path, &target);
    if (error || unlink(target.text) != 0) {
        return error ? error : errno;
    }
    page_forget_file(target.text);
    return 0;
}

int file_rename_exclusively(const char *old_path, const char *new_path) {
    file_content content;
    int error = file_read(old_path, MAX_BACKUP_BYTES, &content);
    error = error ? error : file_create_copy(new_path, old_path, &content);
    file_content_free(&content);
    return error ? error : file_remove(old_path);
}
