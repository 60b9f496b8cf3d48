/* Recovery copies: level files named NUMBER.ini that hold unsaved changes. The process that uses a
 * copy holds the lock NUMBER.ini.lock, so a copy whose lock is free belongs to no running editor.
 * The last line of a copy is a comment that identifies the file being edited:
 *
 *     ; recovery base=HASH file=PATH
 *
 * HASH is level_file.base_hash in hexadecimal. PATH is absolute and percent-encoded, or empty. */
#ifndef EDITOR_RECOVERY_COPY_H
#define EDITOR_RECOVERY_COPY_H

#include "base/text_buffer.h"
#include "frontend-gl/editor/level_file.h"

/* A locked copy, whose file may not exist yet. Initialize with {}, which holds no lock. */
typedef struct recovery_copy {
    file_path path; /* path of the copy; empty if no lock is held */
    int lock;
} recovery_copy;

/* Locks an unused name in `directory`, creating the directory if needed. Returns 0 or an error
 * code of os/error.h. */
int recovery_copy_reserve_name(recovery_copy *copy, const char *directory);
/* Locks the existing copy `path`. Returns false if it is locked or no longer exists. */
bool recovery_copy_claim_file(recovery_copy *copy, const char *path);
/* Releases the lock, if one is held, and keeps the file. */
void recovery_copy_release_lock(recovery_copy *copy);
/* Removes the file and releases the lock, if one is held. */
void recovery_copy_remove_file(recovery_copy *copy);

/* Appends the content of a recovery copy of `file` to `text`; sets text->failed on failure. */
void recovery_copy_format_text(const level_file *file, text_buffer *text);
/* Loads `copy` into `file` as level_file_restore_text does. */
bool recovery_copy_load_file(const recovery_copy *copy, level_file *file, error_info *error);

/* Appends the paths of the copies in `directory`, locked or not, to `paths`. The copies of the
 * level file `preferred_path`, which may be empty, come first. */
void recovery_copy_list_paths(const char *directory, const char *preferred_path, path_list *paths);

#endif
