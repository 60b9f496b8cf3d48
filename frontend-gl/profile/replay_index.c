#include "frontend-gl/profile/replay_index.h"

#include "frontend-gl/profile/replay_file.h"
#include "os/directory_warnings.h"
#include "os/file.h"
#include "os/level_files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FINGERPRINT_BYTES = 52, MAX_CACHE_BYTES = 256 << 20 };

static const char CACHE_FILE_NAME[] = "replay_index.ini";
/* Another version may accept other replays, so each version ignores the others' entries. */
static const char CACHE_SECTION[] = "replays " MB_VERSION;
static const char NOT_A_WIN[] = "none";

/* One line of the cache: "FINGERPRINT = THROWS TICKS HASH" or "FINGERPRINT = none". The hash has a
 * fixed length and comes last, so a truncated line does not parse. */
typedef struct cache_entry {
    char fingerprint[FINGERPRINT_BYTES]; /* the file's inode, size and modification time */
    bool is_win;
    level_record record;
} cache_entry;

typedef ARRAY_OF(cache_entry) cache_entry_list;

bool replay_load_win(const char *path, mb_replay *replay, level_record *record, error_info *error) {
    if (!replay_load_file(replay, path, error)) {
        return false;
    }
    mb_level level;
    mb_state state = {};
    if (mb_level_init(&level, &replay->description.layout, nullptr)) {
        mb_state_start(&level, &state);
        mb_play(&level, &state, replay->inputs, replay->input_count);
    }
    if (!state.won) {
        mb_replay_free(replay);
        return ERROR_SET_AT(error, path, 0,
                            MESSAGE("trouble.not_a_win", "this replay does not win its level"));
    }
    *record = (level_record){level.hash, state.throws, state.tick};
    return true;
}

static bool parse_cache_entry(void *user_data, const ini_entry *line) {
    cache_entry_list *cache = user_data;
    if (!line->key || strcmp(line->section, CACHE_SECTION) != 0) {
        return true;
    }
    cache_entry entry = {};
    snprintf(entry.fingerprint, sizeof entry.fingerprint, "%s", line->key);
    const char *cursor = line->value;
    string_view hash;
    entry.is_win = level_record_parse_counts(&entry.record, &cursor) &&
                   string_view_read_token(&cursor, &hash) &&
                   level_record_parse_hash(&entry.record, hash);
    if ((entry.is_win || strcmp(line->value, NOT_A_WIN) == 0) && ARRAY_RESERVE(cache, 1)) {
        cache->items[cache->count++] = entry;
    }
    return true;
}

static int compare_fingerprints(const void *first, const void *second) {
    return strcmp(((const cache_entry *)first)->fingerprint,
                  ((const cache_entry *)second)->fingerprint);
}

/* Returns the entries of the cache file `path`, sorted by fingerprint. */
static cache_entry_list read_cache(const char *path) {
    cache_entry_list cache = {};
    file_content content = {};
    int error = file_read(path, MAX_CACHE_BYTES, &content);
    if (!error) {
        ini_read(content.bytes, content.length, parse_cache_entry, &cache);
        file_content_free(&content);
    }
    if (cache.count > 0) {
        qsort(cache.items, cache.count, sizeof *cache.items, compare_fingerprints);
    }
    return cache;
}

static void write_cache_entry(text_buffer *text, const cache_entry *entry) {
    const level_record *record = &entry->record;
    ini_write_text(text, entry->fingerprint,
                   entry->is_win ? FORMAT("%" PRId32 " %" PRId64 " %016" PRIx64, record->throws,
                                          record->ticks, record->level_hash)
                                 : NOT_A_WIN);
}

/* Fills the zeroed `entry` for the replay `path`, from `cache` if possible. Returns false if the
 * file could not be read, which is not cached because it may be temporary. */
static bool get_cache_entry(replay_index *index, const cache_entry_list *cache, const char *path,
                            cache_entry *entry, error_list *warnings) {
    file_status status;
    int system_error = file_get_status(path, &status);
    if (system_error) {
        return error_list_append_read_failure(warnings, path, system_error);
    }
    snprintf(entry->fingerprint, sizeof entry->fingerprint, "%" PRIx64 "-%" PRIx64 "-%" PRIx64,
             status.id.inode, status.size, (uint64_t)status.modified_nanos);
    const cache_entry *cached = cache->count ? bsearch(entry, cache->items, cache->count,
                                                       sizeof *entry, compare_fingerprints)
                                             : nullptr;
    if (cached) {
        *entry = *cached;
        return true;
    }
    mb_replay replay;
    error_info error;
    entry->is_win = replay_load_win(path, &replay, &entry->record, &error);
    if (entry->is_win) {
        mb_replay_free(&replay);
    } else {
        error_list_append(warnings, &error);
        if (error.system_error || error_has_key(&error, "error.out_of_memory")) {
            return false;
        }
    }
    index->verified_count++;
    return true;
}

static bool append_win(replay_index *index, const char *path, const level_record *record) {
    if (!ARRAY_RESERVE(&index->records, 1) || path_list_add(&index->paths, path) != 0) {
        return false;
    }
    index->records.items[index->records.count++] = *record;
    return true;
}

replay_index replay_index_build(const char *profile_directory, error_list *warnings) {
    file_path directory = file_path_join(profile_directory, REPLAY_DIRECTORY_NAME);
    file_path cache_path = file_path_join(profile_directory, CACHE_FILE_NAME);
    path_list paths = {};
    int error = directory_list_with_warnings(directory.text, LIST_FILES,
                                             (const char *const[]){REPLAY_SUFFIX, nullptr}, &paths,
                                             warnings);
    replay_index index = {};
    cache_entry_list cache = read_cache(cache_path.text);
    text_buffer new_cache = {};
    ini_write_section(&new_cache, CACHE_SECTION);
    for (size_t i = 0; i < paths.count && !error; i++) {
        cache_entry entry = {};
        if (get_cache_entry(&index, &cache, paths.paths[i], &entry, warnings)) {
            write_cache_entry(&new_cache, &entry);
            error = entry.is_win && !append_win(&index, paths.paths[i], &entry.record) ? ENOMEM : 0;
        }
    }
    if (error && error != ENOENT) {
        error_list_append_read_failure(warnings, directory.text, error);
    } else if (index.verified_count > 0 && !new_cache.failed) {
        /* A failure to write the cache only makes the next call slower. */
        (void)file_replace(cache_path.text, new_cache.bytes, new_cache.length);
    }
    text_buffer_free(&new_cache);
    free(cache.items);
    path_list_free(&paths);
    return index;
}

void replay_index_free(replay_index *index) {
    path_list_free(&index->paths);
    free(index->records.items);
    *index = (replay_index){};
}
