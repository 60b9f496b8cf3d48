#include "os/level_files.h"

#include "mobyrinth.h"
#include "os/file.h"

const char *const LEVEL_SUFFIXES[] = {".ini", ".tkl", nullptr};

static bool is_replay_file(const char *path) {
    file_content content;
    mb_replay replay = {};
    bool is_replay = file_read(path, MB_MAX_REPLAY_BYTES, &content) == 0 &&
                     mb_replay_read(&replay, content.bytes, content.length, nullptr) &&
                     replay.inputs;
    mb_replay_free(&replay);
    file_content_free(&content);
    return is_replay;
}

bool replay_can_replace_file(const char *path) {
    return !path_is_nonempty_file(path) || is_replay_file(path);
}
