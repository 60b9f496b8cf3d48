#include "base/error.h"

#include "base/utf8.h"

#include <errno.h>
#include <string.h>

/* Copies `arguments` into `error`. A long value is truncated so that later arguments still fit. */
static void store_arguments(error_info *error, const char *const *arguments) {
    enum { RESERVED_BYTES_PER_STRING = 32 };
    size_t string_count = 0;
    while (string_count / 2 < ERROR_MAX_ARGUMENTS && arguments[string_count]) {
        string_count += 2;
    }
    error->argument_count = string_count / 2;
    size_t used = 0;
    for (size_t i = 0; i < string_count; i++) {
        size_t reserved = (string_count - 1 - i) * RESERVED_BYTES_PER_STRING;
        utf8_copy_sanitized(error->arguments + used, sizeof error->arguments - used - reserved,
                            arguments[i], strlen(arguments[i]));
        used += strlen(error->arguments + used) + 1;
    }
}

bool error_set_message(error_info *error, const char *path, int32_t line, error_message message,
                       const char *const *arguments) {
    /* `result` is built in a local variable, because `path` and `arguments` may point into
     * `*error`. */
    error_info result = {.line = line};
    utf8_copy_sanitized(result.key, sizeof result.key, message.key, strlen(message.key));
    store_arguments(&result, arguments);
    template_argument stored[ERROR_MAX_ARGUMENTS];
    size_t count = error_get_arguments(&result, stored);
    template_expand(result.english.text, sizeof result.english.text, message.english, stored,
                    count);
    error_set_path(&result, path ? path : "");
    *error = result;
    return false;
}

error_message error_get_system_message(int system_error) {
    switch (system_error) {
    case ENOENT:
        return MESSAGE("cause.missing", "No such file or directory");
    case EACCES:
        return MESSAGE("cause.forbidden", "Permission denied");
    case ENOSPC:
        return MESSAGE("cause.disk_full", "The disk is full");
    case EFBIG:
        return MESSAGE("cause.too_large", "The file is too large");
    case EROFS:
        return MESSAGE("cause.read_only", "The disk is read-only");
    case ENOMEM:
        return MESSAGE("cause.no_memory", "Out of memory");
    case EISDIR:
        return MESSAGE("cause.is_directory", "Is a directory");
    case EBUSY:
        return MESSAGE("cause.busy", "The file is in use by another program");
    case ELOOP:
        return MESSAGE("cause.link_loop", "Too many levels of symbolic links");
    case ERROR_NOT_REGULAR_FILE:
        return MESSAGE("cause.not_regular_file", "Not a regular file");
    default:
        return (error_message){"", strerror(system_error)};
    }
}

static bool set_system_error(error_info *error, const char *path, error_message message,
                             int system_error) {
    ERROR_SET_AT(error, path, 0, message, "cause", error_get_system_message(system_error).english);
    error->system_error = system_error;
    return false;
}

bool error_set_read_failure(error_info *error, const char *path, int system_error) {
    return set_system_error(error, path, MESSAGE("trouble.unreadable", "cannot be read: {cause}"),
                            system_error);
}

bool error_set_write_failure(error_info *error, const char *path, int system_error) {
    return set_system_error(error, path, MESSAGE("trouble.unsaved", "cannot be saved: {cause}"),
                            system_error);
}

bool error_set_out_of_memory(error_info *error) {
    return set_system_error(error, nullptr, error_get_system_message(ENOMEM), ENOMEM);
}

bool error_set_path(error_info *error, const char *path) {
    char copy[ERROR_PATH_BYTES]; /* `path` may point into `error->path` */
    utf8_copy_sanitized(copy, sizeof copy, path, strlen(path));
    memcpy(error->path, copy, strlen(copy) + 1);
    return false;
}

bool error_is_set(const error_info *error) {
    return *error->key != '\0';
}

bool error_has_key(const error_info *error, const char *key) {
    return strcmp(error->key, key) == 0;
}

size_t error_get_arguments(const error_info *error,
                           template_argument arguments[static ERROR_MAX_ARGUMENTS]) {
    const char *name = error->arguments;
    for (size_t i = 0; i < error->argument_count; i++) {
        const char *value = name + strlen(name) + 1;
        arguments[i] = (template_argument){name, value};
        name = value + strlen(value) + 1;
    }
    return error->argument_count;
}

string_buffer error_prefix_location(const error_info *error, const char *offset_label,
                                    const char *cause) {
    if (!*error->path) {
        return string_buffer_format("%s", cause);
    }
    if (error->line > 0) {
        return string_buffer_format("%s:%d: %s", error->path, (int)error->line, cause);
    }
    if (error->has_offset) {
        return string_buffer_format("%s: %s: %s", error->path, offset_label, cause);
    }
    return string_buffer_format("%s: %s", error->path, cause);
}

string_buffer error_format_english(const error_info *error) {
    return error_prefix_location(error, FORMAT("byte %lld", (long long)error->offset),
                                 error->english.text);
}
