/* Validates the output paths of --record and --screenshot, and implements app_record_run. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/app/console.h"
#include "frontend-gl/app/recording.h"

enum { MAX_PNG_BYTES = 1 << 28 };

static bool is_png_file(const char *path) {
    static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n";
    file_content content = {};
    bool is_png = file_read(path, MAX_PNG_BYTES, &content) == 0 &&
                  strncmp(content.bytes, SIGNATURE, sizeof SIGNATURE - 1) == 0;
    file_content_free(&content);
    return is_png;
}

bool app_check_output_paths(const application *app, error_info *error) {
    const game_options *options = &app->options;
    if (options->screenshot && path_is_nonempty_file(options->screenshot) &&
        !is_png_file(options->screenshot)) {
        return ERROR_SET_AT(error, options->screenshot, 0,
                            MESSAGE("output.not_png",
                                    "--screenshot would replace a file that is not a .png image"));
    }
    if (options->record && options->path && path_is_same_file(options->record, options->path)) {
        return ERROR_SET_AT(
            error, options->record, 0,
            MESSAGE("output.is_input", "--record would replace the file that is being played"));
    }
    return !options->record || recording_check_path(options->record, error);
}

void app_record_run(application *app, const mb_description *description, const mb_input *inputs,
                    size_t input_count) {
    const char *path = app->options.record;
    file_path backup_path;
    error_info error;
    if (!path) {
        return;
    }
    if (!recording_save_run(path, description, inputs, input_count, &backup_path, &error)) {
        app->shell->status = STATUS_FAILED;
        app_show_error(app, nullptr, &error);
    }
    if (*backup_path.text) {
        string_buffer message = string_table_format_text(&app->strings, "output.win_copied", "file",
                                                         path, "copy", backup_path.text, nullptr);
        console_print_error(message.text);
        app_show_notification(app, message.text);
    }
}
