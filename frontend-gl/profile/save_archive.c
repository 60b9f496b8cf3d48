#include "frontend-gl/profile/save_archive.h"

#include "frontend-gl/profile/config_file.h"
#include "frontend-gl/profile/replay_index.h"
#include "os/directory.h"
#include "os/zip_archive.h"
#include "os/zip_writer.h"

#define XXH_INLINE_ALL
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static const char PROGRESS_NAME[] = "progress.ini";
/* Lists the levels whose wins are assisted, in the format of PROGRESS_NAME; only the hashes count.
 */
static const char ASSISTED_NAME[] = "assisted.ini";
static const char *const SUFFIXES[] = {".ini", ".replay", nullptr};

/* The import's handling of a file that differs from the local file of the same name. */
typedef enum conflict_policy { KEEP_BOTH, KEEP_LOCAL, KEEP_BETTER_WIN } conflict_policy;

typedef struct saved_directory {
    const char *prefix;
    conflict_policy policy;
} saved_directory;

static const saved_directory DIRECTORIES[] = {{"replays/", KEEP_BOTH},
                                              {"daily/", KEEP_BETTER_WIN},
                                              {"levels/", KEEP_BOTH},
                                              {"recovery/", KEEP_BOTH},
                                              {"unfinished/", KEEP_LOCAL}};
enum { DIRECTORY_COUNT = sizeof DIRECTORIES / sizeof *DIRECTORIES };

/* `name` is relative to the profile directory. Returns false to stop the iteration. */
typedef bool saved_file_callback(void *user_data, const char *name, const file_content *content);

static bool visit_saved_files(const profile *player, saved_file_callback *callback, void *user_data,
                              error_info *error) {
    const char *root = player->directory.text;
    path_list paths = {};
    bool is_ok = true;
    for (int i = 0; is_ok && i < DIRECTORY_COUNT; i++) {
        file_path directory = file_path_format(
            "%s/%.*s", root, (int)strlen(DIRECTORIES[i].prefix) - 1, DIRECTORIES[i].prefix);
        int system_error =
            directory_list_paths(directory.text, LIST_FILES_RECURSIVE, SUFFIXES, &paths);
        is_ok = system_error == 0 || system_error == ENOENT ||
                error_set_read_failure(error, directory.text, system_error);
    }
    for (size_t i = 0; is_ok && i < paths.count; i++) {
        file_content content;
        int system_error = file_read(paths.paths[i], MB_MAX_REPLAY_BYTES, &content);
        is_ok = system_error ? error_set_read_failure(error, paths.paths[i], system_error)
                             : callback(user_data, paths.paths[i] + strlen(root) + 1, &content) ||
                                   error_set_out_of_memory(error);
        file_content_free(&content);
    }
    path_list_free(&paths);
    return is_ok;
}

static bool add_archive_member(void *writer, const char *name, const file_content *content) {
    return zip_writer_add_member(writer, name, content->bytes, content->length);
}

/* Includes the wins that another process has stored since `player` was loaded. */
static void write_merged_progress(const profile *player, text_buffer *text) {
    progress wins = {};
    error_list ignored = {};
    progress_load_file(&wins, file_path_join(player->directory.text, PROGRESS_NAME).text, &ignored);
    text->failed = !progress_add_records(&wins, player->progress.records.items,
                                         player->progress.records.count);
    progress_write_text(&wins, text);
    error_list_free(&ignored);
    progress_free(&wins);
}

static bool add_assisted_member(zip_writer *writer, const profile *player) {
    assisted_wins marks = {};
    text_buffer text = {};
    assisted_wins_load_marks(&marks, player->directory.text);
    progress_write_text(&marks.levels, &text);
    bool is_added =
        !text.failed && zip_writer_add_member(writer, ASSISTED_NAME, text.bytes, text.length);
    text_buffer_free(&text);
    assisted_wins_free(&marks);
    return is_added;
}

bool save_archive_export_profile(const profile *player, text_buffer *archive, error_info *error) {
    text_buffer wins = {};
    write_merged_progress(player, &wins);
    zip_writer writer;
    zip_writer_open(&writer, archive);
    bool has_progress = !wins.failed &&
                        zip_writer_add_member(&writer, PROGRESS_NAME, wins.bytes, wins.length) &&
                        add_assisted_member(&writer, player);
    text_buffer_free(&wins);
    bool has_files = (has_progress || error_set_out_of_memory(error)) &&
                     visit_saved_files(player, add_archive_member, &writer, error);
    bool is_closed = zip_writer_close(&writer);
    if (!has_files || !is_closed) {
        return has_files && error_set_out_of_memory(error);
    }
    /* An archive beyond the reader's limits could not be imported. */
    zip_archive check;
    if (!zip_open_archive(&check, player->directory.text, archive->bytes, archive->length, SUFFIXES,
                          error)) {
        return false;
    }
    zip_close_archive(&check);
    return true;
}

