/* Reading and updating the player's INI files without losing comments, edits or damaged content. */
#ifndef PROFILE_CONFIG_FILE_H
#define PROFILE_CONFIG_FILE_H

#include "base/config_parser.h"
#include "base/dynamic_array.h"

typedef struct config_file {
    const char *path;
    config_status status;
    text_buffer text; /* the content without its bad lines; empty if the file is missing */
    /* True for a FIFO, a directory or an oversized file, which a save renames to a backup. */
    bool is_unreplaceable;
} config_file;

enum { CONFIG_KEY_BYTES = 24, CONFIG_VALUE_BYTES = 100 };

typedef struct config_change {
    const char *section;
    char key[CONFIG_KEY_BYTES];
    char value[CONFIG_VALUE_BYTES];
} config_change;

/* Changes with equal sections must be adjacent. Initialize with {}. */
typedef struct config_change_list {
    ARRAY_OF(config_change) changes;
    bool is_out_of_memory;
} config_change_list;

void config_append_change(config_change_list *list, const config_change *change);

/* Passes the entries of the file `path` to schema->visit. A missing file is valid and empty. `path`
 * must outlive the result. */
config_file config_file_read(const config_schema *schema, void *user_data, const char *path,
                             error_list *warnings);
/* Writes file->text with `list` applied, after making a backup if the file is damaged. Returns
 * false if the file is unusable or the write fails. Frees `list`. The caller must hold the lock
 * from config_file_read onwards. */
bool config_file_save_changes(const config_file *file, config_change_list *list,
                              error_list *warnings);
void config_file_free(config_file *file);

/* Blocks until no other process is updating the files in `directory`. Returns 0 or an os/error.h
 * code. Release `lock` with file_release_lock. */
[[nodiscard]] int config_acquire_lock(const char *directory, int *lock);

#endif
