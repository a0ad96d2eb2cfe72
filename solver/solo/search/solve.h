#ifndef SOLVER_SOLO_SEARCH_SOLVE_H
#define SOLVER_SOLO_SEARCH_SOLVE_H

#include "model/steps.h"

/* caravan_solve() for other solvers: the level is already checked, and errors jump. */
CaravanSolution *search_solve(CaravanBudget *budget, const Model *model);

#endif
