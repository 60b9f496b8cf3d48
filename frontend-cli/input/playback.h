/* Plays a replay and compares the outcome with its recorded results. */
#ifndef FRONTEND_CLI_INPUT_PLAYBACK_H
#define FRONTEND_CLI_INPUT_PLAYBACK_H

#include "frontend-cli/input/input_file.h"

bool has_recording(const mb_replay *replay);
/* Calls mb_replay_play. A recording without a level hash is assumed to be of its embedded level. */
mb_playback play_replay_file(const input_file *replay_file, const input_file *level_file);
/* Adds the JSON fields `ok` and `tick`, and reports a mismatch in `playback` as a failure. */
void report_playback(file_report *report, const input_file *replay_file,
                     const input_file *level_file, const mb_playback *playback);
/* Adds a warning if `replay_file` embeds a level that differs from that of `level_file`. */
void warn_if_level_differs(file_report *report, const input_file *replay_file,
                           const input_file *level_file);

#endif
