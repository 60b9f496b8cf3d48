#include "frontend-gl/profile/pack.h"

#include "frontend-gl/profile/replay_file.h"
#include "os/file_tree.h"
#include "os/level_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { TWO_STAR_EXTRA_THROWS = 2 };

static bool is_first_on_page(const pack *level_pack, const char *path) {
    if (level_pack->levels.count == 0) {
        return true;
    }
    const pack_level *previous = &level_pack->levels.items[level_pack->levels.count - 1];
    return level_pack->pages.items[previous->page_index].level_count == PACK_PAGE_LEVELS ||
           strcmp(path_get_parent(path).text, path_get_parent(previous->path).text) != 0;
}

static bool append_page(pack *level_pack, const char *first_path) {
    if (!ARRAY_RESERVE(&level_pack->pages, 1)) {
        return false;
    }
    char *world_name = strdup(path_get_name(path_get_parent(first_path).text));
    level_pack->pages.items[level_pack->pages.count++] =
        (pack_page){.world_name = world_name, .first_level = level_pack->levels.count};
    return world_name != nullptr;
}

static char *copy_level_name(const mb_description *description, const char *path,
                             const char *language) {
    const char *name = mb_description_name(description, language);
    return strdup(*name ? name : path_get_name(path));
}

static bool append_level(pack *level_pack, const char *path, const mb_description *description,
                         const char *language) {
    mb_level level;
    mb_level_init(&level, &description->layout, nullptr);
    if ((is_first_on_page(level_pack, path) && !append_page(level_pack, path)) ||
        !ARRAY_RESERVE(&level_pack->levels, 1)) {
        return false;
    }
    int32_t stated_par = description->has_par ? description->par : MB_NONE;
    pack_level *added = &level_pack->levels.items[level_pack->levels.count++];
    *added = (pack_level){.path = strdup(path),
                          .name = copy_level_name(description, path, language),
                          .hash = level.hash,
                          .stated_par = stated_par,
                          .par = stated_par,
                          .page_index = level_pack->pages.count - 1};
    level_pack->pages.items[added->page_index].level_count++;
    return added->path && added->name;
}

/* An invalid file becomes a warning. Returns false only if memory runs out. */
static bool load_level(pack *level_pack, const file_tree *tree, size_t index,
                       const char *language) {
    const char *path = tree->files.paths[index];
    mb_replay file;
    error_info error;
    file_content content;
    bool is_valid = file_tree_read_file(tree, index, MB_MAX_REPLAY_BYTES, &content, &error) &&
                    replay_parse_bytes(&file, path, content.bytes, content.length, &error);
    file_content_free(&content);
    if (!is_valid) {
        error_list_append(&level_pack->warnings, &error);
        return true;
    }
    bool is_added = append_level(level_pack, path, &file.description, language);
    mb_replay_free(&file);
    return is_added;
}

static bool load_levels(pack *level_pack, const char *directory, const file_tree *tree,
                        const char *language, error_info *error) {
    if (tree->files.count > PACK_MAX_LEVELS) {
        return ERROR_SET_AT(
            error, directory, 0,
            MESSAGE("trouble.too_many_levels", "this folder holds over 20,000 levels"));
    }
    for (size_t i = 0; i < tree->files.count; i++) {
        if (!load_level(level_pack, tree, i, language)) {
            return error_set_read_failure(error, directory, ENOMEM);
        }
    }
    if (level_pack->levels.count == 0 && level_pack->warnings.count > 0) {
        *error = level_pack->warnings.items[0];
        return false;
    }
    return level_pack->levels.count > 0 ||
           ERROR_SET_AT(error, directory, 0,
                        MESSAGE("trouble.no_levels", "this folder holds no level"));
}

bool pack_load_directory(pack *level_pack, const char *directory, const char *language,
                         error_info *error) {
    *level_pack = (pack){};
    file_tree tree;
    if (!file_tree_open(&tree, directory, LEVEL_SUFFIXES, &level_pack->warnings, error)) {
        pack_free(level_pack);
        return false;
    }
    level_pack->path = strdup(directory);
    bool is_loaded = level_pack->path ? load_levels(level_pack, directory, &tree, language, error)
                                      : error_set_read_failure(error, directory, ENOMEM);
    file_tree_close(&tree);
    if (!is_loaded) {
        pack_free(level_pack);
    }
    return is_loaded;
}

