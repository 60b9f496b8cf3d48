/* One interface to the files below a directory or in a zip archive. The path of an archive member
 * is "ARCHIVE.zip/NAME". os/zip_archive.h defines the limits. */
#ifndef OS_FILE_TREE_H
#define OS_FILE_TREE_H

#include "base/error_list.h"
#include "os/zip_archive.h"

#define ZIP_SUFFIX ".zip"

typedef struct file_tree {
    path_list files; /* file paths in natural order; each starts with the root */
    file_content archive_content;
    zip_archive archive;
} file_tree;

/* Returns whether `path` ends in ZIP_SUFFIX and is not a directory. */
bool path_is_zip_archive(const char *path);
/* Returns whether `path` is a directory or a zip archive. */
bool path_is_file_tree(const char *path);
/* Returns whether `path` is below a zip archive, and so can only be read. */
bool path_is_zip_member(const char *path);

/* Lists the files below `root` that end in one of `suffixes`, as directory_scan_paths does, and
 * appends a warning to `warnings` for each skipped entry. A failure leaves nothing to free. */
bool file_tree_open(file_tree *tree, const char *root, const char *const *suffixes,
                    error_list *warnings, error_info *error);
/* Reads tree->files.paths[index], which may have at most `max_bytes`. Thread-safe. */
bool file_tree_read_file(const file_tree *tree, size_t index, size_t max_bytes,
                         file_content *content, error_info *error);
void file_tree_close(file_tree *tree);

/* Reads the regular file or archive member `path`. Each call opens the archive again. */
bool file_tree_read_path(const char *path, size_t max_bytes, file_content *content,
                         error_info *error);

#endif
