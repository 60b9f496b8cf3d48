/* Matches replays to levels, and levels to replays, by path. */
#ifndef FRONTEND_CLI_INPUT_PATH_MATCHER_H
#define FRONTEND_CLI_INPUT_PATH_MATCHER_H

#include "base/string_view.h"
#include "os/path.h"

typedef struct path_matcher {
    string_view *stems; /* paths without suffixes, sorted by reversed bytes */
    size_t count;
} path_matcher;

/* `files` must outlive `matcher`. Returns false if allocation fails. */
bool path_matcher_init(path_matcher *matcher, const path_list *files);
void path_matcher_free(path_matcher *matcher);

typedef struct path_match {
    const char *path;           /* path of the best match; nullptr if no file matches */
    const char *ambiguous_path; /* an equally good match, or nullptr */
} path_match;

/* Finds the file whose name equals that of `path` except for the suffix, preferring the one with
 * the most trailing directory names in common. */
path_match path_matcher_find_match(const path_matcher *matcher, const char *path);

/* Returns `path` without the suffix of its last component. */
string_view path_get_stem(const char *path);

#endif
