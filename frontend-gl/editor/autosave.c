#include "frontend-gl/editor/autosave.h"

#include <errno.h>
#include <string.h>

/* Limits the rate of writes during typing, and of retries after a failure. */
static constexpr float COOLDOWN_SECONDS = 0.25F;

static bool write_copy(void *user_data) {
    autosave_state *autosave = user_data;
    if (!path_exists(autosave->directory.text)) {
        recovery_copy_release_lock(&autosave->copy); /* the lock file was deleted too */
    }
    int system_error = autosave->text.failed ? ENOMEM : 0;
    if (!system_error && !*autosave->copy.path.text) {
        system_error = recovery_copy_reserve_name(&autosave->copy, autosave->directory.text);
    }
    autosave->write_error =
        system_error
            ? system_error
            : file_replace(autosave->copy.path.text, autosave->text.bytes, autosave->text.length);
    return true;
}

static bool is_copy_current(const autosave_state *autosave, const level_file *file) {
    return autosave->is_snapshot_written && autosave->snapshot_base_hash == file->base_hash &&
           strcmp(autosave->snapshot_path.text, file->path.text) == 0 &&
           description_is_equal(&autosave->snapshot, &file->document.current);
}

static void start_write(autosave_state *autosave, const level_file *file) {
    autosave->snapshot = file->document.current;
    autosave->snapshot_path = file->path;
    autosave->snapshot_base_hash = file->base_hash;
    autosave->is_snapshot_written = true;
    autosave->is_writing = true;
    autosave->cooldown_seconds = COOLDOWN_SECONDS;
    recovery_copy_format_text(file, &autosave->text);
    task_start(&autosave->task, write_copy, autosave);
}

/* Waits for the write in progress, if there is one, and returns its error code. */
static int finish_write(autosave_state *autosave) {
    if (!autosave->is_writing) {
        return 0;
    }
    task_wait(&autosave->task);
    text_buffer_free(&autosave->text);
    autosave->text = (text_buffer){};
    autosave->is_writing = false;
    autosave->is_snapshot_written = autosave->write_error == 0;
    return autosave->write_error;
}

void autosave_discard_copy(autosave_state *autosave) {
    finish_write(autosave);
    recovery_copy_remove_file(&autosave->copy);
    autosave->is_snapshot_written = false;
}

/* Removes the copy, or starts rewriting it, if it is stale. No write may be in progress. */
static void synchronize_copy(autosave_state *autosave, const level_file *file) {
    if (!level_file_is_unsaved(file)) {
        autosave_discard_copy(autosave);
    } else if (*autosave->directory.text && autosave->cooldown_seconds <= 0 &&
               !is_copy_current(autosave, file)) {
        start_write(autosave, file);
    }
}

bool autosave_update_copy(autosave_state *autosave, const level_file *file, float seconds,
                          error_info *error) {
    autosave->cooldown_seconds -= seconds;
    if (!task_poll(&autosave->task)) {
        return true;
    }
    bool is_new_failure = false;
    if (autosave->is_writing) {
        int system_error = finish_write(autosave);
        is_new_failure = system_error && !autosave->has_reported_failure;
        autosave->has_reported_failure = system_error != 0;
    }
    if (is_new_failure) {
        return error_set_write_failure(error, autosave->directory.text, autosave->write_error);
    }
    synchronize_copy(autosave, file);
    return true;
}

bool autosave_flush_copy(autosave_state *autosave, const level_file *file, error_info *error) {
    finish_write(autosave);
    autosave->cooldown_seconds = 0;
    synchronize_copy(autosave, file);
    int system_error = finish_write(autosave);
    recovery_copy_release_lock(&autosave->copy);
    autosave->is_snapshot_written = false;
    return !system_error || error_set_write_failure(error, autosave->directory.text, system_error);
}
