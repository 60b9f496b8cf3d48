#include "os/path.h"

#include <ctype.h>

enum { DRIVE_LENGTH = sizeof "C:" - 1 };

bool path_is_separator(char character) {
    return character == '/' || character == '\\';
}

size_t path_get_root_length(const char *path) {
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        return DRIVE_LENGTH + (size_t)path_is_separator(path[DRIVE_LENGTH]);
    }
    return path_is_separator(path[0]) ? 1 + (size_t)path_is_separator(path[1]) : 0;
}

/* "C:a" and "/a" count as absolute: appending either to a directory would not give a valid path. */
bool path_is_absolute(const char *path) {
    return path_get_root_length(path) > 0;
}
