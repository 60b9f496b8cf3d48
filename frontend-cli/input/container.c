#include "frontend-cli/input/container.h"

#include "base/string_view.h"
#include "mobyrinth.h"
#include "os/file_tree.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SET_SUFFIX ".txt"
#define BYTE_ORDER_MARK "\ufeff"

typedef struct set_entry {
    string_view code;
    int32_t line;
} set_entry;

typedef struct container {
    char *path;
    file_tree tree; /* member files, if the container is a zip archive */
    file_content set_content;
    ARRAY_OF(set_entry) entries;
} container;

static ARRAY_OF(container) open_containers;

static void close_container(container *source) {
    free(source->path);
    file_tree_close(&source->tree);
    file_content_free(&source->set_content);
    free(source->entries.items);
}

/* Reads `path` into `set`. Returns whether it is a level set: a .txt file that has several lines
 * with share codes, and no section heading. Every line but blank lines and comments is an entry. */
static bool read_level_set(container *set, const char *path) {
    if (!path_has_suffix(path, SET_SUFFIX) ||
        file_read(path, MB_MAX_REPLAY_BYTES, &set->set_content) != 0) {
        return false;
    }
    char *text = set->set_content.bytes;
    const char *end = text + set->set_content.length;
    text += strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) ? 0 : strlen(BYTE_ORDER_MARK);
    size_t code_count = 0;
    for (int32_t line = 1; text < end; line++) {
        text += strspn(text, " \t");
        size_t length = strcspn(text, "\r\n");
        char *next = text + length + 1 + (text[length] == '\r' && text[length + 1] == '\n');
        text[length] = '\0';
        bool has_code = strstr(text, "mb1.");
        if (length > 0 && *text != '#' && *text != ';') {
            if ((*text == '[' && !has_code) || !ARRAY_RESERVE(&set->entries, 1)) {
                return false;
            }
            set->entries.items[set->entries.count++] = (set_entry){{text, length}, line};
            code_count += has_code;
        }
        text = next;
    }
    return code_count > 1;
}

bool path_is_container(const char *path) {
    container set = {};
    bool is_container = path_is_zip_archive(path) || read_level_set(&set, path);
    close_container(&set);
    return is_container;
}

/* Returns the path of entry `index` of the set `path`, as in "easy.txt/easy-0001". */
static file_path get_entry_path(const char *path, size_t index) {
    const char *name = path_get_name(path);
    return file_path_format("%s/%.*s-%04zu", path, (int)strcspn(name, "."), name, index + 1);
}

bool container_open(const char *path, const char *const *suffixes, path_list *files,
                    error_info *error) {
    container source = {};
    error_list warnings = {}; /* Only a directory produces warnings. */
    if (path_is_zip_archive(path) &&
        !file_tree_open(&source.tree, path, suffixes, &warnings, error)) {
        return false;
    }
    source.path = strdup(path);
    bool succeeded = (source.tree.archive.bytes || read_level_set(&source, path)) && source.path &&
                     ARRAY_RESERVE(&open_containers, 1);
    for (size_t i = 0; succeeded && i < source.tree.files.count; i++) {
        succeeded = path_list_add(files, source.tree.files.paths[i]) == 0;
    }
    for (size_t i = 0; succeeded && i < source.entries.count; i++) {
        succeeded = path_list_add(files, get_entry_path(path, i).text) == 0;
    }
    if (!succeeded) {
        close_container(&source);
        return error_set_out_of_memory(error);
    }
    open_containers.items[open_containers.count++] = source;
    return true;
}

void container_close_all(void) {
    while (open_containers.count > 0) {
        close_container(&open_containers.items[--open_containers.count]);
    }
    free(open_containers.items);
    open_containers.items = nullptr;
    open_containers.capacity = 0;
}

static bool read_set_entry(const container *set, const char *set_path, const char *path,
                           container_member *member, error_info *error) {
    const char *dash = strrchr(path, '-');
    uint64_t number = 0;
    member->is_member = true;
    if (!dash || !string_view_parse_unsigned(string_view_from_string(dash + 1), 10, &number) ||
        number < 1 || number > set->entries.count ||
        strcmp(get_entry_path(set_path, (size_t)number - 1).text, path) != 0) {
        return error_set_read_failure(error, path, ENOENT);
    }
    const set_entry *entry = &set->entries.items[number - 1];
    member->content = (file_content){strdup(entry->code.bytes), entry->code.length};
    member->set_line = entry->line;
    member->set_path_length = strlen(set_path);
    return member->content.bytes || error_set_out_of_memory(error);
}

static bool read_unopened_member(const char *path, container_member *member, error_info *error) {
    if (path_is_zip_member(path)) {
        member->is_member = true;
        return file_tree_read_path(path, MB_MAX_REPLAY_BYTES, &member->content, error);
    }
    file_path parent = path_get_parent(path);
    container set = {};
    bool succeeded = !read_level_set(&set, parent.text) ||
                     read_set_entry(&set, parent.text, path, member, error);
    close_container(&set);
    return succeeded;
}

bool container_read_member(const char *path, container_member *member, error_info *error) {
    *member = (container_member){};
    for (size_t i = 0; i < open_containers.count; i++) {
        const container *source = &open_containers.items[i];
        size_t length = strlen(source->path);
        if (strncmp(path, source->path, length) != 0 || path[length] != '/') {
            continue;
        }
        if (source->entries.count > 0) {
            return read_set_entry(source, source->path, path, member, error);
        }
        const zip_archive *archive = &source->tree.archive;
        const zip_member *found = zip_find_member(archive, path + length + 1);
        if (found) {
            member->is_member = true;
            return file_tree_read_file(&source->tree, (size_t)(found - archive->members.items),
                                       MB_MAX_REPLAY_BYTES, &member->content, error);
        }
    }
    return read_unopened_member(path, member, error);
}
