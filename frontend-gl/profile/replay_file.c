#include "frontend-gl/profile/replay_file.h"

#include "frontend-gl/i18n/core_error.h"
#include "os/file_tree.h"

bool replay_parse_bytes(mb_replay *replay, const char *path, const void *bytes, size_t length,
                        error_info *error) {
    mb_error core_error;
    if (mb_replay_read(replay, bytes, length, &core_error)) {
        if (replay->has_level) {
            return true;
        }
        mb_replay_free(replay);
        core_error = mb_error_of(MB_ERROR_NO_LEVEL);
    }
    return error_set_from_core(error, path, &core_error);
}

bool replay_load_file(mb_replay *replay, const char *path, error_info *error) {
    file_content content = {};
    bool is_parsed = file_tree_read_path(path, MB_MAX_REPLAY_BYTES, &content, error) &&
                     replay_parse_bytes(replay, path, content.bytes, content.length, error);
    file_content_free(&content);
    return is_parsed;
}
