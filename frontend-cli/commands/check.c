#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/batch.h"
#include "frontend-cli/input/input_file.h"
#include "frontend-cli/output/json.h"
#include "frontend-cli/output/serialize.h"
#include "os/environment.h"
#include "os/sky_names.h"

enum {
    LAP_TICKS = MB_TRACK_UNITS / MB_DASH_UNITS,
    MAX_WAIT_TICKS = MB_UFO_CYCLE_TICKS + MB_RIDE_TICKS
};

static void hold_input(const mb_level *level, mb_state *state, mb_input input, int32_t ticks) {
    mb_step_many(level, state, &input, 1, ticks, nullptr);
}

/* Returns a description of a win that holds one direction for a lap, or nullptr. If `level` has a
 * UFO, also tries initial waits, which avoid the beam or trigger the ride. */
static const char *find_winning_walk(const mb_level *level) {
    static const struct {
        mb_input input;
        const char *descriptions[2];
    } DIRECTIONS[] = {
        {MB_INPUT_RIGHT | MB_INPUT_DASH, {"go right", "wait for the UFO, then go right"}},
        {MB_INPUT_LEFT | MB_INPUT_DASH, {"go left", "wait for the UFO, then go left"}},
    };
    mb_state waiting_state;
    mb_state_start(level, &waiting_state);
    int max_wait_ticks = level->pad == MB_NONE ? 0 : MAX_WAIT_TICKS;
    for (int wait_ticks = 0; wait_ticks <= max_wait_ticks; wait_ticks += MB_BEAM_TICKS) {
        for (size_t i = 0; i < sizeof DIRECTIONS / sizeof *DIRECTIONS; i++) {
            mb_state state = waiting_state;
            hold_input(level, &state, DIRECTIONS[i].input, LAP_TICKS);
            if (state.won) {
                return DIRECTIONS[i].descriptions[wait_ticks > 0];
            }
        }
        hold_input(level, &waiting_state, 0, MB_BEAM_TICKS);
    }
    return nullptr;
}

static void report_unknown_sky(file_report *report, const path_list *sky_names,
                               const input_file *file) {
    const char *sky = file->replay.description.sky;
    const char *suggestion = sky_names_find_suggestion(sky_names, sky);
    if (suggestion) {
        report->line = input_file_find_key_line(file, "sky");
        report_add_warning(report, "unknown sky \"%s\"; did you mean \"%s\"?", sky, suggestion);
    }
}

static void check_file(void *sky_names, size_t, file_report *report) {
    input_file file;
    if (!input_file_open(&file, report->path, REQUIRE_LEVEL, report)) {
        return;
    }
    const mb_level *level = &file.level;
    json_add_bool(report->json, "ok", report->status == STATUS_OK);
    serialize_level(report->json, &file.replay.description, level);
    const char *walk = find_winning_walk(level);
    json_add_bool(report->json, "walking_wins", walk != nullptr);
    if (walk) {
        report->line = input_file_find_key_line(&file, mb_kind_name(MB_GOAL));
        report_add_warning(report, "walking alone wins: %s (the track loops)", walk);
    }
    report_unknown_sky(report, sky_names, &file);
    const char *name = mb_description_name(&file.replay.description, nullptr);
    if (report->status == STATUS_OK) {
        report_add_line(report, "%s: ok: %s%s%d item%s, %d obstacle%s", report->path, name,
                        *name ? ": " : "", level->item_count, get_plural_suffix(level->item_count),
                        level->obstacle_count, get_plural_suffix(level->obstacle_count));
    }
    input_file_close(&file);
}

exit_status run_check_command(const cli_options *options) {
    path_list sky_names = {};
    if (!sky_names_collect(&sky_names, environment_find_data_directory().resolved.text,
                           environment_get_user_directory().text)) {
        path_list_free(&sky_names);
        print_error("out of memory");
        return STATUS_BAD_INPUT;
    }
    cli_options check_options = *options;
    check_options.format.fails_on_warnings = options->values[OPTION_STRICT];
    exit_status status = batch_run_on_levels(&check_options, check_file, &sky_names);
    path_list_free(&sky_names);
    return status;
}
