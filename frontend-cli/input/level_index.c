#include "frontend-cli/input/level_index.h"

#include "frontend-cli/input/batch.h"
#include "frontend-cli/output/json.h"
#include "frontend-cli/output/serialize.h"
#include "os/parallel_for.h"

#include <stdlib.h>

/* Ignores errors; level_index_report_unwon reads the file again to report them in file order. */
static void read_entry(void *user_data, size_t index) {
    level_index *levels = user_data;
    level_index_entry *entry = &levels->entries[index];
    entry->path = levels->files.paths[index];
    input_file level;
    entry->hash =
        input_file_open_silently(&level, entry->path, REQUIRE_LEVEL) ? level.level.hash : 0;
    const mb_description *description = &level.replay.description;
    entry->par = entry->hash && description->has_par ? description->par : MB_NONE;
    entry->min_throws = NOT_WON;
    input_file_close(&level);
    levels->sorted_entries[index] = entry;
}

/* Orders by hash, and then by par, with MB_NONE last. */
static int compare_entries(const void *first_pointer, const void *second_pointer) {
    const level_index_entry *first = *(level_index_entry *const *)first_pointer;
    const level_index_entry *second = *(level_index_entry *const *)second_pointer;
    uint64_t first_key = first->hash == second->hash ? (uint32_t)first->par : first->hash;
    uint64_t second_key = first->hash == second->hash ? (uint32_t)second->par : second->hash;
    return (first_key > second_key) - (first_key < second_key);
}

exit_status level_index_open(level_index *levels, const cli_options *options,
                             const char *directory) {
    exit_status status = batch_add_levels(options, directory, &levels->files);
    size_t count = levels->files.count;
    levels->entries = calloc(count + 1, sizeof(level_index_entry));
    levels->sorted_entries = calloc(count + 1, sizeof(level_index_entry *));
    if (!levels->entries || !levels->sorted_entries ||
        !path_matcher_init(&levels->matcher, &levels->files)) {
        level_index_close(levels);
        print_error("out of memory");
        return STATUS_BAD_INPUT;
    }
    parallel_for_run(&(parallel_for_desc){.iteration_count = count,
                                          .thread_count = (int)options->numbers[OPTION_JOBS],
                                          .run_iteration = read_entry,
                                          .user_data = levels});
    qsort(levels->sorted_entries, count, sizeof(level_index_entry *), compare_entries);
    return status;
}

void level_index_close(level_index *levels) {
    path_list_free(&levels->files);
    path_matcher_free(&levels->matcher);
    free(levels->entries);
    free(levels->sorted_entries);
    *levels = (level_index){};
}

/* Returns the first index in sorted_entries whose hash is not less than `hash`. */
static size_t find_lower_bound(const level_index *levels, uint64_t hash) {
    size_t low = 0;
    for (size_t high = levels->files.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (levels->sorted_entries[middle]->hash < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool has_hash_at_index(const level_index *levels, size_t position, uint64_t hash) {
    return position < levels->files.count && levels->sorted_entries[position]->hash == hash;
}

bool level_index_has_hash(const level_index *levels, uint64_t hash) {
    return has_hash_at_index(levels, find_lower_bound(levels, hash), hash);
}

int32_t level_index_get_par(const level_index *levels, uint64_t hash) {
    size_t position = find_lower_bound(levels, hash);
    return has_hash_at_index(levels, position, hash) ? levels->sorted_entries[position]->par
                                                     : MB_NONE;
}

/* Lowers entry->min_throws to `throws`. Returns false if entry->min_throws is already at most
 * `throws`. */
static bool lower_min_throws(level_index_entry *entry, int32_t throws) {
    int32_t current = entry->min_throws;
    while (throws < current &&
           !atomic_compare_exchange_weak(&entry->min_throws, &current, throws)) {
    }
    return throws < current;
}

void level_index_record_win(const level_index *levels, uint64_t hash, int32_t throws) {
    /* If an entry's min_throws is already at most `throws`, an earlier call updates the remaining
     * entries with `hash`. */
    size_t position = find_lower_bound(levels, hash);
    while (has_hash_at_index(levels, position, hash) &&
           lower_min_throws(levels->sorted_entries[position], throws)) {
        position++;
    }
}

level_score level_index_compute_score(const level_index *levels) {
    level_score score = {.level_count = levels->files.count};
    for (size_t i = 0; i < levels->files.count; i++) {
        int32_t throws = levels->entries[i].min_throws;
        int32_t par = levels->entries[i].par;
        score.won_count += throws != NOT_WON;
        if (throws != NOT_WON && par != MB_NONE) {
            score.at_par_count += throws <= par;
            score.throws_over_par += throws > par ? (uint64_t)(throws - par) : 0;
        }
    }
    return score;
}

static void report_unwon_level(file_report *report, const char *replay_path) {
    input_file level;
    if (!input_file_open(&level, report->path, REQUIRE_LEVEL, report)) {
        return;
    }
    text_buffer text = {};
    input_file stale_file = {};
    if (replay_path && input_file_open_silently(&stale_file, replay_path, REQUIRE_LEVEL) &&
        stale_file.level.hash != level.level.hash) {
        text_buffer_append_format(&text,
                                  ": the level differs from the one in %s: ", stale_file.path);
        append_level_difference(&text, &stale_file.level, &level.level);
    }
    input_file_close(&stale_file);
    json_add_bool(report->json, "ok", false);
    json_add_count(report->json, "tick", MB_NONE);
    report_add_failure(report, STATUS_NO, "no winning replay of this level%s",
                       text_buffer_get_string(&text));
    text_buffer_free(&text);
    input_file_close(&level);
}

exit_status level_index_report_unwon(const level_index *levels, const cli_options *options,
                                     const path_list *replays) {
    exit_status status = STATUS_OK;
    path_matcher replay_matcher = {};
    for (size_t i = 0; i < levels->files.count; i++) {
        const level_index_entry *entry = &levels->entries[i];
        if (entry->min_throws != NOT_WON || (entry->hash && options->values[OPTION_SCORE])) {
            continue;
        }
        if (!replay_matcher.stems) {
            path_matcher_init(&replay_matcher,
                              replays); /* on failure, reports omit the level difference */
        }
        file_report report = report_begin(options->format, levels->entries[i].path);
        path_match replay = path_matcher_find_match(&replay_matcher, report.path);
        report_unwon_level(&report, replay.ambiguous_path ? nullptr : replay.path);
        status = combine_exit_statuses(status, report_end(&report));
    }
    path_matcher_free(&replay_matcher);
    return status;
}
