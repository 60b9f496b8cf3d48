#include "frontend-gl/profile/run_saver.h"

#include "os/directory.h"
#include "os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The minimum intervals between writes. */
static constexpr float AT_REST_INTERVAL_SECONDS = 0.1F;
static constexpr float RUNNING_INTERVAL_SECONDS = 1;

static run_version get_run_version(const session *game) {
    return (run_version){game->seek_count, game->history.state.tick,
                         history_get_attempt(&game->history)->is_assisted};
}

static bool is_write_needed(const run_saver *saver, const session *game) {
    run_version version = get_run_version(game);
    const run_version *saved = &saver->saved_version;
    return *saver->path.text && history_is_unfinished(&game->history) &&
           (saver->has_failed || version.seek_count != saved->seek_count ||
            version.tick != saved->tick || version.is_assisted != saved->is_assisted);
}

void run_saver_init(run_saver *saver, const char *path, const run_origin *origin,
                    const session *game) {
    *saver = (run_saver){file_path_format("%s", path), *origin, get_run_version(game),
                         .description = &game->description};
}

static bool write_run_file(void *user_data) {
    run_saver *saver = user_data;
    mb_text replay = mb_replay_write(saver->description, saver->inputs.items, saver->inputs.count);
    if (replay.bytes) {
        text_buffer_append_bytes(&saver->text, replay.bytes, replay.length);
    }
    int error = replay.bytes && !saver->text.failed
                    ? directory_create_private(path_get_parent(saver->path.text).text)
                    : ENOMEM;
    saver->write_error =
        error ? error : file_replace(saver->path.text, saver->text.bytes, saver->text.length);
    mb_text_free(&replay);
    return true;
}

static void start_write(run_saver *saver, const session *game) {
    size_t tick_count = (size_t)game->history.state.tick;
    unfinished_run_write_header(&saver->text, &game->history, &saver->origin);
    if (!ARRAY_RESERVE(&saver->inputs, tick_count)) {
        saver->text.failed = true;
    } else if (tick_count > 0) {
        memcpy(saver->inputs.items, history_get_attempt(&game->history)->inputs.items, tick_count);
        saver->inputs.count = tick_count;
    }
    saver->saved_version = get_run_version(game);
    saver->seconds_since_write = 0;
    saver->is_writing = true;
    task_start(&saver->task, write_run_file, saver);
}

/* Waits for the write in progress, if any. Returns false, and sets `error`, for the first of
 * consecutive failures. */
static bool finish_write(run_saver *saver, error_info *error) {
    if (!saver->is_writing) {
        return true;
    }
    task_wait(&saver->task);
    text_buffer_free(&saver->text);
    free(saver->inputs.items);
    saver->text = (text_buffer){};
    saver->inputs = (typeof(saver->inputs)){};
    saver->is_writing = false;
    bool is_new_failure = saver->write_error && !saver->has_failed;
    saver->has_failed = saver->write_error != 0;
    return !is_new_failure || error_set_write_failure(error, saver->path.text, saver->write_error);
}

bool run_saver_update_file(run_saver *saver, const session *game, float seconds, bool is_at_rest,
                           error_info *error) {
    saver->seconds_since_write += seconds;
    if (!task_poll(&saver->task)) {
        return true;
    }
    bool is_successful = finish_write(saver, error);
    float interval =
        is_at_rest && !saver->has_failed ? AT_REST_INTERVAL_SECONDS : RUNNING_INTERVAL_SECONDS;
    if (saver->seconds_since_write >= interval && is_write_needed(saver, game)) {
        start_write(saver, game);
    }
    return is_successful;
}

bool run_saver_flush_file(run_saver *saver, const session *game, error_info *error) {
    finish_write(saver, error);
    if (is_write_needed(saver, game)) {
        saver->has_failed = false;
        start_write(saver, game);
    }
    return finish_write(saver, error);
}

void run_saver_remove_file(run_saver *saver) {
    finish_write(saver, &(error_info){});
    if (*saver->path.text) {
        file_remove(saver->path.text);
    }
}
