#include "frontend-gl/profile/daily_results.h"

#include "frontend-gl/profile/config_file.h"
#include "frontend-gl/profile/replay_index.h"
#include "os/directory_warnings.h"
#include "os/file.h"
#include "os/level_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DATE_LENGTH = sizeof "YYYY-MM-DD" - 1, SEED_DIGITS = 8, DECIMAL = 10 };
/* Smaller seeds are not imported, because they can only have been typed in Endless. */
enum { FIRST_IMPORTED_YEAR = 2020 };

static const char *const REPLAY_SUFFIXES[] = {REPLAY_SUFFIX, nullptr};

static file_path get_daily_directory(const profile *player) {
    return file_path_join(player->directory.text, "daily");
}

static file_path get_result_path(const profile *player, calendar_date date) {
    return file_path_format("%s/%s" REPLAY_SUFFIX, get_daily_directory(player).text,
                            calendar_format_date(date).text);
}

static calendar_date parse_date_digits(string_view digits) {
    uint64_t number = 0;
    return string_view_parse_unsigned(digits, DECIMAL, &number) ? calendar_decode_date(number)
                                                                : (calendar_date){};
}

/* Returns a date whose `day` is 0 unless `name` is "YYYY-MM-DD.replay". */
static calendar_date parse_result_name(const char *name) {
    if (strlen(name) != DATE_LENGTH + strlen(REPLAY_SUFFIX) || name[4] != '-' || name[7] != '-') {
        return (calendar_date){};
    }
    return parse_date_digits(
        string_view_from_string(FORMAT("%.4s%.2s%.2s", name, name + 5, name + 8)));
}

static path_list list_replays(const char *directory, error_list *warnings) {
    path_list paths = {};
    int error =
        directory_list_with_warnings(directory, LIST_FILES, REPLAY_SUFFIXES, &paths, warnings);
    if (error && error != ENOENT) {
        error_list_append_read_failure(warnings, directory, error);
    }
    return paths;
}

static void append_result(daily_results *results, const char *path, calendar_date date,
                          error_list *warnings) {
    daily_result result = {.date_number = calendar_encode_date(date)};
    mb_replay replay;
    error_info error;
    if (!replay_load_win(path, &replay, &result.record, &error)) {
        error_list_append(warnings, &error);
        return;
    }
    result.par = replay.description.has_par ? replay.description.par : MB_NONE;
    mb_replay_free(&replay);
    if (ARRAY_RESERVE(&results->days, 1)) {
        results->days.items[results->days.count++] = result;
    } else {
        error_list_append_read_failure(warnings, path, ENOMEM);
    }
}

void daily_load_results(daily_results *results, const profile *player, error_list *warnings) {
    results->days.count = 0;
    if (!*player->directory.text) {
        return;
    }
    path_list paths = list_replays(get_daily_directory(player).text, warnings);
    for (size_t i = 0; i < paths.count; i++) { /* natural order is the order of the dates */
        calendar_date date = parse_result_name(path_get_name(paths.paths[i]));
        if (date.day) {
            append_result(results, paths.paths[i], date, warnings);
        }
    }
    path_list_free(&paths);
}

void daily_free_results(daily_results *results) {
    free(results->days.items);
    *results = (daily_results){};
}

static int compare_dates(const void *first, const void *second) {
    return ((const daily_result *)first)->date_number - ((const daily_result *)second)->date_number;
}

const daily_result *daily_find_result(const daily_results *results, calendar_date date) {
    const daily_result key = {.date_number = calendar_encode_date(date)};
    return results->days.count
               ? bsearch(&key, results->days.items, results->days.count, sizeof key, compare_dates)
               : nullptr;
}

int daily_compute_streak(const daily_results *results, calendar_date date) {
    int day_count = daily_find_result(results, date) != nullptr;
    for (date = calendar_get_previous_day(date); daily_find_result(results, date);
         date = calendar_get_previous_day(date)) {
        day_count++;
    }
    return day_count;
}

bool daily_load_replay(const profile *player, calendar_date date, mb_replay *replay) {
    return *player->directory.text && replay_load_win(get_result_path(player, date).text, replay,
                                                      &(level_record){}, &(error_info){});
}

