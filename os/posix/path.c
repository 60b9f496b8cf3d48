#include "os/path.h"

bool path_is_separator(char character) {
    return character == '/';
}

size_t path_get_root_length(const char *path) {
    return *path == '/';
}

bool path_is_absolute(const char *path) {
    return *path == '/';
}
