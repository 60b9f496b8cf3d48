#include "os/windows/wildcard.h"

#include "os/directory.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <shlwapi.h>

static bool is_matching_name(const char *name, const char *pattern) {
    win32_path wide_name;
    win32_path wide_pattern;
    return MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name.text, PATH_CAPACITY) &&
           MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide_pattern.text, PATH_CAPACITY) &&
           PathMatchSpecW(wide_name.text, wide_pattern.text);
}

/* Replaces the component of `pattern` that contains `wildcard` with each name that matches it, and
 * appends the results to `patterns`. An unreadable directory has no matches. */
static int expand_component(const char *pattern, const char *wildcard, path_list *patterns) {
    const char *rest = wildcard + strcspn(wildcard, "/");
    file_path head = file_path_format("%.*s", (int)(rest - pattern), pattern);
    const char *component = path_get_name(head.text);
    file_path directory = path_get_parent(head.text);
    path_list entries = {};
    int error = directory_list_paths(directory.text, LIST_DIRECTORIES, nullptr, &entries);
    if (!error && !*rest) {
        error = directory_list_paths(directory.text, LIST_FILES, nullptr, &entries);
    }
    for (size_t i = 0; i < entries.count && !error; i++) {
        const char *name = path_get_name(entries.paths[i]);
        if (is_matching_name(name, component)) {
            int prefix_length = (int)(component - head.text);
            error = path_list_add(
                patterns, file_path_format("%.*s%s%s", prefix_length, pattern, name, rest).text);
        }
    }
    path_list_free(&entries);
    return error == ENOMEM ? error : 0;
}

/* Returns the first wildcard of `pattern`, or nullptr. The ? of a //?/ prefix is not a wildcard. */
static const char *find_wildcard(const char *pattern) {
    static const char LONG_PREFIX[] = "//?/";
    bool has_prefix = strncmp(pattern, LONG_PREFIX, strlen(LONG_PREFIX)) == 0;
    return strpbrk(pattern + (has_prefix ? strlen(LONG_PREFIX) : 0), "*?");
}

int wildcard_expand(const char *pattern, path_list *paths) {
    size_t old_count = paths->count;
    path_list queue = {};
    int error = find_wildcard(pattern) ? path_list_add(&queue, pattern) : 0;
    for (size_t i = 0; i < queue.count && !error; i++) {
        const char *wildcard = find_wildcard(queue.paths[i]);
        if (wildcard) {
            error = expand_component(queue.paths[i], wildcard, &queue);
        } else if (path_exists(queue.paths[i])) {
            error = path_list_add(paths, queue.paths[i]);
        }
    }
    path_list_free(&queue);
    return error || paths->count > old_count ? error : path_list_add(paths, pattern);
}
