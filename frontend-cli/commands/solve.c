#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/batch.h"
#include "frontend-cli/input/path_matcher.h"
#include "frontend-cli/input/playback.h"
#include "frontend-cli/input/replay_writer.h"
#include "frontend-cli/input/solver_runner.h"
#include "frontend-cli/output/json.h"
#include "os/file_id_set.h"
#include "os/parallel_for.h"
#include "os/termination.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SECONDS = 10,
    DEFAULT_MEMORY_MIB = 512,
    PROGRAM_MIB = 4,       /* the part of --memory that is reserved for non-solver use */
    DEFAULT_JOB_MIB = 128, /* minimum memory per thread when --jobs is absent */
    SOLVER_MIN_MIB = MB_SOLVER_MIN_BYTES / MIB_BYTES
};

typedef struct solve_request {
    path_list levels;
    path_list outputs; /* one output path for each level, or empty without -o */
    bool writes_directory;
    bool is_strict;
    input_file from_file;
    solver_budget budget;
} solve_request;

static void save_solution(const solve_request *request, const char *path, const input_file *level,
                          const solver_run *run, file_report *report) {
    /* If the --from replay already wins, the solver adds no inputs and writing stops at the win. */
    text_buffer inputs = {};
    if (request->from_file.path) {
        text_buffer_append_bytes(&inputs, (const char *)request->from_file.replay.inputs,
                                 request->from_file.replay.input_count);
    }
    text_buffer_append_bytes(&inputs, (const char *)run->inputs, run->input_count);
    mb_text text = {};
    if (!inputs.failed) {
        text = mb_replay_write(&level->replay.description, (const mb_input *)inputs.bytes,
                               inputs.length);
    }
    if (write_replay(path,
                     request->writes_directory ? PATH_IN_OUTPUT_DIRECTORY : PATH_FROM_COMMAND_LINE,
                     text, report)) {
        json_add_string(report->json, "replay", path);
    }
    text_buffer_free(&inputs);
}

static void solve_level(const solve_request *request, size_t index, const input_file *level,
                        file_report *report) {
    mb_state from;
    mb_state_start(&level->level, &from);
    if (request->from_file.path) {
        mb_play(&level->level, &from, request->from_file.replay.inputs,
                request->from_file.replay.input_count);
        warn_if_level_differs(report, &request->from_file, level);
    }
    solver_run run;
    if (!run_solver(&run, report->path, &level->level, &from, request->budget)) {
        report_add_error(report, report->path, "out of memory");
        return;
    }
    report_solver_run(report, &run, &level->level, &from);
    if (level->replay.description.has_par && from.tick == 0) {
        report->line = input_file_find_key_line(level, "par");
        report_par_check(report, &run.answer, level->replay.description.par);
    }
    if (request->is_strict && report->status == STATUS_OK && !run.answer.optimal) {
        report_add_failure(
            report, STATUS_NO_ANSWER,
            "the par is not proved: the best win takes %d, and the lower bound is %d",
            run.answer.throws, run.answer.lower_bound);
    }
    if (request->outputs.count && run.answer.verdict == MB_SOLVED) {
        save_solution(request, request->outputs.paths[index], level, &run, report);
    }
    free(run.inputs);
}

static void solve_file(void *user_data, size_t index, file_report *report) {
    const solve_request *request = user_data;
    input_file level;
    if (request->from_file.path && request->from_file.replay.has_level &&
        strcmp(request->from_file.path, report->path) == 0) {
        solve_level(request, index, &request->from_file, report);
    } else if (input_file_open(&level, report->path, REQUIRE_LEVEL, report)) {
        solve_level(request, index, &level, report);
        input_file_close(&level);
    }
}

