/* Unfinished runs: one replay file for each level, unfinished/HASH.replay in the profile directory.
 * The replay ends at the cursor. The rest of the undo history and the level's origin are in comment
 * lines before it, so any program that reads replays can open the file. */
#ifndef PROFILE_UNFINISHED_RUN_H
#define PROFILE_UNFINISHED_RUN_H

#include "frontend-gl/profile/profile.h"

#define UNFINISHED_DIRECTORY_NAME "unfinished"

enum { RUN_MODE_BYTES = 16 };

/* The mode and source of a level, with which Continue also restores the next level. */
typedef struct run_origin {
    char mode[RUN_MODE_BYTES]; /* a keyword that the caller defines; empty if unknown */
    mb_recipe recipe;
    file_path pack_path;
} run_origin;

file_path unfinished_run_get_path(const profile *player, uint64_t level_hash);
/* Returns the most recently written file, or an empty path if there is none. */
file_path unfinished_run_find_latest(const profile *player);

/* Returns true if `timeline` has inputs to resume: its cursor is neither at a win nor at the start
 * of an attempt that follows a win. */
bool history_is_unfinished(const history *timeline);
/* Appends the comment lines for `timeline` and `origin` to `text`. The replay must follow them. */
void unfinished_run_write_header(text_buffer *text, const history *timeline,
                                 const run_origin *origin);

/* Reads the level and the origin from the file `path`. An invalid file is renamed to a backup name
 * and reported in `warnings`; a missing one is not reported. */
bool unfinished_run_read_level(const char *path, mb_description *description, run_origin *origin,
                               error_list *warnings);
/* Restores the history and the cursor of the new session `game` from the file `path`. Fails as
 * unfinished_run_read_level does, and also if the file holds another level. */
bool unfinished_run_restore_history(const char *path, session *game, error_list *warnings);

#endif
