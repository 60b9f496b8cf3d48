#ifndef CORE_GENERATOR_GREEDY_SOLVER_H
#define CORE_GENERATOR_GREEDY_SOLVER_H

#include "mobyrinth.h"

/* Returns whether a greedy policy wins: walk to a goal if possible, or else make the fastest lift
 * and throw that hits an obstacle, pressing a switch first if necessary. */
bool mbi_is_won_by_greedy_solver(const mb_level *level);

#endif
