#include "frontend-gl/ui/image_cache.h"

#include "os/path.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { CACHE_CAPACITY = 512 };

struct ui_image_cache {
    file_path data_directory;
    font_set *fonts;
    text_layout *layout;
    uint64_t pass;
    uint64_t keys[CACHE_CAPACITY], last_used[CACHE_CAPACITY];
    ui_cached_image entries[CACHE_CAPACITY];
};

ui_image_cache *ui_cache_create(const char *data_directory, error_info *error) {
    ui_image_cache *cache = calloc(1, sizeof *cache);
    text_layout *layout = cache ? layout_create() : nullptr;
    if (!layout) {
        free(cache);
        ERROR_SET(error, MESSAGE("ui.text_renderer", "the text renderer could not be started"));
        return nullptr;
    }
    cache->layout = layout;
    cache->data_directory = file_path_format("%s", data_directory);
    cache->fonts = font_set_create(data_directory, error);
    if (!cache->fonts) {
        ui_cache_destroy(cache);
        return nullptr;
    }
    return cache;
}

static void clear_entry(ui_cached_image *entry) {
    image_free(&entry->image);
    image_free(&entry->colour_image);
    *entry = (ui_cached_image){};
}

void ui_cache_destroy(ui_image_cache *cache) {
    if (!cache) {
        return;
    }
    for (int i = 0; i < CACHE_CAPACITY; i++) {
        clear_entry(&cache->entries[i]);
    }
    layout_destroy(cache->layout);
    font_set_destroy(cache->fonts);
    free(cache);
}

void ui_cache_begin_pass(ui_image_cache *cache) {
    cache->pass++;
    font_set_poll_downloads(cache->fonts);
}

ui_cached_image *ui_cache_get_entry(ui_image_cache *cache, const void *key_data, size_t size,
                                    const char *text) {
    uint64_t key = XXH3_64bits_withSeed(text, strlen(text), XXH3_64bits(key_data, size));
    int oldest = 0;
    for (int i = 0; i < CACHE_CAPACITY; i++) {
        if (cache->keys[i] == key) {
            cache->last_used[i] = cache->pass;
            return &cache->entries[i];
        }
        oldest = cache->last_used[i] < cache->last_used[oldest] ? i : oldest;
    }
    if (cache->last_used[oldest] == cache->pass) {
        return nullptr;
    }
    clear_entry(&cache->entries[oldest]);
    cache->keys[oldest] = key;
    cache->last_used[oldest] = cache->pass;
    return &cache->entries[oldest];
}

font_set *ui_cache_get_fonts(ui_image_cache *cache) {
    return cache->fonts;
}

text_layout *ui_cache_get_layout(ui_image_cache *cache) {
    return cache->layout;
}

const char *ui_cache_get_data_directory(const ui_image_cache *cache) {
    return cache->data_directory.text;
}
