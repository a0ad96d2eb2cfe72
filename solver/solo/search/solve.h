#ifndef SOLVER_SOLO_SEARCH_SOLVE_H
#define SOLVER_SOLO_SEARCH_SOLVE_H

#include "model/route.h"
#include "solo/known_solution.h"

/* These take a uniform model in known weather. Errors jump. */
KnownSolution *search_solve(CaravanBudget *budget, const Model *model);
KnownSolution *search_solve_route(CaravanBudget *budget, const Model *model, const Route *route);

/* The plan's steps are legal, and it ends on arrival. Its purchases are overwritten. */
KnownSolution *search_solve_plan(CaravanBudget *budget, const Model *model, CaravanPlan *plan);

#endif
