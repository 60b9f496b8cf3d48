/* The par that stars are awarded against. It is the level's stated par, unless that is missing or a
 * win has fewer throws; the solver then proves the par in the background. If the solver reaches its
 * limit, the stated par stays, which may be MB_NONE. */
#ifndef GAME_PAR_CACHE_H
#define GAME_PAR_CACHE_H

#include "base/dynamic_array.h"
#include "frontend-gl/game/solver_worker.h"

typedef struct solved_par {
    uint64_t level_hash;
    int32_t par; /* the proved par; MB_NONE if no optimal solution was proved */
} solved_par;

/* Initialize with {}. */
typedef struct par_cache {
    ARRAY_OF(solved_par) entries;
    solver_worker *worker; /* the solver's worker, created by the first request */
    bool is_solving;
    uint64_t solving_hash;
} par_cache;

/* Returns the par of `level` for a win of `throws` throws, or MB_NONE while the solver is working
 * on it. Never blocks; call it on every frame. `stated_par` may be MB_NONE. */
int32_t par_cache_get_par(par_cache *cache, const mb_level *level, int32_t stated_par,
                          int32_t throws);
void par_cache_free(par_cache *cache);

/* The steps of par_cache_get_par follow, for callers that load a level only when it is needed. */

/* Stores the solver's result in `cache`, if it has finished. */
void par_cache_poll_solver(par_cache *cache);
/* Sets `par`. Returns false, with `par` set to MB_NONE, if the level has yet to be solved. */
bool par_cache_find_par(const par_cache *cache, uint64_t level_hash, int32_t stated_par,
                        int32_t throws, int32_t *par);
/* Starts solving `level`, in place of any other level. Returns false if memory runs out. */
bool par_cache_request_par(par_cache *cache, const mb_level *level);

#endif
