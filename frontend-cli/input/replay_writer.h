/* Writes replays without destroying other data. Each function frees `text`, and returns false after
 * adding an error to `result`. */
#ifndef FRONTEND_CLI_INPUT_REPLAY_WRITER_H
#define FRONTEND_CLI_INPUT_REPLAY_WRITER_H

#include "frontend-cli/input/input_file.h"

typedef enum path_origin {
    PATH_FROM_COMMAND_LINE,  /* the path may be "-" or a FIFO */
    PATH_IN_OUTPUT_DIRECTORY /* derived from a level's name; missing parents are created */
} path_origin;

/* Writes `text` to `path`, unless that would replace a file that is not a replay. An existing
 * better win of the same level is backed up first. */
bool write_replay(const char *path, path_origin origin, mb_text text, file_report *report);
/* Replaces the content of `file` with `text`, unless the file has changed since it was read. */
bool rewrite_replay(const input_file *file, mb_text text, file_report *report);

#endif
