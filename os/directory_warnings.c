#include "os/directory_warnings.h"

int directory_list_with_warnings(const char *directory, list_mode mode, const char *const *suffixes,
                                 path_list *paths, error_list *warnings) {
    skipped_entry_list skipped = {};
    int error = directory_scan_paths(directory, mode, suffixes, paths, &skipped);
    for (size_t i = 0; i < skipped.count; i++) {
        error_list_append_read_failure(warnings, skipped.items[i].path, skipped.items[i].error);
    }
    skipped_entry_list_free(&skipped);
    return error;
}