/* Appends the replay path for `level`, preserving its path relative to the directory `argument`. */
static bool add_output_path(solve_request *request, const char *directory, const char *argument,
                            const char *level) {
    bool is_from_directory = strcmp(argument, level) != 0;
    const char *name = is_from_directory ? level + strlen(argument) : path_get_name(level);
    name = is_standard_stream(level) ? "stdin" : name + strspn(name, "/");
    text_buffer file = {};
    text_buffer_append_format(&file, "%.*s" REPLAY_SUFFIX, (int)path_get_stem(name).length, name);
    char *path = file.failed ? nullptr : path_join(directory, file.bytes);
    bool succeeded = path && path_list_add(&request->outputs, path) == 0;
    free(path);
    text_buffer_free(&file);
    return succeeded || print_error("out of memory");
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static bool check_paths_are_distinct(const path_list *paths) {
    char **sorted = calloc(paths->count + 1, sizeof *sorted);
    if (!sorted) {
        return print_error("out of memory");
    }
    for (size_t i = 0; i < paths->count; i++) {
        sorted[i] = paths->paths[i];
    }
    qsort(sorted, paths->count, sizeof *sorted, compare_paths);
    bool succeeded = true;
    for (size_t i = 1; succeeded && i < paths->count; i++) {
        succeeded =
            strcmp(sorted[i - 1], sorted[i]) != 0 ||
            print_error(
                "two levels would both be written to %s: name the directory above them instead",
                sorted[i]);
    }
    free(sorted);
    return succeeded;
}

/* Returns 0, EEXIST if the file `path` is already in `files`, or ENOMEM. Ignores a missing file. */
static int insert_existing_file(file_id_set *files, const char *path) {
    file_status status;
    bool is_regular = !is_standard_stream(path) && file_get_status(path, &status) == 0 &&
                      status.type == FILE_TYPE_REGULAR;
    return is_regular ? file_id_set_insert(files, status.id) : 0;
}

/* The paths in an output directory are generated, so none may refer to an input file. */
static bool check_outputs_are_not_inputs(const solve_request *request) {
    file_id_set files = {};
    int error = request->from_file.path ? insert_existing_file(&files, request->from_file.path) : 0;
    for (size_t i = 0; error != ENOMEM && i < request->levels.count; i++) {
        error = insert_existing_file(&files, request->levels.paths[i]);
    }
    bool succeeded = error != ENOMEM || print_error("out of memory");
    for (size_t i = 0; succeeded && i < request->outputs.count; i++) {
        error = insert_existing_file(&files, request->outputs.paths[i]);
        succeeded =
            !error || print_error("%s: %s", request->outputs.paths[i],
                                  error == EEXIST ? "this file is also an input or another output: "
                                                    "choose another output directory"
                                                  : "out of memory");
    }
    file_id_set_free(&files);
    return succeeded;
}

/* Raises `status` for each unusable input path. Returns false if the command cannot run. */
static bool list_input_and_output_paths(solve_request *request, const cli_options *options,
                                        exit_status *status) {
    const path_list *arguments = &options->paths;
    const char *output = options->values[OPTION_OUTPUT];
    bool has_many_levels =
        arguments->count > 1 || (arguments->count && batch_is_collection(arguments->paths[0]));
    request->writes_directory =
        output && (has_many_levels || !*path_get_name(output) || path_is_directory(output));
    if (request->writes_directory && !path_is_directory(output) &&
        (is_standard_stream(output) || path_has_suffix(output, REPLAY_SUFFIX))) {
        return print_error("with several levels, -o takes a directory");
    }
    if (arguments->count == 0 && !request->from_file.path) {
        return print_error("solve needs a file; see mobyrinth-cli solve --help");
    }
    for (size_t i = 0; i < arguments->count || i == 0; i++) {
        const char *argument = arguments->count ? arguments->paths[i] : request->from_file.path;
        *status =
            combine_exit_statuses(*status, batch_add_levels(options, argument, &request->levels));
        while (request->writes_directory && request->outputs.count < request->levels.count) {
            if (!add_output_path(request, output, argument,
                                 request->levels.paths[request->outputs.count])) {
                return false;
            }
        }
    }
    if (output && !request->writes_directory) {
        return path_list_add(&request->outputs, output) == 0 || print_error("out of memory");
    }
    return !output ||
           (check_paths_are_distinct(&request->outputs) && check_outputs_are_not_inputs(request));
}

static int choose_thread_count(const cli_options *options, size_t level_count,
                               uint64_t memory_mib) {
    int requested_count = (int)options->numbers[OPTION_JOBS];
    /* With --states, the memory per thread must not depend on the core count. */
    if (!requested_count && options->values[OPTION_STATES]) {
        return 1;
    }
    uint64_t max_thread_count =
        memory_mib / (requested_count ? 2 * SOLVER_MIN_MIB : DEFAULT_JOB_MIB);
    uint64_t thread_count = (uint64_t)parallel_for_get_thread_count(
        &(parallel_for_desc){.iteration_count = level_count, .thread_count = requested_count});
    thread_count = thread_count < max_thread_count ? thread_count : max_thread_count;
    return thread_count ? (int)thread_count : 1;
}

static solver_budget make_solver_budget(const cli_options *options, uint64_t memory_mib,
                                        int thread_count) {
    bool has_state_limit = options->values[OPTION_STATES];
    uint64_t solvers_mib = memory_mib > PROGRAM_MIB ? memory_mib - PROGRAM_MIB : 0;
    uint64_t bytes = solvers_mib * MIB_BYTES / (uint64_t)thread_count;
    return (solver_budget){
        .seconds = options->values[OPTION_SECONDS] ? options->seconds
                   : has_state_limit               ? -1
                                                   : DEFAULT_SECONDS,
        .states = has_state_limit ? options->numbers[OPTION_STATES] : UINT64_MAX,
        .bytes = bytes < MB_SOLVER_MIN_BYTES ? MB_SOLVER_MIN_BYTES
                 : bytes > SIZE_MAX          ? SIZE_MAX
                                             : (size_t)bytes,
    };
}

exit_status run_solve_command(const cli_options *options) {
    solve_request request = {.is_strict = options->values[OPTION_STRICT]};
    exit_status status = STATUS_OK;
    if (input_file_open_option(&request.from_file, options, OPTION_FROM, REQUIRE_INPUTS) &&
        list_input_and_output_paths(&request, options, &status)) {
        uint64_t memory_mib =
            options->values[OPTION_MEMORY] ? options->numbers[OPTION_MEMORY] : DEFAULT_MEMORY_MIB;
        int thread_count = choose_thread_count(options, request.levels.count, memory_mib);
        request.budget = make_solver_budget(options, memory_mib, thread_count);
        termination_catch_interrupt();
        batch_desc batch = {.options = options,
                            .files = &request.levels,
                            .thread_count = thread_count,
                            .flushes_each_report = true,
                            .process_file = solve_file,
                            .user_data = &request};
        status = combine_exit_statuses(status, batch_run(&batch));
    } else {
        status = STATUS_BAD_INPUT;
    }
    path_list_free(&request.levels);
    path_list_free(&request.outputs);
    input_file_close(&request.from_file);
    return status;
}
