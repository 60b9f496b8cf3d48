#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/batch.h"
#include "frontend-cli/input/level_index.h"
#include "frontend-cli/input/playback.h"
#include "frontend-cli/input/replay_writer.h"
#include "frontend-cli/output/json.h"
#include "frontend-cli/output/run_log.h"

#include <inttypes.h>
#include <string.h>

typedef struct verify_context {
    bool is_updating, is_strict;
    input_file level_file; /* the argument of --level */
    level_index levels;    /* the levels below the argument of --levels */
    atomic_size_t passed_count;
} verify_context;

/* Opens the --levels entry whose name matches `replay_file` as `level`, if the replay has no level
 * or is being updated and has no indexed level. Returns false if the name matches two levels. */
static bool open_matching_level(const verify_context *context, const input_file *replay_file,
                                input_file *level, file_report *report) {
    bool has_level = replay_file->replay.has_level;
    if (context->level_file.path || (has_level && !context->is_updating)) {
        return true;
    }
    path_match match = path_matcher_find_match(&context->levels.matcher, replay_file->path);
    bool is_level_indexed =
        has_level && level_index_has_hash(&context->levels, replay_file->level.hash);
    if (match.ambiguous_path) {
        return is_level_indexed ||
               report_add_error(report, replay_file->path,
                                "its name fits both %s and %s: name one with --level", match.path,
                                match.ambiguous_path);
    }
    if (match.path && input_file_open_silently(level, match.path, REQUIRE_LEVEL) &&
        is_level_indexed && level->level.hash != replay_file->level.hash) {
        input_file_close(level);
    }
    return true;
}

/* Rewrites `replay_file` for `level_file`; `has_changed` receives whether the text differs. */
static bool update_replay(file_report *report, const input_file *replay_file,
                          const input_file *level_file, bool *has_changed) {
    mb_text text = mb_replay_rewrite(&level_file->replay.description, replay_file->content.bytes,
                                     replay_file->content.length);
    *has_changed = !text.bytes || strcmp(text.bytes, replay_file->content.bytes) != 0;
    if (*has_changed) {
        return rewrite_replay(replay_file, text, report);
    }
    mb_text_free(&text);
    return true;
}

/* Returns the par of `level_file`, or MB_NONE. The par in --levels overrides that in a replay. */
static int32_t get_par(const verify_context *context, const input_file *level_file) {
    int32_t indexed_par = level_index_get_par(&context->levels, level_file->level.hash);
    const mb_description *description = &level_file->replay.description;
    return indexed_par == MB_NONE && description->has_par ? description->par : indexed_par;
}

/* Reports `state`, the end of a replay that matches its recording, and records a win. */
static void report_matching_replay(verify_context *context, file_report *report,
                                   const input_file *replay_file, const input_file *level_file,
                                   const mb_state *state, bool is_updated) {
    int32_t par = get_par(context, level_file);
    if (context->is_strict && state->won && par != MB_NONE && state->throws > par) {
        report->line = input_file_find_key_line(replay_file, "throws");
        report_add_failure(report, STATUS_NO, "it wins in %d throw%s, which is over the par of %d",
                           state->throws, get_plural_suffix(state->throws), par);
    } else {
        report_add_line(report, "%s: %s: %s after %" PRId64 " tick%s and %d throw%s", report->path,
                        is_updated ? "updated" : "ok", state->won ? "won" : "still playing",
                        state->tick, get_plural_suffix(state->tick), state->throws,
                        get_plural_suffix(state->throws));
        context->passed_count++;
    }
    if (context->levels.files.count &&
        !level_index_has_hash(&context->levels, level_file->level.hash)) {
        report_add_warning(report, "its level is not among those of --levels");
    }
    if (state->won) {
        level_index_record_win(&context->levels, level_file->level.hash, state->throws);
    }
}

static void verify_replay(verify_context *context, file_report *report,
                          const input_file *replay_file, const input_file *level_file) {
    mb_playback playback = play_replay_file(replay_file, level_file);
    const mb_state *state = &playback.state;
    bool is_updated = false;
    if (context->is_updating && state->won) {
        if (!update_replay(report, replay_file, level_file, &is_updated)) {
            return;
        }
        if (playback.mismatch >= MB_MISMATCH_CHECK) {
            report_add_warning(report,
                               "the level and the rules are the same, yet at tick %" PRId64
                               " it differed from what it had recorded",
                               playback.bad_tick);
        }
        playback.mismatch = MB_MATCHES;
        playback.bad_tick = MB_NONE;
    }
    if (playback.mismatch == MB_MATCHES && !state->won && !has_recording(&replay_file->replay)) {
        json_add_bool(report->json, "ok", false);
        json_add_count(report->json, "tick", state->tick);
        report_add_failure(
            report, STATUS_NO,
            "it recorded nothing, so it must win, but is still playing after %" PRId64
            " ticks; replay --trace shows what happens",
            state->tick);
        warn_if_level_differs(report, replay_file, level_file);
    } else {
        report_playback(report, replay_file, level_file, &playback);
    }
    json_add_string(report->json, "result", state->won ? "won" : "playing");
    json_add_count(report->json, "ticks", state->tick);
    json_add_count(report->json, "throws", state->throws);
    json_add_count(report->json, "par", get_par(context, level_file));
    json_add_bool(report->json, "updated", is_updated);
    if (report->status == STATUS_OK) {
        report_matching_replay(context, report, replay_file, level_file, state, is_updated);
    }
}

