#ifndef SOLVER_CROWD_SOLVE_H
#define SOLVER_CROWD_SOLVE_H

#include "core/level.h"

#include <caravan/rivals.h>

/* Several players in unknown weather. */
void crowd_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                 const CaravanSky *skies, uint64_t seed, CaravanRivalry *result);

#endif
