#ifndef SOLVER_RIVALS_SOLVE_H
#define SOLVER_RIVALS_SOLVE_H

#include "model/model.h"

#include <caravan/rivals.h>

/* caravan_solve_rivals() for other solvers: errors jump. */
CaravanRivalry *rivals_solve(CaravanBudget *budget, const Model *model, CaravanConcept concept,
                             const CaravanSky *skies, uint64_t seed);

#endif