static void verify_file(void *user_data, size_t, file_report *report) {
    verify_context *context = user_data;
    input_file replay_file;
    if (context->is_updating && is_standard_stream(report->path)) {
        report_add_error(report, report->path, "standard input cannot be updated: use replay -o");
    } else if (input_file_open(&replay_file, report->path, REQUIRE_INPUTS, report)) {
        input_file matching_file = {};
        const input_file *level_file =
            open_matching_level(context, &replay_file, &matching_file, report)
                ? select_level_file(&replay_file,
                                    matching_file.path ? &matching_file : &context->level_file,
                                    report)
                : nullptr;
        if (level_file) {
            verify_replay(context, report, &replay_file, level_file);
        }
        input_file_close(&matching_file);
        input_file_close(&replay_file);
    }
}

static exit_status find_replays(const cli_options *options, path_list *files) {
    static const char *const SUFFIXES[] = {REPLAY_SUFFIX, nullptr};
    exit_status status = STATUS_OK;
    for (size_t i = 0; i < options->paths.count; i++) {
        status = combine_exit_statuses(
            status, batch_add_path(options, options->paths.paths[i], SUFFIXES, files));
    }
    if (status != STATUS_OK || files->count > 0) {
        return status;
    }
    file_report report = report_begin(options->format, options->paths.paths[0]);
    json_add_bool(report.json, "ok", false);
    json_add_count(report.json, "tick", MB_NONE);
    report_add_failure(&report, STATUS_NO, "no replay (" REPLAY_SUFFIX ") was found");
    return report_end(&report);
}

/* Checks that all `files` embed one level. Inputs can win a level that they were not recorded on,
 * and --update would then overwrite the embedded level. */
static bool check_levels_are_equal(const path_list *files) {
    const char *first = nullptr;
    uint64_t first_hash = 0;
    for (size_t i = 0; i < files->count; i++) {
        input_file replay_file;
        const char *path = files->paths[i];
        if (is_standard_stream(path) || !path_is_regular_file(path) ||
            !input_file_open_silently(&replay_file, path, REQUIRE_LEVEL)) {
            continue;
        }
        uint64_t hash = replay_file.level.hash;
        input_file_close(&replay_file);
        if (first && hash != first_hash) {
            return print_error(
                "%s and %s hold different levels, so --update cannot put both on the "
                "one of --level: name only its replays, or use --levels",
                first, path);
        }
        first = path;
        first_hash = hash;
    }
    return true;
}

static void print_json_score(const cli_options *options, level_score score) {
    report_format format = options->format;
    format.is_quiet = false;
    file_report report = report_begin(format, options->values[OPTION_LEVELS]);
    json_add_unsigned(report.json, "levels", score.level_count);
    json_add_unsigned(report.json, "won", score.won_count);
    json_add_unsigned(report.json, "at_par", score.at_par_count);
    json_add_unsigned(report.json, "throws_over", score.throws_over_par);
    report_end(&report);
}

static void report_totals(const cli_options *options, const verify_context *context,
                          size_t replay_count) {
    text_buffer *totals = &options->format.log->totals;
    level_score score = level_index_compute_score(&context->levels);
    if (score.level_count) {
        text_buffer_append_format(
            totals, "score: %zu of %zu level%s won, %zu at par, %" PRIu64 " throw%s over par\n",
            score.won_count, score.level_count, get_plural_suffix((int64_t)score.level_count),
            score.at_par_count, score.throws_over_par,
            get_plural_suffix((int64_t)score.throws_over_par));
    }
    text_buffer_append_format(totals, "%zu of %zu replays are good", (size_t)context->passed_count,
                              replay_count);
    size_t unwon_count = score.level_count - score.won_count;
    if (unwon_count) {
        text_buffer_append_format(totals, "; %zu level%s still need%s one", unwon_count,
                                  unwon_count == 1 ? "" : "s", unwon_count == 1 ? "s" : "");
    }
    text_buffer_append_string(totals, "\n");
    if (options->values[OPTION_SCORE] && options->format.type == FORMAT_JSON) {
        print_json_score(options, score);
    }
}

exit_status run_verify_command(const cli_options *options) {
    verify_context context = {.is_updating = options->values[OPTION_UPDATE],
                              .is_strict = options->values[OPTION_STRICT]};
    if (options->values[OPTION_SCORE] && !options->values[OPTION_LEVELS]) {
        print_error("--score needs --levels");
        return STATUS_BAD_INPUT;
    }
    if (!input_file_open_option(&context.level_file, options, OPTION_LEVEL, REQUIRE_LEVEL)) {
        return STATUS_BAD_INPUT;
    }
    path_list files = {};
    exit_status status = find_replays(options, &files);
    if (context.is_updating && context.level_file.path && !check_levels_are_equal(&files)) {
        path_list_free(&files);
        input_file_close(&context.level_file);
        return STATUS_BAD_INPUT;
    }
    if (options->values[OPTION_LEVELS]) {
        status = combine_exit_statuses(
            status, level_index_open(&context.levels, options, options->values[OPTION_LEVELS]));
    }
    status = combine_exit_statuses(status, batch_run(&(batch_desc){.options = options,
                                                                   .files = &files,
                                                                   .process_file = verify_file,
                                                                   .user_data = &context}));
    status =
        combine_exit_statuses(status, level_index_report_unwon(&context.levels, options, &files));
    report_totals(options, &context, files.count);
    level_index_close(&context.levels);
    path_list_free(&files);
    input_file_close(&context.level_file);
    return status;
}
