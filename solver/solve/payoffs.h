#ifndef SOLVER_SOLVE_PAYOFFS_H
#define SOLVER_SOLVE_PAYOFFS_H

#include "model/model.h"

#include <caravan/solve.h>

/* Gives a solution for two players in known weather its payoff matrix, which stays true if the work is
 * stopped. */
void payoffs_add(CaravanBudget *budget, const Model *model, CaravanSolution *solution);

#endif
