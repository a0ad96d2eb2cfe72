#ifndef SOLVER_SOLO_ALTERNATIVES_H
#define SOLVER_SOLO_ALTERNATIVES_H

#include "model/model.h"

#include <caravan/alternatives.h>

/* caravan_alternatives() for other solvers. Errors jump. */
CaravanAlternatives *alternatives_find(CaravanBudget *budget, const Model *model,
                                       const CaravanSolution *optimum, int count);

#endif
