#include "frontend-gl/editor/recovery_copy.h"

#include "base/utf8.h"
#include "os/directory.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char HASH_PREFIX[] = "\n; recovery base=";
static const char PATH_PREFIX[] = " file=";
enum { HEXADECIMAL = 16, MAX_COPY_BYTES = 2 * MB_MAX_LEVEL_BYTES };

/* Lock files are never removed: two processes could otherwise lock different files of one name. */
static int lock_path(recovery_copy *copy, const char *path) {
    int system_error = file_try_acquire_lock(file_path_format("%s.lock", path).text, &copy->lock);
    copy->path = file_path_format("%s", system_error ? "" : path);
    return system_error;
}

void recovery_copy_release_lock(recovery_copy *copy) {
    if (*copy->path.text) {
        file_release_lock(copy->lock);
        copy->path.text[0] = '\0';
    }
}

void recovery_copy_remove_file(recovery_copy *copy) {
    if (*copy->path.text) {
        file_remove(copy->path.text);
    }
    recovery_copy_release_lock(copy);
}

int recovery_copy_reserve_name(recovery_copy *copy, const char *directory) {
    int system_error = directory_create_private(directory);
    for (int number = 1; !system_error || system_error == EAGAIN; number++) {
        file_path path = file_path_format("%s/%d" LEVEL_FILE_SUFFIX, directory, number);
        system_error = path_exists(path.text) ? EAGAIN : lock_path(copy, path.text);
        /* Another process may have written the file and exited since the first check. */
        if (!system_error && !path_exists(path.text)) {
            break;
        }
        recovery_copy_release_lock(copy);
    }
    return system_error;
}

bool recovery_copy_claim_file(recovery_copy *copy, const char *path) {
    if (lock_path(copy, path) == 0 && path_is_regular_file(path)) {
        return true;
    }
    recovery_copy_release_lock(copy);
    return false;
}

static file_path make_absolute_path(const char *path) {
    file_path working_directory;
    if (!*path || path_is_absolute(path) || path_resolve(".", &working_directory) != 0) {
        return file_path_format("%s", path);
    }
    return file_path_join(working_directory.text, path);
}

/* Encodes '%', control characters and, if `path` is not UTF-8, every byte outside ASCII. */
static void append_encoded_path(text_buffer *text, const char *path) {
    bool is_utf8 = utf8_is_valid_text(path, strlen(path));
    for (; *path; path++) {
        unsigned char byte = (unsigned char)*path;
        bool is_encoded = byte < UTF8_ASCII_END ? byte == '%' || iscntrl(byte) : !is_utf8;
        text_buffer_append_format(text, is_encoded ? "%%%02X" : "%c", byte);
    }
}

/* Decodes `encoded` up to its line ending. */
static file_path decode_path(const char *encoded) {
    file_path path = {};
    for (size_t i = 0; i + 1 < sizeof path.text && !strchr("\r\n", *encoded); i++) {
        if (*encoded == '%' && isxdigit((unsigned char)encoded[1]) &&
            isxdigit((unsigned char)encoded[2])) {
            path.text[i] = (char)strtol((char[]){encoded[1], encoded[2], 0}, nullptr, HEXADECIMAL);
            encoded += strlen("%XX");
        } else {
            path.text[i] = *encoded++;
        }
    }
    return path;
}

void recovery_copy_format_text(const level_file *file, text_buffer *text) {
    mb_text level_text = level_file_format_text(file);
    if (!level_text.bytes) {
        text->failed = true;
        return;
    }
    text_buffer_append_bytes(text, level_text.bytes, level_text.length);
    text_buffer_append_format(text, "%s%016" PRIx64 "%s", HASH_PREFIX, file->base_hash,
                              PATH_PREFIX);
    append_encoded_path(text, make_absolute_path(file->path.text).text);
    text_buffer_append_string(text, "\n");
    mb_text_free(&level_text);
}

typedef struct copy_origin {
    file_path path;
    uint64_t base_hash;
} copy_origin;

/* Parses the last origin comment in `content` and truncates `content` before it. Returns an empty
 * path if there is no such comment. */
static copy_origin extract_origin(file_content *content) {
    copy_origin origin = {};
    char *comment = nullptr;
    for (char *next = content->bytes; (next = strstr(next, HASH_PREFIX)); next++) {
        comment = next;
    }
    if (comment) {
        char *hash_end = nullptr;
        origin.base_hash = strtoull(comment + strlen(HASH_PREFIX), &hash_end, HEXADECIMAL);
        if (strncmp(hash_end, PATH_PREFIX, strlen(PATH_PREFIX)) == 0) {
            origin.path = decode_path(hash_end + strlen(PATH_PREFIX));
        }
        *comment = '\0';
        content->length = (size_t)(comment - content->bytes);
    }
    return origin;
}

bool recovery_copy_load_file(const recovery_copy *copy, level_file *file, error_info *error) {
    file_content content;
    int system_error = file_read(copy->path.text, MAX_COPY_BYTES, &content);
    if (system_error) {
        return error_set_read_failure(error, copy->path.text, system_error);
    }
    copy_origin origin = extract_origin(&content);
    bool is_loaded =
        level_file_restore_text(file, origin.path.text, origin.base_hash, &content, error);
    file_content_free(&content);
    return is_loaded || error_set_path(error, copy->path.text);
}

static bool is_copy_of_file(const char *copy_path, const char *level_path) {
    file_content content;
    if (file_read(copy_path, MAX_COPY_BYTES, &content) != 0) {
        return false;
    }
    copy_origin origin = extract_origin(&content);
    file_content_free(&content);
    return strcmp(origin.path.text, make_absolute_path(level_path).text) == 0 ||
           path_is_same_file(origin.path.text, level_path);
}

void recovery_copy_list_paths(const char *directory, const char *preferred_path, path_list *paths) {
    directory_list_paths(directory, LIST_FILES, (const char *const[]){LEVEL_FILE_SUFFIX, nullptr},
                         paths);
    size_t preferred_count = 0;
    for (size_t i = 0; i < paths->count && *preferred_path; i++) {
        char *path = paths->paths[i];
        if (is_copy_of_file(path, preferred_path)) {
            paths->paths[i] = paths->paths[preferred_count];
            paths->paths[preferred_count++] = path;
        }
    }
}
