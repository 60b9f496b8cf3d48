#include "frontend-gl/app/recording.h"

#include "os/file.h"
#include "os/level_files.h"

#include <errno.h>

bool recording_check_path(const char *path, error_info *error) {
    if (!replay_can_replace_file(path)) {
        return ERROR_SET_AT(
            error, path, 0,
            MESSAGE("output.not_replay", "--record would replace a file that is not a replay"));
    }
    int system_error = file_check_writable(path);
    return system_error == 0 || error_set_write_failure(error, path, system_error);
}

static bool has_any_input(const mb_input *inputs, size_t input_count) {
    for (size_t i = 0; i < input_count; i++) {
        if (inputs[i]) {
            return true;
        }
    }
    return false;
}

static mb_state simulate_inputs(const mb_level *level, const mb_input *inputs, size_t input_count) {
    mb_state state;
    mb_state_start(level, &state);
    mb_play(level, &state, inputs, input_count);
    return state;
}

/* Returns true if `stored` may be a win that `new_state`, a run of `new_level`, does not equal or
 * improve in both throws and ticks. */
static bool may_replace_better_win(const mb_replay *stored, const mb_level *new_level,
                                   const mb_state *new_state) {
    mb_level stored_level;
    if (!stored->has_level || !mb_level_init(&stored_level, &stored->description.layout, nullptr)) {
        return true; /* An input log without a level cannot be evaluated. */
    }
    mb_state stored_state = simulate_inputs(&stored_level, stored->inputs, stored->input_count);
    if (!stored_state.won) {
        /* The replay was recorded under another rules version. */
        return stored->has_outcome && stored->won;
    }
    return !new_state->won || new_level->hash != stored_level.hash ||
           new_state->throws > stored_state.throws || new_state->tick > stored_state.tick;
}

static bool is_backup_needed(const char *path, const mb_level *new_level,
                             const mb_state *new_state) {
    file_content content = {};
    mb_replay stored = {};
    bool is_needed = file_read(path, MB_MAX_REPLAY_BYTES, &content) == 0 &&
                     mb_replay_read(&stored, content.bytes, content.length, nullptr) &&
                     may_replace_better_win(&stored, new_level, new_state);
    mb_replay_free(&stored);
    file_content_free(&content);
    return is_needed;
}

bool recording_save_run(const char *path, const mb_description *description, const mb_input *inputs,
                        size_t input_count, file_path *backup_path, error_info *error) {
    backup_path->text[0] = '\0';
    mb_level level;
    mb_level_init(&level, &description->layout, nullptr);
    mb_state state = simulate_inputs(&level, inputs, input_count);
    if (!state.won && !has_any_input(inputs, input_count)) {
        return true;
    }
    if (!recording_check_path(path, error)) {
        return false;
    }
    int system_error =
        is_backup_needed(path, &level, &state) ? file_create_backup(path, backup_path) : 0;
    if (system_error) {
        backup_path->text[0] = '\0';
        return error_set_write_failure(error, path, system_error);
    }
    mb_text text = mb_replay_write(description, inputs, input_count);
    system_error = text.bytes ? file_replace(path, text.bytes, text.length) : ENOMEM;
    mb_text_free(&text);
    return system_error == 0 || error_set_write_failure(error, path, system_error);
}
