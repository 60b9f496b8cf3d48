/* The error type of every layer outside the core: a translatable message with named arguments, and
 * an optional location in a file.
 *
 *     return ERROR_SET_AT(error, path, 0, MESSAGE("image.too_wide", "wider than {limit} pixels"),
 *                         "limit", FORMAT_NUMBER(limit));
 *
 * The English text is in the source, so an error is readable before any language file is loaded.
 * Other languages translate the key: here, `too_wide` under `[image]` in assets/lang/CODE/. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/string_buffer.h"
#include "base/template.h"

#include <stdint.h>

enum { ERROR_KEY_BYTES = 64, ERROR_PATH_BYTES = 512, ERROR_MAX_ARGUMENTS = 12 };

/* A system error with no errno value: the path names a FIFO, a socket or a device. */
enum { ERROR_NOT_REGULAR_FILE = 100'000 };

typedef struct error_message {
    const char *key;     /* the translation key, in the form "section.name" */
    const char *english; /* the English text, with a {name} placeholder for each argument */
} error_message;

/* Both parameters must be string literals: a test extracts them from the source and requires a
 * translation with the same placeholders. */
#define MESSAGE(key, english) ((error_message){"" key, "" english})

/* An error with its location. It holds no pointers, so it can be copied by assignment. A
 * zero-initialized value means no error. */
typedef struct error_info {
    char key[ERROR_KEY_BYTES];
    /* The English message with its arguments substituted, without the location. */
    string_buffer english;
    char path[ERROR_PATH_BYTES]; /* the file path; empty if no file is involved */
    int32_t line;                /* the 1-based line number; 0 if unknown */
    bool has_offset;
    int64_t offset;   /* the byte offset in a binary file */
    int system_error; /* an errno value, or 0 */
    size_t argument_count;
    char arguments[STRING_BUFFER_BYTES]; /* NUL-terminated names and values, alternating */
} error_info;

/* Every setter below overwrites `*error` and returns false, for the caller to return. */

/* `arguments` holds names and values, alternating, and ends with nullptr. `path` may be nullptr. */
bool error_set_message(error_info *error, const char *path, int32_t line, error_message message,
                       const char *const *arguments);
/* The variadic arguments are names and values, alternating. */
#define ERROR_SET_AT(error, path, line, message, ...)                                              \
    error_set_message(error, path, line, message,                                                  \
                      (const char *const[]){__VA_ARGS__ __VA_OPT__(, ) nullptr})
#define ERROR_SET(error, message, ...)                                                             \
    ERROR_SET_AT(error, nullptr, 0, message __VA_OPT__(, ) __VA_ARGS__)

/* `system_error` is the errno value of the failed operation on `path`. */
bool error_set_read_failure(error_info *error, const char *path, int system_error);
bool error_set_write_failure(error_info *error, const char *path, int system_error);
bool error_set_out_of_memory(error_info *error);

/* Changes only the path of `error`. Returns false. */
bool error_set_path(error_info *error, const char *path);

bool error_is_set(const error_info *error);
bool error_has_key(const error_info *error, const char *key);
/* Stores the arguments of `error`, which point into it, in `arguments`. Returns their count. */
size_t error_get_arguments(const error_info *error,
                           template_argument arguments[static ERROR_MAX_ARGUMENTS]);
/* Returns the message for `system_error`. Its key is empty if it has no translation. */
error_message error_get_system_message(int system_error);

/* Returns "PATH:LINE: `cause`", omitting the parts that `error` lacks. `offset_label` replaces the
 * line number if `error` has a byte offset. */
string_buffer error_prefix_location(const error_info *error, const char *offset_label,
                                    const char *cause);
/* Returns the location and the English message. i18n/messages.h has the translated form. */
string_buffer error_format_english(const error_info *error);

#endif
