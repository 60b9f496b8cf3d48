/* Reports the result of a solver run as text and as JSON. */
#ifndef FRONTEND_CLI_OUTPUT_SOLVER_REPORT_H
#define FRONTEND_CLI_OUTPUT_SOLVER_REPORT_H

#include "frontend-cli/output/report.h"

typedef enum stop_reason {
    STOP_FINISHED,
    STOP_TIME_LIMIT,
    STOP_STATE_LIMIT,
    STOP_MEMORY_LIMIT,
    STOP_INTERRUPTED
} stop_reason;

typedef struct solver_run {
    mb_answer answer;
    mb_explanation explanation;
    mb_mechanic blocking_mechanic;
    mb_rating rating; /* difficulty rating; set if the answer is optimal */
    stop_reason stop_reason;
    double seconds;
    mb_input *inputs; /* the inputs of the best win; the caller frees them */
    size_t input_count;
} solver_run;

/* Stores the explanation, blocking mechanic and rating of the stopped `solver` in `run`. */
void solver_run_add_analysis(solver_run *run, mb_solver *solver);
/* Adds the verdict, plan and statistics of `run`, and the exit status for the verdict. */
void report_solver_run(file_report *report, const solver_run *run, const mb_level *level,
                       const mb_state *from);
/* Adds a failure if `answer`, computed from the initial state, refutes or does not reach `par`. */
void report_par_check(file_report *report, const mb_answer *answer, int par);

#endif
