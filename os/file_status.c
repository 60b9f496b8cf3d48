#include "os/file_status.h"

bool file_id_is_equal(file_id first, file_id second) {
    return first.device == second.device && first.inode == second.inode;
}

bool file_status_is_equal(const file_status *first, const file_status *second) {
    return first->type == second->type && file_id_is_equal(first->id, second->id) &&
           first->size == second->size && first->modified_nanos == second->modified_nanos;
}

static file_status get_status_or_zero(const char *path) {
    file_status status;
    file_get_status(path, &status);
    return status;
}

bool path_exists(const char *path) {
    return get_status_or_zero(path).type != FILE_TYPE_NONE;
}

bool path_is_directory(const char *path) {
    return get_status_or_zero(path).type == FILE_TYPE_DIRECTORY;
}

bool path_is_regular_file(const char *path) {
    return get_status_or_zero(path).type == FILE_TYPE_REGULAR;
}

bool path_is_nonempty_file(const char *path) {
    file_status status = get_status_or_zero(path);
    return status.type == FILE_TYPE_REGULAR && status.size > 0;
}

bool path_is_same_file(const char *first, const char *second) {
    file_status first_status;
    file_status second_status;
    return file_get_status(first, &first_status) == 0 &&
           file_get_status(second, &second_status) == 0 &&
           file_id_is_equal(first_status.id, second_status.id);
}

bool path_is_inside(const char *path, const char *directory) {
    file_path current;
    if (path_resolve(path, &current) != 0) {
        return false;
    }
    while (*path_get_name(current.text)) {
        current = path_get_parent(current.text);
        if (path_is_same_file(current.text, directory)) {
            return true;
        }
    }
    return false;
}
