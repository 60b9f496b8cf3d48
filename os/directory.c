/* The platform-independent directory walk. */
#include "os/directory.h"

#include "base/dynamic_array.h"
#include "os/directory_entries.h"
#include "os/file_id_set.h"
#include "os/file_names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct walk_entry {
    char *path;
    char *sort_key; /* the concatenated keys of the components below the root of the walk */
    int error;      /* nonzero if the entry is skipped */
} walk_entry;

typedef ARRAY_OF(walk_entry) walk_entry_array;

typedef struct directory_queue {
    walk_entry_array entries;
    size_t head; /* index of the next directory to read */
} directory_queue;

typedef struct directory_walk {
    list_mode mode;
    const char *const *suffixes;
    walk_entry current; /* the directory that is being read */
    walk_entry_array results;
    /* `links` is dequeued only when `subdirectories` is empty, so a path without links precedes its
     * aliases. */
    directory_queue subdirectories, links;
    file_id_set visited;
    text_buffer sort_key; /* scratch buffer, reused for each entry */
} directory_walk;

static int append_entry(walk_entry_array *array, const char *path, const char *sort_key,
                        int error) {
    walk_entry entry = {strdup(path), strdup(sort_key), error};
    if (!entry.path || !entry.sort_key || !ARRAY_RESERVE(array, 1)) {
        free(entry.path);
        free(entry.sort_key);
        return ENOMEM;
    }
    array->items[array->count++] = entry;
    return 0;
}

static void free_entries(walk_entry_array *array) {
    for (size_t i = 0; i < array->count; i++) {
        free(array->items[i].path);
        free(array->items[i].sort_key);
    }
    free(array->items);
}

static int compare_sort_keys(const void *first, const void *second) {
    return strcmp(((const walk_entry *)first)->sort_key, ((const walk_entry *)second)->sort_key);
}

static void sort_entries(walk_entry_array *array, size_t first_index) {
    if (array->count > first_index) {
        qsort(array->items + first_index, array->count - first_index, sizeof *array->items,
              compare_sort_keys);
    }
}

/* Returns the array that receives the entry `path`, or nullptr if the entry is not listed. Sets
 * `error` if the entry is to be reported as skipped. */
static walk_entry_array *classify_entry(directory_walk *walk, const char *path, file_type type,
                                        int *error) {
    bool is_link = type == FILE_TYPE_NONE;
    if (is_link) {
        file_status status;
        *error = file_get_status(path, &status);
        type = status.type;
    }
    if (type == FILE_TYPE_DIRECTORY && walk->mode == LIST_FILES_RECURSIVE) {
        return is_link ? &walk->links.entries : &walk->subdirectories.entries;
    }
    if (type == FILE_TYPE_SPECIAL) {
        *error = OS_ERROR_NOT_REGULAR_FILE;
    }
    if (type == FILE_TYPE_NONE) { /* a dangling link without an extension may be to a directory */
        bool may_be_directory = walk->mode != LIST_FILES && !strchr(path_get_name(path), '.');
        return may_be_directory || file_name_has_any_suffix(path, walk->suffixes) ? &walk->results
                                                                                  : nullptr;
    }
    bool has_listed_type = (type == FILE_TYPE_DIRECTORY) == (walk->mode == LIST_DIRECTORIES);
    return has_listed_type && file_name_has_any_suffix(path, walk->suffixes) ? &walk->results
                                                                             : nullptr;
}

static int handle_directory_entry(void *user_data, const char *name, file_type type) {
    directory_walk *walk = user_data;
    if (file_name_is_ignored(name)) {
        return 0;
    }
    char *path = path_join(walk->current.path, name);
    int entry_error = 0;
    walk_entry_array *array = path ? classify_entry(walk, path, type, &entry_error) : nullptr;
    int error = path ? 0 : ENOMEM;
    if (array) {
        text_buffer_clear(&walk->sort_key);
        text_buffer_append_string(&walk->sort_key, walk->current.sort_key);
        file_name_append_sort_key(&walk->sort_key, name);
        error = walk->sort_key.failed
                    ? ENOMEM
                    : append_entry(array, path, walk->sort_key.bytes, entry_error);
    }
    free(path);
    return error;
}

/* Reads walk->current, unless that directory has been read under another path. */
static int read_current_directory(directory_walk *walk) {
    file_status status;
    int error = file_get_status(walk->current.path, &status);
    error = error ? error : file_id_set_insert(&walk->visited, status.id);
    if (error) {
        return error == EEXIST ? 0 : error;
    }
    size_t subdirectory_count = walk->subdirectories.entries.count;
    size_t link_count = walk->links.entries.count;
    error = directory_visit_entries(walk->current.path, handle_directory_entry, walk);
    /* The choice among aliases must not depend on the file system's entry order. */
    sort_entries(&walk->subdirectories.entries, subdirectory_count);
    sort_entries(&walk->links.entries, link_count);
    return error;
}

static bool pop_directory(directory_queue *queue, walk_entry *directory) {
    if (queue->head == queue->entries.count) {
        return false;
    }
    *directory = queue->entries.items[queue->head++];
    return true;
}

static int walk_directories(directory_walk *walk, const char *root) {
    int error = append_entry(&walk->subdirectories.entries, root, "", 0);
    if (pop_directory(&walk->subdirectories, &walk->current)) {
        error = read_current_directory(walk);
    }
    while (!error && (pop_directory(&walk->subdirectories, &walk->current) ||
                      pop_directory(&walk->links, &walk->current))) {
        error = read_current_directory(walk);
        if (error && error != ENOMEM) {
            error = append_entry(&walk->results, walk->current.path, walk->current.sort_key, error);
        }
    }
    return error;
}

/* Moves the path of `entry` to `skipped`. */
static int move_to_skipped(walk_entry *entry, skipped_entry_list *skipped) {
    if (!ARRAY_RESERVE(skipped, 1)) {
        return ENOMEM;
    }
    skipped->items[skipped->count++] = (skipped_entry){entry->path, entry->error};
    entry->path = nullptr;
    return 0;
}

int directory_scan_paths(const char *directory, list_mode mode, const char *const *suffixes,
                         path_list *paths, skipped_entry_list *skipped) {
    directory_walk walk = {.mode = mode, .suffixes = suffixes};
    int error = walk_directories(&walk, directory);
    sort_entries(&walk.results, 0);
    for (size_t i = 0; i < walk.results.count && !error; i++) {
        walk_entry *entry = &walk.results.items[i];
        error = entry->error ? move_to_skipped(entry, skipped) : path_list_add(paths, entry->path);
    }
    free_entries(&walk.results);
    free_entries(&walk.subdirectories.entries);
    free_entries(&walk.links.entries);
    file_id_set_free(&walk.visited);
    text_buffer_free(&walk.sort_key);
    return error;
}

int directory_list_paths(const char *directory, list_mode mode, const char *const *suffixes,
                         path_list *paths) {
    skipped_entry_list skipped = {};
    int error = directory_scan_paths(directory, mode, suffixes, paths, &skipped);
    skipped_entry_list_free(&skipped);
    return error;
}

void skipped_entry_list_free(skipped_entry_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].path);
    }
    free(list->items);
    *list = (skipped_entry_list){};
}
