/* Loads each campaign level with its replay, and runs the solver with a fixed budget. */
#ifndef TESTS_CAMPAIGN_H
#define TESTS_CAMPAIGN_H

#include "mobyrinth.h"

enum {
    WORLD_COUNT = 5,
    LEVELS_PER_WORLD = 9,
    CAMPAIGN_LEVELS = WORLD_COUNT * LEVELS_PER_WORLD,
    LEVEL_NAME_BYTES = 64,
    MAX_PLAN_STEPS = 128
};

typedef struct campaign_level {
    char name[LEVEL_NAME_BYTES]; /* level name, such as "1-morning/1-the-other-side" */
    mb_description description;
    mb_level level;
    mb_replay replay;
    mb_plan_step plan[MAX_PLAN_STEPS]; /* the steps of the replay */
    int step_count;
} campaign_level;

/* Returns the level at index `number` in play order. A missing or invalid file fails the test. */
const campaign_level *campaign_get_level(int number);

/* Returns the solver's answer within the state budget of a hint. */
mb_answer campaign_solve_layout(const mb_layout *layout, mb_solver_options options);

/* Fails the test with the level's name and `message` unless `condition` is true. */
#define assert_for_level(level, condition, message)                                                \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: %s", (level)->name, message);                                            \
        }                                                                                          \
    } while (0)

#endif
