#include "frontend-gl/profile/profile.h"

#include "frontend-gl/profile/config_file.h"
#include "frontend-gl/profile/replay_index.h"
#include "os/directory.h"
#include "os/file.h"
#include "os/level_files.h"

#include <errno.h>
#include <inttypes.h>

/* Number of file names (HASH.replay, HASH-2.replay and so on) that are tried for one level. */
enum { MAX_REPLAY_NAMES = 100 };

static file_path get_progress_path(const profile *player) {
    return file_path_join(player->directory.text, "progress.ini");
}

static file_path get_replay_path(const profile *player, uint64_t level_hash, int name_number) {
    return file_path_format("%s/" REPLAY_DIRECTORY_NAME "/%016" PRIx64 "%s" REPLAY_SUFFIX,
                            player->directory.text, level_hash,
                            name_number > 1 ? FORMAT("-%d", name_number) : "");
}

static void merge_stored_replays(profile *player, error_list *warnings) {
    replay_index index = replay_index_build(player->directory.text, warnings);
    if (!progress_add_records(&player->progress, index.records.items, index.records.count)) {
        error_list_append_read_failure(warnings, player->directory.text, ENOMEM);
    }
    replay_index_free(&index);
}

void profile_load_progress(profile *player, error_list *warnings) {
    if (!*player->directory.text) {
        return;
    }
    merge_stored_replays(player, warnings);
    assisted_wins_load_marks(&player->assisted, player->directory.text);
    int lock = -1;
    if (config_acquire_lock(player->directory.text, &lock) == 0) {
        progress_sync_file(&player->progress, get_progress_path(player).text, warnings);
    } else {
        progress_load_file(&player->progress, get_progress_path(player).text, warnings);
    }
    file_release_lock(lock);
}

void profile_free(profile *player) {
    progress_free(&player->progress);
    assisted_wins_free(&player->assisted);
    par_cache_free(&player->pars);
}

static bool write_replay(const session *game, const char *path, error_list *warnings) {
    mb_text text = session_write_replay(game);
    int error = text.bytes ? directory_create(path_get_parent(path).text) : ENOMEM;
    error = error ? error : file_replace(path, text.bytes, text.length);
    mb_text_free(&text);
    return !error || error_list_append_write_failure(warnings, path, error);
}

/* Uses the first name that is free or holds a win of the same level. Other files are not touched,
 * because they may be damaged replays or come from a newer version. */
static bool store_replay(const profile *player, const session *game, const level_record *win,
                         error_list *warnings) {
    for (int name_number = 1; name_number <= MAX_REPLAY_NAMES; name_number++) {
        file_path path = get_replay_path(player, win->level_hash, name_number);
        if (!path_exists(path.text)) {
            return write_replay(game, path.text, warnings);
        }
        mb_replay replay;
        level_record stored_win;
        if (replay_load_win(path.text, &replay, &stored_win, &(error_info){})) {
            mb_replay_free(&replay);
            if (stored_win.level_hash == win->level_hash) {
                return !level_record_is_better_win(win, &stored_win) ||
                       write_replay(game, path.text, warnings);
            }
        }
    }
    return error_list_append_write_failure(
        warnings, get_replay_path(player, win->level_hash, 1).text, EEXIST);
}

bool profile_is_win_assisted(const profile *player, uint64_t level_hash) {
    return assisted_wins_has_mark(&player->assisted, level_hash) &&
           progress_find_record(&player->progress, level_hash);
}

/* Updates the level's assisted mark. An assisted win that does not reduce the record's throws
 * leaves the mark unchanged. */
static bool update_assisted_mark(profile *player, const session *game, error_list *warnings) {
    bool is_assisted = history_get_attempt(&game->history)->is_assisted;
    const level_record *record = progress_find_record(&player->progress, game->level.hash);
    return (is_assisted && record && record->throws <= game->history.state.throws) ||
           assisted_wins_set_mark(&player->assisted, player->directory.text, game->level.hash,
                                  is_assisted, warnings);
}

bool profile_record_win(profile *player, const session *game, error_list *warnings) {
    const mb_state *state = &game->history.state;
    level_record win = {game->level.hash, state->throws, state->tick};
    bool is_mark_saved = update_assisted_mark(player, game, warnings);
    int error = progress_add_record(&player->progress, win) ? 0 : ENOMEM;
    if (!*player->directory.text) {
        return true;
    }
    int lock = -1;
    error = error ? error : config_acquire_lock(player->directory.text, &lock);
    if (error) {
        return error_list_append_write_failure(warnings, player->directory.text, error);
    }
    /* This merge precedes store_replay, so that the ticks of a replaced replay stay in the
     * record. */
    merge_stored_replays(player, warnings);
    bool is_replay_stored = store_replay(player, game, &win, warnings);
    bool is_progress_saved =
        progress_sync_file(&player->progress, get_progress_path(player).text, warnings);
    file_release_lock(lock);
    return is_mark_saved && is_replay_stored && is_progress_saved;
}

bool profile_load_best_replay(const profile *player, uint64_t level_hash, mb_replay *replay) {
    if (!*player->directory.text) {
        return false;
    }
    error_list ignored = {};
    replay_index index = replay_index_build(player->directory.text, &ignored);
    const level_record *best = nullptr;
    for (size_t i = 0; i < index.records.count; i++) {
        const level_record *win = &index.records.items[i];
        if (win->level_hash == level_hash && (!best || level_record_is_better_win(win, best))) {
            best = win;
        }
    }
    bool is_loaded = best && replay_load_win(index.paths.paths[best - index.records.items], replay,
                                             &(level_record){}, &(error_info){});
    replay_index_free(&index);
    error_list_free(&ignored);
    return is_loaded;
}
