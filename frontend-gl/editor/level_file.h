/* A level_document and its file, which another program may also change. Files are compared by
 * content, because two versions can have the same size and modification time. */
#ifndef EDITOR_LEVEL_FILE_H
#define EDITOR_LEVEL_FILE_H

#include "base/error.h"
#include "frontend-gl/editor/level_document.h"
#include "os/file.h"

#define LEVEL_FILE_SUFFIX ".ini"

typedef enum disk_state {
    DISK_UNCHANGED, /* the file holds `base_text` */
    DISK_ABSENT,    /* the file has not been saved yet, or was deleted */
    DISK_CONFLICT,  /* the file holds another version, and the document has unsaved changes */
    DISK_INVALID    /* the file is invalid; `disk_error` has the cause */
} disk_state;

/* Initialize with {}. */
typedef struct level_file {
    level_document document;
    file_path path; /* the level file's path; empty for an untitled level */
    /* The last saved version; the document is unsaved while it differs from `saved`. */
    mb_description saved;
    file_content base_text; /* the text last loaded or saved; a save patches it */
    uint64_t base_hash;     /* hash of `base_text` */
    size_t warning_count;   /* number of ambiguous lines in `base_text` */
    /* Warning for the first ambiguous line; set only if `warning_count` is not 0. */
    mb_error first_warning;
    file_content polled_text; /* the file's content at the last poll */
    disk_state disk;
    error_info disk_error;
    file_path backup_path; /* the backup that the last save created; empty if it needed none */
} level_file;

/* Starts an untitled level from `initial`, or an empty level if `initial` is nullptr. Like the
 * level_file_open functions, leaves `file` unchanged on failure. */
bool level_file_start_untitled(level_file *file, const mb_description *initial, error_info *error);
/* An .ini file may be missing or invalid; file->disk reports that. A stage or a replay opens as an
 * untitled copy, so that a save cannot overwrite it. */
bool level_file_open(level_file *file, const char *path, error_info *error);
/* Opens the content of `path` as an untitled level. */
bool level_file_open_copy(level_file *file, const char *path, error_info *error);
/* As level_file_open, but copies from a pipe or "-", blocking until end of file. */
bool level_file_open_argument(level_file *file, const char *path, error_info *error);
void level_file_close(level_file *file);

/* Opens `path` and applies `text`, from level_file_format_text, as an undoable change. If the
 * file's hash is no longer `base_hash`, the next poll reports a conflict. If `path` is empty or no
 * longer a level file, the level is untitled. */
bool level_file_restore_text(level_file *file, const char *path, uint64_t base_hash,
                             const file_content *text, error_info *error);
/* Returns `base_text` patched to match the document; its `bytes` is nullptr on failure. */
mb_text level_file_format_text(const level_file *file);

bool level_file_is_unsaved(const level_file *file);

typedef enum file_change {
    FILE_CHANGE_NONE,
    FILE_CHANGE_RELOADED, /* the new version was applied as an undoable change */
    FILE_CHANGE_CONFLICT, /* level_file_reload_from_disk applies the new version */
    FILE_CHANGE_INVALID
} file_change;

/* Reads the file and updates file->disk. Reports each external change once. */
file_change level_file_poll_disk(level_file *file);
/* Resolves DISK_CONFLICT by applying the version on disk as an undoable change. */
bool level_file_reload_from_disk(level_file *file);

typedef enum save_result {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_WOULD_REPLACE /* the target holds other content than `base_text`; see `may_replace` */
} save_result;

typedef struct save_request {
    /* Target path, to which ".ini" is appended if missing; nullptr selects file->path. */
    const char *path;
    bool may_replace;  /* if true, other content may be replaced after it is copied to a backup */
    bool is_par_known; /* if false, the saved par is kept only if the layout is unchanged */
    int32_t par;       /* the par to write; MB_NONE for an unsolvable level */
} save_request;

save_result level_file_save(level_file *file, save_request request, error_info *error);
/* Returns the file that a save_request with this `path` writes. */
file_path level_file_get_save_path(const level_file *file, const char *path);

#endif
