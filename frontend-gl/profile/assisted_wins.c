#include "frontend-gl/profile/assisted_wins.h"

#include "os/directory.h"
#include "os/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void assisted_wins_load_marks(assisted_wins *wins, const char *profile_directory) {
    path_list files = {};
    ARRAY_OF(level_record) marks = {};
    directory_list_paths(file_path_join(profile_directory, ASSISTED_DIRECTORY_NAME).text,
                         LIST_FILES, nullptr, &files);
    for (size_t i = 0; i < files.count && ARRAY_RESERVE(&marks, 1); i++) {
        level_record mark = {};
        if (level_record_parse_hash(&mark,
                                    string_view_from_string(path_get_name(files.paths[i])))) {
            marks.items[marks.count++] = mark;
        }
    }
    assisted_wins_free(wins);
    progress_add_records(&wins->levels, marks.items, marks.count);
    free(marks.items);
    path_list_free(&files);
}

void assisted_wins_free(assisted_wins *wins) {
    progress_free(&wins->levels);
}

bool assisted_wins_has_mark(const assisted_wins *wins, uint64_t level_hash) {
    return progress_find_record(&wins->levels, level_hash) != nullptr;
}

static void remove_mark(progress *levels, uint64_t level_hash) {
    const level_record *mark = progress_find_record(levels, level_hash);
    if (mark) {
        size_t index = (size_t)(mark - levels->records.items);
        levels->records.count--;
        memmove(levels->records.items + index, mark + 1,
                (levels->records.count - index) * sizeof *mark);
    }
}

static int update_mark_file(const char *path, bool is_assisted) {
    if (!is_assisted) {
        return path_exists(path) ? file_remove(path) : 0;
    }
    int error = directory_create_private(path_get_parent(path).text);
    return error ? error : file_replace(path, "", 0);
}

bool assisted_wins_set_mark(assisted_wins *wins, const char *profile_directory, uint64_t level_hash,
                            bool is_assisted, error_list *warnings) {
    file_path path = file_path_format("%s/" ASSISTED_DIRECTORY_NAME "/%016" PRIx64,
                                      profile_directory, level_hash);
    int error = *profile_directory ? update_mark_file(path.text, is_assisted) : 0;
    if (!is_assisted) {
        remove_mark(&wins->levels, level_hash);
    } else if (!progress_add_record(&wins->levels, (level_record){.level_hash = level_hash})) {
        error = ENOMEM;
    }
    return !error || error_list_append_write_failure(warnings, path.text, error);
}
