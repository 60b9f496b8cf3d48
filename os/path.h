/* Paths as UTF-8 strings. No function here accesses the file system. */
#ifndef OS_PATH_H
#define OS_PATH_H

#include <stddef.h>

enum { PATH_CAPACITY = 4096 }; /* path capacity in bytes, including the NUL terminator */

/* A path stored by value. A function whose result would not fit returns an empty path. */
typedef struct file_path {
    char text[PATH_CAPACITY];
} file_path;

[[gnu::format(printf, 1, 2)]] file_path file_path_format(const char *format, ...);
/* Returns "directory/name". */
file_path file_path_join(const char *directory, const char *name);
/* Returns the directory that contains `path`: "." for a bare name, and the root for the root. */
file_path path_get_parent(const char *path);

/* Returns "directory/name" in a string that the caller frees, or nullptr if allocation fails. */
char *path_join(const char *directory, const char *name);
/* Returns the part of `path` after its root and its last separator. */
const char *path_get_name(const char *path);
/* Returns whether `path` ends in `suffix`, ignoring ASCII letter case. */
bool path_has_suffix(const char *path, const char *suffix);
bool path_is_absolute(const char *path);
/* Returns true for '/', and on Windows also for a backslash. */
bool path_is_separator(char character);
/* Returns the length of the root of `path`, or 0: "/", and on Windows also "C:/", "C:" or "//". */
size_t path_get_root_length(const char *path);

/* A dynamic array of owned strings. Initialize with {}. */
typedef struct path_list {
    char **paths;
    size_t count, capacity;
} path_list;

/* Appends a copy of `path`. Returns 0 or ENOMEM. */
int path_list_add(path_list *list, const char *path);
void path_list_free(path_list *list);

#endif
