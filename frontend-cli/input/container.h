/* Files that contain several levels or replays: zip archives, and level sets, which are .txt files
 * with one share code per line. The path of a member is "CONTAINER/NAME". Containers are opened
 * before any worker thread starts, and stay open until container_close_all. */
#ifndef FRONTEND_CLI_INPUT_CONTAINER_H
#define FRONTEND_CLI_INPUT_CONTAINER_H

#include "base/error.h"
#include "os/file.h"
#include "os/path.h"

bool path_is_container(const char *path);
/* Appends the paths of the members of `path` to `files`. `suffixes` selects among the members of an
 * archive. */
bool container_open(const char *path, const char *const *suffixes, path_list *files,
                    error_info *error);
void container_close_all(void);

typedef struct container_member {
    bool is_member; /* false if the path is not below a container */
    file_content content;
    /* For a member of a level set: its line number, and the length of the set's path. Otherwise
     * both are 0. */
    int32_t set_line;
    size_t set_path_length;
} container_member;

/* Reads `path` if it is below a container, open or not. Returns false only if `path` is below a
 * container and cannot be read. Thread-safe. */
bool container_read_member(const char *path, container_member *member, error_info *error);

#endif
