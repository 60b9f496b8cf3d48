#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/batch.h"
#include "frontend-cli/input/input_file.h"
#include "frontend-cli/output/json.h"
#include "os/directory.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct generate_request {
    mb_recipe first_recipe;
    bool writes_files;
    bool writes_directory;
} generate_request;

/* Fails with EEXIST if `path` has other content, which may be a level that was edited since. */
static int write_level_file(const generate_request *request, const char *path, const char *text) {
    size_t length = strlen(text);
    file_content old;
    int error = file_read(path, length, &old);
    bool is_equal = !error && old.length == length && memcmp(old.bytes, text, length) == 0;
    bool is_empty = !error && old.length == 0;
    file_content_free(&old);
    if (error == ENOENT) {
        return file_create(path, text, length);
    }
    if (is_empty || (error == OS_ERROR_NOT_REGULAR_FILE && !request->writes_directory)) {
        return file_write_stream(path, text, length);
    }
    return is_equal ? 0 : !error || error == EFBIG ? EEXIST : error;
}

static void save_level(const generate_request *request, file_report *report, const char *text) {
    int error = write_level_file(request, report->path, text);
    if (error == EEXIST) {
        report_add_error(report, report->path,
                         "another file is there already: move it, or choose another output path");
    } else if (error) {
        report_add_error(report, report->path, "cannot write the level: %s",
                         os_get_error_message(error));
    } else {
        report_add_line(report, "%s", report->path);
    }
}

static void output_level(const generate_request *request, file_report *report,
                         const mb_recipe *recipe, const mb_layout *layout) {
    mb_description description = {.layout = *layout};
    mb_recipe_describe(recipe, &description);
    mb_text text = mb_description_write(&description);
    json_add_unsigned(report->json, "seed", recipe->seed);
    json_add_count(report->json, "throws", recipe->throws);
    json_add_count(report->json, "generator", MB_GENERATOR_VERSION);
    json_add_string(report->json, "level", text.bytes);
    if (!text.bytes) {
        report_add_error(report, report->path, "out of memory");
    } else if (request->writes_files) {
        save_level(request, report, text.bytes);
    } else if (!report->json) {
        report_add_file_content(report, text.bytes);
    }
    mb_text_free(&text);
}

static void generate_level(void *user_data, size_t index, file_report *report) {
    const generate_request *request = user_data;
    mb_recipe recipe = request->first_recipe;
    recipe.seed += index;
    mb_layout layout;
    mb_error error = mb_error_of(MB_ERROR_OUT_OF_MEMORY);
    void *memory = malloc(MB_GENERATOR_BYTES);
    if (memory && mb_generate(&recipe, memory, MB_GENERATOR_BYTES, &layout, &error)) {
        output_level(request, report, &recipe, &layout);
    } else {
        report_add_core_error(report, request->writes_files ? report->path : "mobyrinth-cli",
                              &error);
        json_add_unsigned(report->json, "seed", recipe.seed);
        report->status =
            error.code == MB_ERROR_NO_LEVEL_FOUND ? STATUS_NO_ANSWER : STATUS_BAD_INPUT;
    }
    free(memory);
}

/* Appends the path of level number `index`, such as "levels/par4-mirror-seed17.ini". */
static bool add_level_path(path_list *files, const char *directory, const mb_recipe *first,
                           uint64_t index) {
    text_buffer name = {};
    text_buffer_append_format(&name, "par%d", first->throws);
    for (uint32_t kinds = first->kinds; kinds; kinds &= kinds - 1) {
        text_buffer_append_format(&name, "-%s", mb_recipe_get_kind_name(kinds));
    }
    text_buffer_append_format(&name, "-seed%" PRIu64 ".ini", first->seed + index);
    char *path = name.failed ? nullptr : path_join(directory, name.bytes);
    bool succeeded = path && path_list_add(files, path) == 0;
    free(path);
    text_buffer_free(&name);
    return succeeded;
}

static bool list_output_paths(path_list *files, const cli_options *options,
                              const generate_request *request) {
    uint64_t count = options->values[OPTION_COUNT] ? options->numbers[OPTION_COUNT] : 1;
    const char *output = request->writes_files ? options->values[OPTION_OUTPUT] : "-";
    if (count - 1 > UINT64_MAX - request->first_recipe.seed) {
        return print_error("the last seed would be above %" PRIu64, UINT64_MAX);
    }
    bool is_directory = request->writes_directory;
    if (count > 1 && !is_directory && (request->writes_files || !options->values[OPTION_JSON])) {
        return print_error("several levels need -o DIR, or --json");
    }
    int error = is_directory ? directory_create(output) : 0;
    if (error) {
        return print_error("%s: %s", output, os_get_error_message(error));
    }
    bool succeeded = true;
    for (uint64_t i = 0; succeeded && i < count; i++) {
        succeeded = is_directory ? add_level_path(files, output, &request->first_recipe, i)
                                 : path_list_add(files, output) == 0;
    }
    return succeeded || print_error("out of memory");
}

exit_status run_generate_command(const cli_options *options) {
    if (!options->values[OPTION_SEED] || !options->values[OPTION_THROWS]) {
        print_error("generate needs --seed and --throws; see mobyrinth-cli generate --help");
        return STATUS_BAD_INPUT;
    }
    const char *output = options->values[OPTION_OUTPUT];
    generate_request request = {
        .first_recipe = {options->numbers[OPTION_SEED], (int32_t)options->numbers[OPTION_THROWS],
                         options->kind_mask},
        .writes_files = output && !is_standard_stream(output),
    };
    request.writes_directory =
        request.writes_files && (!path_has_suffix(output, ".ini") || path_is_directory(output));
    path_list files = {};
    exit_status status = STATUS_BAD_INPUT;
    if (list_output_paths(&files, options, &request)) {
        status = batch_run(&(batch_desc){.options = options,
                                         .files = &files,
                                         .flushes_each_report = true,
                                         .process_file = generate_level,
                                         .user_data = &request});
    }
    path_list_free(&files);
    return status;
}
