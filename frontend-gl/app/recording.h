/* The output file of --record. */
#ifndef APP_RECORDING_H
#define APP_RECORDING_H

#include "base/error.h"
#include "mobyrinth.h"
#include "os/path.h"

/* Fails if `path` is not writable, or if it refers to a file that is not a replay. */
bool recording_check_path(const char *path, error_info *error);

/* Writes a run of the valid level `description` to `path`, unless the run has no input.
 * If the file holds a win, and the run is not a win of the same level with at most as many throws
 * and ticks, the file is first copied to `backup_path`; otherwise `backup_path` is empty.
 * On failure the file is unchanged. */
bool recording_save_run(const char *path, const mb_description *description, const mb_input *inputs,
                        size_t input_count, file_path *backup_path, error_info *error);

#endif
