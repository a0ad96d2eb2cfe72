#ifndef SOLVER_SOLO_FORECAST_SOLVE_H
#define SOLVER_SOLO_FORECAST_SOLVE_H

#include "model/model.h"

#include <caravan/solve.h>

/* The options have their skies. */
CaravanSolution *forecast_solve(CaravanBudget *budget, const Model *model, const CaravanOptions *options);

#endif