/* Sets `is_kept` if the file `path` is a win that `win` must not replace. Moves a file that is not
 * a valid win to a backup. Returns an os/error.h code. */
static int check_stored_win(const char *path, const level_record *win, bool *is_kept) {
    mb_replay replay;
    level_record stored_win;
    if (replay_load_win(path, &replay, &stored_win, &(error_info){})) {
        mb_replay_free(&replay);
        *is_kept = stored_win.level_hash != win->level_hash ||
                   !level_record_is_better_win(win, &stored_win);
        return 0;
    }
    return path_exists(path) ? file_move_to_backup(path, &(file_path){}) : 0;
}

/* Frees `text`, which is the replay of `win`. */
static void store_win(const profile *player, calendar_date date, const level_record *win,
                      mb_text text, error_list *warnings) {
    file_path path = get_result_path(player, date);
    int lock = -1;
    bool is_kept = false;
    int error = text.bytes ? config_acquire_lock(player->directory.text, &lock) : ENOMEM;
    error = error ? error : directory_create(get_daily_directory(player).text);
    error = error ? error : check_stored_win(path.text, win, &is_kept);
    error = error || is_kept ? error : file_replace(path.text, text.bytes, text.length);
    file_release_lock(lock);
    mb_text_free(&text);
    if (error) {
        error_list_append_write_failure(warnings, path.text, error);
    }
}

void daily_record_win(const profile *player, calendar_date date, const session *game,
                      error_list *warnings) {
    const mb_state *state = &game->history.state;
    if (*player->directory.text && date.day) {
        store_win(player, date,
                  &(level_record){.level_hash = game->level.hash,
                                  .throws = state->throws,
                                  .ticks = state->tick},
                  session_write_replay(game), warnings);
    }
}

/* Returns the date whose version 1 recipe is named in the replay file `path`, without parsing the
 * file. The result's `day` is 0 if there is none. */
static calendar_date find_version_1_date(const char *path) {
    static const char AUTHOR_PREFIX[] = "author = Mobyrinth generator version 1: --seed ";
    static const int THROWS_FROM_MONDAY[DAYS_PER_WEEK] = {3, 3, 4, 4, 5, 5, 6};
    file_content content = {};
    const char *author = file_read(path, MB_MAX_REPLAY_BYTES, &content) == 0
                             ? strstr(content.bytes, AUTHOR_PREFIX)
                             : nullptr;
    const char *seed = author ? author + strlen(AUTHOR_PREFIX) : "";
    string_buffer recipe = string_buffer_format("%.*s", (int)strcspn(seed, "\r\n"), seed);
    file_content_free(&content);
    calendar_date date = parse_date_digits((string_view){recipe.text, SEED_DIGITS});
    bool is_daily =
        date.day && date.year >= FIRST_IMPORTED_YEAR &&
        strcmp(recipe.text + SEED_DIGITS,
               FORMAT(" --throws %d", THROWS_FROM_MONDAY[calendar_get_weekday(date)])) == 0;
    return is_daily ? date : (calendar_date){};
}

void daily_import_wins(const profile *player, calendar_date today, error_list *warnings) {
    if (!*player->directory.text) {
        return;
    }
    /* profile_load_progress reports the errors of this directory. */
    path_list paths = {};
    directory_list_paths(file_path_join(player->directory.text, REPLAY_DIRECTORY_NAME).text,
                         LIST_FILES, REPLAY_SUFFIXES, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        calendar_date date = find_version_1_date(paths.paths[i]);
        mb_replay replay;
        level_record win;
        if (date.day && calendar_encode_date(date) <= calendar_encode_date(today) &&
            !path_exists(get_result_path(player, date).text) &&
            replay_load_win(paths.paths[i], &replay, &win, &(error_info){})) {
            store_win(player, date, &win,
                      mb_replay_write(&replay.description, replay.inputs, replay.input_count),
                      warnings);
            mb_replay_free(&replay);
        }
    }
    path_list_free(&paths);
}
