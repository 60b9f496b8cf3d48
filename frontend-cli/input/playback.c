#include "frontend-cli/input/playback.h"

#include "base/string_buffer.h"
#include "frontend-cli/output/json.h"
#include "frontend-cli/output/serialize.h"

#include <inttypes.h>

enum { MAX_LISTED_EVENTS = 20 };

bool has_recording(const mb_replay *replay) {
    return replay->has_outcome || replay->check_count || replay->ticks != MB_NONE ||
           replay->throws != MB_NONE;
}

static bool has_different_level(const input_file *replay_file, const input_file *level_file) {
    return replay_file->replay.has_level && replay_file->level.hash != level_file->level.hash;
}

mb_playback play_replay_file(const input_file *replay_file, const input_file *level_file) {
    mb_playback playback = mb_replay_play(&replay_file->replay, &level_file->level);
    if (playback.mismatch != MB_MISMATCH_RULES && !replay_file->replay.level_hash &&
        has_recording(&replay_file->replay) && has_different_level(replay_file, level_file)) {
        playback.mismatch = MB_MISMATCH_LEVEL;
    }
    return playback;
}

static void append_level_mismatch(text_buffer *text, const input_file *replay_file,
                                  const input_file *level_file) {
    text_buffer_append_string(text,
                              "the level differs from the one that the inputs were made for: ");
    if (has_different_level(replay_file, level_file)) {
        text_buffer_append_format(text, "in %s, ", level_file->path);
        append_level_difference(text, &replay_file->level, &level_file->level);
    } else {
        text_buffer_append_format(text, "%s has been edited since",
                                  level_file == replay_file ? "the level in this file"
                                                            : level_file->path);
    }
}

void warn_if_level_differs(file_report *report, const input_file *replay_file,
                           const input_file *level_file) {
    if (has_different_level(replay_file, level_file)) {
        text_buffer text = {};
        append_level_mismatch(&text, replay_file, level_file);
        report_add_warning(report, "%s", text_buffer_get_string(&text));
        text_buffer_free(&text);
    }
}

static void append_desync_message(text_buffer *text, const mb_replay *replay,
                                  const mb_playback *playback) {
    const mb_state *state = &playback->state;
    text_buffer_append_format(text,
                              "mismatch: last good tick %" PRId64 ", first bad tick %" PRId64 ": ",
                              playback->good_tick, playback->bad_tick);
    if (playback->mismatch == MB_MISMATCH_RESULT) {
        text_buffer_append_string(text, state->won ? "it wins, but recorded no win"
                                                   : "it recorded a win, but does not win");
    } else if (playback->mismatch == MB_MISMATCH_TICKS) {
        text_buffer_append_format(text, "it recorded %" PRId64 " ticks, but takes %" PRId64,
                                  replay->ticks, state->tick);
    } else if (playback->mismatch == MB_MISMATCH_THROWS) {
        text_buffer_append_format(text, "it recorded %d throw%s, but takes %d", replay->throws,
                                  get_plural_suffix(replay->throws), state->throws);
    } else if (state->tick < playback->bad_tick) {
        text_buffer_append_format(text, "play ends before that check, after %" PRId64 " ticks",
                                  state->tick);
    } else {
        text_buffer_append_string(text, "the state is not the one recorded");
    }
}

static void report_events_before_mismatch(file_report *report, const mb_replay *replay,
                                          const mb_level *level, const mb_playback *playback) {
    int64_t end =
        playback->bad_tick < playback->state.tick ? playback->bad_tick : playback->state.tick;
    mb_state state;
    mb_state_start(level, &state);
    while (mb_replay_advance(level, &state, replay->inputs, playback->good_tick, nullptr)) {
    }
    cJSON *list = json_add_array(report->json, "events_between");
    int count = 0;
    mb_events events;
    while (mb_replay_advance(level, &state, replay->inputs, end, &events)) {
        for (int i = 0; i < events.count; i++) {
            if (count++ < MAX_LISTED_EVENTS) {
                serialize_event(list, &events.list[i], state.tick - 1);
                report_add_line(report, "  tick %" PRId64 ": %s", state.tick - 1,
                                format_event(&events.list[i]).text);
            }
        }
    }
    if (count == 0) {
        report_add_line(report, "  no events between");
    } else if (count > MAX_LISTED_EVENTS) {
        report_add_line(report, "  and %d more", count - MAX_LISTED_EVENTS);
    }
}

/* Returns the number of the line of `replay_file` whose recorded value differs from `playback`, or
 * 0. */
static int32_t find_mismatch_line(const input_file *replay_file, const mb_playback *playback) {
    static const char *const KEYS[] = {[MB_MISMATCH_RULES] = "rules",
                                       [MB_MISMATCH_LEVEL] = "level",
                                       [MB_MISMATCH_RESULT] = "result",
                                       [MB_MISMATCH_TICKS] = "ticks",
                                       [MB_MISMATCH_THROWS] = "throws"};
    return input_file_find_key_line(replay_file, playback->mismatch == MB_MISMATCH_CHECK
                                                     ? FORMAT("%" PRId64, playback->bad_tick)
                                                     : KEYS[playback->mismatch]);
}

void report_playback(file_report *report, const input_file *replay_file,
                     const input_file *level_file, const mb_playback *playback) {
    json_add_bool(report->json, "ok", playback->mismatch == MB_MATCHES);
    json_add_count(report->json, "tick", playback->bad_tick);
    if (playback->mismatch == MB_MATCHES) {
        return;
    }
    text_buffer text = {};
    if (playback->mismatch == MB_MISMATCH_RULES) {
        text_buffer_append_format(&text,
                                  "it was recorded under rules %d, and this program plays rules %d",
                                  replay_file->replay.rules, MB_RULES_VERSION);
    } else if (playback->mismatch == MB_MISMATCH_LEVEL) {
        append_level_mismatch(&text, replay_file, level_file);
    } else {
        append_desync_message(&text, &replay_file->replay, playback);
    }
    report->line = find_mismatch_line(replay_file, playback);
    report_add_failure(report, STATUS_NO, "%s", text_buffer_get_string(&text));
    text_buffer_free(&text);
    if (playback->mismatch >= MB_MISMATCH_CHECK) {
        json_add_count(report->json, "last_good_tick", playback->good_tick);
        report_events_before_mismatch(report, &replay_file->replay, &level_file->level, playback);
    }
}
