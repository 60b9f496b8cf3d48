#include "frontend-gl/profile/progress.h"

#include "frontend-gl/profile/config_file.h"
#include "mobyrinth.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, HASH_DIGITS = 16, DECIMAL = 10, HEXADECIMAL = 16 };

static const char VERSION_SECTION[] = "progress";
static const char WINS_SECTION[] = "wins";

void progress_free(progress *wins) {
    free(wins->records.items);
    *wins = (progress){};
}

static int compare_level_hashes(const void *first, const void *second) {
    uint64_t first_hash = ((const level_record *)first)->level_hash;
    uint64_t second_hash = ((const level_record *)second)->level_hash;
    return (first_hash > second_hash) - (first_hash < second_hash);
}

const level_record *progress_find_record(const progress *wins, uint64_t level_hash) {
    level_record target = {.level_hash = level_hash};
    return wins->records.count ? bsearch(&target, wins->records.items, wins->records.count,
                                         sizeof target, compare_level_hashes)
                               : nullptr;
}

/* Merges records with equal hashes into one that has the minimum throws and ticks. */
static void sort_and_merge_records(progress *wins) {
    level_record *records = wins->records.items;
    if (wins->records.count == 0) {
        return;
    }
    qsort(records, wins->records.count, sizeof *records, compare_level_hashes);
    level_record *last = records;
    for (size_t i = 1; i < wins->records.count; i++) {
        if (records[i].level_hash != last->level_hash) {
            *++last = records[i];
        }
        last->throws = records[i].throws < last->throws ? records[i].throws : last->throws;
        last->ticks = records[i].ticks < last->ticks ? records[i].ticks : last->ticks;
    }
    wins->records.count = (size_t)(last - records) + 1;
}

bool progress_add_records(progress *wins, const level_record *records, size_t count) {
    if (count == 0) {
        return true;
    }
    if (!ARRAY_RESERVE(&wins->records, count)) {
        return false;
    }
    memcpy(wins->records.items + wins->records.count, records, count * sizeof *records);
    wins->records.count += count;
    sort_and_merge_records(wins);
    return true;
}

bool progress_add_record(progress *wins, level_record record) {
    return progress_add_records(wins, &record, 1);
}

bool level_record_parse_hash(level_record *record, string_view hash) {
    return hash.length == HASH_DIGITS &&
           string_view_parse_unsigned(hash, HEXADECIMAL, &record->level_hash);
}

static bool parse_next_count(const char **cursor, int64_t *count) {
    string_view token;
    return string_view_read_token(cursor, &token) &&
           string_view_parse_integer(token, 0, MB_MAX_REPLAY_TICKS, count);
}

bool level_record_parse_counts(level_record *record, const char **cursor) {
    int64_t throws = 0;
    bool is_valid = parse_next_count(cursor, &throws) && parse_next_count(cursor, &record->ticks);
    record->throws = (int32_t)throws;
    return is_valid;
}

typedef struct progress_parser {
    const progress *known; /* the records from stored replays and from this run */
    progress parsed;       /* the records read from the file; unsorted until merge_parsed_records */
} progress_parser;

/* A file cut inside its last number would read as a record at least ten times too fast. Detects
 * that by the missing line ending together with a known record of the same level. */
static bool is_record_truncated(const progress *known, const ini_entry *entry,
                                const level_record *record) {
    const level_record *known_record = progress_find_record(known, record->level_hash);
    return entry->next_line == entry->value_end && known_record &&
           record->ticks * DECIMAL <= known_record->ticks;
}

static bool parse_entry(void *user_data, const ini_entry *entry, error_info *error) {
    progress_parser *parser = user_data;
    level_record record = {};
    if (strcmp(entry->section, WINS_SECTION) != 0 ||
        !level_record_parse_hash(&record, string_view_from_string(entry->key))) {
        return config_reject_key(error, entry->key);
    }
    const char *cursor = entry->value;
    string_view extra_token;
    if (!level_record_parse_counts(&record, &cursor) ||
        string_view_read_token(&cursor, &extra_token) ||
        is_record_truncated(parser->known, entry, &record)) {
        return config_reject_value(error, entry->value);
    }
    if (!ARRAY_RESERVE(&parser->parsed.records, 1)) {
        return error_set_out_of_memory(error);
    }
    parser->parsed.records.items[parser->parsed.records.count++] = record;
    return true;
}

