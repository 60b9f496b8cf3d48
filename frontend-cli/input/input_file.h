/* A level, replay or .tkl file in memory. A function that returns false has reported the error. */
#ifndef FRONTEND_CLI_INPUT_INPUT_FILE_H
#define FRONTEND_CLI_INPUT_INPUT_FILE_H

#include "frontend-cli/input/options.h"
#include "os/file.h"
#include "os/level_files.h"

enum { MIB_BYTES = 1 << 20 };

typedef struct input_file {
    const char *path;
    file_content content;
    bool is_read_only; /* true for a member of a container, or a code on the command line */
    mb_replay replay;
    mb_level level; /* initialized level; valid if replay.has_level */
} input_file;

typedef enum required_content { REQUIRE_NOTHING, REQUIRE_LEVEL, REQUIRE_INPUTS } required_content;

/* On failure `file` is left closed; input_file_close is still safe. */
bool input_file_open(input_file *file, const char *path, required_content required,
                     file_report *report);
/* Like input_file_open, but reports no errors or warnings. */
bool input_file_open_silently(input_file *file, const char *path, required_content required);
void input_file_close(input_file *file);
/* Returns the number of the first line of `file` that has `key`, or 0. */
int32_t input_file_find_key_line(const input_file *file, const char *key);
/* Opens the argument of option `id`, if present, and prints errors and warnings immediately. */
bool input_file_open_option(input_file *file, const cli_options *options, option_id id,
                            required_content required);

/* Returns `override_file` if it is open, and otherwise `replay_file`. Reports an error and returns
 * nullptr if neither has a level. */
const input_file *select_level_file(const input_file *replay_file, const input_file *override_file,
                                    file_report *report);

/* The body of a command that takes one file; `level_file` is that file or the --level argument. */
typedef void (*replay_command_function)(file_report *report, const cli_options *options,
                                        const input_file *replay_file,
                                        const input_file *level_file);
exit_status run_with_replay_and_level(const cli_options *options, required_content required,
                                      replay_command_function run);

#endif
