#include "frontend-gl/assets/sky_cache.h"

#include "os/download.h"

#include <stdio.h>
#include <string.h>

static bool load_next_sky(void *user_data) {
    sky_cache *cache = user_data;
    sky_cache_entry *next = &cache->next;
    const char *directories[] = {cache->directories[0].text, cache->directories[1].text};
    next->result = sky_load_with_fallback(&next->sky, directories, *directories[1] ? 2 : 1,
                                          next->name, &next->error);
    return true;
}

static void clear_entry(sky_cache_entry *entry) {
    sky_free(&entry->sky);
    entry->is_used = false;
}

void sky_cache_close(sky_cache *cache) {
    task_stop(&cache->load_task);
    clear_entry(&cache->current);
    clear_entry(&cache->next);
}

static const char *apply_default_name(const char *name) {
    return *name ? name : SKY_DEFAULT_NAME;
}

static bool is_entry_for_sky(const sky_cache_entry *entry, const char *name) {
    return entry->is_used &&
           strncmp(entry->name, apply_default_name(name), sizeof entry->name - 1) == 0;
}

bool sky_cache_prefetch(sky_cache *cache, const char *name) {
    if (is_entry_for_sky(&cache->current, name)) {
        return true;
    }
    if (!task_poll(&cache->load_task)) {
        return false;
    }
    if (is_entry_for_sky(&cache->next, name)) {
        return true;
    }
    if (!download_request_file(
            sky_make_image_path(cache->directories[0].text, apply_default_name(name)).text)) {
        return false;
    }
    clear_entry(&cache->next);
    cache->next.is_used = true;
    snprintf(cache->next.name, sizeof cache->next.name, "%s", apply_default_name(name));
    task_start(&cache->load_task, load_next_sky, cache);
    return false;
}

bool sky_cache_select(sky_cache *cache, const char *name) {
    if (is_entry_for_sky(&cache->current, name) || !sky_cache_prefetch(cache, name)) {
        return false;
    }
    clear_entry(&cache->current);
    cache->current = cache->next;
    cache->next = (sky_cache_entry){};
    return true;
}

bool sky_cache_select_blocking(sky_cache *cache, const char *name) {
    while (!sky_cache_prefetch(cache, name)) {
        task_wait(&cache->load_task);
    }
    return sky_cache_select(cache, name);
}

const render_sky *sky_cache_get_sky(const sky_cache *cache) {
    return cache->current.is_used ? &cache->current.sky : nullptr;
}
