/* The player's records, keyed by level hash, and the file progress.ini. */
#ifndef PROFILE_PROGRESS_H
#define PROFILE_PROGRESS_H

#include "base/config_parser.h"
#include "base/dynamic_array.h"
#include "base/string_view.h"

/* The fewest throws and the fewest ticks, which may come from different wins. */
typedef struct level_record {
    uint64_t level_hash;
    int32_t throws;
    int64_t ticks;
} level_record;

/* Initialize with {}. */
typedef struct progress {
    ARRAY_OF(level_record) records; /* one record for each level, sorted by level_hash */
} progress;

void progress_free(progress *wins);
/* Returns nullptr if the level has not been won. */
const level_record *progress_find_record(const progress *wins, uint64_t level_hash);
/* Merges `count` records, in any order, into `wins`. Returns false if memory runs out. */
bool progress_add_records(progress *wins, const level_record *records, size_t count);
bool progress_add_record(progress *wins, level_record record);

/* Returns whether the single win `win` has fewer throws than `other`, or else fewer ticks. */
static inline bool level_record_is_better_win(const level_record *win, const level_record *other) {
    return win->throws != other->throws ? win->throws < other->throws : win->ticks < other->ticks;
}

/* Parses `hash`, which must be 16 hexadecimal digits, into record->level_hash. */
bool level_record_parse_hash(level_record *record, string_view hash);
/* Parses "THROWS TICKS" at `*cursor` into `record`, and advances `*cursor`. */
bool level_record_parse_counts(level_record *record, const char **cursor);

/* Merges the valid lines of `source` into `wins`. */
config_status progress_parse_source(progress *wins, config_source source, error_list *warnings);
/* Appends a complete progress.ini to `text`. */
void progress_write_text(const progress *wins, text_buffer *text);

/* Merges the valid lines of the file `path` into `wins`. */
void progress_load_file(progress *wins, const char *path, error_list *warnings);
/* Like progress_load_file, and then writes the records that the file lacks or has worse. Returns
 * whether the file now matches `wins`. The caller must hold the lock of config_acquire_lock. */
bool progress_sync_file(progress *wins, const char *path, error_list *warnings);

#endif
