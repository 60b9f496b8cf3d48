#include "frontend-cli/input/batch.h"

#include "frontend-cli/input/container.h"
#include "os/directory.h"
#include "os/level_files.h"
#include "os/parallel_for.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct batch_state {
    const batch_desc *desc;
    file_report *reports;
    exit_status status;
} batch_state;

static void process_batch_file(void *user_data, size_t index) {
    batch_state *state = user_data;
    state->reports[index] =
        report_begin(state->desc->options->format, state->desc->files->paths[index]);
    state->desc->process_file(state->desc->user_data, index, &state->reports[index]);
}

static void print_batch_report(void *user_data, size_t index) {
    batch_state *state = user_data;
    state->status = combine_exit_statuses(state->status, report_end(&state->reports[index]));
    if (state->desc->flushes_each_report) {
        fflush(stdout);
    }
}

exit_status batch_run(const batch_desc *desc) {
    batch_state state = {.desc = desc,
                         .reports = calloc(desc->files->count + 1, sizeof(file_report))};
    if (!state.reports) {
        print_error("out of memory");
        return STATUS_BAD_INPUT;
    }
    parallel_for_run(&(parallel_for_desc){
        .iteration_count = desc->files->count,
        .thread_count =
            desc->thread_count ? desc->thread_count : (int)desc->options->numbers[OPTION_JOBS],
        .run_iteration = process_batch_file,
        .finish_iteration = print_batch_report,
        .user_data = &state});
    free(state.reports);
    return state.status;
}

static exit_status report_path_error(const cli_options *options, const char *path,
                                     const char *cause) {
    file_report report = report_begin(options->format, path);
    report_add_error(&report, path, "%s", cause);
    return report_end(&report);
}

static exit_status report_skipped_entries(const cli_options *options,
                                          const skipped_entry_list *skipped) {
    exit_status status = STATUS_OK;
    for (size_t i = 0; i < skipped->count; i++) {
        file_report report = report_begin(options->format, skipped->items[i].path);
        report_add_warning(&report, "skipped: %s", os_get_error_message(skipped->items[i].error));
        status = combine_exit_statuses(status, report_end_with_warnings_only(&report));
    }
    return status;
}

bool batch_is_collection(const char *path) {
    return !is_standard_stream(path) && (path_is_directory(path) || path_is_container(path));
}

exit_status batch_add_path(const cli_options *options, const char *path,
                           const char *const *suffixes, path_list *files) {
    if (path_is_container(path)) {
        error_info error;
        return container_open(path, suffixes, files, &error)
                   ? STATUS_OK
                   : report_path_error(options, path, error.english.text);
    }
    bool is_directory = !is_standard_stream(path) && path_is_directory(path);
    skipped_entry_list skipped = {};
    int error = is_directory
                    ? directory_scan_paths(path, LIST_FILES_RECURSIVE, suffixes, files, &skipped)
                    : path_list_add(files, path);
    exit_status status = report_skipped_entries(options, &skipped);
    skipped_entry_list_free(&skipped);
    return error ? report_path_error(options, path, os_get_error_message(error)) : status;
}

exit_status batch_add_levels(const cli_options *options, const char *path, path_list *files) {
    size_t count_before = files->count;
    exit_status status = batch_add_path(options, path, LEVEL_SUFFIXES, files);
    bool is_empty = status == STATUS_OK && files->count == count_before;
    const char *cause = is_empty && path_is_directory(path)
                            ? "no level (.ini or .tkl) is in this directory"
                            : "no level (.ini or .tkl) is in this archive";
    return is_empty ? report_path_error(options, path, cause) : status;
}

exit_status batch_run_on_levels(const cli_options *options, file_processor process_file,
                                void *user_data) {
    path_list files = {};
    exit_status status = STATUS_OK;
    for (size_t i = 0; i < options->paths.count; i++) {
        status = combine_exit_statuses(status,
                                       batch_add_levels(options, options->paths.paths[i], &files));
    }
    status = combine_exit_statuses(status, batch_run(&(batch_desc){.options = options,
                                                                   .files = &files,
                                                                   .process_file = process_file,
                                                                   .user_data = user_data}));
    path_list_free(&files);
    return status;
}
