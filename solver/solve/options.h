#ifndef SOLVER_SOLVE_OPTIONS_H
#define SOLVER_SOLVE_OPTIONS_H

#include "model/model.h"

#include <caravan/solve.h>

/* Refuses options that do not suit the level, or one another. */
void options_check(CaravanBudget *budget, const Model *model, const CaravanOptions *options);

#endif
