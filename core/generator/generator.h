/* The state of a resumable generator, shared by the hill climber, the evaluator and the verifier.
 */
#ifndef CORE_GENERATOR_GENERATOR_H
#define CORE_GENERATOR_GENERATOR_H

#include "core/generator/mutate.h"

typedef enum generator_phase {
    PHASE_RESTART,         /* create the initial layout of a hill-climbing run */
    PHASE_MUTATE,          /* evaluate one mutation of `current` */
    PHASE_CHECK_KINDS,     /* test whether `candidate` needs one of the recipe's kinds */
    PHASE_MINIMIZE,        /* try one simplification of `minimized` */
    PHASE_PROVE_PAR,       /* solve `minimized` with PAUSE_TICKS before each button press */
    PHASE_RATE,            /* solve and rate `minimized` with the default solver options */
    PHASE_PROVE_OBSTACLES, /* solve `minimized` without object `object_index` */
    PHASE_SUCCEEDED,
    PHASE_FAILED
} generator_phase;

typedef struct scored_layout {
    mb_layout layout;
    int par;
    int unneeded_count; /* the number of the recipe's kinds without which `par` stays the same */
} scored_layout;

struct mb_generator {
    mb_recipe recipe;
    layout_mutator mutator;
    generator_phase phase;
    uint64_t work; /* the search effort so far, counted in states */
    int64_t evaluation_count;

    scored_layout current, candidate;
    mb_layout minimized;
    int steps_left; /* the mutations left until a restart, unless `current` improves */
    uint32_t unchecked_kinds;
    int object_index;
    bool was_simplified; /* whether this pass of PHASE_MINIMIZE has changed `minimized` */

    mb_solver *solver;
};

/* The generator's memory is its own struct, then a workspace for one search at a time. */
enum {
    GENERATOR_STRUCT_BYTES = 1 << 13,
    WORKSPACE_BYTES = MB_GENERATOR_BYTES - GENERATOR_STRUCT_BYTES
};
static_assert(sizeof(mb_generator) <= GENERATOR_STRUCT_BYTES,
              "mb_generator must fit in GENERATOR_STRUCT_BYTES");

static inline void *get_workspace(mb_generator *generator) {
    return (uint8_t *)generator + GENERATOR_STRUCT_BYTES;
}

/* A solution must allow a human reaction time before each button press. */
enum { PAUSE_TICKS = MB_TICKS_PER_SECOND / 3 };

/* Par evaluation, implemented in evaluate.c. */

enum { PAR_UNKNOWN = -1, PAR_ABOVE_LIMIT = MB_GENERATOR_MAX_THROWS + 1 };

/* Returns the par of the relaxation; PAR_ABOVE_LIMIT if it exceeds `max_throws` or no plan exists;
 * PAR_UNKNOWN if `layout` is invalid or the search reaches its work limit. */
int mbi_evaluate_par(mb_generator *generator, const mb_layout *layout, int max_throws);
/* Returns whether the executor turns the last plan of mbi_evaluate_par into a win within its work
 * limit. */
bool mbi_is_evaluated_plan_playable(mb_generator *generator);

/* Verification of the acceptance criteria, implemented in verify.c. */

typedef enum verification_status {
    VERIFICATION_RUNNING,
    VERIFICATION_PASSED,
    VERIFICATION_FAILED
} verification_status;

/* Starts checking `generator->minimized` against the acceptance criteria. */
verification_status mbi_begin_verification(mb_generator *generator);
/* Advances the solver by one slice. */
verification_status mbi_continue_verification(mb_generator *generator);

#endif
