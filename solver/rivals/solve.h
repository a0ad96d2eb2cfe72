#ifndef SOLVER_RIVALS_SOLVE_H
#define SOLVER_RIVALS_SOLVE_H

#include "model/model.h"

#include <caravan/solve.h>

/* For several players. In unknown weather the options have their skies. */
CaravanSolution *rivals_solve(CaravanBudget *budget, const Model *model, const CaravanOptions *options);

#endif
