/* Checks a generated layout against the acceptance criteria, using the full solver. */
#include "core/generator/generator.h"
#include "core/generator/greedy_solver.h"

enum {
    GREEDY_SOLVER_WORK = 1000,
    PROOF_WORK_LIMIT = 100'000,
    SLICE_WORK = 500,
    /* At this par or above, a level that the greedy solver wins is rejected. */
    MIN_NON_GREEDY_PAR = 3,
    MIN_RATING_PER_THROW = 2,
    MIN_RATING_MARGIN = 4,
    RATING_WORK = 10000,
    MAX_TICKS_PER_THROW = 8 * MB_TICKS_PER_SECOND
};

static void begin_solver(mb_generator *generator, const mb_level *level) {
    const mb_solver_options options = {.any_win = generator->phase == PHASE_PROVE_OBSTACLES,
                                       .pause_ticks =
                                           generator->phase == PHASE_PROVE_PAR ? PAUSE_TICKS : 0,
                                       .max_throws = generator->recipe.throws};
    generator->solver = mb_solver_begin(get_workspace(generator), WORKSPACE_BYTES, level, nullptr,
                                        generator->phase == PHASE_RATE ? nullptr : &options);
}

/* Starts the solver on the layout without the next obstacle after `object_index`. */
static verification_status begin_next_obstacle_proof(mb_generator *generator) {
    const mb_layout *layout = &generator->minimized;
    generator->phase = PHASE_PROVE_OBSTACLES;
    while (++generator->object_index < layout->object_count) {
        mb_layout reduced = *layout;
        mb_level level;
        mbi_remove_object(&reduced, generator->object_index);
        if (!mb_kind_about(layout->objects[generator->object_index].kind)->is_item &&
            mb_level_init(&level, &reduced, nullptr)) {
            begin_solver(generator, &level);
            return VERIFICATION_RUNNING;
        }
    }
    return VERIFICATION_PASSED;
}

int mb_recipe_get_min_rating(const mb_recipe *recipe) {
    return recipe->throws < MIN_NON_GREEDY_PAR
               ? recipe->throws
               : MIN_RATING_PER_THROW * recipe->throws + MIN_RATING_MARGIN;
}

static bool is_par_proved(const mb_answer *answer, int par) {
    return answer->optimal && answer->throws == par &&
           answer->ticks <= (int64_t)MAX_TICKS_PER_THROW * (par + 1);
}

static bool has_min_rating(mb_generator *generator) {
    mb_rating rating;
    generator->work += RATING_WORK;
    return mb_solver_answer(generator->solver).finished &&
           mb_solver_rate_level(generator->solver, &rating) &&
           rating.score >= mb_recipe_get_min_rating(&generator->recipe);
}

static bool is_different_par_proved(const mb_answer *answer, int par) {
    return (answer->verdict == MB_SOLVED && answer->throws < par) ||
           answer->verdict == MB_UNSOLVABLE || answer->lower_bound > par;
}

verification_status mbi_begin_verification(mb_generator *generator) {
    mb_level level;
    generator->work += GREEDY_SOLVER_WORK;
    if (!mb_level_init(&level, &generator->minimized, nullptr) ||
        (generator->recipe.throws >= MIN_NON_GREEDY_PAR && mbi_is_won_by_greedy_solver(&level))) {
        return VERIFICATION_FAILED;
    }
    generator->phase = PHASE_PROVE_PAR;
    generator->object_index = MB_NONE;
    begin_solver(generator, &level);
    return VERIFICATION_RUNNING;
}

verification_status mbi_continue_verification(mb_generator *generator) {
    const uint64_t states_before = mb_solver_answer(generator->solver).states;
    const uint64_t states_left = PROOF_WORK_LIMIT - states_before;
    mb_solver_work(generator->solver, states_left < SLICE_WORK ? states_left : SLICE_WORK);
    const mb_answer answer = mb_solver_answer(generator->solver);
    generator->work += answer.states - states_before;
    if (!answer.finished && answer.states < PROOF_WORK_LIMIT) {
        return VERIFICATION_RUNNING;
    }
    const int par = generator->recipe.throws;
    if (generator->phase == PHASE_PROVE_PAR) {
        mb_level level;
        if (!is_par_proved(&answer, par) ||
            !mb_level_init(&level, &generator->minimized, nullptr)) {
            return VERIFICATION_FAILED;
        }
        generator->phase = PHASE_RATE;
        begin_solver(generator, &level);
        return VERIFICATION_RUNNING;
    }
    const bool has_passed = generator->phase == PHASE_RATE ? has_min_rating(generator)
                                                           : is_different_par_proved(&answer, par);
    return has_passed ? begin_next_obstacle_proof(generator) : VERIFICATION_FAILED;
}
