#ifndef SOLVER_RIVALS_UNKNOWN_SOLVE_H
#define SOLVER_RIVALS_UNKNOWN_SOLVE_H

#include "model/steps.h"

#include <caravan/solve.h>

/* Several players in unknown weather. */
void rivals_solve_unknown(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                          CaravanSolution *result);

#endif
