/* Keeps a recovery copy of a level_file while it has unsaved changes, and removes the copy when it
 * has none. The copy is written by a background task. */
#ifndef EDITOR_AUTOSAVE_H
#define EDITOR_AUTOSAVE_H

#include "frontend-gl/editor/recovery_copy.h"
#include "os/task.h"

/* Initialize with {} and set `directory`; set `copy` too when continuing from a recovery copy. */
typedef struct autosave_state {
    file_path directory; /* directory of the recovery copies; an empty path disables autosave */
    recovery_copy copy;

    /* True if `copy` holds the snapshot fields, or a write of them is in progress. */
    bool is_snapshot_written;
    mb_description snapshot;
    file_path snapshot_path;
    uint64_t snapshot_base_hash;

    float cooldown_seconds; /* seconds until the next write may start */
    bool is_writing;        /* the result of `task` has not been collected yet */
    bool has_reported_failure;
    background_task task;
    text_buffer text; /* the input of `task` */
    int write_error;  /* the output of `task` */
} autosave_state;

/* Call every frame, with the `seconds` elapsed since the last call. Returns false and sets `error`
 * for the first of a series of failed writes, which are retried. */
bool autosave_update_copy(autosave_state *autosave, const level_file *file, float seconds,
                          error_info *error);
/* Blocks until the copy matches `file`, then releases it. Returns false if the write fails. */
bool autosave_flush_copy(autosave_state *autosave, const level_file *file, error_info *error);
/* Blocks until a write in progress ends, then removes the copy. */
void autosave_discard_copy(autosave_state *autosave);

#endif
