/* Analyzes a layout in the background: first its par, then the objects that the solution does not
 * need. Only level_analysis_wait_for_phase blocks. */
#ifndef EDITOR_LEVEL_ANALYSIS_H
#define EDITOR_LEVEL_ANALYSIS_H

#include "frontend-gl/game/solver_worker.h"

enum { ANALYSIS_MAX_STEPS = 256 };

typedef enum analysis_status {
    ANALYSIS_INVALID, /* the layout is invalid; analysis_report.error has the cause */
    ANALYSIS_PENDING,
    ANALYSIS_PAR,      /* answer.throws is proved optimal */
    ANALYSIS_SOLVABLE, /* the par is between answer.lower_bound and answer.throws */
    ANALYSIS_UNSOLVABLE,
    ANALYSIS_UNKNOWN
} analysis_status;

typedef enum analysis_phase {
    PHASE_QUICK_SEARCH,
    PHASE_FULL_SEARCH,
    PHASE_FIND_UNNEEDED,
    PHASE_DONE
} analysis_phase;

/* The results so far for `layout`. Holds no pointers, so it can be copied by assignment. */
typedef struct analysis_report {
    mb_layout layout;
    mb_level level; /* the validated level; unset if `status` is ANALYSIS_INVALID */
    analysis_status status;
    analysis_phase phase;
    mb_error error;
    mb_answer answer;
    mb_explanation explanation; /* cause of unsolvability; set only for ANALYSIS_UNSOLVABLE */
    mb_plan_step steps[ANALYSIS_MAX_STEPS];
    size_t step_count;
    bool visited_slots[MB_SLOTS]; /* true for each slot that the player visits in the solution */
    /* Bit i is set if layout.objects[i] is unneeded: without all such objects, the solution still
     * wins and the par is unchanged. The bit is clear if the solver could not prove that. */
    uint64_t unneeded_mask;
} analysis_report;
static_assert(MB_MAX_OBJECTS <= 64, "unneeded_mask needs one bit for each object");

typedef struct level_analysis {
    analysis_report report;
    mb_input inputs[SOLVER_RESULT_MAX_INPUTS]; /* the solution, one input per tick */
    size_t input_count;
    solver_worker *worker;
    int candidate_index; /* kind * MB_MAX_OBJECTS + index of the object being tested for removal */
} level_analysis;

/* Returns the analysis of an empty layout, or nullptr if allocation fails. */
level_analysis *level_analysis_create(void);
void level_analysis_destroy(level_analysis *analysis);

/* Restarts the analysis and returns true, unless `layout` is already the analyzed layout. */
bool level_analysis_set_layout(level_analysis *analysis, const mb_layout *layout);
/* Collects the solver's latest result. Call it every frame until report.phase is PHASE_DONE. */
void level_analysis_poll_solver(level_analysis *analysis);
/* Blocks until report.phase has reached `phase`. For headless runs, tests and benchmarks. */
void level_analysis_wait_for_phase(level_analysis *analysis, analysis_phase phase);

bool analysis_has_solution(const analysis_report *report);
/* Returns whether report->unneeded_mask includes an object that equals `object`. */
bool analysis_is_object_unneeded(const analysis_report *report, mb_object object);

#endif
