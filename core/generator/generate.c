/* Hill climbing with restarts. Mutations are evaluated by the par of the relaxation, which takes
 * microseconds. A layout that reaches the requested par is minimized and then verified. Budgets
 * count states, never time, so a seed gives the same level on every machine. */
#include "core/generator/generator.h"

enum {
    TOTAL_WORK_LIMIT = 25'000'000,
    MAX_PAR_INCREASE = 3,
    SPARE_OBJECT_COUNT = 8,
    /* A hill-climbing run restarts after STALL_STEPS mutations without an improvement, plus an
     * allowance for each requested throw. */
    STALL_STEPS = 300,
    STALL_STEPS_PER_THROW = 100
};

static constexpr uint32_t ALL_KINDS_MASK = 0U MB_FOR_EACH_KIND(MB_OR_KIND_BIT);
static_assert(!(MB_RECIPE_GHOST & ALL_KINDS_MASK), "MB_RECIPE_GHOST must not be the bit of a kind");

static int get_stall_steps(const mb_generator *generator) {
    return STALL_STEPS + STALL_STEPS_PER_THROW * generator->candidate.par;
}

/* Redundant objects slow every later search, so a candidate with too many is minimized early. */
static bool has_too_many_objects(const mb_generator *generator) {
    return generator->candidate.layout.object_count >
           2 * generator->candidate.par + __builtin_popcount(generator->recipe.kinds) +
               SPARE_OBJECT_COUNT;
}

static void accept_candidate(mb_generator *generator) {
    const scored_layout *candidate = &generator->candidate;
    if (candidate->par > generator->current.par ||
        candidate->unneeded_count < generator->current.unneeded_count) {
        generator->steps_left = get_stall_steps(generator);
    }
    const bool uses_minimized = has_too_many_objects(generator);
    generator->current = *candidate;
    generator->current.layout = uses_minimized ? generator->minimized : candidate->layout;
    generator->phase = PHASE_MUTATE;
}

static void handle_verification_status(mb_generator *generator, verification_status status) {
    if (status == VERIFICATION_PASSED) {
        generator->phase = PHASE_SUCCEEDED;
    } else if (status == VERIFICATION_FAILED) {
        accept_candidate(generator);
    }
}

static bool is_candidate_complete(const mb_generator *generator) {
    return generator->candidate.par == generator->recipe.throws &&
           generator->candidate.unneeded_count == 0;
}

static void evaluate_minimized_layout(mb_generator *generator) {
    const uint32_t missing_kinds =
        generator->recipe.kinds & ~mbi_get_recipe_kinds(&generator->minimized);
    handle_verification_status(generator, is_candidate_complete(generator) && !missing_kinds
                                              ? mbi_begin_verification(generator)
                                              : VERIFICATION_FAILED);
}

static void begin_minimization_pass(mb_generator *generator) {
    generator->phase = PHASE_MINIMIZE;
    generator->object_index = generator->minimized.object_count - 1;
    generator->was_simplified = false;
}

static void try_simplification(mb_generator *generator, const mb_layout *simplified) {
    const int par = generator->candidate.par;
    if (mbi_evaluate_par(generator, simplified, par) == par) {
        generator->minimized = *simplified;
        generator->was_simplified = true;
    }
}

/* A pass tries to remove each object, then to reset the capacity, keeping the par. Passes repeat
 * until one changes nothing. */
static void continue_minimization(mb_generator *generator) {
    mb_layout simplified = generator->minimized;
    if (generator->object_index >= 0) {
        mbi_remove_object(&simplified, generator->object_index--);
        try_simplification(generator, &simplified);
        return;
    }
    if (simplified.capacity != 0) {
        simplified.capacity = 0;
        try_simplification(generator, &simplified);
    }
    if (generator->was_simplified) {
        begin_minimization_pass(generator);
    } else {
        evaluate_minimized_layout(generator);
    }
}

/* Tests whether the candidate's par depends on the next kind in the recipe. The candidate is
 * accepted if it needs more of the recipe's kinds than `current` does, or equally many with a par
 * at least as high. */
static void check_next_kind(mb_generator *generator) {
    scored_layout *candidate = &generator->candidate;
    const uint32_t kind_bit = generator->unchecked_kinds & -generator->unchecked_kinds;
    if (kind_bit) {
        mb_layout reduced = candidate->layout;
        mbi_remove_kinds(&reduced, kind_bit);
        generator->unchecked_kinds ^= kind_bit;
        candidate->unneeded_count +=
            mbi_evaluate_par(generator, &reduced, candidate->par) == candidate->par;
    }
    if (candidate->unneeded_count + (candidate->par < generator->current.par) >
        generator->current.unneeded_count) {
        generator->phase = PHASE_MUTATE;
    } else if (generator->unchecked_kinds) {
        return;
    } else if (is_candidate_complete(generator) || has_too_many_objects(generator)) {
        generator->minimized = candidate->layout;
        begin_minimization_pass(generator);
    } else {
        accept_candidate(generator);
    }
}

