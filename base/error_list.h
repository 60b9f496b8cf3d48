/* Errors that did not stop an operation, such as the bad lines of a file, in the order found. */
#ifndef BASE_ERROR_LIST_H
#define BASE_ERROR_LIST_H

#include "base/error.h"

#include <stddef.h>

enum { ERROR_LIST_MAX_COUNT = 100 };

/* A list of errors. Initialize it with {}. */
typedef struct error_list {
    error_info *items;
    size_t count, capacity;
    size_t total_count; /* the number of errors appended, including those not stored */
} error_list;

/* Appends a copy of `error`. At ERROR_LIST_MAX_COUNT, `error` replaces the last item, so the error
 * that ends an operation is always stored. Returns false, for the caller to return. */
bool error_list_append(error_list *list, const error_info *error);
/* Like error_list_append, for the errno value `system_error` of an operation on `path`. */
bool error_list_append_read_failure(error_list *list, const char *path, int system_error);
bool error_list_append_write_failure(error_list *list, const char *path, int system_error);
void error_list_free(error_list *list);

#endif
