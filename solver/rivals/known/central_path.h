#ifndef SOLVER_RIVALS_KNOWN_CENTRAL_PATH_H
#define SOLVER_RIVALS_KNOWN_CENTRAL_PATH_H

#include "rivals/known/mixture.h"

/* Sets the odds to a symmetric equilibrium, or as near to one as it comes. `draws` are those of the other
 * players at even odds, and plan i earns payoffs[d * plans + i] against draw d. Returns about how many
 * products it took. */
int64_t central_path(CaravanBudget *budget, const Scenarios *draws, const double *payoffs, int plans,
                     int others, double *odds);

#endif
