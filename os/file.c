/* The platform-independent part of reading and backing up files. */
#include "os/file_internal.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { INITIAL_STREAM_CAPACITY = 1 << 16 };

/* Reads until end of file into a buffer that starts at `capacity` bytes and doubles. */
static int read_into_growing_buffer(file_read_function *read_bytes, void *source, size_t capacity,
                                    size_t max_bytes, file_content *content) {
    for (;; capacity = capacity > max_bytes / 2 ? max_bytes : capacity * 2) {
        /* The extra byte detects content beyond `capacity`, and otherwise stores the NUL. */
        char *bytes = realloc(content->bytes, capacity + 1);
        if (!bytes) {
            return ENOMEM;
        }
        content->bytes = bytes;
        while (content->length <= capacity) {
            size_t count = 0;
            int error =
                read_bytes(source, bytes + content->length, capacity + 1 - content->length, &count);
            if (error || count == 0) {
                bytes[content->length] = '\0';
                return error;
            }
            content->length += count;
        }
        if (content->length > max_bytes) {
            return EFBIG;
        }
    }
}

int file_read_to_end(file_read_function *read_bytes, void *source, uint64_t size, size_t max_bytes,
                     file_content *content) {
    if (size > max_bytes) {
        return EFBIG;
    }
    size_t capacity = size ? (size_t)size : INITIAL_STREAM_CAPACITY;
    int error = read_into_growing_buffer(
        read_bytes, source, capacity < max_bytes ? capacity : max_bytes, max_bytes, content);
    if (error) {
        file_content_free(content);
    }
    return error;
}

void file_content_free(file_content *content) {
    free(content->bytes);
    *content = (file_content){};
}

file_path file_make_temporary_path(const char *target, unsigned long process_id) {
    static atomic_uint serial_number;
    file_path directory = path_get_parent(target);
    return file_path_format("%s%s.mobyrinth-%lu-%u.tmp", directory.text,
                            *path_get_name(directory.text) ? "/" : "", process_id, serial_number++);
}

/* Returns true if `backup_path` is a separate file from `path` and its bytes equal `content`. */
static bool is_equal_backup(const char *backup_path, const char *path,
                            const file_content *content) {
    file_content backup;
    bool is_equal = file_read(backup_path, content->length, &backup) == 0 &&
                    backup.length == content->length &&
                    memcmp(backup.bytes, content->bytes, content->length) == 0;
    file_content_free(&backup);
    return is_equal && !path_is_same_file(backup_path, path);
}

static file_path make_backup_path(const char *path, int number) {
    return number == 1 ? file_path_format("%s.bak", path)
                       : file_path_format("%s.%d.bak", path, number);
}

int file_move_to_backup(const char *path, file_path *backup_path) {
    int error = EEXIST;
    for (int number = 1; error == EEXIST; number++) {
        *backup_path = make_backup_path(path, number);
        error = file_rename_exclusively(path, backup_path->text);
    }
    return error;
}

int file_create_backup(const char *path, file_path *backup_path) {
    file_content content;
    int error = file_read(path, MAX_BACKUP_BYTES, &content);
    for (int number = 1; content.bytes; number++) {
        *backup_path = make_backup_path(path, number);
        error = file_create_copy(backup_path->text, path, &content);
        if (error != EEXIST || is_equal_backup(backup_path->text, path, &content)) {
            error = error == EEXIST ? 0 : error;
            file_content_free(&content);
        }
    }
    return error;
}
