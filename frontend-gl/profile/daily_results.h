/* The player's daily puzzle wins. Each is the replay daily/YYYY-MM-DD.replay in the profile
 * directory, which includes its level, so it does not depend on the generator. */
#ifndef PROFILE_DAILY_RESULTS_H
#define PROFILE_DAILY_RESULTS_H

#include "base/calendar.h"
#include "frontend-gl/profile/profile.h"

typedef struct daily_result {
    int32_t date_number; /* the date, encoded by calendar_encode_date */
    int32_t par;
    level_record record;
} daily_result;

/* Initialize with {}. */
typedef struct daily_results {
    ARRAY_OF(daily_result) days; /* one result for each won day, sorted by date */
} daily_results;

/* Replaces `results` with the verified wins of `player`. */
void daily_load_results(daily_results *results, const profile *player, error_list *warnings);
void daily_free_results(daily_results *results);
/* Returns nullptr if the puzzle of `date` has not been won. */
const daily_result *daily_find_result(const daily_results *results, calendar_date date);
/* Returns the number of consecutive won days that ends on `date` or, if that is not won, on the
 * day before. */
int daily_compute_streak(const daily_results *results, calendar_date date);

/* Returns false if no win is stored for `date`. On success, free `replay` with mb_replay_free. */
bool daily_load_replay(const profile *player, calendar_date date, mb_replay *replay);
/* Stores the win that `game` has just reached for `date`, unless the stored win is at least as good
 * or is of another level. */
void daily_record_win(const profile *player, calendar_date date, const session *game,
                      error_list *warnings);
/* Stores each win in replays/ of a daily puzzle of generator version 1, up to `today`, whose date
 * has no result. Version 0.1.0 kept daily wins only there. */
void daily_import_wins(const profile *player, calendar_date today, error_list *warnings);

#endif
