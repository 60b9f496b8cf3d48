/* The levels whose wins are marked as assisted. Each has an empty file assisted/HASH in the profile
 * directory, which needs no lock and leaves progress.ini in the format that every version reads. */
#ifndef PROFILE_ASSISTED_WINS_H
#define PROFILE_ASSISTED_WINS_H

#include "frontend-gl/profile/progress.h"

#define ASSISTED_DIRECTORY_NAME "assisted"

/* Initialize with {}. */
typedef struct assisted_wins {
    progress levels; /* the marked levels; only each record's level_hash is used */
} assisted_wins;

/* Replaces `wins` with the marks in `profile_directory`. */
void assisted_wins_load_marks(assisted_wins *wins, const char *profile_directory);
void assisted_wins_free(assisted_wins *wins);
bool assisted_wins_has_mark(const assisted_wins *wins, uint64_t level_hash);
/* Adds or removes a mark; only in memory if `profile_directory` is empty. Returns false, and
 * appends to `warnings`, if the file could not be updated. */
bool assisted_wins_set_mark(assisted_wins *wins, const char *profile_directory, uint64_t level_hash,
                            bool is_assisted, error_list *warnings);

#endif
