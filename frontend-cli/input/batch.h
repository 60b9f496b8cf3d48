/* Runs a function over many files in parallel, and prints the reports in file order. */
#ifndef FRONTEND_CLI_INPUT_BATCH_H
#define FRONTEND_CLI_INPUT_BATCH_H

#include "frontend-cli/input/options.h"

typedef void (*file_processor)(void *user_data, size_t index, file_report *report);

typedef struct batch_desc {
    const cli_options *options;
    const path_list *files;   /* one report is created for each path */
    int thread_count;         /* 0 selects --jobs, or else the core count */
    bool flushes_each_report; /* flush standard output after each report, even if it is a pipe */
    file_processor process_file;
    void *user_data;
} batch_desc;

exit_status batch_run(const batch_desc *desc);
/* Runs a batch over the level files that the operands in `options` expand to. */
exit_status batch_run_on_levels(const cli_options *options, file_processor process_file,
                                void *user_data);

/* Returns whether `path` is a directory, a zip archive or a level set. */
bool batch_is_collection(const char *path);
/* Appends `path` to `files` or, for a collection, the files in it that match `suffixes`. */
exit_status batch_add_path(const cli_options *options, const char *path,
                           const char *const *suffixes, path_list *files);
/* Calls batch_add_path with LEVEL_SUFFIXES. A collection that contains no level is an error. */
exit_status batch_add_levels(const cli_options *options, const char *path, path_list *files);

#endif
