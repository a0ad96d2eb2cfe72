#ifndef SOLVER_RIVALS_KNOWN_LEMKE_H
#define SOLVER_RIVALS_KNOWN_LEMKE_H

#include "base/budget.h"

/* A symmetric equilibrium of the two-player game in which i earns payoffs[i * size + j] against j.
 * False if the path was lost. */
bool lemke_howson(CaravanBudget *budget, const double *payoffs, int size, double *mixture);

#endif
