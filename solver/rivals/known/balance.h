#ifndef SOLVER_RIVALS_KNOWN_BALANCE_H
#define SOLVER_RIVALS_KNOWN_BALANCE_H

#include "rivals/known/mixture.h"

/* Sets the odds to an equilibrium among the mixture's own plans, or as near as it comes. Returns its work, in
 * games played. */
int64_t mixture_balance(CaravanBudget *budget, const Game *game, Mixture *mixture);

#endif
