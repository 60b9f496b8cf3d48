/* The wins in the player's replays/ directory. Each file is verified by playing it once; the result
 * is cached in replay_index.ini until the file changes. The cache may be deleted at any time. */
#ifndef PROFILE_REPLAY_INDEX_H
#define PROFILE_REPLAY_INDEX_H

#include "frontend-gl/profile/progress.h"
#include "mobyrinth.h"
#include "os/path.h"

#define REPLAY_DIRECTORY_NAME "replays"

/* The replays that win their levels, whatever their file names. */
typedef struct replay_index {
    path_list paths;
    ARRAY_OF(level_record) records; /* the record of each element of `paths` */
    size_t verified_count; /* number of files that were not in the cache, and so were played */
} replay_index;

/* A replay that is not a win is reported in `warnings` when it is first verified. */
replay_index replay_index_build(const char *profile_directory, error_list *warnings);
void replay_index_free(replay_index *index);

/* Loads and plays the replay `path`, and stores its result in `record`. Fails unless the replay
 * wins its level. On success, free `replay` with mb_replay_free. */
bool replay_load_win(const char *path, mb_replay *replay, level_record *record, error_info *error);

#endif
