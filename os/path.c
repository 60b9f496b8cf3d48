#include "os/path.h"

#include "base/dynamic_array.h"
#include "base/text_buffer.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

file_path file_path_format(const char *format, ...) {
    file_path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_CAPACITY) {
        path.text[0] = '\0';
    }
    return path;
}

file_path file_path_join(const char *directory, const char *name) {
    return file_path_format("%s/%s", directory, name);
}

const char *path_get_name(const char *path) {
    const char *root_end = path + path_get_root_length(path);
    const char *name = root_end + strlen(root_end);
    while (name > root_end && !path_is_separator(name[-1])) {
        name--;
    }
    return name;
}

static void remove_trailing_separators(char *path) {
    size_t root_length = path_get_root_length(path);
    for (size_t length = strlen(path); length > root_length && path_is_separator(path[length - 1]);
         length--) {
        path[length - 1] = '\0';
    }
}

file_path path_get_parent(const char *path) {
    file_path parent = file_path_format("%s", path);
    remove_trailing_separators(parent.text);
    parent.text[path_get_name(parent.text) - parent.text] = '\0';
    remove_trailing_separators(parent.text);
    return *parent.text ? parent : (file_path){"."};
}

char *path_join(const char *directory, const char *name) {
    text_buffer path = {};
    text_buffer_append_string(&path, directory);
    text_buffer_append_string(&path, *path_get_name(directory) ? "/" : "");
    text_buffer_append_string(&path, name);
    if (path.failed) {
        text_buffer_free(&path);
    }
    return path.bytes;
}

bool path_has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(path + length - suffix_length, suffix) == 0;
}

int path_list_add(path_list *list, const char *path) {
    list->paths = array_grow(list->paths, &list->capacity, list->count + 1, sizeof *list->paths);
    char *copy = list->count < list->capacity ? strdup(path) : nullptr;
    if (!copy) {
        return ENOMEM;
    }
    list->paths[list->count++] = copy;
    return 0;
}

void path_list_free(path_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (path_list){};
}