typedef struct import_state {
    profile *player;
    const char *path;
    zip_archive archive;
    ARRAY_OF(uint64_t) local_hashes; /* sorted hash_saved_file values of the local files */
    import_summary *summary;
    error_list *warnings;
} import_state;

/* Ignores the file's name but not its directory, so that a renumbered copy has the same hash. */
static uint64_t hash_saved_file(const char *name, const file_content *content) {
    return XXH3_64bits_withSeed(content->bytes, content->length,
                                XXH3_64bits(name, (size_t)(path_get_name(name) - name)));
}

static bool add_local_hash(void *user_data, const char *name, const file_content *content) {
    import_state *state = user_data;
    if (!ARRAY_RESERVE(&state->local_hashes, 1)) {
        return false;
    }
    state->local_hashes.items[state->local_hashes.count++] = hash_saved_file(name, content);
    return true;
}

static int compare_hashes(const void *first, const void *second) {
    uint64_t first_hash = *(const uint64_t *)first;
    uint64_t second_hash = *(const uint64_t *)second;
    return (first_hash > second_hash) - (first_hash < second_hash);
}

static bool has_local_copy(const import_state *state, const char *name,
                           const file_content *content) {
    uint64_t hash = hash_saved_file(name, content);
    return state->local_hashes.count > 0 &&
           bsearch(&hash, state->local_hashes.items, state->local_hashes.count, sizeof hash,
                   compare_hashes);
}

static bool load_win_record(const char *path, level_record *record) {
    mb_replay replay;
    bool is_win = replay_load_win(path, &replay, record, &(error_info){});
    if (is_win) {
        mb_replay_free(&replay);
    }
    return is_win;
}

/* Replaces the win `path` if `content` is a better win of the same level. Returns EEXIST if not. */
static int replace_worse_win(const char *path, const file_content *content) {
    file_path candidate_path = file_path_join(path_get_parent(path).text, ".imported.replay");
    level_record local;
    level_record candidate;
    int error = file_replace(candidate_path.text, content->bytes, content->length);
    bool is_better = !error && load_win_record(path, &local) &&
                     load_win_record(candidate_path.text, &candidate) &&
                     candidate.level_hash == local.level_hash &&
                     level_record_is_better_win(&candidate, &local);
    file_remove(candidate_path.text);
    return error ? error : is_better ? file_replace(path, content->bytes, content->length) : EEXIST;
}

/* Creates `name`. On a conflict, KEEP_BOTH creates the first unused of STEM-2.SUFFIX, STEM-3.SUFFIX
 * and so on. */
static bool add_file(import_state *state, const char *name, const file_content *content,
                     conflict_policy policy) {
    const char *root = state->player->directory.text;
    const char *suffix = strrchr(name, '.');
    file_path path = file_path_join(root, name);
    int error = directory_create(path_get_parent(path.text).text);
    error = error ? error : file_create(path.text, content->bytes, content->length);
    for (int number = 2; error == EEXIST && policy == KEEP_BOTH; number++) {
        path = file_path_format("%s/%.*s-%d%s", root, (int)(suffix - name), name, number, suffix);
        error = file_create(path.text, content->bytes, content->length);
    }
    if (error == EEXIST && policy == KEEP_BETTER_WIN) {
        error = replace_worse_win(path.text, content);
    }
    state->summary->added_file_count += error == 0;
    return error == 0 || error == EEXIST ||
           error_list_append_write_failure(state->warnings, path.text, error);
}

static bool read_member(import_state *state, const zip_member *member, file_content *content) {
    *content = (file_content){};
    int error = member->size > MB_MAX_REPLAY_BYTES
                    ? EFBIG
                    : zip_read_member(&state->archive, member, content);
    return error == 0 ||
           error_list_append_read_failure(state->warnings,
                                          file_path_join(state->path, member->name).text, error);
}

/* A member outside DIRECTORIES, as a later version may add, is ignored. */
static bool import_member(import_state *state, const zip_member *member) {
    for (const saved_directory *directory = DIRECTORIES; directory < DIRECTORIES + DIRECTORY_COUNT;
         directory++) {
        if (strncmp(member->name, directory->prefix, strlen(directory->prefix)) == 0) {
            file_content content;
            bool is_imported = read_member(state, member, &content) &&
                               (has_local_copy(state, member->name, &content) ||
                                add_file(state, member->name, &content, directory->policy));
            file_content_free(&content);
            return is_imported;
        }
    }
    return true;
}

