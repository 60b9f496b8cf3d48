/* The player's progress and best replays. Several processes may share one profile directory. */
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H

#include "frontend-gl/game/par_cache.h"
#include "frontend-gl/game/session.h"
#include "frontend-gl/profile/assisted_wins.h"
#include "frontend-gl/profile/progress.h"
#include "os/path.h"

/* Initialize with {}, and then set `directory`. */
typedef struct profile {
    file_path directory; /* the profile directory; empty if the profile exists only in memory */
    progress progress;
    par_cache pars;
    assisted_wins assisted;
} profile;

/* Merges progress.ini and the stored replays into player->progress, and updates progress.ini if it
 * is damaged or lacks a win. */
void profile_load_progress(profile *player, error_list *warnings);
void profile_free(profile *player);

/* Records the win that `game` has just reached. Stores its replay unless a stored one has fewer
 * throws, or equal throws and no more ticks. Returns false if a file could not be updated. */
bool profile_record_win(profile *player, const session *game, error_list *warnings);
/* Returns true if the level's fewest throws came from a win with hints, and the level has not been
 * won without hints since. */
bool profile_is_win_assisted(const profile *player, uint64_t level_hash);
/* Returns false if no win of the level is stored. On success, free `replay` with mb_replay_free. */
bool profile_load_best_replay(const profile *player, uint64_t level_hash, mb_replay *replay);

#endif
