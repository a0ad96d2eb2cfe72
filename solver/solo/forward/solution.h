/* Whole answers by the forward program, for one player in known weather under any rules. */
#ifndef SOLVER_SOLO_FORWARD_SOLUTION_H
#define SOLVER_SOLO_FORWARD_SOLUTION_H

#include "model/route.h"

CaravanSolution *forward_solution(CaravanBudget *budget, const Model *model);
CaravanSolution *forward_solution_of_route(CaravanBudget *budget, const Model *model, const Route *route);

/* The plan's steps are legal, and it ends on arrival. */
CaravanSolution *forward_solution_of_plan(CaravanBudget *budget, const Model *model, const CaravanPlan *plan);

#endif