static size_t count_improved_levels(const progress *local, const progress *imported) {
    size_t count = 0;
    for (size_t i = 0; i < imported->records.count; i++) {
        const level_record *record = &imported->records.items[i];
        const level_record *old = progress_find_record(local, record->level_hash);
        count += !old || record->throws < old->throws || record->ticks < old->ticks;
    }
    return count;
}

/* Parses the ASSISTED_NAME member, if there is one, into `levels`. */
static bool read_assisted_levels(import_state *state, progress *levels) {
    const zip_member *member = zip_find_member(&state->archive, ASSISTED_NAME);
    if (!member) {
        return true;
    }
    file_content content;
    file_path path = file_path_join(state->path, ASSISTED_NAME);
    bool is_read =
        read_member(state, member, &content) &&
        progress_parse_source(levels, (config_source){path.text, content.bytes, content.length},
                              state->warnings) != CONFIG_UNUSABLE;
    file_content_free(&content);
    return is_read;
}

/* A level takes the mark of the record with fewer throws; with equal throws, an unassisted record
 * takes priority. Must be called before `imported` is merged. */
static bool import_assisted_marks(import_state *state, const progress *imported) {
    profile *player = state->player;
    progress assisted_levels = {};
    bool is_imported = read_assisted_levels(state, &assisted_levels);
    for (size_t i = 0; is_imported && i < imported->records.count; i++) {
        const level_record *record = &imported->records.items[i];
        const level_record *local = progress_find_record(&player->progress, record->level_hash);
        bool is_assisted = progress_find_record(&assisted_levels, record->level_hash) != nullptr;
        if (!local || record->throws < local->throws ||
            (record->throws == local->throws && !is_assisted)) {
            is_imported = assisted_wins_set_mark(&player->assisted, player->directory.text,
                                                 record->level_hash, is_assisted, state->warnings);
        }
    }
    progress_free(&assisted_levels);
    return is_imported;
}

static bool import_progress(import_state *state, const zip_member *member) {
    file_content content;
    if (!read_member(state, member, &content)) {
        return false;
    }
    progress *local = &state->player->progress;
    progress imported = {};
    file_path source_path = file_path_join(state->path, PROGRESS_NAME);
    config_source source = {
        .path = source_path.text, .bytes = content.bytes, .length = content.length};
    bool is_imported = progress_parse_source(&imported, source, state->warnings) != CONFIG_UNUSABLE;
    state->summary->improved_level_count = count_improved_levels(local, &imported);
    is_imported =
        is_imported && import_assisted_marks(state, &imported) &&
        (progress_add_records(local, imported.records.items, imported.records.count) ||
         error_list_append_read_failure(state->warnings, state->path, ENOMEM)) &&
        progress_sync_file(local, file_path_join(state->player->directory.text, PROGRESS_NAME).text,
                           state->warnings);
    progress_free(&imported);
    file_content_free(&content);
    return is_imported;
}

/* Progress comes first, because it is the smallest and the most valuable part. */
static bool import_members(import_state *state, const zip_member *progress_member) {
    const char *directory = state->player->directory.text;
    if (state->local_hashes.count > 0) {
        qsort(state->local_hashes.items, state->local_hashes.count, sizeof(uint64_t),
              compare_hashes);
    }
    int lock = -1;
    int error = config_acquire_lock(directory, &lock);
    bool is_imported = error ? error_list_append_write_failure(state->warnings, directory, error)
                             : import_progress(state, progress_member);
    file_release_lock(lock);
    bool has_progress = is_imported;
    for (size_t i = 0; has_progress && i < state->archive.members.count; i++) {
        is_imported &= import_member(state, &state->archive.members.items[i]);
    }
    return is_imported;
}

bool save_archive_import_file(profile *player, const char *path, import_summary *summary,
                              error_list *warnings) {
    *summary = (import_summary){};
    file_content content;
    int system_error = file_read(path, ZIP_MAX_ARCHIVE_BYTES, &content);
    if (system_error) {
        return error_list_append_read_failure(warnings, path, system_error);
    }
    import_state state = {player, path, .summary = summary, .warnings = warnings};
    error_info error = {};
    bool is_imported = false;
    if (zip_open_archive(&state.archive, path, content.bytes, content.length, SUFFIXES, &error)) {
        const zip_member *progress_member = zip_find_member(&state.archive, PROGRESS_NAME);
        is_imported = progress_member
                          ? visit_saved_files(player, add_local_hash, &state, &error) &&
                                import_members(&state, progress_member)
                          : ERROR_SET_AT(&error, path, 0,
                                         MESSAGE("saves.not_saves",
                                                 "the file is not an export of Mobyrinth's saves"));
        zip_close_archive(&state.archive);
    }
    if (error_is_set(&error)) {
        error_list_append(warnings, &error);
    }
    free(state.local_hashes.items);
    file_content_free(&content);
    return is_imported;
}