static int compare_level_paths(const void *first, const void *second) {
    return strcmp(((const pack_level *)first)->path, ((const pack_level *)second)->path);
}

void pack_reload_names(pack *level_pack, const char *language) {
    pack reloaded;
    if (!pack_load_directory(&reloaded, level_pack->path, language, &(error_info){})) {
        return;
    }
    qsort(reloaded.levels.items, reloaded.levels.count, sizeof(pack_level), compare_level_paths);
    for (size_t i = 0; i < level_pack->levels.count; i++) {
        pack_level *level = &level_pack->levels.items[i];
        pack_level *match = bsearch(level, reloaded.levels.items, reloaded.levels.count,
                                    sizeof *level, compare_level_paths);
        if (match) {
            char *old_name = level->name;
            level->name = match->name;
            match->name = old_name;
        }
    }
    pack_free(&reloaded);
}

void pack_free(pack *level_pack) {
    for (size_t i = 0; i < level_pack->levels.count; i++) {
        free(level_pack->levels.items[i].path);
        free(level_pack->levels.items[i].name);
    }
    for (size_t i = 0; i < level_pack->pages.count; i++) {
        free(level_pack->pages.items[i].world_name);
    }
    free(level_pack->path);
    free(level_pack->levels.items);
    free(level_pack->pages.items);
    error_list_free(&level_pack->warnings);
    *level_pack = (pack){};
}

static const level_record *find_level_record(const pack *level_pack, const progress *wins,
                                             size_t level_index) {
    return level_index < level_pack->levels.count
               ? progress_find_record(wins, level_pack->levels.items[level_index].hash)
               : nullptr;
}

bool pack_is_level_unlocked(const pack *level_pack, const progress *wins, size_t level_index) {
    if (level_index < level_pack->levels.count &&
        (!level_pack->is_sequential || level_index < PACK_LEVELS_UNLOCKED_PER_WIN)) {
        return true;
    }
    for (size_t distance = 0; distance <= PACK_LEVELS_UNLOCKED_PER_WIN && distance <= level_index;
         distance++) {
        if (find_level_record(level_pack, wins, level_index - distance)) {
            return true;
        }
    }
    return false;
}

size_t pack_find_resume_index(const pack *level_pack, const progress *wins) {
    size_t level_count = level_pack->levels.count;
    size_t index = level_count;
    while (index > 0 && !find_level_record(level_pack, wins, index - 1)) {
        index--;
    }
    for (size_t i = 0; i < level_count && index == level_count; i++) {
        index = find_level_record(level_pack, wins, i) ? index : i;
    }
    return index < level_count ? index : 0;
}

/* Reads `entry` from its file and starts solving it, or sets entry->is_stale. */
static void request_solver_par(pack_level *entry, par_cache *pars) {
    mb_replay file;
    entry->is_stale = !replay_load_file(&file, entry->path, &(error_info){});
    if (!entry->is_stale) {
        mb_level level;
        entry->is_stale = !mb_level_init(&level, &file.description.layout, nullptr) ||
                          level.hash != entry->hash || !par_cache_request_par(pars, &level);
        mb_replay_free(&file);
    }
}

bool pack_update_pars(pack *level_pack, profile *player, size_t first_level, size_t count) {
    par_cache_poll_solver(&player->pars);
    for (size_t i = first_level; i < first_level + count; i++) {
        pack_level *level = &level_pack->levels.items[i];
        const level_record *record = find_level_record(level_pack, &player->progress, i);
        if (record && !level->is_stale &&
            !par_cache_find_par(&player->pars, record->level_hash, level->stated_par,
                                record->throws, &level->par) &&
            !player->pars.is_solving) {
            request_solver_par(level, &player->pars);
        }
    }
    return player->pars.is_solving;
}

int compute_star_count(const level_record *record, int32_t par) {
    if (!record || par == MB_NONE) {
        return 0;
    }
    if (record->throws <= par) {
        return MAX_STARS;
    }
    return record->throws - par <= TWO_STAR_EXTRA_THROWS ? 2 : 1;
}

pack_score pack_compute_score(const pack *level_pack, const progress *wins, size_t first_level,
                              size_t count) {
    pack_score score = {};
    for (size_t i = first_level; i < first_level + count; i++) {
        const level_record *record = find_level_record(level_pack, wins, i);
        score.win_count += record != nullptr;
        score.star_count += compute_star_count(record, level_pack->levels.items[i].par);
    }
    return score;
}
