#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/batch.h"
#include "frontend-cli/input/playback.h"
#include "frontend-cli/output/json.h"

/* Returns the code of `file`. `bytes` is nullptr if `report` has received a failure. */
static mb_text encode_file(file_report *report, const input_file *file,
                           const input_file *override_file) {
    const input_file *level_file = select_level_file(file, override_file, report);
    if (!level_file) {
        return (mb_text){};
    }
    const mb_replay *replay = &file->replay;
    const mb_description *description = &level_file->replay.description;
    if (replay->inputs) {
        /* A code stores a fresh outcome, which would hide a mismatch. */
        mb_playback playback = play_replay_file(file, level_file);
        if (playback.mismatch != MB_MATCHES) {
            report->format.is_stdout_reserved = true;
            report_playback(report, file, level_file, &playback);
            return (mb_text){};
        }
    }
    mb_text code = replay->inputs
                       ? mb_replay_write_code(description, replay->inputs, replay->input_count)
                       : mb_description_write_code(description);
    if (!code.bytes) {
        report_add_error(report, report->path, "the replay is too long, or memory ran out");
    }
    return code;
}

static void share_file(void *user_data, size_t, file_report *report) {
    const input_file *override_file = user_data;
    input_file file;
    if (!input_file_open(&file, report->path,
                         override_file->path ? REQUIRE_INPUTS : REQUIRE_NOTHING, report)) {
        return;
    }
    mb_text code = encode_file(report, &file, override_file);
    if (code.bytes) {
        json_add_string(report->json, "code", code.bytes);
        report_add_line(report, "%s", code.bytes);
    }
    mb_text_free(&code);
    input_file_close(&file);
}

exit_status run_share_command(const cli_options *options) {
    input_file override_file;
    if (!input_file_open_option(&override_file, options, OPTION_LEVEL, REQUIRE_LEVEL)) {
        return STATUS_BAD_INPUT;
    }
    exit_status status = batch_run_on_levels(options, share_file, &override_file);
    input_file_close(&override_file);
    return status;
}
