#ifndef SOLVER_SOLO_MILP_SOLVE_H
#define SOLVER_SOLO_MILP_SOLVE_H

#include "model/model.h"
#include "solo/known_solution.h"

/* It does not look for the direct walk. */
KnownSolution *milp_solve(CaravanBudget *budget, const Model *model);

#endif
