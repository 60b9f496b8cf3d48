#include "frontend-gl/profile/unfinished_run.h"

#include "frontend-gl/profile/replay_file.h"
#include "os/directory.h"
#include "os/file.h"
#include "os/level_files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each header line is LINE_PREFIX and then `key = value`. An attempt's value is is_assisted as 0 or
 * 1, and then pairs of a tick count and an input mask. The keys of the attempts, in order, are
 * `earlier` for each one before the current one, `undone` for the current one's inputs after the
 * cursor, and `later` for each one that Redo can reach. */
static const char LINE_PREFIX[] = "; resume: ";

enum {
    /* Maximum total ticks of the stored attempts on each side of the current attempt. */
    MAX_OTHER_TICKS = MB_MAX_REPLAY_TICKS / 8,
    MAX_HEADER_TICKS = MB_MAX_REPLAY_TICKS + 2 * MAX_OTHER_TICKS,
    DECIMAL = 10
};

file_path unfinished_run_get_path(const profile *player, uint64_t level_hash) {
    return file_path_format("%s/" UNFINISHED_DIRECTORY_NAME "/%016" PRIx64 REPLAY_SUFFIX,
                            player->directory.text, level_hash);
}

file_path unfinished_run_find_latest(const profile *player) {
    file_path latest = {""};
    path_list files = {};
    if (*player->directory.text) {
        directory_list_paths(file_path_join(player->directory.text, UNFINISHED_DIRECTORY_NAME).text,
                             LIST_FILES, (const char *const[]){REPLAY_SUFFIX, nullptr}, &files);
    }
    int64_t latest_nanos = INT64_MIN;
    for (size_t i = 0; i < files.count; i++) {
        file_status status;
        if (file_get_status(files.paths[i], &status) == 0 && status.modified_nanos > latest_nanos) {
            latest_nanos = status.modified_nanos;
            latest = file_path_format("%s", files.paths[i]);
        }
    }
    path_list_free(&files);
    return latest;
}

static bool is_attempt_won(const history_attempt *attempt) {
    return attempt->events.count > 0 &&
           attempt->events.items[attempt->events.count - 1].type == MB_EVENT_WIN;
}

bool history_is_unfinished(const history *timeline) {
    const history_attempt *attempt = history_get_attempt(timeline);
    if (timeline->state.tick > 0) {
        return !timeline->state.won;
    }
    attempt -= attempt->inputs.count == 0 && timeline->attempt_index > 0;
    return attempt->inputs.count > 0 && !is_attempt_won(attempt);
}

static void write_attempt(text_buffer *text, const char *key, const history_attempt *attempt,
                          size_t first_tick) {
    const mb_input *inputs = attempt->inputs.items;
    text_buffer_append_format(text, "%s%s = %d", LINE_PREFIX, key, attempt->is_assisted);
    for (size_t first = first_tick, end = first; first < attempt->inputs.count; first = end) {
        while (end < attempt->inputs.count && inputs[end] == inputs[first]) {
            end++;
        }
        text_buffer_append_format(text, ", %zu %d", end - first, inputs[first]);
    }
    text_buffer_append_string(text, "\n");
}

static void write_origin_line(text_buffer *text, const char *key, const char *value) {
    if (*value) {
        text_buffer_append_string(text, LINE_PREFIX);
        ini_write_text(text, key, value);
    }
}

void unfinished_run_write_header(text_buffer *text, const history *timeline,
                                 const run_origin *origin) {
    const mb_recipe *recipe = &origin->recipe;
    write_origin_line(text, "mode", origin->mode);
    write_origin_line(text, "pack", origin->pack_path.text);
    write_origin_line(text, "recipe",
                      recipe->throws ? FORMAT("%" PRIu64 " %" PRId32 " %" PRIu32, recipe->seed,
                                              recipe->throws, recipe->kinds)
                                     : "");
    const history_attempt *attempts = timeline->attempts.items;
    size_t current = timeline->attempt_index;
    size_t first = current;
    for (size_t ticks = 0; first > 0; first--) {
        ticks += attempts[first - 1].inputs.count;
        if (ticks > MAX_OTHER_TICKS) {
            break;
        }
    }
    for (size_t i = first; i < current; i++) {
        write_attempt(text, "earlier", &attempts[i], 0);
    }
    write_attempt(text, "undone", &attempts[current], (size_t)timeline->state.tick);
    for (size_t i = current + 1, ticks = 0; i < timeline->attempts.count; i++) {
        ticks += attempts[i].inputs.count;
        if (ticks <= MAX_OTHER_TICKS) {
            write_attempt(text, "later", &attempts[i], 0);
        }
    }
}

typedef struct run_file {
    mb_replay replay;
    text_buffer header; /* the header's lines without LINE_PREFIX, which are INI text */
} run_file;

static void extract_header(const char *bytes, text_buffer *header) {
    while (strncmp(bytes, LINE_PREFIX, strlen(LINE_PREFIX)) == 0) {
        bytes += strlen(LINE_PREFIX);
        size_t length = strcspn(bytes, "\n");
        length += bytes[length] == '\n';
        text_buffer_append_bytes(header, bytes, length);
        bytes += length;
    }
}

/* Renames the file `path`, so that saving does not overwrite it, and reports `error`. */
static void reject_run_file(const char *path, const error_info *error, error_list *warnings) {
    file_path backup;
    error_list_append(warnings, error);
    int system_error = file_move_to_backup(path, &backup);
    if (system_error) {
        error_list_append_write_failure(warnings, path, system_error);
    }
}

