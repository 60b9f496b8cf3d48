/* The levels below `verify --levels`, indexed by hash and name, with the best win of each. */
#ifndef FRONTEND_CLI_INPUT_LEVEL_INDEX_H
#define FRONTEND_CLI_INPUT_LEVEL_INDEX_H

#include "frontend-cli/input/input_file.h"
#include "frontend-cli/input/path_matcher.h"

#include <stdatomic.h>

enum { NOT_WON = INT32_MAX };

typedef struct level_index_entry {
    const char *path;
    uint64_t hash; /* level hash; 0 if the file is not a valid level */
    int32_t par;   /* par in throws; MB_NONE if the level states none */
    /* Minimum throw count of the level's wins; NOT_WON if it has no win. */
    _Atomic int32_t min_throws;
} level_index_entry;

/* Initialize with {}, which is an empty index. */
typedef struct level_index {
    path_list files;
    path_matcher matcher;
    level_index_entry *entries;         /* one entry for each path of `files`, in the same order */
    level_index_entry **sorted_entries; /* pointers to `entries`, sorted by hash */
} level_index;

exit_status level_index_open(level_index *levels, const cli_options *options,
                             const char *directory);
void level_index_close(level_index *levels);

/* level_index_has_hash, level_index_get_par and level_index_record_win are thread-safe. */
bool level_index_has_hash(const level_index *levels, uint64_t hash);
/* Returns the lowest par that a level with `hash` states, or MB_NONE. */
int32_t level_index_get_par(const level_index *levels, uint64_t hash);
void level_index_record_win(const level_index *levels, uint64_t hash, int32_t throws);

typedef struct level_score {
    size_t level_count, won_count;
    /* Both totals count the best win of each level that states a par. */
    size_t at_par_count;
    uint64_t throws_over_par;
} level_score;

level_score level_index_compute_score(const level_index *levels);
/* Reports each level that is invalid or, without --score, has no winning replay. */
exit_status level_index_report_unwon(const level_index *levels, const cli_options *options,
                                     const path_list *replays);

#endif
