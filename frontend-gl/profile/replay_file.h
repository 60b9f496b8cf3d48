/* Loading a level, a replay or a .tkl stage. */
#ifndef PROFILE_REPLAY_FILE_H
#define PROFILE_REPLAY_FILE_H

#include "base/error.h"
#include "mobyrinth.h"

/* Fails if `bytes` is invalid or has no level. `path` is used only in `error`. On success, free
 * `replay` with mb_replay_free. */
bool replay_parse_bytes(mb_replay *replay, const char *path, const void *bytes, size_t length,
                        error_info *error);
/* Like replay_parse_bytes, for the content of the regular file or zip member `path`. */
bool replay_load_file(mb_replay *replay, const char *path, error_info *error);

#endif
