#include "base/error_list.h"

#include "base/dynamic_array.h"

#include <stdlib.h>

bool error_list_append(error_list *list, const error_info *error) {
    list->total_count++;
    if (list->count < ERROR_LIST_MAX_COUNT && ARRAY_RESERVE(list, 1)) {
        list->count++;
    }
    if (list->count > 0) {
        list->items[list->count - 1] = *error;
    }
    return false;
}

bool error_list_append_read_failure(error_list *list, const char *path, int system_error) {
    error_info error;
    error_set_read_failure(&error, path, system_error);
    return error_list_append(list, &error);
}

bool error_list_append_write_failure(error_list *list, const char *path, int system_error) {
    error_info error;
    error_set_write_failure(&error, path, system_error);
    return error_list_append(list, &error);
}

void error_list_free(error_list *list) {
    free(list->items);
    *list = (error_list){};
}
