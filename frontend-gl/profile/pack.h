/* A directory or zip archive of levels, split into pages. Each subdirectory is a world and starts a
 * new page. */
#ifndef PROFILE_PACK_H
#define PROFILE_PACK_H

#include "frontend-gl/profile/profile.h"

enum {
    PACK_PAGE_LEVELS = 9,
    PACK_MAX_LEVELS = 20000,
    PACK_LEVELS_UNLOCKED_PER_WIN = 3, /* greater than 1, so that the player can skip a hard level */
    MAX_STARS = 3
};

typedef struct pack_level {
    char *path;
    char *name; /* the level's name in the requested language, or its file name if it has none */
    uint64_t hash;
    int32_t stated_par; /* the par in the level file, or MB_NONE */
    int32_t par;   /* the par that stars are awarded against, or MB_NONE; see pack_update_pars */
    bool is_stale; /* true once the file is found to be changed or unreadable */
    size_t page_index;
} pack_level;

typedef struct pack_page {
    char *world_name; /* the name of the directory that holds the page's levels */
    size_t first_level, level_count;
} pack_page;

typedef struct pack {
    char *path;         /* path of the pack's directory or archive */
    bool is_sequential; /* if true, levels are locked; see pack_is_level_unlocked */
    ARRAY_OF(pack_level) levels;
    ARRAY_OF(pack_page) pages;
    error_list warnings; /* one warning for each skipped directory entry and each invalid level */
} pack;

/* `directory` may be a zip archive. Fails, leaving `level_pack` empty, if it has no valid level or
 * too many files. */
bool pack_load_directory(pack *level_pack, const char *directory, const char *language,
                         error_info *error);
void pack_free(pack *level_pack);
/* Reads the name of every level again, in `language`. */
void pack_reload_names(pack *level_pack, const char *language);

/* In a sequential pack, each win unlocks the next PACK_LEVELS_UNLOCKED_PER_WIN levels. A
 * `level_index` equal to the level count stands for the ending. */
bool pack_is_level_unlocked(const pack *level_pack, const progress *wins, size_t level_index);
/* Returns the index after the last level won or, if the final level is won, the first level not
 * won. Returns 0 if every level is won. */
size_t pack_find_resume_index(const pack *level_pack, const progress *wins);

/* Sets `par` of the won levels among the `count` from `first_level`, by the rule of par_cache.h.
 * Never blocks. Returns true while the solver is still needed; call it again on the next frame. */
bool pack_update_pars(pack *level_pack, profile *player, size_t first_level, size_t count);

/* Returns 3 for at most `par` throws, 2 for at most two more, and 1 for any other win. Returns 0 if
 * `record` is nullptr or `par` is MB_NONE. */
int compute_star_count(const level_record *record, int32_t par);

typedef struct pack_score {
    int win_count, star_count;
} pack_score;

pack_score pack_compute_score(const pack *level_pack, const progress *wins, size_t first_level,
                              size_t count);

#endif