static const config_schema PROGRESS_SCHEMA = {VERSION_SECTION, FORMAT_VERSION,
                                              .is_version_required = true, .visit = parse_entry};

static bool merge_parsed_records(progress *wins, progress_parser *parser, const char *path,
                                 error_list *warnings) {
    sort_and_merge_records(&parser->parsed);
    return progress_add_records(wins, parser->parsed.records.items, parser->parsed.records.count) ||
           error_list_append_read_failure(warnings, path, ENOMEM);
}

config_status progress_parse_source(progress *wins, config_source source, error_list *warnings) {
    progress_parser parser = {.known = wins};
    config_status status =
        config_parse_source(&PROGRESS_SCHEMA, &parser, source, nullptr, warnings);
    bool is_merged = merge_parsed_records(wins, &parser, source.path, warnings);
    progress_free(&parser.parsed);
    return is_merged ? status : CONFIG_UNUSABLE;
}

void progress_load_file(progress *wins, const char *path, error_list *warnings) {
    progress_parser parser = {.known = wins};
    config_file file = config_file_read(&PROGRESS_SCHEMA, &parser, path, warnings);
    merge_parsed_records(wins, &parser, path, warnings);
    progress_free(&parser.parsed);
    config_file_free(&file);
}

static config_change format_record(const level_record *record) {
    config_change line = {.section = WINS_SECTION};
    snprintf(line.key, sizeof line.key, "%016" PRIx64, record->level_hash);
    snprintf(line.value, sizeof line.value, "%" PRId32 " %" PRId64, record->throws, record->ticks);
    return line;
}

void progress_write_text(const progress *wins, text_buffer *text) {
    ini_write_section(text, VERSION_SECTION);
    ini_write_number(text, "format", FORMAT_VERSION);
    ini_write_section(text, WINS_SECTION);
    ini_write_comment(text, "level's hash = fewest throws, fewest ticks");
    for (size_t i = 0; i < wins->records.count; i++) {
        config_change line = format_record(&wins->records.items[i]);
        ini_write_text(text, line.key, line.value);
    }
}

static config_change_list list_changed_records(const progress *wins, const progress *stored) {
    config_change_list list = {};
    for (size_t i = 0; i < wins->records.count; i++) {
        const level_record *record = &wins->records.items[i];
        const level_record *old = progress_find_record(stored, record->level_hash);
        if (!old || old->throws != record->throws || old->ticks != record->ticks) {
            config_change change = format_record(record);
            config_append_change(&list, &change);
        }
    }
    return list;
}

static bool save_changed_records(config_file *file, const progress *wins, const progress *stored,
                                 error_list *warnings) {
    config_change_list list = list_changed_records(wins, stored);
    if (file->status == CONFIG_VALID && list.changes.count == 0 && !list.is_out_of_memory) {
        return true;
    }
    if (file->text.length == 0) {
        progress_write_text(&(progress){}, &file->text);
    }
    config_change version = {VERSION_SECTION, "format", ""};
    snprintf(version.value, sizeof version.value, "%d", FORMAT_VERSION);
    config_append_change(&list, &version);
    return config_file_save_changes(file, &list, warnings);
}

bool progress_sync_file(progress *wins, const char *path, error_list *warnings) {
    progress_parser parser = {.known = wins};
    config_file file = config_file_read(&PROGRESS_SCHEMA, &parser, path, warnings);
    bool is_saved = merge_parsed_records(wins, &parser, path, warnings) &&
                    save_changed_records(&file, wins, &parser.parsed, warnings);
    progress_free(&parser.parsed);
    config_file_free(&file);
    return is_saved;
}
