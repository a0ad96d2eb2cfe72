#ifndef SOLVER_KNOWN_SOLVE_H
#define SOLVER_KNOWN_SOLVE_H

#include "core/level.h"

/* caravan_solve() for other solvers: the level is already checked, and errors jump. */
CaravanSolution *known_solve(CaravanBudget *budget, const CaravanLevel *level);

#endif
