/* Keeps a level's unfinished-run file up to date during play. Files are written by a background
 * task. */
#ifndef PROFILE_RUN_SAVER_H
#define PROFILE_RUN_SAVER_H

#include "frontend-gl/profile/unfinished_run.h"
#include "os/task.h"

/* Identifies the history that a file was written from. */
typedef struct run_version {
    uint32_t seek_count;
    int64_t tick;
    bool is_assisted;
} run_version;

/* Initialized with {}, a saver writes nothing. The fields are private. */
typedef struct run_saver {
    file_path path;
    run_origin origin;
    run_version saved_version;
    float seconds_since_write;
    bool is_writing, has_failed;

    /* While is_writing is true, only `task` accesses the following fields. */
    background_task task;
    const mb_description *description;
    text_buffer text;
    ARRAY_OF(mb_input) inputs;
    int write_error;
} run_saver;

/* The file `path` must already match `game`, which must outlive `saver`. */
void run_saver_init(run_saver *saver, const char *path, const run_origin *origin,
                    const session *game);
/* Call on every frame, `seconds` after the last call. Starts a write if `game` has changed:
 * promptly if `is_at_rest`, and otherwise once a second. Never blocks. Returns false for the first
 * of consecutive failures. */
bool run_saver_update_file(run_saver *saver, const session *game, float seconds, bool is_at_rest,
                           error_info *error);
/* Blocks until the file matches `game`. Must be called before `saver` or `game` is freed. */
bool run_saver_flush_file(run_saver *saver, const session *game, error_info *error);
/* Removes the file, once the win that ends the run has been stored. */
void run_saver_remove_file(run_saver *saver);

#endif
