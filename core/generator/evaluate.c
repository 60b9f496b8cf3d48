/* Estimates a layout's par cheaply for the hill climber, using the untimed relaxation. */
#include "core/generator/generator.h"
#include "core/solver/execute/executor.h"

enum {
    /* Small limits also favour levels whose hints are found quickly. */
    SEARCH_WORK_PER_THROW = 200,
    EXECUTION_WORK_PER_THROW = 100,
    LAYOUT_SETUP_WORK = 25, /* the cost of mutating and validating a layout, in states */
    EVALUATOR_BYTES = 1 << 19
};

typedef struct par_evaluator {
    mb_level level;
    mb_state start;
    relaxed_model model;
    astar_search search;
    path_executor executor;
} par_evaluator;
static_assert(sizeof(par_evaluator) <= EVALUATOR_BYTES,
              "par_evaluator must fit in EVALUATOR_BYTES");

static bool has_hidden_goal(const mb_level *level) {
    for (uint32_t goals = level->obstacles_of_kind[MB_GOAL]; goals; goals &= goals - 1) {
        if (level->covering[level->obstacles[__builtin_ctz(goals)].slot] != (goals & -goals)) {
            return true;
        }
    }
    return false;
}

int mbi_evaluate_par(mb_generator *generator, const mb_layout *layout, int max_throws) {
    par_evaluator *evaluator = get_workspace(generator);
    astar_search *search = &evaluator->search;
    generator->work += LAYOUT_SETUP_WORK;
    generator->evaluation_count++;
    if (!mb_level_init(&evaluator->level, layout, nullptr) || has_hidden_goal(&evaluator->level)) {
        return PAR_UNKNOWN;
    }
    mb_state_start(&evaluator->level, &evaluator->start);
    mbi_init_relaxed_model(&evaluator->model, &evaluator->level);
    mbi_astar_begin_search(search, &evaluator->model, (uint8_t *)evaluator + EVALUATOR_BYTES,
                           WORKSPACE_BYTES - EVALUATOR_BYTES, &evaluator->start,
                           (astar_options){.max_throws = max_throws});
    while (search->status == SEARCH_RUNNING &&
           search->work < SEARCH_WORK_PER_THROW * (uint64_t)(max_throws + 1)) {
        mbi_astar_expand_node(search);
    }
    generator->work += search->work;
    if (search->status == SEARCH_FOUND) {
        return search->plan.count;
    }
    return search->status == SEARCH_EXHAUSTED ? PAR_ABOVE_LIMIT : PAR_UNKNOWN;
}

bool mbi_is_evaluated_plan_playable(mb_generator *generator) {
    par_evaluator *evaluator = get_workspace(generator);
    path_executor *executor = &evaluator->executor;
    if (!mbi_build_path(&executor->path, &evaluator->search, &evaluator->start)) {
        return false;
    }
    mbi_executor_begin_path(executor, &evaluator->model, &evaluator->start, PAUSE_TICKS, 0);
    bool has_won = false;
    while (!has_won && executor->work < EXECUTION_WORK_PER_THROW *
                                            (uint64_t)(evaluator->search.plan.count + 1)) {
        has_won = mbi_executor_try_step(executor);
    }
    generator->work += executor->work + (uint64_t)executor->path.step_count * LAYOUT_SETUP_WORK;
    return has_won;
}
