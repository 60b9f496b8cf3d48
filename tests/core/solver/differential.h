/* Differential tests of the solver against the reference searches. A wrong verdict is printed, and
 * the win that refutes it is saved as a replay in the build directory. */
#ifndef TESTS_CORE_SOLVER_DIFFERENTIAL_H
#define TESTS_CORE_SOLVER_DIFFERENTIAL_H

#include "tests/core/solver/simulation.h"

typedef struct differential_stats {
    /* Search budgets, in states or bursts. */
    int solver_states, reference_states;
    /* Counts of the solver's verdicts. */
    int verdict_count, wrong_count, optimal_count, unsolvable_count, undecided_count;
    /* Counts of reference wins, of states that the tick search exhausted, and of exhausted states
     * that the solver left undecided. */
    int reference_win_count, exhausted_count, missed_count;
    /* Bit mask with the bit 1 << activity of each audited state, and SWITCH_RUNNING. */
    uint32_t situations;
    simulation_stats simulation;
} differential_stats;

enum { SWITCH_RUNNING = 1 << (MB_WON + 1), ALL_SITUATIONS = 2 * SWITCH_RUNNING - 1 };

/* audit_enclosed_level and the audit functions declared with it check the start state, a state
 * reached by random play, and states along every win that they find. */
void audit_enclosed_level(differential_stats *stats, uint64_t seed);
void audit_open_level(differential_stats *stats, uint64_t seed);
void audit_timed_level(differential_stats *stats, uint64_t seed);
void audit_layout(differential_stats *stats, const mb_layout *layout);

/* Audits only the start state. Returns the throws of the best reference win, or MB_NONE. */
int audit_start_state(differential_stats *stats, const mb_layout *layout);
/* Audits the start of a random level whose proof requires search, where a successor missing from
 * the relaxation would cause a wrong verdict. */
void audit_deep_proof(differential_stats *stats, uint64_t seed);
void print_audit_stats(const differential_stats *stats);

#endif