static void evaluate_candidate(mb_generator *generator) {
    const scored_layout *current = &generator->current;
    scored_layout *candidate = &generator->candidate;
    const int max_par = current->par + MAX_PAR_INCREASE,
              min_par = current->unneeded_count > 0 ? 0 : current->par;
    candidate->par =
        mbi_evaluate_par(generator, &candidate->layout,
                         max_par < generator->recipe.throws ? max_par : generator->recipe.throws);
    if (candidate->par >= min_par && candidate->par != PAR_ABOVE_LIMIT &&
        mbi_is_evaluated_plan_playable(generator)) {
        candidate->unneeded_count = 0;
        generator->unchecked_kinds = generator->recipe.kinds;
        generator->phase = PHASE_CHECK_KINDS;
    }
}

static void restart_hill_climbing(mb_generator *generator) {
    generator->candidate.layout = mbi_make_initial_layout(&generator->mutator, &generator->recipe);
    generator->current.par = 0;
    generator->current.unneeded_count = MB_MAX_KINDS;
    generator->steps_left = 0;
    generator->phase = PHASE_MUTATE;
    evaluate_candidate(generator);
}

static void try_mutation(mb_generator *generator) {
    mb_layout *layout = &generator->candidate.layout;
    if (generator->work >= TOTAL_WORK_LIMIT || generator->steps_left-- == 0) {
        generator->phase = generator->work >= TOTAL_WORK_LIMIT ? PHASE_FAILED : PHASE_RESTART;
        return;
    }
    *layout = generator->current.layout;
    mbi_mutate_layout(&generator->mutator, layout);
    if (layout->object_count > 0) {
        mbi_add_missing_kinds(&generator->mutator, layout, generator->recipe.kinds);
        evaluate_candidate(generator);
    }
}

static mb_error make_error(mb_error_code code, int64_t number, int64_t limit) {
    mb_error error = mb_error_of(code);
    error.number = number;
    error.limit = limit;
    return error;
}

static mb_error validate_request(const mb_recipe *recipe, const void *memory, size_t bytes) {
    int pair_count = 0;
    for (mb_kind item = 0; item < MB_KIND_COUNT; item++) {
        pair_count += mb_kind_is_item(item) && item < mb_kind_opposite(item) &&
                      (recipe->kinds & (1U << item | 1U << mb_kind_opposite(item)));
    }
    if (recipe->throws < 1 || recipe->throws > MB_GENERATOR_MAX_THROWS) {
        return make_error(MB_ERROR_BAD_THROWS, recipe->throws, MB_GENERATOR_MAX_THROWS);
    }
    if (recipe->kinds & ~(ALL_KINDS_MASK | MB_RECIPE_GHOST)) {
        return mb_error_of(MB_ERROR_BAD_KIND);
    }
    if (pair_count > recipe->throws) {
        return make_error(MB_ERROR_TOO_FEW_THROWS, recipe->throws, pair_count);
    }
    return memory && bytes >= MB_GENERATOR_BYTES
               ? mb_error_of(MB_OK)
               : make_error(MB_ERROR_TOO_LITTLE_MEMORY, MB_NONE, MB_GENERATOR_BYTES);
}

mb_generator *mb_generator_begin(void *memory, size_t bytes, const mb_recipe *recipe,
                                 mb_error *error) {
    const mb_error validation = validate_request(recipe, memory, bytes);
    if (error) {
        *error = validation;
    }
    if (validation.code != MB_OK) {
        return nullptr;
    }
    /* Consecutive seeds, and one seed with different pars, must give unrelated random numbers. */
    const uint64_t multiplier = UINT64_C(0xd1342543de82ef95);
    const uint64_t seed =
        (recipe->seed * multiplier + (uint64_t)recipe->throws) * multiplier + recipe->kinds;
    mb_generator *generator = memory;
    *generator = (mb_generator){.recipe = *recipe, .mutator = {.rng_state = seed}};
    return generator;
}

bool mb_generator_work(mb_generator *generator, uint64_t states) {
    const uint64_t work_before = generator->work;
    while (generator->phase < PHASE_SUCCEEDED && generator->work - work_before < states) {
        switch (generator->phase) {
        case PHASE_RESTART:
            restart_hill_climbing(generator);
            break;
        case PHASE_MUTATE:
            try_mutation(generator);
            break;
        case PHASE_CHECK_KINDS:
            check_next_kind(generator);
            break;
        case PHASE_MINIMIZE:
            continue_minimization(generator);
            break;
        default:
            handle_verification_status(generator, mbi_continue_verification(generator));
        }
    }
    return generator->phase >= PHASE_SUCCEEDED;
}

bool mb_generator_get_layout(const mb_generator *generator, mb_layout *layout, mb_error *error) {
    const bool has_layout = generator->phase == PHASE_SUCCEEDED;
    if (has_layout) {
        *layout = generator->minimized;
    }
    if (error) {
        *error = has_layout
                     ? mb_error_of(MB_OK)
                     : make_error(MB_ERROR_NO_LEVEL_FOUND, MB_NONE, generator->evaluation_count);
    }
    return has_layout;
}

bool mb_generate(const mb_recipe *recipe, void *memory, size_t bytes, mb_layout *layout,
                 mb_error *error) {
    mb_generator *generator = mb_generator_begin(memory, bytes, recipe, error);
    if (!generator) {
        return false;
    }
    mb_generator_work(generator, UINT64_MAX);
    return mb_generator_get_layout(generator, layout, error);
}
