/* Holds the current sky, and loads the next one in a background task. */
#ifndef ASSETS_SKY_CACHE_H
#define ASSETS_SKY_CACHE_H

#include "frontend-gl/assets/sky.h"
#include "os/path.h"
#include "os/task.h"

enum { SKY_NAME_SIZE = 256 }; /* name buffer size in bytes, which exceeds the longest file name */

typedef struct sky_cache_entry {
    bool
        is_used; /* true from the start of the load; the other fields are valid only if it is set */
    char name[SKY_NAME_SIZE];
    render_sky sky;
    sky_load_result result;
    error_info error; /* load error; set unless `result` is SKY_LOADED */
} sky_cache_entry;

/* Initialize with {}, then set `directories`. An empty sky name means SKY_DEFAULT_NAME. */
typedef struct sky_cache {
    file_path directories[2]; /* the game's sky directory, then the player's, which may be empty */
    sky_cache_entry current, next;
    background_task load_task; /* task that loads the sky into `next` */
} sky_cache;

void sky_cache_close(sky_cache *cache);
/* Returns true if the sky `name` is loaded. Otherwise starts loading it, unless another load is
 * still running or the image is being downloaded, and returns false. Never blocks. */
bool sky_cache_prefetch(sky_cache *cache, const char *name);
/* Like sky_cache_prefetch, but also moves the sky `name` to `cache->current` once it is loaded.
 * Returns true if `cache->current` changed. Never blocks. */
bool sky_cache_select(sky_cache *cache, const char *name);
/* Like sky_cache_select, but waits for the load. Must not be called from an interactive frame,
 * or while the download of the image is pending. */
bool sky_cache_select_blocking(sky_cache *cache, const char *name);
/* Returns the current sky, or nullptr if none has been selected yet. */
const render_sky *sky_cache_get_sky(const sky_cache *cache);

#endif
