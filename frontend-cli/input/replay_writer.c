#include "frontend-cli/input/replay_writer.h"

#include "os/directory.h"

#include <string.h>

typedef struct replay_outcome {
    uint64_t level_hash; /* hash of the replay's level; 0 if the replay has no level */
    bool is_win;
    int32_t throws;
} replay_outcome;

/* Plays the replay in `bytes`. Its embedded level, if any, is first stored in `level`; a replay
 * without one is played on the existing `level`. */
static replay_outcome compute_outcome(const char *bytes, size_t length, mb_level *level) {
    mb_replay replay = {};
    mb_state state = {};
    bool is_playable = mb_replay_read(&replay, bytes, length, nullptr) &&
                       (replay.has_level ? mb_level_init(level, &replay.description.layout, nullptr)
                                         : level->hash != 0);
    if (is_playable) {
        mb_state_start(level, &state);
        mb_play(level, &state, replay.inputs, replay.input_count);
    }
    mb_replay_free(&replay);
    return (replay_outcome){level->hash, state.won, state.throws};
}

/* Returns true if the replay at `path` wins the level of `text`, and `text` either does not win or
 * uses more throws. */
static bool has_better_win(const char *path, mb_text text) {
    file_content content;
    if (file_read(path, MB_MAX_REPLAY_BYTES, &content) != 0) {
        return false;
    }
    mb_level level = {};
    replay_outcome new_outcome = compute_outcome(text.bytes, text.length, &level);
    replay_outcome old_outcome = compute_outcome(content.bytes, content.length, &level);
    file_content_free(&content);
    return old_outcome.is_win && old_outcome.level_hash == new_outcome.level_hash &&
           (!new_outcome.is_win || old_outcome.throws < new_outcome.throws);
}

/* Returns nullptr on success, or an error message. */
static const char *write_replay_file(const char *path, path_origin origin, mb_text text,
                                     file_report *report) {
    if (!replay_can_replace_file(path)) {
        return "it would replace a file that is not a replay";
    }
    int error =
        origin == PATH_IN_OUTPUT_DIRECTORY ? directory_create(path_get_parent(path).text) : 0;
    if (!error && has_better_win(path, text)) {
        file_path backup_path;
        error = file_check_writable(path);
        error = error ? error : file_create_backup(path, &backup_path);
        if (!error) {
            report_add_warning(report, "%s had a better win, which is kept as %s", path,
                               backup_path.text);
        }
    }
    if (!error) {
        error = origin == PATH_FROM_COMMAND_LINE ? file_write_stream(path, text.bytes, text.length)
                                                 : file_replace(path, text.bytes, text.length);
    }
    return error ? os_get_error_message(error) : nullptr;
}

static bool is_content_equal(const file_content *content, const char *bytes, size_t length) {
    return content->length == length && memcmp(content->bytes, bytes, length) == 0;
}

/* Returns nullptr on success, or an error message. */
static const char *rewrite_replay_file(const input_file *file, mb_text text) {
    if (file->is_read_only) {
        return "it is in an archive, in a level set or on the command line";
    }
    file_content current;
    int error = file_read(file->path, MB_MAX_REPLAY_BYTES, &current);
    if (error) {
        return os_get_error_message(error);
    }
    /* The same batch may already have rewritten this file through a link. */
    bool is_up_to_date = is_content_equal(&current, text.bytes, text.length);
    bool is_unchanged = is_content_equal(&current, file->content.bytes, file->content.length);
    file_content_free(&current);
    if (is_up_to_date) {
        return nullptr;
    }
    if (!is_unchanged) {
        return "the file has changed since it was read";
    }
    error = file_replace(file->path, text.bytes, text.length);
    return error ? os_get_error_message(error) : nullptr;
}

/* Frees `text`, and reports the error message `cause` or a null `text`. */
static bool finish_write(const char *path, mb_text text, const char *cause, file_report *report) {
    cause = text.bytes ? cause : "the replay is too long, or memory ran out";
    mb_text_free(&text);
    return !cause || report_add_error(report, path, "cannot write the replay: %s", cause);
}

bool write_replay(const char *path, path_origin origin, mb_text text, file_report *report) {
    const char *cause = nullptr;
    if (text.bytes && is_standard_stream(path)) {
        report_add_file_content(report, text.bytes);
    } else if (text.bytes) {
        cause = write_replay_file(path, origin, text, report);
    }
    return finish_write(path, text, cause, report);
}

bool rewrite_replay(const input_file *file, mb_text text, file_report *report) {
    const char *cause = text.bytes ? rewrite_replay_file(file, text) : nullptr;
    return finish_write(file->path, text, cause, report);
}
