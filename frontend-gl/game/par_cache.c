#include "frontend-gl/game/par_cache.h"

#include <stdlib.h>

enum { MAX_STATES = 10'000'000 };

void par_cache_poll_solver(par_cache *cache) {
    const solver_result *result =
        cache->is_solving ? solver_worker_poll_result(cache->worker) : nullptr;
    if (result) {
        bool is_proved = result->answer.verdict == MB_SOLVED && result->answer.optimal;
        cache->entries.items[cache->entries.count++] =
            (solved_par){cache->solving_hash, is_proved ? result->answer.throws : MB_NONE};
        cache->is_solving = false;
    }
}

bool par_cache_find_par(const par_cache *cache, uint64_t level_hash, int32_t stated_par,
                        int32_t throws, int32_t *par) {
    *par = stated_par;
    if (stated_par != MB_NONE && throws >= stated_par) {
        return true;
    }
    for (size_t i = 0; i < cache->entries.count; i++) {
        const solved_par *entry = &cache->entries.items[i];
        if (entry->level_hash == level_hash) {
            *par = entry->par != MB_NONE ? entry->par : stated_par;
            return true;
        }
    }
    *par = MB_NONE;
    return false;
}

bool par_cache_request_par(par_cache *cache, const mb_level *level) {
    if (cache->is_solving && cache->solving_hash == level->hash) {
        return true;
    }
    cache->worker = cache->worker ? cache->worker : solver_worker_create();
    if (!cache->worker || !ARRAY_RESERVE(&cache->entries, 1)) {
        return false;
    }
    solve_request request = {
        .level = *level, .max_states_with_win = MAX_STATES, .max_states = MAX_STATES};
    mb_state_start(level, &request.start_state);
    solver_worker_request_solution(cache->worker, &request);
    cache->is_solving = true;
    cache->solving_hash = level->hash;
    return true;
}

int32_t par_cache_get_par(par_cache *cache, const mb_level *level, int32_t stated_par,
                          int32_t throws) {
    par_cache_poll_solver(cache);
    int32_t par = MB_NONE;
    if (!par_cache_find_par(cache, level->hash, stated_par, throws, &par)) {
        par_cache_request_par(cache, level);
    }
    return par;
}

void par_cache_free(par_cache *cache) {
    solver_worker_destroy(cache->worker);
    free(cache->entries.items);
    *cache = (par_cache){};
}
