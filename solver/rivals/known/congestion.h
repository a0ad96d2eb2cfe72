#ifndef SOLVER_RIVALS_KNOWN_CONGESTION_H
#define SOLVER_RIVALS_KNOWN_CONGESTION_H

#include "rivals/known/mixture.h"
#include "rivals/known/schedules.h"

/* Replaces the mixture by one of at most `most` plans that is near an equilibrium. For a map without shops.
 */
void congestion_solve(const Game *game, const Schedules *schedules, int most, Mixture *mixture);

#endif
