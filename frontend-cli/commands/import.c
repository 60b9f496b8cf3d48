#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/input_file.h"
#include "frontend-cli/output/json.h"

exit_status run_import_command(const cli_options *options) {
    file_report report = report_begin(options->format, options->paths.paths[0]);
    input_file level_file;
    if (input_file_open(&level_file, report.path, REQUIRE_LEVEL, &report)) {
        mb_text text = mb_description_write(&level_file.replay.description);
        if (!text.bytes) {
            report_add_error(&report, report.path, "out of memory");
        } else if (report.json) {
            json_add_string(report.json, "level", text.bytes);
        } else {
            report_add_file_content(&report, text.bytes);
        }
        mb_text_free(&text);
        input_file_close(&level_file);
    }
    return report_end(&report);
}
