#include "tests/levels/campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/directory.h"
#include "os/file.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

enum { BUDGET_STATES = 100'000, SOLVER_BYTES = 16 << 20 };

static file_content read_level_file(const campaign_level *level, const char *directory,
                                    const char *suffix) {
    char path[2 * LEVEL_NAME_BYTES];
    snprintf(path, sizeof path, "%s/%s%s", directory, level->name, suffix);
    file_content content = {};
    if (file_read(path, MB_MAX_LEVEL_BYTES, &content) != 0) {
        fail_msg("%s cannot be read", path);
    }
    return content;
}

static void read_campaign_level(campaign_level *level, const char *path) {
    const char *name = strchr(path, '/') + 1;
    snprintf(level->name, sizeof level->name, "%.*s", (int)(strrchr(name, '.') - name), name);

    file_content text = read_level_file(level, "levels", ".ini");
    assert_for_level(level,
                     mb_description_read(&level->description, text.bytes, text.length, nullptr),
                     "the level is not valid");
    file_content_free(&text);
    level->level = make_test_level(&level->description.layout);

    text = read_level_file(level, "replays", ".replay");
    assert_for_level(level, mb_replay_read(&level->replay, text.bytes, text.length, nullptr),
                     "the replay is not valid");
    file_content_free(&text);
    level->step_count = (int)mb_plan_of(&level->level, nullptr, level->replay.inputs,
                                        level->replay.input_count, level->plan, MAX_PLAN_STEPS);
    assert_for_level(level, level->step_count <= MAX_PLAN_STEPS, "the replay has too many steps");
}

const campaign_level *campaign_get_level(int number) {
    static campaign_level stages[CAMPAIGN_LEVELS];
    static int count = 0;
    if (count < CAMPAIGN_LEVELS) {
        path_list files = {};
        assert_int_equal(directory_list_paths("levels", LIST_FILES_RECURSIVE,
                                              (const char *[]){".ini", nullptr}, &files),
                         0);
        assert_int_equal(files.count, CAMPAIGN_LEVELS);
        for (; count < CAMPAIGN_LEVELS; count++) {
            read_campaign_level(&stages[count], files.paths[count]);
        }
        path_list_free(&files);
    }
    return &stages[number];
}

mb_answer campaign_solve_layout(const mb_layout *layout, mb_solver_options options) {
    const mb_level level = make_test_level(layout);
    void *memory = malloc(SOLVER_BYTES);
    mb_solver *solver = mb_solver_begin(memory, SOLVER_BYTES, &level, nullptr, &options);
    assert_non_null(solver);
    mb_solver_work(solver, BUDGET_STATES);
    const mb_answer answer = mb_solver_answer(solver);
    free(memory);
    return answer;
}
