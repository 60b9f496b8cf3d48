#include "os/file_tree.h"

#include "os/directory_warnings.h"

#include <errno.h>
#include <string.h>

enum { MIB_SHIFT = 20 };

bool path_is_zip_archive(const char *path) {
    return path_has_suffix(path, ZIP_SUFFIX) && !path_is_directory(path);
}

bool path_is_file_tree(const char *path) {
    return path_has_suffix(path, ZIP_SUFFIX) || path_is_directory(path);
}

/* Returns the path of the zip archive that `path` is below, or an empty path. */
static file_path find_enclosing_archive(const char *path) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        file_path prefix = file_path_format("%.*s", (int)(slash - path), path);
        if (path_has_suffix(prefix.text, ZIP_SUFFIX) && path_is_regular_file(prefix.text)) {
            return prefix;
        }
    }
    return (file_path){};
}

bool path_is_zip_member(const char *path) {
    return find_enclosing_archive(path).text[0] != '\0';
}

static bool open_archive(file_tree *tree, const char *path, const char *const *suffixes,
                         error_info *error) {
    file_content *content = &tree->archive_content;
    int system_error = file_read(path, ZIP_MAX_ARCHIVE_BYTES, content);
    if (system_error == EFBIG) {
        return ERROR_SET_AT(
            error, path, 0,
            MESSAGE("zip.too_large", "the zip archive is too large: the limit is {limit} MiB"),
            "limit", FORMAT_NUMBER(ZIP_MAX_ARCHIVE_BYTES >> MIB_SHIFT));
    }
    return system_error ? error_set_read_failure(error, path, system_error)
                        : zip_open_archive(&tree->archive, path, content->bytes, content->length,
                                           suffixes, error);
}

static int list_members(file_tree *tree, const char *root) {
    int system_error = 0;
    for (size_t i = 0; i < tree->archive.members.count && !system_error; i++) {
        file_path path = file_path_format("%s/%s", root, tree->archive.members.items[i].name);
        system_error = *path.text ? path_list_add(&tree->files, path.text) : ENAMETOOLONG;
    }
    return system_error;
}

bool file_tree_open(file_tree *tree, const char *root, const char *const *suffixes,
                    error_list *warnings, error_info *error) {
    *tree = (file_tree){};
    bool is_archive = path_is_zip_archive(root);
    if (is_archive && !open_archive(tree, root, suffixes, error)) {
        file_tree_close(tree);
        return false;
    }
    int system_error = is_archive ? list_members(tree, root)
                                  : directory_list_with_warnings(root, LIST_FILES_RECURSIVE,
                                                                 suffixes, &tree->files, warnings);
    if (system_error) {
        file_tree_close(tree);
        return error_set_read_failure(error, root, system_error);
    }
    return true;
}

/* Reads `member`, whose path is `path`; if `member` is nullptr, fails with ENOENT. */
static bool read_member(const file_tree *tree, const zip_member *member, const char *path,
                        size_t max_bytes, file_content *content, error_info *error) {
    if (!member) {
        return error_set_read_failure(error, path, ENOENT);
    }
    if (member->size > max_bytes) {
        return ERROR_SET_AT(
            error, path, 0,
            MESSAGE("zip.member_too_large", "the file is too large: the limit is {limit} MiB"),
            "limit", FORMAT_NUMBER(max_bytes >> MIB_SHIFT));
    }
    int system_error = zip_read_member(&tree->archive, member, content);
    if (system_error == EILSEQ) {
        return ERROR_SET_AT(error, path, 0,
                            MESSAGE("zip.member_damaged", "this file of the zip archive is "
                                                          "damaged: its checksum does not match"));
    }
    return !system_error || error_set_read_failure(error, path, system_error);
}

static bool read_regular_file(const char *path, size_t max_bytes, file_content *content,
                              error_info *error) {
    int system_error = file_read(path, max_bytes, content);
    return !system_error || error_set_read_failure(error, path, system_error);
}

bool file_tree_read_file(const file_tree *tree, size_t index, size_t max_bytes,
                         file_content *content, error_info *error) {
    const char *path = tree->files.paths[index];
    *content = (file_content){};
    return tree->archive.bytes ? read_member(tree, &tree->archive.members.items[index], path,
                                             max_bytes, content, error)
                               : read_regular_file(path, max_bytes, content, error);
}

void file_tree_close(file_tree *tree) {
    path_list_free(&tree->files);
    zip_close_archive(&tree->archive);
    file_content_free(&tree->archive_content);
}

bool file_tree_read_path(const char *path, size_t max_bytes, file_content *content,
                         error_info *error) {
    *content = (file_content){};
    file_path archive_path = find_enclosing_archive(path);
    if (!*archive_path.text) {
        return read_regular_file(path, max_bytes, content, error);
    }
    const char *name = path + strlen(archive_path.text) + 1;
    file_tree tree = {};
    bool is_read =
        open_archive(&tree, archive_path.text, (const char *const[]){name, nullptr}, error) &&
        read_member(&tree, zip_find_member(&tree.archive, name), path, max_bytes, content, error);
    file_tree_close(&tree);
    return is_read;
}