/* On success, free `file` with free_run_file. */
static bool read_run_file(run_file *file, const char *path, error_list *warnings) {
    file_content content = {};
    error_info error;
    int system_error = file_read(path, MB_MAX_REPLAY_BYTES, &content);
    if (system_error == ENOENT || system_error == ENOTDIR) {
        return false;
    }
    bool is_read = system_error ? error_set_read_failure(&error, path, system_error)
                                : replay_parse_bytes(&file->replay, path, content.bytes,
                                                     content.length, &error);
    if (is_read) {
        file->header = (text_buffer){};
        extract_header(content.bytes, &file->header);
    } else {
        reject_run_file(path, &error, warnings);
    }
    file_content_free(&content);
    return is_read;
}

static void free_run_file(run_file *file) {
    mb_replay_free(&file->replay);
    text_buffer_free(&file->header);
}

static bool parse_next_number(const char **cursor, uint64_t max, uint64_t *number) {
    string_view token;
    return string_view_read_token(cursor, &token) &&
           string_view_parse_unsigned(token, DECIMAL, number) && *number <= max;
}

static bool parse_origin_entry(void *user_data, const ini_entry *entry) {
    run_origin *origin = user_data;
    const char *key = entry->key ? entry->key : "";
    const char *cursor = entry->value;
    uint64_t seed = 0;
    uint64_t throws = 0;
    uint64_t kinds = 0;
    if (strcmp(key, "mode") == 0) {
        snprintf(origin->mode, sizeof origin->mode, "%s", entry->value);
    } else if (strcmp(key, "pack") == 0) {
        origin->pack_path = file_path_format("%s", entry->text);
    } else if (strcmp(key, "recipe") == 0 && parse_next_number(&cursor, UINT64_MAX, &seed) &&
               parse_next_number(&cursor, MB_GENERATOR_MAX_THROWS, &throws) &&
               parse_next_number(&cursor, UINT32_MAX, &kinds)) {
        origin->recipe = (mb_recipe){seed, (int32_t)throws, (uint32_t)kinds};
    }
    return true;
}

bool unfinished_run_read_level(const char *path, mb_description *description, run_origin *origin,
                               error_list *warnings) {
    run_file file;
    if (!read_run_file(&file, path, warnings)) {
        return false;
    }
    *description = file.replay.description;
    *origin = (run_origin){};
    ini_read(text_buffer_get_string(&file.header), file.header.length, parse_origin_entry, origin);
    free_run_file(&file);
    return true;
}

typedef struct history_restorer {
    history *timeline;
    const mb_replay *replay;
    size_t total_ticks;   /* total ticks of the header's attempts that have been restored */
    bool has_current;     /* true once the replay's inputs have been appended */
    size_t current_index; /* index of the attempt that holds the replay's inputs */
} history_restorer;

/* Appends the attempt whose value in the header is `value`, up to the first invalid number. */
static void restore_attempt(history_restorer *restorer, const char *value, bool is_current) {
    history *timeline = restorer->timeline;
    bool is_recorded = history_append_attempt(timeline, restorer->replay->inputs,
                                              is_current ? restorer->replay->input_count : 0);
    if (is_current) {
        restorer->has_current = true;
        restorer->current_index = timeline->attempt_index;
    }
    uint64_t is_assisted = 0;
    if (parse_next_number(&value, 1, &is_assisted) && is_assisted) {
        history_mark_assisted(timeline);
    }
    uint64_t tick_count = 0;
    uint64_t input = 0;
    while (parse_next_number(&value, MAX_HEADER_TICKS - restorer->total_ticks, &tick_count) &&
           parse_next_number(&value, MB_INPUT_ALL, &input)) {
        restorer->total_ticks += tick_count;
        for (mb_events events; tick_count > 0 && is_recorded; tick_count--) {
            is_recorded = history_record_tick(timeline, (mb_input)input, &events);
        }
    }
}

static bool parse_attempt_entry(void *user_data, const ini_entry *entry) {
    history_restorer *restorer = user_data;
    const char *key = entry->key ? entry->key : "";
    if (strcmp(key, restorer->has_current ? "later" : "earlier") == 0) {
        restore_attempt(restorer, entry->value, false);
    } else if (strcmp(key, "undone") == 0 && !restorer->has_current) {
        restore_attempt(restorer, entry->value, true);
    }
    return true;
}

bool unfinished_run_restore_history(const char *path, session *game, error_list *warnings) {
    run_file file;
    if (!read_run_file(&file, path, warnings)) {
        return false;
    }
    bool is_same_level =
        mb_layout_is_equivalent(&file.replay.description.layout, &game->description.layout);
    if (is_same_level) {
        history_restorer restorer = {&game->history, .replay = &file.replay};
        ini_read(text_buffer_get_string(&file.header), file.header.length, parse_attempt_entry,
                 &restorer);
        if (!restorer.has_current) {
            restore_attempt(&restorer, "", true);
        }
        game->history.attempt_index = restorer.current_index;
        session_seek_to_tick(game, (int64_t)file.replay.input_count);
    } else {
        error_info error;
        ERROR_SET_AT(&error, path, 0,
                     MESSAGE("resume.other_level", "this unfinished run is of another level"));
        reject_run_file(path, &error, warnings);
    }
    free_run_file(&file);
    return is_same_level;
}
