#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/playback.h"
#include "frontend-cli/input/replay_writer.h"
#include "frontend-cli/output/json.h"
#include "frontend-cli/output/serialize.h"

#include <inttypes.h>

enum {
    PRESS_INPUTS = MB_INPUT_ACT | MB_INPUT_DROP,
    ACT_EVENTS = 1U << MB_EVENT_LIFT | 1U << MB_EVENT_THROW | 1U << MB_EVENT_SWITCH_ON,
    MAX_LISTED_PRESSES = 10
};

typedef struct event_logger {
    file_report *report;
    const mb_level *level;
    mb_state state;
    bool is_tracing;
    cJSON *events;
    int64_t ignored_count;
} event_logger;

static void log_events(event_logger *logger, const mb_events *events) {
    for (int i = 0; logger->is_tracing && i < events->count; i++) {
        int64_t tick = logger->state.tick - 1;
        serialize_event(logger->events, &events->list[i], tick);
        report_add_line(logger->report, "%6" PRId64 "  %s", tick,
                        format_event(&events->list[i]).text);
    }
}

static const char *get_ignored_press_reason(const mb_man *player, bool is_act) {
    static const char *const REASONS[] = {
        [MB_LIFTING] = "the player was lifting an item",
        [MB_WATCHING] = "the player was waiting for an item in the air",
        [MB_STUNNED] = "the player was stunned",
        [MB_CAPTURED] = "the player was captured by the UFO",
    };
    if (player->activity != MB_FREE) {
        return REASONS[player->activity];
    }
    return is_act ? "the player touched nothing to lift or press" : "the player held nothing";
}

static void play_press(event_logger *logger, mb_input input) {
    mb_man player = mb_state_man(logger->level, &logger->state);
    mb_events events;
    uint32_t event_mask = mb_step(logger->level, &logger->state, input, &events);
    log_events(logger, &events);
    /* Drop events are ambiguous, because the UFO and a full side also emit them; use the state. */
    bool is_act = input & MB_INPUT_ACT;
    bool was_applied =
        is_act ? event_mask & ACT_EVENTS : player.activity == MB_FREE && player.held != MB_NONE;
    if (!was_applied && logger->ignored_count++ < MAX_LISTED_PRESSES) {
        report_add_warning(logger->report, "tick %" PRId64 ": %s was ignored: %s (slot %d)",
                           logger->state.tick - 1, is_act ? "act" : "drop",
                           get_ignored_press_reason(&player, is_act), player.slot);
    }
}

/* Plays `replay`, warning of ignored presses and, if `is_tracing`, logging every event. */
static void log_playback(file_report *report, const mb_replay *replay, const mb_level *level,
                         bool is_tracing) {
    event_logger logger = {.report = report, .level = level, .is_tracing = is_tracing};
    logger.events = is_tracing ? json_add_array(report->json, "events") : nullptr;
    mb_state_start(level, &logger.state);
    int64_t count = (int64_t)replay->input_count;
    while (logger.state.tick < count && !logger.state.won) {
        int64_t press_tick = logger.state.tick;
        while (press_tick < count && !(replay->inputs[press_tick] & PRESS_INPUTS)) {
            press_tick++;
        }
        mb_events events;
        while (mb_replay_advance(level, &logger.state, replay->inputs, press_tick, &events)) {
            log_events(&logger, &events);
        }
        if (press_tick < count && !logger.state.won) {
            play_press(&logger, replay->inputs[press_tick]);
        }
    }
    if (logger.ignored_count > MAX_LISTED_PRESSES) {
        report_add_warning(report, "%" PRId64 " presses were ignored in all", logger.ignored_count);
    }
    json_add_count(report->json, "ignored_presses", logger.ignored_count);
}

static void save_replay(file_report *report, const input_file *replay_file,
                        const input_file *level_file, const char *path) {
    const mb_description *description = &level_file->replay.description;
    if (!is_standard_stream(path) && !is_standard_stream(replay_file->path) &&
        path_is_regular_file(path) && path_is_same_file(path, replay_file->path)) {
        rewrite_replay(
            replay_file,
            mb_replay_rewrite(description, replay_file->content.bytes, replay_file->content.length),
            report);
    } else {
        write_replay(path, PATH_FROM_COMMAND_LINE,
                     mb_replay_write(description, replay_file->replay.inputs,
                                     replay_file->replay.input_count),
                     report);
    }
}

static void report_replay(file_report *report, const cli_options *options,
                          const input_file *replay_file, const input_file *level_file) {
    mb_playback playback = play_replay_file(replay_file, level_file);
    const mb_state *state = &playback.state;
    serialize_state(report->json, &level_file->level, state);
    log_playback(report, &replay_file->replay, &level_file->level, options->values[OPTION_TRACE]);
    report_add_line(report, "%s: %s after %" PRId64 " tick%s and %d throw%s; he is %s",
                    report->path, state->won ? "won" : "still playing", state->tick,
                    get_plural_suffix(state->tick), state->throws, get_plural_suffix(state->throws),
                    format_player_state(&level_file->level, state).text);
    report_playback(report, replay_file, level_file, &playback);
    if (playback.mismatch != MB_MISMATCH_LEVEL) {
        warn_if_level_differs(report, replay_file, level_file);
    }
    if (options->values[OPTION_OUTPUT]) {
        save_replay(report, replay_file, level_file, options->values[OPTION_OUTPUT]);
    }
}

exit_status run_replay_command(const cli_options *options) {
    return run_with_replay_and_level(options, REQUIRE_INPUTS, report_replay);
}
